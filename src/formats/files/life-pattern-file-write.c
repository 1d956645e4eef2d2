/* What each format can hold, and the way from a board to a file. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-gzip.h"
#include "life-pattern-file.h"
#include "life-progress-range.h"
#include "life-viewer-script.h"
#include "life-writer.h"

/* Golly reads cells further out than this only from macrocell files. */
#define GOLLY_REACH 1000000000

gboolean
life_pattern_file_can_save_over (const LifePatternFile *pattern_file)
{
  return !pattern_file->lossy && pattern_file->format->write != NULL;
}

gboolean
life_pattern_file_set_format_for_name (LifePatternFile *pattern_file,
                                       const char *name,
                                       GError **error)
{
  gboolean compressed = FALSE;
  const LifeFormat *format = life_formats_find_for_name (name, &compressed);

  if (format == NULL)
    {
      g_autofree char *suffixes = life_formats_list_suffixes ();

      g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                   /* Translators: %s is a list such as “.rle, .mc”. */
                   _ ("The file’s name must end in one of %s, with .gz after it for compression"),
                   suffixes);
      return FALSE;
    }

  pattern_file->format = format;
  pattern_file->compressed = compressed;
  return TRUE;
}

static gboolean
holds_rule (LifeHolds holds, const LifeRule *rule)
{
  const char *text = life_rule_get_text (rule);

  return (holds & LIFE_HOLDS_ALL_RULES) != 0 || strcmp (text, "B3/S23") == 0 ||
         ((holds & LIFE_HOLDS_TOTALISTIC_RULES) != 0 && *text == 'B' &&
          text[strspn (text, "BS/012345678")] == '\0');
}

gboolean
life_pattern_file_check_format (const LifePatternFile *pattern_file, GError **error)
{
  const LifeRule *rule = pattern_file->board.rule;
  const char *name = pattern_file->format->name;
  const LifeHolds holds = pattern_file->format->holds;

  if (pattern_file->format->write == NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 /* Translators: here and below, the first %s is a format, such as Life 1.06. */
                 _ ("%s files can be read but not written; use RLE or macrocell"), name);
  else if ((holds & LIFE_HOLDS_ALL_RULES) == 0 && life_rule_get_n_states (rule) > 2)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("%s files hold two states, and the rule %s has more; use RLE or macrocell"),
                 name, life_rule_get_text (rule));
  else if (!holds_rule (holds, rule))
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("%s files cannot hold the rule %s; use RLE or macrocell"), name,
                 life_rule_get_text (rule));
  else if ((holds & LIFE_HOLDS_GENERATION) == 0 && life_rule_alternates (rule) &&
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
  const LifeHolds holds = pattern_file->format->holds;
  LifeRect bounds;
  const gboolean has_cells = life_pattern_get_bounds (pattern_file->board.pattern, &bounds);

  if ((holds & LIFE_HOLDS_POSITION) == 0 && has_cells && (bounds.left != 0 || bounds.top != 0))
    g_ptr_array_add (notices, g_strdup (_ ("This format does not keep the pattern’s position.")));

  if ((holds & LIFE_HOLDS_GENERATION) == 0 && pattern_file->board.generation != 0)
    g_ptr_array_add (notices, g_strdup (_ ("This format does not keep the generation.")));

  if ((holds & LIFE_HOLDS_METADATA) == 0 &&
      (has_text (pattern_file->name) || has_text (pattern_file->author) ||
       has_text (pattern_file->comments)))
    g_ptr_array_add (notices,
                     g_strdup (_ ("This format does not keep the name, author or comments.")));

  if ((holds & LIFE_HOLDS_POSITION) != 0 && (holds & LIFE_HOLDS_TREE) == 0 && has_cells &&
      !life_rect_encloses (&golly_reach, &bounds))
    g_ptr_array_add (notices, g_strdup (_ ("Golly opens cells this far from the origin only in "
                                           "macrocell files.")));
  return notices;
}

/* Returns NULL if the comments serve as they are. LifeViewer reads no macrocell, so there they do.
 */
static char *
convert_script (const LifePatternFile *pattern_file)
{
  LifeRect frame;

  if (pattern_file->comments == NULL || strstr (pattern_file->comments, "[[") == NULL ||
      (pattern_file->format->holds & LIFE_HOLDS_TREE) != 0 ||
      !life_pattern_get_bounds (pattern_file->board.pattern, &frame))
    return NULL;
  return life_viewer_to_file (pattern_file->comments, &frame);
}

GBytes *
life_pattern_file_serialise (const LifePatternFile *pattern_file,
                             const LifeMonitor *monitor,
                             GError **error)
{
  const double writing = pattern_file->compressed ? 0.2 : 1;
  g_autoptr (GString) text = g_string_new (NULL);
  LifeProgressRange range;
  g_autofree char *comments = convert_script (pattern_file);
  LifePatternFile converted = *pattern_file;
  LifeWriter writer = { &converted, text, life_progress_range_begin (&range, monitor, 0, writing),
                        error };

  if (comments != NULL)
    converted.comments = comments;
  if (!life_pattern_file_check_format (pattern_file, error) ||
      !pattern_file->format->write (&writer) || !life_writer_poll (&writer, 1))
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
  LifeWriter writer = { pattern_file, text, monitor, error, .unplaced = TRUE };

  return LIFE_FORMAT_RLE->write (&writer) ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}
