/* The build defines KERNEL, the function's name; LANE, its type of lane; and VECTOR_SIZE. Loops of
 * a fixed length are left for the compiler to turn into vectors. */

#include "life-range-kernel.h"

#include <string.h>

#define WIDTH LIFE_RANGE_CHUNK_WIDTH
#define HEIGHT LIFE_RANGE_CHUNK_HEIGHT (sizeof (Lane))
#define CHUNK ((size_t) WIDTH * HEIGHT)
#define INLINE static inline __attribute__ ((always_inline))

/* Past this, searching the intervals for each cell is quicker than comparing with them all. */
#define MOST_INTERVALS_COMPARED 48

typedef LANE Lane;
typedef Lane Vector __attribute__ ((vector_size (VECTOR_SIZE), aligned (1), may_alias));

#define N_LANES (VECTOR_SIZE / sizeof (Lane))
#define N_VECTORS (CHUNK / N_LANES)
#define VECTORS_PER_ROW (WIDTH / N_LANES)

typedef uint8_t Bytes __attribute__ ((vector_size (VECTOR_SIZE)));

#define FOUR_FROM(i) (i), (i) + 1, (i) + 2, (i) + 3
#define SIXTEEN_FROM(i)                                                                            \
  FOUR_FROM (i), FOUR_FROM ((i) + 4), FOUR_FROM ((i) + 8), FOUR_FROM ((i) + 12)

/* The vector that starts @n bytes before @now. SSE2 can only shift zeros in. */
#if VECTOR_SIZE == 32
#define DELAY(before, now, n)                                                                      \
  __builtin_shufflevector (before, now, SIXTEEN_FROM (32 - (n)), SIXTEEN_FROM (48 - (n)))
#else
#define DELAY(before, now, n)                                                                      \
  (__builtin_shufflevector (before, (Bytes){ 0 }, SIXTEEN_FROM (16 - (n))) |                       \
   __builtin_shufflevector ((Bytes){ 0 }, now, SIXTEEN_FROM (16 - (n))))
#endif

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

/* A running sum along the row, of lanes that are @size bytes apart. Sums of 2, 4, 8 and more of
 * them are made in turn, until they span the vector and the last result can be added. */
INLINE void
accumulate_across (Lane *lanes, size_t n, size_t size)
{
  Bytes before[5] = { 0 };
  Vector total = { 0 };

  for (size_t i = 0; i < n; i += N_LANES)
    {
      Vector sum = *(const Vector *) (lanes + i);

#define DOUBLE(level)                                                                              \
  if (size <= 1 << (level) && 1 << (level) < VECTOR_SIZE)                                          \
    {                                                                                              \
      const Bytes now = (Bytes) sum;                                                               \
                                                                                                   \
      sum += (Vector) DELAY (before[level], now, 1 << (level));                                    \
      before[level] = now;                                                                         \
    }
      DOUBLE (0);
      DOUBLE (1);
      DOUBLE (2);
      DOUBLE (3);
      DOUBLE (4);

      total += sum;
      *(Vector *) (lanes + i) = total;
    }
}

/* The window is taken as one long row. What runs over from its edges cancels in the taps. */
INLINE void
accumulate (Lane *lanes, size_t n, size_t offset)
{
  size_t i = offset;

  if (offset == 1)
    accumulate_across (lanes, n, sizeof (Lane));
  else if (offset == 2)
    accumulate_across (lanes, n, 2 * sizeof (Lane));
  else
    {
#pragma GCC unroll 4
      for (; i + N_LANES <= n; i += N_LANES)
        *(Vector *) (lanes + i) += *(const Vector *) (lanes + i - offset);
      for (; i < n; i++)
        lanes[i] = (Lane) (lanes[i] + lanes[i - offset]);
    }
}

/* Vector @i of the chunk at @lanes. */
INLINE Vector
load (const Lane *lanes, ptrdiff_t stride, size_t i)
{
  return (
      (const Vector *) (lanes + (ptrdiff_t) (i / VECTORS_PER_ROW) * stride))[i % VECTORS_PER_ROW];
}

#define EACH_TAP(end, statement)                                                                   \
  for (; tap < (end); tap++)                                                                       \
    {                                                                                              \
      const Lane *source = lanes + tap->dy * stride + tap->dx;                                     \
                                                                                                   \
      _Pragma ("GCC unroll 16") for (size_t i = 0; i < N_VECTORS; i++) (statement);                \
    }

INLINE void
count (const LifeSums *sums, const GArray *array, const Lane *lanes, ptrdiff_t stride, Lane *counts)
{
  const LifeTap *const taps = (const LifeTap *) array->data;
  const LifeTap *tap = taps;
  Vector total[N_VECTORS] = { 0 };

  if (array->len > 0)
    {
      EACH_TAP (taps + sums->n_added, total[i] += load (source, stride, i))
      EACH_TAP (taps + sums->n_added + sums->n_subtracted, total[i] -= load (source, stride, i))
      EACH_TAP (taps + array->len, total[i] += load (source, stride, i) * (Lane) tap->weight)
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
  for (size_t x = 0; x < WIDTH; x++)
    {
      const uint8_t state = cells[x];
      const uint8_t dead = (uint8_t) - (state == 0);
      const uint8_t lives =
          (dead & (uint8_t) born[x]) | ((uint8_t) - (state == 1) & (uint8_t) survives[x]);
      const uint8_t ends = dead | lives | (uint8_t) - (state == last_state);

      next[x] = (uint8_t) ((lives & 1) | (~ends & (state + 1)));
    }
}

/* The block and the sums are copies, so that the compiler knows that no store changes them. */
INLINE void
step_chunks (const LifeSums sums, const LifeRangeBlock block, int32_t colour)
{
  const GArray taps = *sums.taps;
  const GArray births = *sums.rule->conditions[block.parity][0];
  const GArray survivals = *sums.rule->conditions[block.parity][1];
  const uint8_t last_state = (uint8_t) (sums.rule->n_states - 1);
  const Lane *const lanes = (const Lane *) block.lanes + (block.first - block.window);

  for (int32_t top = 0; top < block.height; top += HEIGHT)
    for (int32_t x = 0; x < block.width; x += WIDTH)
      {
        Lane counts[CHUNK];
        Lane born[CHUNK];
        Lane survives[CHUNK];

        count (&sums, &taps, lanes + top * block.stride + x, block.stride, counts);
        compare (&births, counts, born);
        compare (&survivals, counts, survives);

#pragma GCC unroll 4
        for (ptrdiff_t row = 0; row < HEIGHT; row++)
          {
            const ptrdiff_t y = top + row;
            uint8_t *next = block.next + y * block.next_stride + x;
            uint8_t states[WIDTH];

            decide (block.first + y * block.stride + x, born + row * WIDTH, survives + row * WIDTH,
                    last_state, colour < 0 ? next : states);
            for (ptrdiff_t i = (colour ^ y) & 1; colour >= 0 && i < WIDTH; i += 2)
              next[i] = states[i];
          }
      }
}

void
KERNEL (const LifeSums *sums, const LifeRangeBlock *block, int32_t colour)
{
  weigh_cells (sums->rule, block->window, block->lanes, block->size);
  for (uint32_t i = 0; i < sums->n_passes; i++)
    accumulate (block->lanes, block->size,
                (size_t) (sums->passes[i].dy * block->stride + sums->passes[i].dx));

  if (colour < 0)
    step_chunks (*sums, *block, -1);
  else
    step_chunks (*sums, *block, colour);
}
