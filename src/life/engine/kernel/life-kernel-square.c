/* HashLife's base case. A generation spoils the outermost cells, so each has two rows fewer than
 * the last: row y of the next one is made from rows y to y + 2. Rounding up to whole vectors makes
 * rows of junk at the end, which nothing that matters depends on. */

#include "life-kernel-private.h"

#include <string.h>
#ifdef __AVX512F__
#include <immintrin.h>
#endif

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

#ifdef __AVX512F__
/* Here a whole square fits in eight registers. Vector i holds rows i, 8 + i, 16 + i and so on, so
 * the rows above and below are the next vectors. With fewer registers that is no faster. */

/* Any function of three inputs is one instruction. @table is that function of A, B and C. */
#define GATE(a, b, c, table)                                                                       \
  ((Vector) _mm512_ternarylogic_epi64 ((__m512i) (a), (__m512i) (b), (__m512i) (c), 0xff & (table)))
#define A 0xf0
#define B 0xcc
#define C 0xaa

INLINE Sum
add_fused (Vector a, Vector b, Vector c)
{
  return (Sum){ GATE (a, b, c, A ^ B ^ C), GATE (a, b, c, (A & B) | (A & C) | (B & C)) };
}

INLINE Sum
add_across (Vector cells)
{
  return add_fused (cells + cells, cells >> 1, cells);
}

/* A cell lives if its block has three live cells, or four with itself. */
INLINE Vector
judge (Sum above, Sum here, Sum below, Vector cell)
{
  const Sum low = add_fused (above.ones, here.ones, below.ones);
  const Sum high = add_fused (above.twos, here.twos, below.twos);
  const Vector odd = GATE (low.ones, low.twos, high.ones, A ^ B ^ C);

  return GATE (low.twos, high.ones, high.twos, (A | B) ^ C) &
         GATE (odd, low.ones, cell, ~A & (B | C));
}

INLINE void
transpose (Vector rows[8])
{
#pragma GCC unroll 3
  for (uint32_t round = 0; round < 3; round++)
    {
      const Vector old[8] = {
        rows[0], rows[1], rows[2], rows[3], rows[4], rows[5], rows[6], rows[7]
      };

#pragma GCC unroll 4
      for (size_t i = 0; i < 4; i++)
        {
          rows[2 * i] = __builtin_shufflevector (old[i], old[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
          rows[2 * i + 1] =
              __builtin_shufflevector (old[i], old[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
    }
}

INLINE Vector
widen (const uint32_t *rows)
{
  return (Vector) _mm512_cvtepu32_epi64 (_mm256_loadu_si256 ((const __m256i *) rows));
}

static void
step_in_registers (const uint32_t *const leaves[4], uint32_t generations, uint32_t *middle)
{
  Vector rows[8];

#pragma GCC unroll 8
  for (size_t i = 0; i < 8; i++)
    rows[i] = widen (leaves[i / 4 * 2] + i % 4 * 8) | widen (leaves[i / 4 * 2 + 1] + i % 4 * 8)
                                                          << LIFE_LEAF_SIDE;
  transpose (rows);

  for (uint32_t generation = 0; generation < generations; generation++)
    {
      const Vector before = __builtin_shufflevector (rows[7], rows[7], 7, 0, 1, 2, 3, 4, 5, 6);
      const Vector after = __builtin_shufflevector (rows[0], rows[0], 1, 2, 3, 4, 5, 6, 7, 0);
      Sum above = add_across (before);
      Sum here = add_across (rows[0]);

#pragma GCC unroll 8
      for (size_t i = 0; i < 8; i++)
        {
          const Sum below = add_across (i < 7 ? rows[i + 1] : after);

          rows[i] = judge (above, here, below, rows[i]);
          above = here;
          here = below;
        }
    }

  transpose (rows);
#pragma GCC unroll 4
  for (size_t i = 0; i < 4; i++)
    _mm256_storeu_si256 ((__m256i *) (middle + i * 8),
                         _mm512_cvtepi64_epi32 ((__m512i) (rows[i + 2] >> LIFE_LEAF_SIDE / 2)));
}
#endif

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

  middle->n_planes = program->n_leaf_planes;
#ifdef __AVX512F__
  if (first == 0 && program->circuits[0].is_conway && program->circuits[1].is_conway)
    {
      step_in_registers (square->planes[0], generations, middle->planes[0]);
      return;
    }
#endif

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

  for (uint32_t i = 0; i < program->n_leaf_planes; i++)
    cut_middle (in[first + i].rows, middle->planes[i]);
}
