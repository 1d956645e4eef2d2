#include "life-reader.h"
#include "life-marks.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BYTES_BETWEEN_REPORTS (1 << 16)
#define LONGEST_RULE (1 << 20)

void
life_reader_clear (LifeReader *reader)
{
  for (int i = 0; i < LIFE_N_METADATA_FIELDS; i++)
    if (reader->metadata[i] != NULL)
      g_string_free (g_steal_pointer (&reader->metadata[i]), TRUE);
  g_clear_pointer (&reader->rule_text, g_free);
  g_clear_pointer (&reader->marked_rule, life_rule_unref);
  g_clear_pointer (&reader->cells_or_rule, g_regex_unref);
}

uint32_t
life_reader_get_line_number (const LifeReader *reader, const char *place)
{
  return life_text_count_lines (reader->text, place) + 1;
}

gboolean
life_reader_fail (LifeReader *reader, const char *place, LifeError code, const char *format, ...)
{
  if (reader->stopped)
    return FALSE;

  const char *line_end = memrchr (reader->text, '\n', (size_t) (place - reader->text));
  const char *margin = line_end != NULL ? line_end + 1 : reader->text;
  uint32_t column = 1;
  va_list arguments;

  /* Every byte starts a character, but for those of the form 10xxxxxx. */
  for (const char *at = margin; at < place; at++)
    column += (*at & 0xc0) != 0x80;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_set_error (reader->error, LIFE_ERROR, (int) code, _ ("Line %u, column %u: %s"),
               life_reader_get_line_number (reader, margin), column, cause);
  return FALSE;
}

gboolean
life_reader_fail_character (LifeReader *reader, const char *place)
{
  const gunichar character = g_utf8_get_char (place);
  g_autofree char *shown = g_unichar_isprint (character) ? g_utf8_substring (place, 0, 1)
                                                         : g_strdup_printf ("U+%04X", character);

  if (character == '\n' || character == '\0')
    return life_reader_fail (reader, place, LIFE_ERROR_INVALID, _ ("The line ends too early"));

  return life_reader_fail (reader, place, LIFE_ERROR_INVALID,
                           _ ("The character “%s” does not belong in the pattern"), shown);
}

gboolean
life_reader_fail_range (LifeReader *reader, const char *place)
{
  return life_reader_fail (reader, place, LIFE_ERROR_LIMIT,
                           _ ("Cells lie past the coordinate limit of 2^62"));
}

gboolean
life_reader_go_on (LifeReader *reader)
{
  reader->n_unreported = 0;
  reader->stopped = reader->stopped || !life_store_check (reader->store, reader->error) ||
                    !life_monitor_report (reader->monitor, reader->fraction, reader->error);
  return !reader->stopped;
}

gboolean
life_reader_poll (LifeReader *reader, const char *place)
{
  if (place < reader->next_report)
    return !reader->stopped;

  reader->next_report = place + MIN (BYTES_BETWEEN_REPORTS, reader->text + reader->size - place);
  reader->fraction = (double) (place - reader->text) / (double) reader->size;
  return life_reader_go_on (reader);
}

gboolean
life_reader_next_line (LifeReader *reader, const char **cursor, LifeLine *line)
{
  if (reader->stopped || !life_line_next (cursor, line))
    return FALSE;

  if (line->start == line->end)
    *cursor = life_text_skip_blank_lines (*cursor);

  reader->n_unreported += (size_t) (*cursor - line->margin);
  return reader->n_unreported < (size_t) 2 * BYTES_BETWEEN_REPORTS || life_reader_go_on (reader);
}

void
life_reader_notice (LifeReader *reader, gboolean lossy, const char *sentence)
{
  reader->pattern_file->lossy |= lossy;
  g_ptr_array_add (reader->pattern_file->notices, g_strdup (sentence));
}

static char *
copy_rule (const char *start, const char *end)
{
  return end - start <= LONGEST_RULE ? g_strndup (start, (size_t) (end - start))
                                     : life_text_shorten (start, end);
}

LifeRule *
life_reader_find_rule (const LifeReader *reader, const char *start, const char *end)
{
  g_autofree char *text = copy_rule (start, end);
  g_autoptr (LifeRule) rule = life_rule_search (&reader->search, text, NULL);

  return rule != NULL && !life_rule_is_missing (rule) ? g_steal_pointer (&rule) : NULL;
}

gboolean
life_reader_is_rule (const LifeReader *reader, const char *start, const char *end)
{
  g_autoptr (LifeRule) rule = life_reader_find_rule (reader, start, end);

  return rule != NULL;
}

void
life_reader_note_rule (LifeReader *reader, const char *start, const char *end)
{
  g_autofree char *earlier = reader->rule_text;

  reader->rule_text = copy_rule (start, end);
  reader->rule_place = start;

  if (reader->rule_line.start != NULL && g_ascii_strcasecmp (earlier, reader->rule_text) != 0)
    life_reader_leave_out (reader, &reader->rule_line);
  reader->rule_line.start = NULL;
}

/* A mistake in such a rule has a line of its own. */
static gboolean
is_embedded (const LifeReader *reader, const char *rule_text)
{
  const char *embedded = reader->search.embedded.text;
  g_autofree char *name = embedded != NULL ? life_rule_text_get_name (embedded) : NULL;

  return g_strcmp0 (name, rule_text) == 0;
}

gboolean
life_reader_settle_rule (LifeReader *reader)
{
  LifePatternFile *pattern_file = reader->pattern_file;
  g_autoptr (GError) cause = NULL;
  g_autoptr (LifeRule) rule = NULL;

  if (pattern_file->board.rule != NULL)
    return TRUE;

  pattern_file->has_rule = reader->rule_text != NULL || reader->forced_rule != NULL;
  rule = reader->rule_text != NULL ? life_rule_search (&reader->search, reader->rule_text, &cause)
                                   : life_rule_new_conway ();

  if (cause != NULL && reader->forced_rule == NULL && is_embedded (reader, reader->rule_text))
    {
      g_propagate_error (reader->error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (cause != NULL && reader->forced_rule == NULL)
    return life_reader_fail (reader, reader->rule_place, (LifeError) cause->code, "%s",
                             cause->message);

  pattern_file->board.rule =
      life_rule_ref (reader->forced_rule != NULL ? reader->forced_rule : rule);
  if (rule != NULL && life_rule_has_marks (rule) &&
      life_rule_translate_states (rule, pattern_file->board.rule, reader->states))
    reader->marked_rule = life_rule_ref (rule);
  return TRUE;
}

const LifeRule *
life_reader_get_rule_of_states (const LifeReader *reader)
{
  return reader->marked_rule != NULL ? reader->marked_rule : reader->pattern_file->board.rule;
}

gboolean
life_reader_map_state (LifeReader *reader, const char *place, uint32_t *state)
{
  const LifeRule *rule = life_reader_get_rule_of_states (reader);
  const uint32_t n_states = life_rule_get_n_states (rule);

  if (*state >= n_states)
    return life_reader_fail (reader, place, LIFE_ERROR_INVALID,
                             _ ("A cell has state %u, but the states of %s end at %u"), *state,
                             life_rule_get_transitions_text (rule), n_states - 1);

  if (reader->marked_rule != NULL)
    {
      reader->dropped_barriers |=
          reader->states[*state] == 0 && !life_rule_check_follows_base (rule, *state, NULL);
      *state = reader->states[*state];
    }
  return TRUE;
}

gboolean
life_reader_set_run (
    LifeReader *reader, const char *place, LifePoint start, int64_t length, uint8_t state)
{
  if (!life_rect_contains (&LIFE_RECT_ALL, start) || start.x > LIFE_LIMIT - length)
    return life_reader_fail_range (reader, place);

  life_builder_set_run (reader->builder, start, (uint64_t) length, state);
  return TRUE;
}

static gboolean
list_goes_on (LifeReader *reader, const char *cursor, gboolean (*is_data) (const LifeLine *line))
{
  LifeLine line;

  while (life_reader_next_line (reader, &cursor, &line) &&
         life_reader_find_header (reader, &line) == NULL)
    if (is_data (&line))
      return TRUE;
  return FALSE;
}

gboolean
life_reader_read_lines (LifeReader *reader,
                        gboolean (*is_data) (const LifeLine *line),
                        gboolean (*read_line) (LifeReader *reader,
                                               const LifeLine *line,
                                               gpointer data),
                        gpointer data)
{
  const char *cursor = reader->at;
  const char *first_left_out = NULL;
  gboolean started = FALSE;
  LifeLine line;

  for (; life_reader_next_line (reader, &cursor, &line); reader->at = cursor)
    {
      if (!life_reader_poll (reader, line.start))
        return FALSE;

      if (life_line_is_blank (&line))
        continue;

      if (is_data (&line))
        {
          started = TRUE;
          if (!read_line (reader, &line, data))
            return FALSE;
        }
      else if (life_reader_find_header (reader, &line) != NULL)
        break;
      else if (*line.start == '#' || !started)
        {
          const uint32_t n_left_out = reader->n_left_out;

          if (!life_reader_take_other (reader, &line))
            return FALSE;
          if (first_left_out == NULL && *line.start != '#' && reader->n_left_out > n_left_out)
            first_left_out = line.start;
        }
      else
        return !list_goes_on (reader, cursor, is_data) ||
               life_reader_fail_character (reader, line.start);
    }

  return started || first_left_out == NULL ||
         life_reader_fail (reader, first_left_out, LIFE_ERROR_INVALID,
                           _ ("No cells follow the header"));
}
