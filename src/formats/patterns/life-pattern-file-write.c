/* What each format can hold, and the way from a document to a file. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-file.h"
#include "life-gzip.h"
#include "life-progress-range.h"
#include "life-writer.h"

/* Golly reads cells further out than this only from macrocell files. */
#define GOLLY_REACH 1000000000

typedef enum
{
  HOLDS_POSITION = 1 << 0,
  HOLDS_GENERATION = 1 << 1,
  HOLDS_METADATA = 1 << 2,
  HOLDS_TOTALISTIC_RULES = 1 << 3,
  HOLDS_ALL_RULES = 1 << 4,
  HOLDS_ALL = (1 << 5) - 1,
} Holds;

static gboolean
write_rle (LifeWriter *writer)
{
  return life_rle_write (writer, TRUE);
}

static const struct
{
  const char *name;
  gboolean (*write) (LifeWriter *writer);
  Holds holds;
} formats[] = {
  [LIFE_FORMAT_RLE] = { "RLE", write_rle, HOLDS_ALL },
  [LIFE_FORMAT_PLAINTEXT] = { "Plaintext", life_plaintext_write, HOLDS_METADATA },
  [LIFE_FORMAT_LIFE_105] = { "Life 1.05", life_105_write,
                             HOLDS_POSITION | HOLDS_METADATA | HOLDS_TOTALISTIC_RULES },
  [LIFE_FORMAT_LIFE_106] = { "Life 1.06", life_106_write, HOLDS_POSITION },
  [LIFE_FORMAT_MACROCELL] = { "Macrocell", life_macrocell_write, HOLDS_ALL },
  [LIFE_FORMAT_MCELL] = { "MCell" },
  [LIFE_FORMAT_APGCODE] = { "Apgcode" },
};

static const struct
{
  const char *extension;
  LifeFormat format;
} extensions[] = {
  { ".rle", LIFE_FORMAT_RLE },         { ".mc", LIFE_FORMAT_MACROCELL },
  { ".cells", LIFE_FORMAT_PLAINTEXT }, { ".txt", LIFE_FORMAT_PLAINTEXT },
  { ".lif", LIFE_FORMAT_LIFE_105 },    { ".life", LIFE_FORMAT_LIFE_106 },
};

gboolean
life_pattern_file_can_save_over (const LifePatternFile *pattern_file)
{
  return !pattern_file->lossy && formats[pattern_file->format].write != NULL;
}

gboolean
life_pattern_file_set_format_for_name (LifePatternFile *pattern_file,
                                       const char *name,
                                       GError **error)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  const gboolean compressed = g_str_has_suffix (lower, ".gz");

  if (compressed)
    *strrchr (lower, '.') = '\0';

  for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (g_str_has_suffix (lower, extensions[i].extension))
      {
        pattern_file->format = extensions[i].format;
        pattern_file->compressed = compressed;
        return TRUE;
      }

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                       _ ("The file’s name must end in .rle, .mc, .cells, .lif or .life, with .gz "
                          "after it for compression"));
  return FALSE;
}

static gboolean
holds_rule (Holds holds, const LifeRule *rule)
{
  const char *text = life_rule_get_text (rule);

  return (holds & HOLDS_ALL_RULES) != 0 || strcmp (text, "B3/S23") == 0 ||
         ((holds & HOLDS_TOTALISTIC_RULES) != 0 && *text == 'B' &&
          text[strspn (text, "BS/012345678")] == '\0');
}

gboolean
life_pattern_file_check_format (const LifePatternFile *pattern_file, GError **error)
{
  const LifeRule *rule = pattern_file->board.rule;
  const char *name = formats[pattern_file->format].name;
  const Holds holds = formats[pattern_file->format].holds;

  if (formats[pattern_file->format].write == NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 /* Translators: here and below, the first %s is a format, such as Life 1.06. */
                 _ ("%s files can be read but not written; use RLE or macrocell"), name);
  else if ((holds & HOLDS_ALL_RULES) == 0 && life_rule_get_n_states (rule) > 2)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("%s files hold two states, and the rule %s has more; use RLE or macrocell"),
                 name, life_rule_get_text (rule));
  else if (!holds_rule (holds, rule))
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("%s files cannot hold the rule %s; use RLE or macrocell"), name,
                 life_rule_get_text (rule));
  else if ((holds & HOLDS_GENERATION) == 0 && life_rule_alternates (rule) &&
           pattern_file->board.generation % 2 != 0)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("%s files cannot hold an odd generation of the rule %s; use RLE or macrocell"),
                 name, life_rule_get_text (rule));
  else
    return TRUE;
  return FALSE;
}

static gboolean
has_text (const char *metadata)
{
  return metadata != NULL && *metadata != '\0';
}

GPtrArray *
life_pattern_file_get_save_notices (const LifePatternFile *pattern_file)
{
  static const LifeRect golly_reach = { -GOLLY_REACH, -GOLLY_REACH, GOLLY_REACH, GOLLY_REACH };
  GPtrArray *notices = g_ptr_array_new_with_free_func (g_free);
  const Holds holds = formats[pattern_file->format].holds;
  LifeRect bounds;
  const gboolean has_cells = life_pattern_get_bounds (pattern_file->board.pattern, &bounds);

  if ((holds & HOLDS_POSITION) == 0 && has_cells && (bounds.left != 0 || bounds.top != 0))
    g_ptr_array_add (notices, g_strdup (_ ("This format does not keep the pattern’s position.")));

  if ((holds & HOLDS_GENERATION) == 0 && pattern_file->board.generation != 0)
    g_ptr_array_add (notices, g_strdup (_ ("This format does not keep the generation.")));

  if ((holds & HOLDS_METADATA) == 0 &&
      (has_text (pattern_file->name) || has_text (pattern_file->author) ||
       has_text (pattern_file->comments)))
    g_ptr_array_add (notices,
                     g_strdup (_ ("This format does not keep the name, author or comments.")));

  if ((holds & HOLDS_POSITION) != 0 && pattern_file->format != LIFE_FORMAT_MACROCELL && has_cells &&
      !life_rect_encloses (&golly_reach, &bounds))
    g_ptr_array_add (notices, g_strdup (_ ("Golly opens cells this far from the origin only in "
                                           "macrocell files.")));
  return notices;
}

GBytes *
life_pattern_file_serialise (const LifePatternFile *pattern_file,
                             const LifeMonitor *monitor,
                             GError **error)
{
  const double writing = pattern_file->compressed ? 0.2 : 1;
  g_autoptr (GString) text = g_string_new (NULL);
  LifeProgressRange range;
  LifeWriter writer = { pattern_file, text, life_progress_range_begin (&range, monitor, 0, writing),
                        error };

  if (!life_pattern_file_check_format (pattern_file, error) ||
      !formats[pattern_file->format].write (&writer) || !life_writer_poll (&writer, 1))
    return NULL;

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&text));

  if (!pattern_file->compressed)
    return g_steal_pointer (&bytes);
  return life_gzip_pack (bytes, life_progress_range_begin (&range, monitor, writing, 1), error);
}

gboolean
life_pattern_file_save (const LifePatternFile *pattern_file,
                        GFile *file,
                        const LifeMonitor *monitor,
                        GError **error)
{
  return life_pattern_file_save_with_etag (pattern_file, file, NULL, NULL, monitor, error);
}

gboolean
life_pattern_file_save_with_etag (const LifePatternFile *pattern_file,
                                  GFile *file,
                                  const char *etag,
                                  char **new_etag,
                                  const LifeMonitor *monitor,
                                  GError **error)
{
  const double serialising = 0.8;
  LifeProgressRange range;
  g_autoptr (GBytes) bytes = life_pattern_file_serialise (
      pattern_file, life_progress_range_begin (&range, monitor, 0, serialising), error);

  return bytes != NULL && life_file_replace_full (
                              file, bytes, G_FILE_CREATE_NONE, etag, new_etag,
                              life_progress_range_begin (&range, monitor, serialising, 1), error);
}

char *
life_board_to_rle (const LifeBoard *board, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (board);
  g_autoptr (GString) text = g_string_new (NULL);
  LifeWriter writer = { pattern_file, text, monitor, error };

  return life_rle_write (&writer, FALSE) ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}
