/* The lines round the cells. The formats borrow each other's labels, so one reader takes them all.
 */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-reader.h"

#define NO_BREAK_SPACE "\u00a0"

static void
add_metadata (LifeReader *reader, LifeMetadataField kind, const char *start, const LifeLine *line)
{
  if (reader->metadata[kind] == NULL)
    reader->metadata[kind] = g_string_new (NULL);
  else
    g_string_append_c (reader->metadata[kind], '\n');

  /* One space belongs to the label, and any more to the text. */
  if (start < line->stop && (*start == ' ' || *start == '\t'))
    start++;
  else if (strncmp (start, NO_BREAK_SPACE, strlen (NO_BREAK_SPACE)) == 0)
    start += strlen (NO_BREAK_SPACE);

  start = MIN (start, line->stop);
  g_string_append_len (reader->metadata[kind], start, line->stop - start);
}

static gboolean
check_room (LifeReader *reader, const LifeLine *line)
{
  size_t size = (size_t) (line->stop - line->start);

  for (int i = 0; i < LIFE_N_METADATA_FIELDS; i++)
    size += reader->metadata[i] != NULL ? reader->metadata[i]->len : 0;

  return size <= LIFE_MAX_PROSE_SIZE ||
         life_reader_fail (reader, line->start, LIFE_ERROR_LIMIT,
                           _ ("The comments are longer than the limit of %d MiB"),
                           LIFE_MAX_PROSE_MIB);
}

void
life_reader_check_setting (LifeReader *reader, const LifeLine *line)
{
  for (const char *at = line->start; at < line->end && !reader->needs_tidying; at++)
    reader->needs_tidying = (uint8_t) *at > 0x7f;
}

/* Formats with one kind of comment say "Name:" and "Author:" in it. */
static void
add_description (LifeReader *reader, const char *start, const LifeLine *line)
{
  const char *name = life_text_skip_prefix (life_text_skip_spaces (start), "Name:");
  const char *author = life_text_skip_prefix (life_text_skip_spaces (start), "Author:");

  if (name != NULL)
    add_metadata (reader, LIFE_METADATA_NAME, name, line);
  else if (author != NULL)
    add_metadata (reader, LIFE_METADATA_AUTHOR, author, line);
  else
    add_metadata (reader, LIFE_METADATA_COMMENTS, start, line);
}

static gboolean
take_generation (LifeReader *reader, const char *text)
{
  int64_t generation = 0;
  const char *end = life_text_read_integer (text, &generation);

  if (end == NULL || life_text_skip_word (end) != end)
    return life_reader_fail_character (reader, end != NULL ? end : text);

  if (generation < 0 || generation > LIFE_LIMIT)
    return life_reader_fail (reader, text, LIFE_ERROR_LIMIT,
                             _ ("The generation is outside the limits of 0 and 2^62"));

  reader->pattern_file->board.generation = generation;
  return TRUE;
}

static gboolean
take_position (LifeReader *reader, const char *text)
{
  LifePoint position;

  if (life_text_read_point (text, &position) == NULL)
    return life_reader_fail (reader, text, LIFE_ERROR_INVALID,
                             _ ("A position is two whole numbers"));
  if (!life_rect_contains (&LIFE_RECT_ALL, position))
    return life_reader_fail_range (reader, text);

  reader->position = position;
  reader->has_position = TRUE;
  return TRUE;
}

/* Such as "#CXRLE Pos=0,-1377 Gen=3480106827776". */
static gboolean
take_extension (LifeReader *reader, const LifeLine *line)
{
  for (const char *at = line->start; at < line->end; at++)
    {
      const char *position = life_text_skip_prefix (at, "Pos");
      const char *generation = life_text_skip_prefix (at, "Gen");
      const char *key_end = position != NULL ? position : generation;

      if (key_end == NULL || *life_text_skip_spaces (key_end) != '=')
        continue;

      const char *value = life_text_skip_spaces (key_end) + 1;

      if (!(position != NULL ? take_position (reader, value) : take_generation (reader, value)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
take_labelled (LifeReader *reader, char label, const char *text, const LifeLine *line)
{
  const LifeFormat *format = reader->pattern_file->format;
  const char *value = MIN (life_text_skip_spaces (text), line->end);
  const gboolean before_cells = reader->pattern_file->board.rule == NULL;
  LifePoint point;

  if (label == format->normal_rule_label && value == line->end)
    return TRUE; /* the normal rule, which is the default */

  if (label == 'N' || label == 'O')
    add_metadata (reader, label == 'N' ? LIFE_METADATA_NAME : LIFE_METADATA_AUTHOR, text, line);
  else if (label == 'D')
    add_description (reader, text, line);
  else if (label == 'C' || label == 'c')
    add_metadata (reader, LIFE_METADATA_COMMENTS, text, line);
  else if (before_cells && strchr ("PR", label) && life_text_read_point (text, &point) == line->end)
    return take_position (reader, value);
  else if (before_cells && strchr ("Rr", label) && value < line->end)
    life_reader_note_rule (reader, value, line->end);
  else if (label == format->generation_label)
    return take_generation (reader, value);
  else
    add_metadata (reader, LIFE_METADATA_COMMENTS, line->start + 1, line);
  return TRUE;
}

/* Finds the value in @text, such as "rule = B36/S23", on @line. Returns its sign, or 0 for none. */
static char
split_rule_line (const char *text, const LifeLine *line, const char **start, const char **end)
{
  const char *key_end = life_text_skip_prefix (text, "rule");
  const char *sign = key_end != NULL ? life_text_skip_spaces (key_end) : line->end;

  if (sign >= line->end || (*sign != '=' && *sign != ':'))
    return '\0';

  *start = life_text_skip_spaces (sign + 1);
  *end = line->end;
  while (*end > *start && (g_ascii_isspace ((*end)[-1]) || strchr (",;", (*end)[-1]) != NULL))
    --*end;
  return *start < *end ? *sign : '\0';
}

static const char *
skip_label (const LifeLine *remark)
{
  const char *text = remark->start + 1;
  const gboolean has_letter = *remark->start == '#' && g_ascii_isalpha (*text) && text[1] == ' ';

  return life_text_skip_spaces (text + has_letter);
}

gboolean
life_reader_take_remark (LifeReader *reader, const LifeLine *line)
{
  const char *text = line->start + 1;
  const char *rule_start = NULL;
  const char *rule_end = NULL;

  if (!check_room (reader, line))
    return FALSE;

  if (reader->rule_remark.start == NULL &&
      split_rule_line (skip_label (line), line, &rule_start, &rule_end) != '\0')
    reader->rule_remark = *line;

  if (*line->start == '#' &&
      (*text == 'P' || *text == 'R' || life_line_has_prefix (line, "#CXRLE") ||
       life_line_has_prefix (line, "#Life")))
    life_reader_check_setting (reader, line);

  if (*line->start == '!')
    add_description (reader, text, line);
  else if (life_line_has_prefix (line, "#CXRLE"))
    return take_extension (reader, line);
  else if (g_ascii_isalpha (*text) && !g_ascii_isalpha (text[1]))
    return take_labelled (reader, *text, text + 1, line);
  else
    add_metadata (reader, LIFE_METADATA_COMMENTS, text, line);
  return TRUE;
}

/* Takes a line such as "rule = B36/S23". Prose says "Rule:" too, so there a rule must follow. */
static gboolean
take_rule_line (LifeReader *reader, const LifeLine *line)
{
  const char *start = NULL;
  const char *end = NULL;
  const char sign = split_rule_line (line->start, line, &start, &end);

  if (sign == '\0' || reader->pattern_file->board.rule != NULL ||
      (sign == ':' && !life_reader_is_rule (reader, start, end)))
    return FALSE;

  life_reader_note_rule (reader, start, end);
  reader->rule_line = *line;
  return TRUE;
}

void
life_reader_check_rule_remark (LifeReader *reader)
{
  const LifeLine *line = &reader->rule_remark;
  const char *start = NULL;
  const char *end = NULL;

  if (line->start == NULL || reader->pattern_file->has_rule)
    return;

  split_rule_line (skip_label (line), line, &start, &end);

  g_autoptr (LifeRule) rule = life_reader_find_rule (reader, start, end);

  if (rule != NULL && !life_rule_equal (rule, reader->pattern_file->board.rule))
    life_reader_quote (reader, line);
}

gboolean
life_reader_take_other (LifeReader *reader, const LifeLine *line)
{
  if (life_line_is_blank (line))
    return TRUE;

  if (*line->start == '#' || *line->start == '!')
    return life_reader_take_remark (reader, line);

  /* A script for LifeViewer, which belongs with the pattern. */
  if (life_line_has_prefix (line, "[["))
    {
      if (!check_room (reader, line))
        return FALSE;
      add_metadata (reader, LIFE_METADATA_COMMENTS, line->start, line);
    }
  else if (!take_rule_line (reader, line))
    life_reader_leave_out (reader, line);
  return TRUE;
}
