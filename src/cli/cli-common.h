/* What the commands share. Results go to standard output; all of this goes to standard error. */

#pragma once

#include "cli-commands.h"
#include "life-pattern-file.h"

/* Makes g_print() and g_printerr() spell what the terminal's character set lacks, such as curly
 * quotes, in characters that it has. */
void cli_set_up_printing (void);

/* Parses a command's options; @entries may be NULL. With @file, the command takes exactly one
 * FILE, which @argv owns; without, none. Reports a wrong call, and then returns FALSE. */
gboolean cli_parse_options (
    int *argc, char ***argv, const char *summary, const GOptionEntry *entries, const char **file);

/* Reads the value of @option, such as 1000, 1e9 or 2^40. A NULL @text leaves @number alone.
 * Reports a wrong call, and then returns FALSE. */
gboolean cli_parse_number (
    const char *option, const char *text, uint64_t min, uint64_t max, uint64_t *number);

/* A local file. Unlike g_file_new_for_path(), this loads no modules, which is slow. */
GFile *cli_file_new (const char *path);

/* Reads a file, or standard input for "-", and prints its notices. @rule stands in for the file's
 * own, and may be NULL. Reports a failure, and then returns NULL. */
LifePatternFile *cli_load (LifeStore *store, const char *path, LifeRule *rule);

/* Writes a file, and prints its notices or the failure. */
CliStatus cli_save (const LifePatternFile *pattern_file, const char *path);

/* Each prints one line, and returns the exit status that goes with it. */
CliStatus cli_fail (const GError *error);
CliStatus cli_fail_on_file (const char *path, const GError *error);
CliStatus cli_wrong_call (const char *format, ...) G_GNUC_PRINTF (1, 2);

void cli_notice (const char *text);

/* A line that shows how far a job is, on a terminal alone, once the job has taken a while. */
typedef struct
{
  LifeMonitor monitor;
  const char *label;
  int64_t next_time;
  gboolean shown;
} CliProgress;

/* Returns the monitor to give to the job, which is NULL if there is no terminal. */
const LifeMonitor *cli_progress_begin (CliProgress *progress, const char *label);

/* Wipes the line. Call it before printing anything else. */
void cli_progress_end (CliProgress *progress);
