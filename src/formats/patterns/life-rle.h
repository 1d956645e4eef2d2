/* The syntax of RLE, and how it is told from prose. Private to RLE's files. */

#pragma once

#include "life-reader.h"

typedef struct
{
  int64_t width;
  int64_t height;
  gboolean has_both_sizes;
  const char *rule; /* where its text starts, or NULL */
  const char *end;  /* of the sizes */
} LifeRleHeader;

/* Reads "x = 3, y = 3, rule =", in any case and spacing, even across lines. The sizes may be in
 * either order, and one may be missing. */
gboolean life_rle_read_header (const char *text, LifeRleHeader *header);

/* Notes the rule that starts at @start, and returns what follows it. */
const char *life_rle_read_rule (LifeReader *reader, const char *start);

/* Where the first cell lands, once the rule is settled. */
LifePoint life_rle_find_corner (const LifeReader *reader, const LifeRleHeader *header);

/* The letters that are usual in the cells of one pattern, a bit for each. Others hint at prose. */
typedef uint64_t LifeRleLetters;

#define LIFE_RLE_LETTER(letter) ((LifeRleLetters) 1 << (letter) % 64)

/* The letters of states 1 to @n. */
#define LIFE_RLE_CAPITALS(n) ((((LifeRleLetters) 1 << (n)) - 1) * LIFE_RLE_LETTER ('A'))

/* b, o, and x, y and z, which old files use for live cells of note. */
#define LIFE_RLE_PLAIN_LETTERS                                                                     \
  (LIFE_RLE_LETTER ('b') | LIFE_RLE_LETTER ('o') | LIFE_RLE_LETTER ('x') | LIFE_RLE_LETTER ('y') | \
   LIFE_RLE_LETTER ('z'))

/* Where the cells on a line stop: after a !, at the start of prose or a comment, or at its end. */
const char *life_rle_find_end_of_cells (const LifeLine *line, LifeRleLetters letters);

/* Whether cells that end in ! come before the next header or fence. */
gboolean life_rle_goes_on (LifeReader *reader, const char *cursor, LifeRleLetters letters);

/* As LifeFormat describes them. */
const char *life_rle_find_header (const LifeLine *line);
const char *life_rle_find_bare (const char *text);
const char *life_rle_find_in_comment (const char *text);
gboolean life_rle_write (LifeWriter *writer);
