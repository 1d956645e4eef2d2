/* Bit-sliced Life: a word is a row of 64 cells, a vector is LANES rows, and each logical operation
 * works on all of those cells at once. The rows above and below are the same memory, one word off.
 *
 * The build defines KERNEL, the name of the instruction set, and LANES. */

#pragma once

#include "life-kernel.h"

#define SIDE LIFE_TILE_SIDE

#define INLINE static inline __attribute__ ((always_inline))
#define ROWS(strip) (&(strip).rows[LIFE_STRIP_MARGIN])

typedef uint64_t Vector __attribute__ ((vector_size (LANES * 8), aligned (8), may_alias));

INLINE Vector
load (const uint64_t *rows)
{
  return *(const Vector *) rows;
}

INLINE void
store (uint64_t *rows, Vector vector)
{
  *(Vector *) rows = vector;
}

/* A number from 0 to 3 for each cell. */
typedef struct
{
  Vector ones;
  Vector twos;
} Sum;

INLINE Sum
add2 (Vector a, Vector b)
{
  return (Sum){ a ^ b, a & b };
}

INLINE Sum
add3 (Vector a, Vector b, Vector c)
{
  return (Sum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
}

/* The neighbours are two lines of three cells, and the pair between them. A cell lives if their
 * number, with its own state put in the lowest bit, is 3: so exactly one of four twos is set. */
INLINE Vector
conway (Sum before, Sum pair, Sum after, Vector cell)
{
  const Sum low = add3 (before.ones, after.ones, pair.ones);
  const Vector odd = before.twos ^ after.twos ^ pair.twos ^ low.twos;
  const Vector one_half = (before.twos | after.twos) ^ (pair.twos | low.twos);

  return (low.ones | cell) & odd & one_half;
}

/* Leaves the number of neighbours on the scratch, from the same parts as above. */
INLINE void
count_neighbours (LifeScratch *scratch, int32_t y, Sum before, Sum pair, Sum after)
{
  const Sum low = add3 (before.ones, after.ones, pair.ones);
  const Sum high = add3 (before.twos, after.twos, pair.twos);
  const Sum twos = add2 (high.ones, low.twos);
  const Sum fours = add2 (high.twos, twos.twos);

  store (scratch->values[0] + y, low.ones);
  store (scratch->values[1] + y, twos.ones);
  store (scratch->values[2] + y, fours.ones);
  store (scratch->values[3] + y, fours.twos);
}

INLINE void
put_cells (LifeScratch *scratch, int32_t y, Vector west, Vector cell, Vector east)
{
  store (ROWS (scratch->west) + y, west);
  store (ROWS (scratch->centre) + y, cell);
  store (ROWS (scratch->east) + y, east);
}

/* Steps a Generations rule. @planes holds the live cells and then the bits of the state, and
 * @verdict is the circuit's. Every cell that changes moves to the next state, or from the last to
 * 0. */
INLINE void
age (const LifeProgram *program, Vector verdict, Vector planes[LIFE_MAX_PLANES + 1])
{
  Vector occupied = { 0 };
  Vector last = ~occupied;
  Vector dying;
  Vector carry;

  for (uint32_t i = 0; i < program->n_leaf_planes; i++)
    {
      occupied |= planes[i + 1];
      if (((program->n_states - 1) >> i & 1) != 0)
        last &= planes[i + 1];
    }

  dying = occupied & ~planes[0];
  carry = dying | (planes[0] ^ verdict);
  planes[0] = verdict & ~dying;
  for (uint32_t i = 1; i <= program->n_leaf_planes; i++)
    {
      const Sum sum = add2 (planes[i], carry);

      planes[i] = sum.ones & ~last;
      carry = sum.twos;
    }
}

/* Steps a History rule, with @planes as above. A live cell in @deadly dies whatever the verdict. */
INLINE void
mark (Vector verdict, Vector deadly, Vector planes[4])
{
  const Vector alive = planes[1];
  const Vector boundary = planes[2] & planes[3];
  const Vector original = alive & planes[3];
  const Vector marked = planes[3] | (alive & planes[2]);
  const Vector lives = verdict & ~(boundary | (alive & deadly));

  planes[0] = planes[1] = lives;
  planes[2] = (lives & marked & ~original) | (~lives & (alive | planes[2]) & ~marked) | boundary;
  planes[3] = (marked & ~lives) | original;
}

/* What a sweep over some rows makes of them. */
typedef enum
{
  STEP_CONWAY, /* the next generation */
  PREPARE_COUNTS,
  PREPARE_ALL,
} Task;

/* Each build has names of its own. */
#define OWN(name) G_PASTE (life_kernel_, G_PASTE (KERNEL, G_PASTE (_, name)))
#define run_circuit OWN (circuit)
#define run_band OWN (band)
#define step_tiles OWN (tiles)
#define step_square OWN (square)

/* Runs the circuit on the inputs that are on the scratch, and returns the rows of its output. */
const uint64_t *run_circuit (LifeScratch *scratch, const LifeCircuit *circuit, int32_t n_rows);

/* Likewise, for a band that starts at row @top of the scratch. */
const uint64_t *run_band (LifeScratch *scratch, const LifeCircuit *circuit, int32_t top);

size_t step_tiles (
    LifeScratch *scratch, LifeTile *const *tiles, size_t n, uint32_t parity, LifeTile **alarmed);
void step_square (LifeScratch *scratch,
                  const LifeSquare *square,
                  uint32_t generations,
                  uint32_t parity,
                  LifeLeaf *middle);
