/* What a pattern file holds, as readers fill it in and writers take it. */

#pragma once

#include "life-board.h"
#include "life-format.h"

typedef struct
{
  LifeBoard board;
  char *name; /* these three are valid UTF-8, or NULL */
  char *author;
  char *comments; /* lines apart by \n */
  const LifeFormat *format;
  gboolean compressed;
  gboolean omits_rule_file; /* even if the rule came with a pattern, and is in no file */

  /* Set by the readers. */
  gboolean has_rule;  /* the text named a rule, so it is not just the default */
  gboolean only_rule; /* the text was a rule file, so the board is empty */
  gboolean lossy;     /* saving over the source would lose some of it */
  GPtrArray *notices; /* translated sentences for the user; never NULL */
  char *etag;         /* of the file that was loaded, or NULL */
} LifePatternFile;
