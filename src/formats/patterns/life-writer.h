/* What the writers of all formats share. Private to this folder. */

#pragma once

#include "life-pattern-file.h"

typedef struct
{
  const LifePatternFile *pattern_file;
  GString *text;
  const LifeMonitor *monitor;
  GError **error;
} LifeWriter;

/* Adds each line of @words after @label. @words may be NULL. */
void life_writer_add_metadata (LifeWriter *writer, const char *label, const char *metadata);

/* Adds the name, the author and the comments, as RLE and macrocell have them. */
void life_writer_add_all_metadata (LifeWriter *writer);

/* Writes decimal digits at @out, 20 at most, and returns their end. */
char *life_writer_format_number (char *out, uint64_t number);

/* Reports progress, and fails if cancelled or past the size limit. */
gboolean life_writer_poll (LifeWriter *writer, double fraction);

/* Fails if a file of @size bytes would be past the limit. */
gboolean life_writer_check_size (LifeWriter *writer, LifeCount size);

/* Cells of one state, not 0, side by side. */
typedef struct
{
  LifePoint start;
  uint64_t length;
  uint8_t state;
} LifeRun;

/* Gets the runs in batches. Returns FALSE after it has set the writer's error. */
typedef gboolean (*LifeRunsFunc) (LifeWriter *writer, const LifeRun *runs, size_t n, gpointer data);

/* Visits the longest runs in reading order. Cost follows their number, not their length. */
gboolean life_writer_foreach_run (LifeWriter *writer, LifeRunsFunc func, gpointer data);

/* A quick lower bound on the number of runs. */
uint64_t life_writer_estimate_runs (const LifeWriter *writer);

/* With @placed, the position and the generation are written too. */
gboolean life_rle_write (LifeWriter *writer, gboolean placed);
gboolean life_plaintext_write (LifeWriter *writer);
gboolean life_105_write (LifeWriter *writer);
gboolean life_106_write (LifeWriter *writer);
gboolean life_macrocell_write (LifeWriter *writer);
