/* What the tests of the formats share. Results are the caller's to free, and a failure that is not
 * asked for aborts the test. */

#pragma once

#include "life-pattern-file.h"
#include "life-testing.h"

/* These read into a store of their own. */
LifePatternFile *test_parse (const char *text, GError **error);
LifePatternFile *test_read (const char *text);
LifePatternFile *test_read_bytes (GBytes *bytes);
LifePatternFile *test_load (const char *path, GError **error);

/* The formats that have a writer, by index; NULL past the last. */
const LifeFormat *test_get_written_format (size_t index);

GBytes *test_write (LifePatternFile *pattern_file, const LifeFormat *format);
void test_save (LifePatternFile *pattern_file, const char *path);

/* A path among the sample inputs, and one in the test's own empty folder. GLib owns both. */
const char *test_input_path (const char *name);
const char *test_scratch_path (const char *name);

char *test_get_contents (const char *path);
char *test_join_notices (const GPtrArray *notices);

void test_assert_says (const char *text, const char *part);
void test_assert_rows (const LifePatternFile *pattern_file, const char *rows);
void test_assert_same_board (const LifeBoard *actual, const LifeBoard *expected);
