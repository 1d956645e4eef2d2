/* Catagolue's soups. The SHA-256 of a text gives 256 cells, which a symmetry lays out. */

#pragma once

#include "life-board.h"

typedef enum
{
  LIFE_SOUP_PLAIN,
  LIFE_SOUP_STRIP,
  LIFE_SOUP_HALF_TURN,
  LIFE_SOUP_QUARTER_TURN,
  LIFE_SOUP_MIRROR,
  LIFE_SOUP_DIAGONAL_MIRROR,
  LIFE_SOUP_TWO_MIRRORS,
  LIFE_SOUP_TWO_DIAGONAL_MIRRORS,
  LIFE_SOUP_FOUR_MIRRORS,
} LifeSoupGroup;

typedef struct
{
  const char *name; /* Catagolue's */
  LifeSoupGroup group;
  uint32_t width; /* of the rows that the digest fills */
  LifePoint gap;  /* 1 where the axis runs between cells, and 0 where it runs through them */
} LifeSoupSymmetry;

/* C1 is the first, and a NULL name ends the list. */
const LifeSoupSymmetry *life_soup_list_symmetries (void);

/* Ignores case. Returns NULL if there is none. */
const LifeSoupSymmetry *life_soup_find_symmetry (const char *name);

/* How many times each thing happens in such a soup. */
uint32_t life_soup_symmetry_get_order (const LifeSoupSymmetry *symmetry);

/* An endless series of soups, numbered from 0. */
typedef struct
{
  LifeRule *rule;
  char *seed;
  const LifeSoupSymmetry *symmetry;
} LifeSoupSource;

/* Fails with LIFE_ERROR_UNSUPPORTED and a reason that can be shown beside a disabled control. */
gboolean life_soup_check_rule (const LifeRule *rule, GError **error);

/* @rule has passed that check. One with marks is replaced by its base. */
void life_soup_source_init (LifeSoupSource *source,
                            LifeRule *rule,
                            const char *seed,
                            const LifeSoupSymmetry *symmetry);
void life_soup_source_clear (LifeSoupSource *source);

/* The text that is hashed: the seed, and then the number. Free with g_free(). */
char *life_soup_source_dup_text (const LifeSoupSource *source, uint64_t soup);

/* Replaces @cells (see life-cells.h). A cell on an axis may be listed more than once. */
void life_soup_source_list_cells (const LifeSoupSource *source, uint64_t soup, GArray *cells);

/* Replaces @board with the soup at generation 0, for the writer of @store. */
void life_soup_source_make_board (const LifeSoupSource *source,
                                  uint64_t soup,
                                  LifeStore *store,
                                  LifeBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeSoupSource, life_soup_source_clear)
