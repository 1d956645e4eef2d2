/* All that the rest of the program knows of a pattern format. Each is defined in its own file in
 * patterns/, and has a row in files/life-formats.h. */

#pragma once

#include "life-text.h"

typedef struct LifeReader LifeReader;
typedef struct LifeWriter LifeWriter;

#define LIFE_FORMAT_MAX_SUFFIXES 2

typedef enum
{
  LIFE_HOLDS_POSITION = 1 << 0,
  LIFE_HOLDS_GENERATION = 1 << 1,
  LIFE_HOLDS_METADATA = 1 << 2,
  LIFE_HOLDS_TOTALISTIC_RULES = 1 << 3,
  LIFE_HOLDS_ALL_RULES = 1 << 4,
  LIFE_HOLDS_TREE = 1 << 5, /* so huge, regular or far patterns stay small */
} LifeHolds;

typedef struct
{
  const char *name;
  const char *suffixes[LIFE_FORMAT_MAX_SUFFIXES + 1]; /* in lower case, the usual one first */
  const char *mime_type;                              /* that of the usual suffix */
  LifeHolds holds;

  /* Sniffing, from the surest sign to the weakest. Any may be NULL. The functions return where the
   * pattern starts, or NULL. */
  const char *signature;                             /* the start of its first line */
  const char *(*find_header) (const LifeLine *line); /* a header that is not fixed text */
  const char *(*find_bare) (const char *text);       /* cells that could not be prose */
  const char *(*find_mention) (const char *text);    /* what may stand beside another pattern */

  /* The letters of "#" lines that are not comments in this format, or 0. */
  char generation_label;
  char normal_rule_label;

  /* Fills the reader's builder, or sets the board's pattern itself. */
  gboolean (*read) (LifeReader *reader);

  /* NULL if the format is only read. */
  gboolean (*write) (LifeWriter *writer);
} LifeFormat;
