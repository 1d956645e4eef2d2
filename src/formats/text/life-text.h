/* From the bytes that people bring to lines that the readers can trust. Each kind of fault is
 * mended here once, for every format. */

#pragma once

#include "life-basics.h"

/* Stands where a code fence or a tag was. It counts as a space. */
#define LIFE_TEXT_FENCE '\f'

/* Takes over @bytes, and returns UTF-8 in which every line end is \n. If their encoding had to be
 * guessed, @guess is set to its name. Free both with g_free(). */
char *
life_text_from_bytes (GBytes *bytes, char **guess, const LifeMonitor *monitor, GError **error);

/* For text that does not read as it is. Turns quoting, markup and line numbers into spaces, so that
 * lines and columns stay as the user sees them, and typographic characters into ASCII. Names,
 * comments, scripts and rule definitions keep their text. Sets @changed if anything changed. */
gboolean life_text_tidy (char *text, gboolean *changed, const LifeMonitor *monitor, GError **error);

/* One part of that. Returns whether there were any. */
gboolean life_text_blank_line_numbers (char *text);

/* A piece of text, cut to a length that suits a message. Free with g_free(). */
char *life_text_shorten (const char *start, const char *end);

uint32_t life_text_count_lines (const char *start, const char *end);

typedef struct
{
  const char *margin; /* where the line begins */
  const char *start;  /* these two leave out the spaces round it */
  const char *end;
  const char *stop; /* its \n, or the end of the text */
} LifeLine;

/* Reads from @cursor to the end of its line, and moves it to the next. FALSE at the end. */
gboolean life_line_next (const char **cursor, LifeLine *line);

gboolean life_line_is_blank (const LifeLine *line);
gboolean life_line_is_fence (const LifeLine *line);

/* Whether it has any of @characters. */
gboolean life_line_has (const LifeLine *line, const char *characters);

/* Both ignore case. The second returns what follows @prefix, or NULL. */
gboolean life_line_has_prefix (const LifeLine *line, const char *prefix);
const char *life_text_skip_prefix (const char *text, const char *prefix);

/* Neither passes the end of the line. */
const char *life_text_skip_spaces (const char *text);
const char *life_text_skip_word (const char *text);

/* Passes spaces and line ends. */
const char *life_text_skip_blanks (const char *text);

/* Passes whole blank lines, but no fence, at the speed of memory. */
const char *life_text_skip_blank_lines (const char *text);

/* Reads spaces, a sign and digits. A number past ±LIFE_LIMIT comes out just past it. Returns what
 * follows, or NULL if there is no number. */
const char *life_text_read_integer (const char *text, int64_t *value);

/* The same for two numbers, apart by spaces or a comma. */
const char *life_text_read_point (const char *text, LifePoint *point);
