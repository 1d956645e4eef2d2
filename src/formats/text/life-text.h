/* From the bytes that people bring to lines that the readers can trust. Each kind of fault is
 * mended here once, for every format. */

#pragma once

#include "life-basics.h"

/* Stands where a code fence or a tag was. It counts as a space. */
#define LIFE_TEXT_FENCE '\f'

/* Takes over @bytes, and returns UTF-8 in which every line end is \n. Free with g_free(). */
char *life_text_decode (GBytes *bytes, GError **error);

/* Turns quoting and markup into spaces, so that lines and columns stay as the user sees them, and
 * typographic characters into ASCII. The text of names and comments is left as it is. */
void life_text_tidy (char *text);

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

/* Both ignore case. The second returns what follows @prefix, or NULL. */
gboolean life_line_has_prefix (const LifeLine *line, const char *prefix);
const char *life_text_skip_prefix (const char *text, const char *prefix);

/* Neither passes the end of the line. */
const char *life_text_skip_spaces (const char *text);
const char *life_text_skip_word (const char *text);

/* Passes spaces and line ends. */
const char *life_text_skip_blanks (const char *text);

/* Reads spaces, a sign and digits. A number past ±LIFE_LIMIT comes out just past it. Returns what
 * follows, or NULL if there is no number. */
const char *life_text_read_integer (const char *text, int64_t *value);

/* The same for two numbers, apart by spaces or a comma. */
const char *life_text_read_point (const char *text, LifePoint *point);
