/* A tile is four vectors of eight rows, and stays in registers for all its generations. Rows are
 * dealt to the vectors in turn, so those above and below are the same lanes of the vectors before
 * and after, and the top and bottom margins are the first and last lanes.
 *
 * The build defines KERNEL, the name of the function. */

#include "life-soup-kernel.h"

#include <string.h>

#define INLINE static inline __attribute__ ((always_inline))
#define N LIFE_SOUP_MARGIN

#define OWN_COLUMNS 0x0ffffff0U
#define WEST_COLUMNS 0x000000f0U
#define EAST_COLUMNS 0x0f000000U

typedef uint32_t Rows __attribute__ ((vector_size (4 * LIFE_SOUP_LANES), may_alias));

#define ROWS(plane) ((Rows *) (plane).rows)

/* What comes round from the other end lands in the margin, where it does no harm. */
#define FROM_LANE_BEFORE(rows) __builtin_shufflevector (rows, rows, 7, 0, 1, 2, 3, 4, 5, 6)
#define FROM_LANE_AFTER(rows) __builtin_shufflevector (rows, rows, 1, 2, 3, 4, 5, 6, 7, 0)

/* The two bits of a count, for each cell. */
typedef struct
{
  Rows low;
  Rows high;
} Count;

INLINE Count
count_three (Rows a, Rows b, Rows c)
{
  return (Count){ a ^ b ^ c, (a & b) | (c & (a ^ b)) };
}

/* @padded has a vector before and after the N that are filled. */
INLINE void
pad (Rows padded[N + 2])
{
  padded[0] = FROM_LANE_BEFORE (padded[N]);
  padded[N + 1] = FROM_LANE_AFTER (padded[1]);
}

/* How many are alive of each cell and the two beside it, padded. */
typedef struct
{
  Rows low[N + 2];
  Rows high[N + 2];
} Lines;

INLINE void
count_lines (const Rows cells[N], Lines *lines)
{
  for (int i = 0; i < N; i++)
    {
      const Count line = count_three (cells[i] << 1, cells[i] >> 1, cells[i]);

      lines->low[i + 1] = line.low;
      lines->high[i + 1] = line.high;
    }
  pad (lines->low);
  pad (lines->high);
}

/* The number of a cell's neighbours is ones.low + 2 × (ones.high + twos.low) + 4 × twos.high. */
typedef struct
{
  Count ones;
  Count twos;
} Neighbours;

INLINE Neighbours
count_neighbours (const Lines *lines, Rows cells, int i)
{
  return (
      Neighbours){ count_three (lines->low[i], lines->low[i + 2], (cells << 1) ^ (cells >> 1)),
                   count_three (lines->high[i], lines->high[i + 2], (cells << 1) & (cells >> 1)) };
}

INLINE void
step_conway (Rows cells[N])
{
  Lines lines;

  count_lines (cells, &lines);
  for (int i = 0; i < N; i++)
    {
      const Neighbours n = count_neighbours (&lines, cells[i], i);

      cells[i] = (cells[i] | n.ones.low) & (n.ones.high ^ n.twos.low) & ~n.twos.high;
    }
}

INLINE void
set_inputs (const Rows cells[N], Rows signals[][N])
{
  Rows padded[N + 2];
  Lines lines;

  memcpy (padded + 1, cells, N * sizeof (Rows));
  pad (padded);
  count_lines (cells, &lines);

  for (int i = 0; i < N; i++)
    {
      const Neighbours n = count_neighbours (&lines, cells[i], i);
      const Rows carry = n.ones.high & n.twos.low;

      for (size_t row = 0; row < 3; row++)
        {
          signals[3 * row][i] = padded[i + 2 - row] >> 1;
          signals[3 * row + 1][i] = padded[i + 2 - row];
          signals[3 * row + 2][i] = padded[i + 2 - row] << 1;
        }
      signals[LIFE_SIGNAL_COUNT][i] = n.ones.low;
      signals[LIFE_SIGNAL_COUNT + 1][i] = n.ones.high ^ n.twos.low;
      signals[LIFE_SIGNAL_COUNT + 2][i] = n.twos.high ^ carry;
      signals[LIFE_SIGNAL_COUNT + 3][i] = n.twos.high & carry;
      signals[LIFE_SIGNAL_ZERO][i] = (Rows){ 0 };
      signals[LIFE_SIGNAL_ONE][i] = ~(Rows){ 0 };
    }
}

INLINE Rows
apply_gate (LifeGateKind kind, Rows a, Rows b, const Rows *c)
{
  switch (kind)
    {
    case LIFE_GATE_AND:
      return a & b;
    case LIFE_GATE_AND_NOT:
      return a & ~b;
    case LIFE_GATE_OR:
      return a | b;
    case LIFE_GATE_XOR:
      return a ^ b;
    case LIFE_GATE_SELECT:
      break;
    }
  return a ^ ((a ^ b) & *c);
}

INLINE void
step_circuit (const LifeCircuit *circuit, Rows cells[N], Rows signals[][N])
{
  set_inputs (cells, signals);
  for (uint32_t n = 0; n < circuit->n_gates; n++)
    {
      const LifeGate gate = circuit->gates[n];

      for (int i = 0; i < N; i++)
        signals[gate.out][i] =
            apply_gate (gate.kind, signals[gate.a][i], signals[gate.b][i], &signals[gate.c][i]);
    }
  memcpy (cells, signals[circuit->output], N * sizeof (Rows));
}

/* The middle one of three tiles in a row, with its side margins filled. */
INLINE Rows
join_across (LifeSoupTile *const three[3], int i)
{
  return ROWS (three[0]->cells)[i] >> LIFE_SOUP_SIDE | ROWS (three[1]->cells)[i] |
         ROWS (three[2]->cells)[i] << LIFE_SOUP_SIDE;
}

INLINE Rows
gather (const LifeSoupTile *tile, int i)
{
  const Rows ends = __builtin_shufflevector (
      join_across (tile->around + 6, i), join_across (tile->around, i), 0, 1, 2, 3, 4, 5, 14, 7);

  return join_across (tile->around + 3, i) |
         __builtin_shufflevector (ends, ends, 6, 0, 0, 0, 0, 0, 0, 1);
}

/* Which of three tiles in a row can see some of @columns of the middle one. */
INLINE uint32_t
find_reach (uint32_t columns)
{
  return (uint32_t) ((columns & WEST_COLUMNS) != 0) | (uint32_t) (columns != 0) << 1 |
         (uint32_t) ((columns & EAST_COLUMNS) != 0) << 2;
}

/* @signals is NULL for Conway's rule. */
INLINE void
visit (const LifeCircuit *circuit, LifeSoupTile *tile, Rows signals[][N], gboolean watch)
{
  const Rows own = (Rows){ 0, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, 0 } & OWN_COLUMNS;
  Rows changes = { 0 };
  Rows cells[N];

  for (int i = 0; i < N; i++)
    cells[i] = gather (tile, i);

  for (int generation = 0; generation < N; generation++)
    {
      for (int i = 0; i < N && watch; i++)
        ROWS (tile->envelope)[i] |= cells[i] & own;
      if (signals == NULL)
        step_conway (cells);
      else
        step_circuit (circuit, cells, signals);
    }

  for (int i = 0; i < N; i++)
    {
      ROWS (tile->next)[i] = cells[i] & own;
      changes |= (cells[i] & own) ^ ROWS (tile->cells)[i];
    }
  tile->disturbed =
      find_reach (changes[1]) | find_reach (changes[6]) << 6 |
      find_reach (changes[1] | changes[2] | changes[3] | changes[4] | changes[5] | changes[6]) << 3;
}

INLINE int64_t
commit (LifeSoupTile *tile)
{
  const uint32_t before = tile->population;
  uint32_t population = 0;

  for (int i = 0; i < N; i++)
    {
      ROWS (tile->cells)[i] = ROWS (tile->next)[i];
      for (int lane = 1; lane < LIFE_SOUP_LANES - 1; lane += 2)
        {
          uint64_t two_rows;

          memcpy (&two_rows, &tile->next.rows[i][lane], sizeof two_rows);
          population += (uint32_t) __builtin_popcountll (two_rows);
        }
    }
  tile->population = population;
  return (int64_t) population - before;
}

int64_t
KERNEL (const LifeCircuit *circuit, LifeSoupTile *const *tiles, size_t n_tiles, gboolean watch)
{
  Rows signals[LIFE_MAX_SIGNALS][N];
  int64_t growth = 0;

  for (size_t i = 0; i < n_tiles; i++)
    if (!circuit->is_conway)
      visit (circuit, tiles[i], signals, watch);
    else if (watch)
      visit (circuit, tiles[i], NULL, TRUE);
    else
      visit (circuit, tiles[i], NULL, FALSE);

  for (size_t i = 0; i < n_tiles; i++)
    growth += commit (tiles[i]);
  return growth;
}
