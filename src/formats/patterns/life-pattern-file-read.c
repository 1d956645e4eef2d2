/* The way from bytes to a document: unpack, decode, tidy, find the pattern, read it, and account
 * for everything else in the text. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-edit.h"
#include "life-file.h"
#include "life-gzip.h"
#include "life-progress-range.h"
#include "life-reader.h"

/* Browsers sometimes compress a download that was compressed already. */
#define MOST_GZIP_LAYERS 2

static gboolean (*const readers[]) (LifeReader *reader) = {
  [LIFE_FORMAT_RLE] = life_rle_read,
  [LIFE_FORMAT_PLAINTEXT] = life_plaintext_read,
  [LIFE_FORMAT_LIFE_105] = life_lif_read,
  [LIFE_FORMAT_LIFE_106] = life_lif_read,
  [LIFE_FORMAT_MACROCELL] = life_macrocell_read,
  [LIFE_FORMAT_MCELL] = life_mcell_read,
  [LIFE_FORMAT_APGCODE] = life_apgcode_read,
};

/* Takes the lines from @cursor up to @end, where the last may be cut. */
static gboolean
take_surroundings (LifeReader *reader, const char *cursor, const char *end)
{
  LifeLine line;

  while (cursor < end && life_line_next (&cursor, &line))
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
  LifeFormat format = LIFE_FORMAT_RLE;
  const char *cursor = reader->at;
  gboolean only_remarks = TRUE;
  LifeLine line;

  while (only_remarks && life_line_next (&cursor, &line))
    only_remarks = life_line_is_blank (&line) || *line.start == '#';

  if (only_remarks || life_detect (reader->at, &format) == NULL ||
      (format == LIFE_FORMAT_APGCODE && reader->pattern_file->format != LIFE_FORMAT_APGCODE))
    return take_surroundings (reader, reader->at, reader->text + reader->size);

  life_reader_notice (reader, TRUE,
                      _ ("There are two or more patterns here; only the first was read."));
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
  const LifeFormat format = reader->pattern_file->format;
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
  if (format != LIFE_FORMAT_PLAINTEXT && format != LIFE_FORMAT_APGCODE)
    life_reader_notice (reader, FALSE,
                        _ ("The pattern lay off its grid, and was moved to the middle."));
  return life_store_check (reader->store, reader->error);
}

static void
add_last_notices (LifeReader *reader)
{
  /* Even with no marks on it, the file would lose its rule. */
  if (reader->marked)
    life_reader_notice (reader, TRUE,
                        _ ("This is a History or Super pattern: its live cells were read, and its "
                           "marks were dropped."));
  if (reader->dropped_barriers)
    life_reader_notice (reader, TRUE,
                        _ ("The marks included cells of state 6, which kill their neighbours, so "
                           "the pattern may now run differently."));
  if (reader->skipped_text)
    life_reader_notice (reader, TRUE, _ ("The text round the pattern was left out."));
}

static gboolean
read_text (LifeReader *reader)
{
  LifePatternFile *pattern_file = reader->pattern_file;

  reader->at = life_detect (reader->text, &pattern_file->format);
  if (reader->at == NULL)
    {
      g_set_error_literal (reader->error, LIFE_ERROR, LIFE_ERROR_INVALID,
                           reader->text[strspn (reader->text, " \t\n")] == '\0'
                               ? _ ("The file is empty")
                               : _ ("No pattern found. The supported formats are RLE, plaintext, "
                                    "Life 1.05 and 1.06, macrocell, MCell and apgcodes"));
      return FALSE;
    }

  if (!take_surroundings (reader, reader->text, reader->at) ||
      !readers[pattern_file->format](reader) || !life_reader_settle_rule (reader) ||
      !take_rest (reader))
    return FALSE;

  if (pattern_file->board.pattern == NULL)
    pattern_file->board.pattern = life_builder_finish (reader->builder);

  add_last_notices (reader);
  return life_store_check (reader->store, reader->error) && fit_to_grid (reader);
}

static char *
finish_metadata (GString *metadata)
{
  return metadata != NULL ? g_string_free (metadata, metadata->len == 0) : NULL;
}

static GBytes *
unpack (GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  for (int i = 0; i < MOST_GZIP_LAYERS && bytes != NULL && life_gzip_detect (bytes); i++)
    {
      g_autoptr (GBytes) packed = bytes;

      bytes = life_gzip_unpack (packed, monitor, error);
    }

  if (bytes != NULL && g_bytes_get_size (bytes) > LIFE_MAX_FILE_SIZE)
    {
      life_file_refuse_size (error);
      g_clear_pointer (&bytes, g_bytes_unref);
    }
  return bytes;
}

LifePatternFile *
life_pattern_file_parse_with_rule (
    LifeStore *store, GBytes *bytes, LifeRule *rule, const LifeMonitor *monitor, GError **error)
{
  const gboolean compressed = life_gzip_detect (bytes);
  const double unpacking = compressed ? 0.4 : 0;
  LifeProgressRange range;
  GBytes *plain = unpack (bytes, life_progress_range_begin (&range, monitor, 0, unpacking), error);
  g_autofree char *text = plain != NULL ? life_text_decode (plain, error) : NULL;

  if (text == NULL)
    return NULL;

  life_text_tidy (text);

  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (NULL);
  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  LifeReader reader = {
    .store = store,
    .builder = builder,
    .pattern_file = pattern_file,
    .monitor = life_progress_range_begin (&range, monitor, unpacking, 1),
    .error = error,
    .text = text,
    .size = strlen (text),
    .next_report = text,
    .forced_rule = rule,
  };
  const gboolean success = read_text (&reader);

  pattern_file->compressed = compressed;
  pattern_file->name = finish_metadata (reader.metadata[LIFE_METADATA_NAME]);
  pattern_file->author = finish_metadata (reader.metadata[LIFE_METADATA_AUTHOR]);
  pattern_file->comments = finish_metadata (reader.metadata[LIFE_METADATA_COMMENTS]);
  g_free (reader.rule_text);

  /* An error in the text may have come before a failure of the store was noticed. */
  life_store_check (store, NULL);
  return success ? g_steal_pointer (&pattern_file) : NULL;
}

LifePatternFile *
life_pattern_file_parse (LifeStore *store,
                         GBytes *bytes,
                         const LifeMonitor *monitor,
                         GError **error)
{
  return life_pattern_file_parse_with_rule (store, g_bytes_ref (bytes), NULL, monitor, error);
}

LifePatternFile *
life_pattern_file_load (LifeStore *store, GFile *file, const LifeMonitor *monitor, GError **error)
{
  const double reading = 0.1;
  LifeProgressRange range;
  g_autofree char *etag = NULL;
  GBytes *bytes = life_file_read_with_etag (
      file, &etag, life_progress_range_begin (&range, monitor, 0, reading), error);

  if (bytes == NULL)
    return NULL;

  LifePatternFile *pattern_file = life_pattern_file_parse_with_rule (
      store, bytes, NULL, life_progress_range_begin (&range, monitor, reading, 1), error);

  if (pattern_file != NULL)
    pattern_file->etag = g_steal_pointer (&etag);
  return pattern_file;
}
