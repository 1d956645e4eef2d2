/* The build defines KERNEL, the function's name; LANE, its type of lane; and VECTOR_SIZE. Loops of
 * a fixed length are left for the compiler to turn into vectors. */

#include "life-range-kernel.h"

#include <string.h>

#define CHUNK LIFE_RANGE_CHUNK
#define INLINE static inline __attribute__ ((always_inline))

/* Past this, searching the intervals for each cell is quicker than comparing with them all. */
#define MOST_INTERVALS_COMPARED 48

typedef LANE Lane;
typedef Lane Vector __attribute__ ((vector_size (VECTOR_SIZE), aligned (1), may_alias));

#define N_LANES (VECTOR_SIZE / sizeof (Lane))
#define N_VECTORS (CHUNK / N_LANES)

INLINE void
weigh_cells (const LifeRangeRule *rule,
             const uint8_t *restrict cells,
             Lane *restrict lanes,
             size_t n)
{
  static const uint8_t usual[LIFE_MAX_STATES] = { 0, 1 };

  if (memcmp (rule->state_weights, usual, sizeof usual) == 0)
    for (size_t i = 0; i < n; i++)
      lanes[i] = cells[i] == 1;
  else
    for (size_t i = 0; i < n; i++)
      lanes[i] = rule->state_weights[cells[i]];
}

/* The window is taken as one long row. What runs over from its edges cancels in the taps. */
INLINE void
accumulate (Lane *lanes, size_t n, size_t offset)
{
  size_t i = offset;

  if (offset <= 2)
    {
      Lane sums[2] = { 0, 0 };

      for (i = 0; i < n; i += 2)
        {
          lanes[i] = sums[0] = (Lane) ((offset == 1 ? sums[1] : sums[0]) + lanes[i]);
          lanes[i + 1] = sums[1] = (Lane) ((offset == 1 ? sums[0] : sums[1]) + lanes[i + 1]);
        }
      return;
    }

  for (; i + N_LANES <= n; i += N_LANES)
    *(Vector *) (lanes + i) += *(const Vector *) (lanes + i - offset);
  for (; i < n; i++)
    lanes[i] = (Lane) (lanes[i] + lanes[i - offset]);
}

#define EACH_TAP(end, statement)                                                                   \
  for (; tap < (end); tap++)                                                                       \
    {                                                                                              \
      const Vector *source = (const Vector *) (lanes + tap->dy * stride + tap->dx);                \
                                                                                                   \
      _Pragma ("GCC unroll 16") for (size_t i = 0; i < N_VECTORS; i++) (statement);                \
    }

INLINE void
count (const LifeSums *sums, const Lane *lanes, ptrdiff_t stride, Lane *counts)
{
  const LifeTap *const taps = (const LifeTap *) sums->taps->data;
  const LifeTap *tap = taps;
  Vector total[N_VECTORS] = { 0 };

  if (sums->taps->len > 0)
    {
      EACH_TAP (taps + sums->n_added, total[i] += source[i])
      EACH_TAP (taps + sums->n_added + sums->n_subtracted, total[i] -= source[i])
      EACH_TAP (taps + sums->taps->len, total[i] += source[i] * (Lane) tap->weight)
    }

#pragma GCC unroll 16
  for (size_t i = 0; i < N_VECTORS; i++)
    ((Vector *) counts)[i] = total[i];
}

/* Sets the lanes of @met whose count is in @intervals to all ones, and the rest to 0. */
INLINE void
compare (const GArray *intervals, const Lane *counts, Lane *met)
{
  Vector any[N_VECTORS] = { 0 };

  if (intervals->len > MOST_INTERVALS_COMPARED)
    {
      for (size_t x = 0; x < CHUNK; x++)
        met[x] = (Lane) -life_intervals_contain (intervals, counts[x]);
      return;
    }

  for (guint j = 0; j < intervals->len; j++)
    {
      const LifeInterval interval = g_array_index (intervals, LifeInterval, j);

#pragma GCC unroll 16
      for (size_t i = 0; i < N_VECTORS; i++)
        any[i] |= (Vector) (((const Vector *) counts)[i] - (Lane) interval.low <=
                            (Lane) (interval.high - interval.low));
    }

#pragma GCC unroll 16
  for (size_t i = 0; i < N_VECTORS; i++)
    ((Vector *) met)[i] = any[i];
}

INLINE void
decide (const uint8_t *restrict cells,
        const Lane *restrict born,
        const Lane *restrict survives,
        uint8_t last_state,
        uint8_t *restrict next)
{
  for (size_t x = 0; x < CHUNK; x++)
    {
      const uint8_t state = cells[x];
      const uint8_t dead = (uint8_t) - (state == 0);
      const uint8_t lives =
          (dead & (uint8_t) born[x]) | ((uint8_t) - (state == 1) & (uint8_t) survives[x]);
      const uint8_t ends = dead | lives | (uint8_t) - (state == last_state);

      next[x] = (uint8_t) ((lives & 1) | (~ends & (state + 1)));
    }
}

void
KERNEL (const LifeSums *sums, const LifeRangeBlock *block, int32_t colour)
{
  const LifeRangeRule *rule = sums->rule;
  const uint8_t last_state = (uint8_t) (rule->n_states - 1);
  Lane *const lanes = block->lanes;

  weigh_cells (rule, block->window, lanes, block->size);
  for (uint32_t i = 0; i < sums->n_passes; i++)
    accumulate (lanes, block->size,
                (size_t) (sums->passes[i].dy * block->stride + sums->passes[i].dx));

  for (int32_t y = 0; y < block->height; y++)
    for (int32_t x = 0; x < block->width; x += CHUNK)
      {
        const uint8_t *cells = block->first + y * block->stride + x;
        uint8_t *next = block->next + y * block->next_stride + x;
        Lane counts[CHUNK];
        Lane born[CHUNK];
        Lane survives[CHUNK];
        uint8_t states[CHUNK];

        count (sums, lanes + (cells - block->window), block->stride, counts);
        compare (rule->conditions[block->parity][0], counts, born);
        compare (rule->conditions[block->parity][1], counts, survives);
        decide (cells, born, survives, last_state, colour < 0 ? next : states);
        for (int32_t i = (colour ^ y) & 1; colour >= 0 && i < CHUNK; i += 2)
          next[i] = states[i];
      }
}
