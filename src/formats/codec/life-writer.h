/* What the writers of all formats share. */

#pragma once

#include "life-buffer.h"
#include "life-pattern-contents.h"
#include "life-rule-text.h"

struct LifeWriter
{
  const LifePatternFile *pattern_file;
  GString *text;
  const LifeMonitor *monitor;
  GError **error;
  gboolean unplaced; /* for the clipboard: with no position or generation */
};

/* Adds each line of @metadata after @label. @metadata may be NULL. */
void life_writer_add_metadata (LifeWriter *writer, const char *label, const char *metadata);

/* Adds the name, the author and the comments, as RLE and macrocell have them. */
void life_writer_add_all_metadata (LifeWriter *writer);

/* Adds the rule's definition, with @prefix on each line, if it has no file of its own. */
void life_writer_add_rule_file (LifeWriter *writer, const char *prefix);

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
