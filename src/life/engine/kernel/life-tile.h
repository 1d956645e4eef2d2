/* A square of 64×64 cells outside the tree, with a word for each row. Bit x is column x. */

#pragma once

#include <stdalign.h>

#include "life-store.h"

#define LIFE_TILE_LEVEL 6
#define LIFE_TILE_SIDE 64

/* Row by row, so that the opposite of direction d is 8 - d. */
typedef enum
{
  LIFE_TOWARD_NW,
  LIFE_TOWARD_N,
  LIFE_TOWARD_NE,
  LIFE_TOWARD_W,
  LIFE_TOWARD_SELF,
  LIFE_TOWARD_E,
  LIFE_TOWARD_SW,
  LIFE_TOWARD_S,
  LIFE_TOWARD_SE,
  LIFE_N_DIRECTIONS,
} LifeDirection;

/* A reach has a bit for each neighbour that a change touches, and this one for the tile itself. */
#define LIFE_REACH_SELF (1U << LIFE_TOWARD_SELF)

typedef uint64_t LifeRows[LIFE_TILE_SIDE];

/* What a tile needs if it is not wholly inside the grid's edges. */
typedef struct
{
  LifeRows inside;      /* the other bits are ghosts, which stepping leaves alone */
  uint64_t shown[2][4]; /* for each parity and side of the grid, the cells that its ghosts show */
} LifeRim;

/* How a generation differs from the one two before it, with a bit for each row. */
typedef struct
{
  uint64_t rows;
  uint64_t west; /* those that may have changed in the outermost column */
  uint64_t east;
} LifeChanges;

typedef struct LifeTile LifeTile;

struct LifeTile
{
  LifePoint corner;       /* first, as it is the key in a table */
  LifeChanges changes[2]; /* by parity */

  /* A blank tile stands in for neighbours that are missing. */
  LifeTile *around[LIFE_N_DIRECTIONS];

  LifeRim *rim;
  uint64_t *deadly; /* under History, the rows of cells beside a boundary; or NULL */

  uint16_t recent; /* all the reaches since the last review */
  uint16_t alarms; /* a reach with any of these bits needs attention: mostly, sleeping neighbours */
  uint8_t stale;   /* a bit for each parity whose cells are not those in the tree */
  uint8_t listed;  /* likewise, for being on the list of those that may be stale */
  uint8_t in_tree; /* likewise, for having cells in the tree */
  uint8_t awake;
  uint8_t fresh; /* the generations until it has two of its own to compare */

  /* Indexed by plane and by the parity of the generation. Plane 0 has the live cells. Under
   * a rule with more than two states, the bits of the state follow. */
  alignas (64) LifeRows planes[][2];
};

/* Notes a change to the planes of @parity, by its rows and the outermost columns that it has. */
static inline void
life_tile_add_change (LifeTile *tile, uint32_t parity, uint64_t rows, gboolean west, gboolean east)
{
  tile->changes[parity].rows |= rows;
  tile->changes[parity].west |= rows & -(uint64_t) west;
  tile->changes[parity].east |= rows & -(uint64_t) east;
}

static inline uint32_t
life_tile_get_reach (const LifeTile *tile, uint32_t parity)
{
  const LifeChanges *changes = &tile->changes[parity];
  const uint64_t north = (changes->west & 1) + (changes->rows & 1) * 2 + (changes->east & 1) * 4;
  const uint64_t level = (changes->west != 0) + (changes->rows != 0) * 2 + (changes->east != 0) * 4;
  const uint64_t south =
      (changes->west >> 63) + (changes->rows >> 63) * 2 + (changes->east >> 63) * 4;

  return (uint32_t) (north + (level + south * 8) * 8);
}
