/* Loading and saving pattern files. All of this blocks, so the window calls
 * it off the main thread. Readers write to the store they are given; writers only read. */

#pragma once

#include <gio/gio.h>

#include "life-file.h"
#include "life-formats.h"
#include "life-pattern-contents.h"

/* An RLE file with a copy of @board. The readers pass NULL, and fill the board in. */
LifePatternFile *life_pattern_file_new (const LifeBoard *board);
void life_pattern_file_free (LifePatternFile *pattern_file);

/* The format is told by content. An error's message gives the line, the column and the cause. */
LifePatternFile *life_pattern_file_parse (LifeStore *store,
                                          GBytes *bytes,
                                          const LifeMonitor *monitor,
                                          GError **error);
LifePatternFile *
life_pattern_file_load (LifeStore *store, GFile *file, const LifeMonitor *monitor, GError **error);

/* Start from { 0 }. */
typedef struct
{
  GFile *file;        /* where the bytes are from; rule files are looked for beside it */
  const char *member; /* which file of a zip archive to read; NULL for its only pattern */
  LifeRule *rule;     /* as if the text had named this in place of its own */
  LifeRule *known;    /* as in LifeRuleSearch */
  gboolean allow_missing_rule;
} LifeReadOptions;

/* The first takes over the reference to @bytes, which spares a copy of a large file. The second
 * reads the options' file. */
LifePatternFile *life_pattern_file_parse_with (LifeStore *store,
                                               GBytes *bytes,
                                               const LifeReadOptions *options,
                                               const LifeMonitor *monitor,
                                               GError **error);
LifePatternFile *life_pattern_file_load_with (LifeStore *store,
                                              const LifeReadOptions *options,
                                              const LifeMonitor *monitor,
                                              GError **error);

/* Whether the file that was read may be replaced: nothing was lost, and its format has a writer. */
gboolean life_pattern_file_can_save_over (const LifePatternFile *pattern_file);

/* Fails if @file holds text whose encoding would have to be guessed, as saving over it could garble
 * the only copy. It reads the file, so it is for those who cannot ask the function above. */
gboolean life_pattern_file_check_encoding (GFile *file, const LifeMonitor *monitor, GError **error);

/* Sets the format and the compression from a file name's extensions. */
gboolean life_pattern_file_set_format_for_name (LifePatternFile *pattern_file,
                                                const char *name,
                                                GError **error);

/* Whether its format can hold its rule. Saving checks this too, and the size. */
gboolean life_pattern_file_check_format (const LifePatternFile *pattern_file, GError **error);

/* Translated sentences on what a file in its format leaves out, such as the generation.
 * Show them after a save. Free with g_ptr_array_unref(). */
GPtrArray *life_pattern_file_get_save_notices (const LifePatternFile *pattern_file);

/* Atomic: after any failure, the old file is whole. */
gboolean life_pattern_file_save (const LifePatternFile *pattern_file,
                                 GFile *file,
                                 const LifeMonitor *monitor,
                                 GError **error);

/* The same, with the etags of life_file_replace_full(). */
gboolean life_pattern_file_save_with_etag (const LifePatternFile *pattern_file,
                                           GFile *file,
                                           const char *etag,
                                           char **new_etag,
                                           const LifeMonitor *monitor,
                                           GError **error);

/* The file's contents. */
GBytes *life_pattern_file_serialise (const LifePatternFile *pattern_file,
                                     const LifeMonitor *monitor,
                                     GError **error);

/* Bare RLE for the clipboard, with no position or generation. Free with g_free(). */
char *life_board_to_rle (const LifeBoard *board, const LifeMonitor *monitor, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifePatternFile, life_pattern_file_free)
