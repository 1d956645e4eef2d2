/* The way from bytes to a board: unpack, convert to UTF-8, find the pattern, read it, and account
 * for everything else in the text. Only text that does not read cleanly is tidied, and read again.
 */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-edit.h"
#include "life-gzip.h"
#include "life-pattern-file.h"
#include "life-progress-range.h"
#include "life-reader.h"
#include "snake-replay-file.h"

/* Browsers sometimes compress a download that was compressed already. */
#define MOST_GZIP_LAYERS 2

/* Takes the lines from @cursor up to @end, where the last may be cut. */
static gboolean
take_surroundings (LifeReader *reader, const char *cursor, const char *end)
{
  LifeLine line;

  while (cursor < end && life_reader_next_line (reader, &cursor, &line))
    {
      line.stop = MIN (line.stop, end);
      line.end = MIN (line.end, end);
      if (line.start < end &&
          !(life_reader_poll (reader, line.start) && life_reader_take_other (reader, &line)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
take_rest (LifeReader *reader)
{
  const char *cursor = reader->at;
  gboolean only_remarks = TRUE;
  LifeLine line;

  while (only_remarks && life_reader_next_line (reader, &cursor, &line))
    only_remarks = life_line_is_blank (&line) || *line.start == '#';

  const LifeFinding next =
      only_remarks ? (LifeFinding){ 0 } : life_reader_detect (reader, reader->at);

  if (next.start == NULL || (next.is_mention && next.format != reader->pattern_file->format))
    return take_surroundings (reader, reader->at, reader->text + reader->size);

  life_reader_notice (reader, TRUE,
                      _ ("There are two or more patterns here; only the first was read."));
  cursor = next.start;
  if (life_line_next (&cursor, &line))
    life_reader_quote (reader, &line);
  return TRUE;
}

static char *
describe_size (uint64_t width, uint64_t height)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT "×%" G_GUINT64_FORMAT, width, height);
}

static int64_t
distance_onto_grid (int64_t first, int64_t last, int64_t grid_first, int64_t grid_last)
{
  if (first >= grid_first && last <= grid_last)
    return 0;
  return -((last - first + 1) / 2) - first;
}

/* Cells off a bounded grid are never dropped: the pattern is moved onto it, or refused. */
static gboolean
fit_to_grid (LifeReader *reader)
{
  LifeBoard *board = &reader->pattern_file->board;
  const LifeTopology *topology = life_rule_get_topology (board->rule);
  const LifeRect grid = life_topology_get_rect (topology);
  LifeRect bounds;

  if (topology->kind == LIFE_GRID_UNBOUNDED || !life_pattern_get_bounds (board->pattern, &bounds) ||
      life_rect_encloses (&grid, &bounds))
    return TRUE;

  if (life_rect_width (&bounds) > life_rect_width (&grid) ||
      life_rect_height (&bounds) > life_rect_height (&grid))
    {
      g_autofree char *size = describe_size (life_rect_width (&bounds), life_rect_height (&bounds));
      g_autofree char *room = describe_size (topology->width, topology->height);

      return life_reader_fail (
          reader, reader->rule_place != NULL ? reader->rule_place : reader->text,
          LIFE_ERROR_INVALID,
          /* Translators: both are sizes, such as 26×12. */
          _ ("The pattern measures %s, and does not fit on its grid of %s"), size, room);
    }

  life_board_take_pattern (
      board,
      life_pattern_translate (
          board->pattern, distance_onto_grid (bounds.left, bounds.right, grid.left, grid.right),
          distance_onto_grid (bounds.top, bounds.bottom, grid.top, grid.bottom)));
  reader->has_corner = FALSE;
  if ((reader->pattern_file->format->holds & LIFE_HOLDS_POSITION) != 0)
    life_reader_notice (reader, FALSE,
                        _ ("The pattern lay off its grid, and was moved to the middle."));
  return life_store_check (reader->store, reader->error);
}

static void
add_last_notices (LifeReader *reader)
{
  /* Even with no marks on it, the file would lose its rule. */
  if (reader->marked_rule != NULL)
    life_reader_notice (reader, TRUE,
                        _ ("This is a History or Super pattern: its live cells were read, and its "
                           "marks were dropped."));
  if (reader->dropped_barriers)
    life_reader_notice (reader, TRUE,
                        _ ("The marks included cells of state 6, which kill their neighbours, so "
                           "the pattern may now run differently."));
  if (reader->n_left_out > 0)
    life_reader_notice (reader, TRUE, _ ("The text round the pattern was left out."));
}

static void
add_rule_notices (LifeReader *reader)
{
  const LifeRuleSource *embedded = &reader->search.embedded;
  const LifeRuleFile *file = life_rule_get_file (reader->pattern_file->board.rule);

  if (file != NULL && file->remark != NULL)
    life_reader_notice (reader, FALSE, file->remark);

  if (embedded->text != NULL && (file == NULL || file->origin != NULL))
    {
      g_autofree char *sentence = g_strdup_printf (
          _ ("The rule that starts on line %u is not the pattern’s, and was left out."),
          embedded->first_line);

      life_reader_notice (reader, TRUE, sentence);
    }
}

/* A rule file by itself is an empty board under that rule. */
static gboolean
read_rule_file (LifeReader *reader)
{
  LifePatternFile *pattern_file = reader->pattern_file;
  g_autofree char *name = life_rule_text_get_name (reader->search.embedded.text);
  g_autofree char *origin = reader->search.beside != NULL && reader->search.archive == NULL
                                ? g_file_get_uri (reader->search.beside)
                                : NULL;
  LifeRuleSearch search = reader->search;

  search.embedded.origin = origin;
  search.allow_missing = FALSE;
  pattern_file->board.rule = life_rule_search (&search, name, reader->error);
  if (pattern_file->board.rule == NULL)
    return FALSE;

  const LifeRuleFile *file = life_rule_get_file (pattern_file->board.rule);

  if (file == NULL || strcmp (file->name, name) != 0)
    {
      g_set_error (reader->error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("A rule file cannot be called “%s”, as that has a meaning already"), name);
      return FALSE;
    }

  if (file->remark != NULL)
    life_reader_notice (reader, FALSE, file->remark);
  pattern_file->board.pattern = life_pattern_new_empty (reader->store);
  pattern_file->has_rule = pattern_file->only_rule = pattern_file->lossy = TRUE;
  return TRUE;
}

static gboolean
fail_to_find (const LifeReader *reader)
{
  g_autofree char *names = life_formats_list_names ();

  if (reader->stopped)
    return FALSE;

  if (*life_text_skip_blanks (reader->text) == '\0')
    g_set_error_literal (reader->error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("The file is empty"));
  else if (snake_replay_recognise (life_text_skip_blanks (reader->text)))
    g_set_error_literal (reader->error, SNAKE_ERROR, SNAKE_ERROR_INVALID,
                         _ ("This is a Snake replay, not a pattern"));
  else
    g_set_error (reader->error, LIFE_ERROR, LIFE_ERROR_INVALID,
                 /* Translators: %s is a list such as “RLE, Macrocell”. */
                 _ ("No pattern found. The supported formats are %s"), names);
  return FALSE;
}

/* A word of a script is bare RLE, so it has no script of its own. */
static LifePattern *
read_pasted_cells (const char *rle, gpointer data)
{
  const LifeReader *reader = data;
  g_autoptr (LifeRule) rule = life_rule_with_topology (
      reader->pattern_file->board.rule, &(LifeTopology){ LIFE_GRID_UNBOUNDED }, NULL);
  char *text = g_strconcat ("x = 0, y = 0\n", rle, strchr (rle, '!') != NULL ? "" : "!", NULL);
  g_autoptr (LifePatternFile) pasted =
      life_pattern_file_parse_with (reader->store, g_bytes_new_take (text, strlen (text)),
                                    &(LifeReadOptions){ .rule = rule }, NULL, NULL);

  return pasted != NULL && !pasted->lossy ? life_pattern_ref (pasted->board.pattern) : NULL;
}

static gboolean
read_text (LifeReader *reader)
{
  LifePatternFile *pattern_file = reader->pattern_file;
  const LifeFinding found = life_reader_detect (reader, reader->text);

  if (found.start == NULL && !reader->stopped && reader->search.embedded.text != NULL)
    return read_rule_file (reader);
  if (found.start == NULL)
    return fail_to_find (reader);

  reader->at = found.start;
  pattern_file->format = found.format;
  if (!take_surroundings (reader, reader->text, reader->at) || reader->stopped ||
      !found.format->read (reader) || !life_reader_settle_rule (reader) || !take_rest (reader) ||
      reader->stopped)
    return FALSE;

  if (pattern_file->board.pattern == NULL)
    pattern_file->board.pattern = life_builder_finish (reader->builder);

  life_reader_check_rule_remark (reader);
  add_last_notices (reader);
  add_rule_notices (reader);
  return life_store_check (reader->store, reader->error) && fit_to_grid (reader) &&
         life_reader_follow_script (reader, read_pasted_cells);
}

static char *
finish_metadata (LifeReader *reader, LifeMetadataField field)
{
  GString *metadata = g_steal_pointer (&reader->metadata[field]);

  return metadata != NULL ? g_string_free (metadata, metadata->len == 0) : NULL;
}

/* One attempt at the text. @start has the store, the monitor and the forced rule. */
static LifePatternFile *
read_once (const LifeReader *start, const char *text, gboolean *is_clean, GError **error)
{
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (NULL);
  g_autoptr (LifeBuilder) builder = life_builder_new (start->store);
  LifeReader reader = *start;

  reader.builder = builder;
  reader.pattern_file = pattern_file;
  reader.error = error;
  reader.text = reader.next_report = text;
  reader.size = strlen (text);

  const gboolean success = read_text (&reader);

  pattern_file->name = finish_metadata (&reader, LIFE_METADATA_NAME);
  pattern_file->author = finish_metadata (&reader, LIFE_METADATA_AUTHOR);
  pattern_file->comments = finish_metadata (&reader, LIFE_METADATA_COMMENTS);
  *is_clean = success && !pattern_file->lossy && !reader.needs_tidying;
  life_reader_clear (&reader);

  /* An error in the text may have come before a failure of the store was noticed. */
  life_store_check (start->store, NULL);
  return success ? g_steal_pointer (&pattern_file) : NULL;
}

static LifePatternFile *
read_or_tidy (LifeReader *start, char *text, GError **error)
{
  LifeRuleSource *embedded = &start->search.embedded;
  g_autofree char *uri =
      start->search.beside != NULL ? g_file_get_uri (start->search.beside) : NULL;
  const gboolean is_rule_file = uri != NULL && g_str_has_suffix (uri, ".rule");
  g_autofree char *rule_text = life_rule_text_cut (text, is_rule_file, &embedded->first_line);

  embedded->text = rule_text;

  g_autoptr (GError) cause = NULL;
  gboolean is_clean = FALSE;
  gboolean changed = FALSE;
  g_autoptr (LifePatternFile) pattern_file = read_once (start, text, &is_clean, &cause);

  if (!is_clean && !g_error_matches (cause, LIFE_ERROR, LIFE_ERROR_CANCELLED) &&
      !g_error_matches (cause, LIFE_ERROR, LIFE_ERROR_MEMORY) &&
      strlen (text) <= LIFE_MAX_PROSE_SIZE &&
      !life_text_tidy (text, &changed, start->monitor, error))
    return NULL;

  if (changed)
    {
      if (rule_text == NULL)
        {
          rule_text = life_rule_text_cut (text, is_rule_file, &embedded->first_line);
          embedded->text = rule_text;
        }
      g_clear_pointer (&pattern_file, life_pattern_file_free);
      return read_once (start, text, &is_clean, error);
    }

  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return g_steal_pointer (&pattern_file);
}

/* Takes over @bytes. */
static GBytes *
unpack (GBytes *bytes, gboolean *has_rest, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GBytes) plain = bytes;

  for (int i = 0; i < MOST_GZIP_LAYERS && life_gzip_detect (plain); i++)
    {
      g_autoptr (GBytes) packed = plain;

      plain = life_gzip_unpack (packed, has_rest, monitor, error);
      if (plain == NULL)
        return NULL;
    }

  return life_buffer_check_size (g_bytes_get_size (plain), error) ? g_steal_pointer (&plain) : NULL;
}

/* Takes over @sentence. */
static void
add_loss (LifePatternFile *pattern_file, char *sentence)
{
  pattern_file->lossy = TRUE;
  g_ptr_array_add (pattern_file->notices, sentence);
}

/* Takes over @bytes, which are from @archive unless that is NULL. */
static LifePatternFile *
parse_file (LifeStore *store,
            GBytes *bytes,
            const LifeReadOptions *options,
            const LifeArchive *archive,
            const LifeMonitor *monitor,
            GError **error)
{
  const gboolean compressed = life_gzip_detect (bytes);
  const double unpacking = compressed ? 0.4 : 0;
  gboolean has_rest = FALSE;
  g_autofree char *guess = NULL;
  LifeProgressRange range;
  GBytes *plain =
      unpack (bytes, &has_rest, life_progress_range_begin (&range, monitor, 0, unpacking), error);
  LifeReader start = {
    .formats = life_formats_get (),
    .store = store,
    .monitor = life_progress_range_begin (&range, monitor, unpacking, 1),
    .search = { options->known, { 0 }, archive, options->file, options->allow_missing_rule },
    .forced_rule = options->rule,
  };
  g_autofree char *text =
      plain != NULL ? life_text_from_bytes (plain, &guess, start.monitor, error) : NULL;
  LifePatternFile *pattern_file = text != NULL ? read_or_tidy (&start, text, error) : NULL;

  if (pattern_file == NULL)
    return NULL;

  pattern_file->compressed = compressed;
  if (has_rest)
    add_loss (pattern_file,
              g_strdup (_ ("The file goes on after its compressed data; the rest was left out.")));
  if (guess != NULL)
    add_loss (
        pattern_file,
        /* Translators: %s is an encoding, such as Shift_JIS. */
        g_strdup_printf (_ ("The text is not UTF-8; it was read as %s, which is a guess."), guess));
  return pattern_file;
}

static LifePatternFile *
parse_member (LifeStore *store,
              GBytes *bytes,
              const LifeReadOptions *options,
              const LifeMonitor *monitor,
              GError **error)
{
  const double unpacking = 0.3;
  g_autoptr (LifeArchive) archive = life_archive_new (bytes, error);
  const LifeMember *member =
      archive != NULL ? life_archive_choose (archive, options->member, error) : NULL;
  LifeProgressRange range;
  GBytes *unpacked =
      member != NULL
          ? life_archive_read (archive, member,
                               life_progress_range_begin (&range, monitor, 0, unpacking), error)
          : NULL;

  if (unpacked == NULL)
    return NULL;

  LifePatternFile *pattern_file =
      parse_file (store, unpacked, options, archive,
                  life_progress_range_begin (&range, monitor, unpacking, 1), error);

  if (pattern_file != NULL)
    pattern_file->lossy = TRUE;
  else
    g_prefix_error (error, "%s: ", member->name);
  return pattern_file;
}

LifePatternFile *
life_pattern_file_parse_with (LifeStore *store,
                              GBytes *bytes,
                              const LifeReadOptions *options,
                              const LifeMonitor *monitor,
                              GError **error)
{
  if (options->member == NULL && !life_archive_detect (bytes))
    return parse_file (store, bytes, options, NULL, monitor, error);

  g_autoptr (GBytes) zip = bytes;

  return parse_member (store, zip, options, monitor, error);
}

LifePatternFile *
life_pattern_file_parse (LifeStore *store,
                         GBytes *bytes,
                         const LifeMonitor *monitor,
                         GError **error)
{
  return life_pattern_file_parse_with (store, g_bytes_ref (bytes), &(LifeReadOptions){ 0 }, monitor,
                                       error);
}

LifePatternFile *
life_pattern_file_load (LifeStore *store, GFile *file, const LifeMonitor *monitor, GError **error)
{
  return life_pattern_file_load_with (store, &(LifeReadOptions){ file }, monitor, error);
}

LifePatternFile *
life_pattern_file_load_with (LifeStore *store,
                             const LifeReadOptions *options,
                             const LifeMonitor *monitor,
                             GError **error)
{
  const double reading = 0.1;
  LifeProgressRange range;
  g_autofree char *etag = NULL;
  GBytes *bytes = life_file_read_with_etag (
      options->file, &etag, life_progress_range_begin (&range, monitor, 0, reading), error);

  if (bytes == NULL)
    return NULL;

  LifePatternFile *pattern_file = life_pattern_file_parse_with (
      store, bytes, options, life_progress_range_begin (&range, monitor, reading, 1), error);

  if (pattern_file != NULL)
    pattern_file->etag = g_steal_pointer (&etag);
  return pattern_file;
}

gboolean
life_pattern_file_check_encoding (GFile *file, const LifeMonitor *monitor, GError **error)
{
  const gboolean is_regular = g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR;
  gboolean has_rest = FALSE;
  g_autofree char *guess = NULL;
  GBytes *bytes = is_regular ? life_file_read (file, monitor, NULL) : NULL;
  GBytes *plain = bytes != NULL ? unpack (bytes, &has_rest, monitor, NULL) : NULL;
  g_autofree char *text =
      plain != NULL ? life_text_from_bytes (plain, &guess, monitor, NULL) : NULL;

  if (text == NULL || guess == NULL)
    return life_monitor_report (monitor, 0, error);

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                       _ ("Saving over this file would lose part of it; choose another name"));
  return FALSE;
}
