/* A square of 64×64 cells outside the tree, with a word for each row. Bit x is column x. */

#pragma once

#include <stdalign.h>

#include "life-store.h"

#define LIFE_TILE_LEVEL 6
#define LIFE_TILE_SIDE 64

/* Row by row, so that the opposite of direction d is 7 - d. */
typedef enum
{
  LIFE_TOWARD_NW,
  LIFE_TOWARD_N,
  LIFE_TOWARD_NE,
  LIFE_TOWARD_W,
  LIFE_TOWARD_E,
  LIFE_TOWARD_SW,
  LIFE_TOWARD_S,
  LIFE_TOWARD_SE,
  LIFE_N_DIRECTIONS,
} LifeDirection;

/* A reach has a bit for each neighbour that a change touches, and this one for the tile itself. */
#define LIFE_REACH_SELF (1U << LIFE_N_DIRECTIONS)

typedef uint64_t LifeRows[LIFE_TILE_SIDE];

/* What a tile needs if it is not wholly inside the grid's edges. */
typedef struct
{
  LifeRows inside;      /* the other bits are ghosts, which stepping leaves alone */
  uint64_t shown[2][4]; /* for each parity and side of the grid, the cells that its ghosts show */
} LifeRim;

typedef struct LifeTile LifeTile;

struct LifeTile
{
  LifePoint corner; /* first, as it is the key in a table */
  LifeRim *rim;
  uint64_t *deadly; /* under History, the rows of cells beside a boundary; or NULL */

  /* By parity, how the last generation differed from the one two before it. */
  uint64_t changed_rows[2];
  uint16_t reach[2];

  uint16_t recent; /* all the reaches since the last review */
  uint16_t alarms; /* a reach with any of these bits needs attention: mostly, sleeping neighbours */
  uint8_t stale;   /* a bit for each parity whose cells are not those in the tree */
  uint8_t listed;  /* likewise, for being on the list of those that may be stale */
  uint8_t in_tree; /* likewise, for having cells in the tree */
  uint8_t awake;
  uint8_t fresh; /* the generations until it has two of its own to compare */

  /* A blank tile stands in for those that are missing. */
  alignas (64) LifeTile *neighbours[LIFE_N_DIRECTIONS];

  /* Indexed by plane and by the parity of the generation. Plane 0 has the live cells. Under
   * a rule with more than two states, the bits of the state follow. */
  LifeRows planes[][2];
};

/* Notes a change to the planes of @parity, by the rows and the columns that it lies in. */
static inline void
life_tile_add_change (LifeTile *tile, uint32_t parity, uint64_t rows, uint64_t columns)
{
  const uint32_t west = columns & 1;
  const uint32_t east = (uint32_t) (columns >> 63);
  const uint32_t three = west | 2 | east << 2;
  const uint32_t reach = (uint32_t) (rows & 1) * three << LIFE_TOWARD_NW | west << LIFE_TOWARD_W |
                         east << LIFE_TOWARD_E | (uint32_t) (rows >> 63) * three << LIFE_TOWARD_SW |
                         (rows != 0) * LIFE_REACH_SELF;

  tile->changed_rows[parity] |= rows;
  tile->reach[parity] |= reach;
  tile->recent |= reach;
}
