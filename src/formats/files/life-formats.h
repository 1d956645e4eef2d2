/* The table of pattern formats, and the lists that dialogs and messages make of it. */

#pragma once

#include "life-format.h"

/* A row names the descriptor life_format_NAME. Of two that fit equally well, the earlier is read.
 */
#define LIFE_FORMATS(ROW)                                                                          \
  ROW (rle)                                                                                        \
  ROW (macrocell)                                                                                  \
  ROW (dblife)                                                                                     \
  ROW (plaintext)                                                                                  \
  ROW (life_105)                                                                                   \
  ROW (life_106)                                                                                   \
  ROW (mcell)                                                                                      \
  ROW (apgcode)

#define LIFE_FORMAT_DECLARE(name) extern const LifeFormat life_format_##name;
LIFE_FORMATS (LIFE_FORMAT_DECLARE)

/* The two that hold everything. */
#define LIFE_FORMAT_RLE (&life_format_rle)
#define LIFE_FORMAT_MACROCELL (&life_format_macrocell)

typedef enum
{
  LIFE_FORMATS_READ,
  LIFE_FORMATS_WRITE,
} LifeFormatsUse;

/* Ends with NULL. */
const LifeFormat *const *life_formats_get (void);

/* The format that is written under @name, in any case and perhaps with .gz after it, or NULL. */
const LifeFormat *life_formats_find_for_name (const char *name, gboolean *compressed);

/* Free the results of these with g_free(). */

/* For a file dialog: globs that match in any case, apart by spaces. */
char *life_formats_get_globs (LifeFormatsUse use);

/* The usual suffixes of the formats that are written, as in ".rle, .mc". */
char *life_formats_list_suffixes (void);

/* The names of all formats, as in "RLE, Macrocell". */
char *life_formats_list_names (void);
