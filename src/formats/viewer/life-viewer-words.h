/* The words of LifeViewer's scripts, which stand between [[ and ]] in a pattern's comments. */

#pragma once

#include "life-basics.h"

/* Start from { .end = text }. Copy it to look ahead. */
typedef struct
{
  const char *start; /* of the present word; a string in quotes is one word */
  const char *end;
  gboolean in_script;
} LifeViewerWords;

/* Moves to the next word of any script. */
gboolean life_viewer_words_next (LifeViewerWords *words);

gboolean life_viewer_words_is (const LifeViewerWords *words, const char *keyword);

/* The index of the present word in @keywords, which ends with NULL; or -1. */
int32_t life_viewer_words_find (const LifeViewerWords *words, const char *const *keywords);

/* These move to the next word only if it is of the kind that is asked for. */
gboolean life_viewer_words_take (LifeViewerWords *words, const char *keyword);
gboolean life_viewer_words_take_number (LifeViewerWords *words, double *number);

/* A number with any fraction rounded down, which is exact over the whole plane. */
gboolean life_viewer_words_take_coordinate (LifeViewerWords *words, int64_t *coordinate);
gboolean life_viewer_words_take_point (LifeViewerWords *words, LifePoint *point);

/* Returns a new string without its quotes and escapes, or NULL. */
char *life_viewer_words_take_string (LifeViewerWords *words);

/* Appends @string in quotes. */
void life_viewer_append_string (GString *text, const char *string);

/* Returns a copy of @text without the lines that hold only an empty script. */
char *life_viewer_drop_empty_scripts (const char *text);
