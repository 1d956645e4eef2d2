/* HashLife's base case. A generation spoils the outermost cells, so each has two rows fewer than
 * the last: row y of the next one is made from rows y to y + 2. Rounding up to whole vectors makes
 * rows of junk at the end, which nothing that matters depends on. */

#include "life-kernel-private.h"

#include <string.h>

/* The vector that begins @n rows after @rows. A load that straddles two recent stores waits until
 * both are done, which is most of the time when a generation is only a few vectors. */
#if LANES == 8
#define LOAD_BELOW(rows, n)                                                                        \
  __builtin_shufflevector (load (rows), load ((rows) + 8), n, (n) + 1, (n) + 2, (n) + 3, (n) + 4,  \
                           (n) + 5, (n) + 6, (n) + 7)
#else
#define LOAD_BELOW(rows, n) load ((rows) + (n))
#endif

/* With no tiles to the sides, it is cheaper to add up the columns first. */
INLINE void
sweep_square (Task task, LifeScratch *scratch, const uint64_t *cells, uint64_t *out, int32_t n_rows)
{
  for (int32_t y = 0; y < n_rows; y += LANES)
    {
      const Vector above = load (cells + y);
      const Vector cell = LOAD_BELOW (cells + y, 1);
      const Vector below = LOAD_BELOW (cells + y, 2);
      const Sum column = add3 (above, below, cell);
      const Sum west = { column.ones + column.ones, column.twos + column.twos };
      const Sum east = { column.ones >> 1, column.twos >> 1 };

      if (task == STEP_CONWAY)
        store (out + y, conway (west, add2 (above, below), east, cell));
      else
        count_neighbours (scratch, y, west, add2 (above, below), east);
      if (task == PREPARE_COUNTS)
        store (ROWS (scratch->centre) + y, cell);
    }

  for (int32_t y = 0; task == PREPARE_ALL && y < n_rows + 2; y += LANES)
    put_cells (scratch, y - 1, load (cells + y) << 1, load (cells + y), load (cells + y) >> 1);
}

static void
step_any_rows (
    LifeScratch *scratch, const LifeStrip *in, LifeStrip *out, int32_t n_rows, uint32_t parity)
{
  const LifeProgram *program = scratch->program;
  const LifeCircuit *circuit = &program->circuits[parity];
  const uint64_t *verdicts = scratch->values[0];

  if (circuit->is_conway)
    sweep_square (STEP_CONWAY, scratch, in->rows, scratch->values[0], n_rows);
  else if (circuit->is_totalistic)
    sweep_square (PREPARE_COUNTS, scratch, in->rows, NULL, n_rows);
  else
    sweep_square (PREPARE_ALL, scratch, in->rows, NULL, n_rows);
  if (!circuit->is_conway)
    verdicts = run_circuit (scratch, circuit, n_rows);

  for (int32_t y = 0; y < n_rows; y += LANES)
    {
      Vector planes[LIFE_MAX_PLANES + 1];

      if (program->n_states == 2)
        {
          store (out->rows + y, load (verdicts + y));
          continue;
        }

      planes[0] = load (in[0].rows + y + 1);
      for (uint32_t i = 1; i < program->n_tile_planes; i++)
        planes[i] = load (in[i].rows + y + 1);
      age (program, load (verdicts + y), planes);
      for (uint32_t i = 0; i < program->n_tile_planes; i++)
        store (out[i].rows + y, planes[i]);
    }
}

INLINE void
join_halves (const uint32_t *restrict west, const uint32_t *restrict east, uint64_t *restrict rows)
{
  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    rows[y] = west[y] | (uint64_t) east[y] << LIFE_LEAF_SIDE;
}

INLINE void
cut_middle (const uint64_t *restrict rows, uint32_t *restrict middle)
{
  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    middle[y] = (uint32_t) (rows[y] >> LIFE_LEAF_SIDE / 2);
}

void
step_square (LifeScratch *scratch,
             const LifeSquare *square,
             uint32_t generations,
             uint32_t parity,
             LifeLeaf *middle)
{
  const LifeProgram *program = scratch->program;
  const uint32_t first = program->n_tile_planes - program->n_leaf_planes;
  const uint32_t skipped = LIFE_LEAF_SIDE / 2 - generations;
  LifeStrip *in = scratch->block[0];
  LifeStrip *out = scratch->block[1];

  for (uint32_t i = 0; i < program->n_leaf_planes; i++)
    {
      const uint32_t *const *leaves = square->planes[i];
      uint64_t *const rows = in[first + i].rows;

      join_halves (leaves[LIFE_NW], leaves[LIFE_NE], rows);
      join_halves (leaves[LIFE_SW], leaves[LIFE_SE], rows + LIFE_LEAF_SIDE);
      if (skipped > 0)
        memmove (rows, rows + skipped, (SIDE - 2 * skipped) * sizeof *rows);
    }

  for (int32_t y = 0; first > 0 && y < SIDE; y += LANES)
    {
      Vector alive = load (in[1].rows + y);

      for (uint32_t i = 2; i < program->n_tile_planes; i++)
        alive &= ~load (in[i].rows + y);
      store (in[0].rows + y, alive);
    }

  for (int32_t left = (int32_t) generations - 1; left >= 0; left--, parity ^= 1)
    {
      LifeStrip *const spent = in;

      if (program->circuits[parity].is_conway && first == 0)
        sweep_square (STEP_CONWAY, scratch, in->rows, out->rows, LIFE_LEAF_SIDE + 2 * left);
      else
        step_any_rows (scratch, in, out, LIFE_LEAF_SIDE + 2 * left, parity);
      in = out;
      out = spent;
    }

  middle->n_planes = program->n_leaf_planes;
  for (uint32_t i = 0; i < program->n_leaf_planes; i++)
    cut_middle (in[first + i].rows, middle->planes[i]);
}
