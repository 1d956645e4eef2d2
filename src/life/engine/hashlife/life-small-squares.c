/* A kernel steps a leaf for less than it costs to look it up. A rule table has no kernel, and costs
 * a look-up for each cell, so under such a rule the recursion goes on below the leaves, down to
 * squares of 4×4 cells.
 *
 * These squares are kept apart from the store, in one open hash table. A square's id is its place
 * there, so finding it and its result is a single cache miss. A square of 2×2 needs no entry: its
 * id is its four states. The table is only a cache, and is emptied when it may grow no more. */

#include "life-small-squares.h"

#include <string.h>

#include "life-budget.h"
#include "life-memory.h"
#include "life-store-private.h"

#define EMPTY 0U
#define LOW_BITS UINT64_C (0x0101010101010101)
#define MIN_BITS 16
#define MAX_BITS 22

/* More than one step of four leaves can make. */
#define MOST_NEW_SQUARES 32768U

/* The table takes no more than this part of the room that the store has left. */
#define SHARE_OF_ROOM 4

typedef struct
{
  uint32_t quarters[4];
  uint32_t result;
  uint8_t level; /* 0 in a free place */
  uint8_t result_key;
  LifeNode leaf; /* with the same cells, if the epoch is the present one */
  uint32_t epoch;
} Square;

typedef struct
{
  LifeNode leaf;
  uint32_t square;
  uint32_t epoch;
} Recent;

struct LifeSmallSquares
{
  LifeStore *store;
  LifeRule *rule;
  uint32_t n_planes;
  uint32_t alternation; /* 1 if the parity of the generation matters */
  uint32_t epoch;
  uint32_t exponent;

  LifeLease lease;
  uint32_t bits;
  uint32_t n_used;
  Square *squares;
  Recent *recent; /* leaves that have been read, by their hash */
};

LifeSmallSquares *
life_small_squares_new (void)
{
  return g_new0 (LifeSmallSquares, 1);
}

static uint32_t
count_recent (uint32_t bits)
{
  return 1U << (bits - 2);
}

static uint64_t
get_table_size (uint32_t bits)
{
  return (sizeof (Square) << bits) + count_recent (bits) * sizeof (Recent);
}

static void
drop_table (LifeSmallSquares *self)
{
  if (self->squares != NULL)
    life_memory_free (g_steal_pointer (&self->squares), get_table_size (self->bits));
  life_lease_clear (&self->lease);
}

void
life_small_squares_free (LifeSmallSquares *self)
{
  drop_table (self);
  g_clear_pointer (&self->rule, life_rule_unref);
  g_free (self);
}

/* @memory is zeroed. */
static void
use_table (LifeSmallSquares *self, Square *memory, uint32_t bits)
{
  self->bits = bits;
  self->n_used = 0;
  self->squares = memory;
  self->recent = (Recent *) (memory + ((size_t) 1 << bits));

  /* No other square may take the empty one's place. */
  self->squares[EMPTY].level = UINT8_MAX;
}

void
life_small_squares_prepare (LifeSmallSquares *self, LifeStore *store, LifeRule *rule)
{
  self->store = store;
  if (++self->epoch != 0 && self->rule != NULL && life_rule_equal_transitions (self->rule, rule))
    return;

  g_clear_pointer (&self->rule, life_rule_unref);
  self->rule = life_rule_ref (rule);
  self->n_planes = g_bit_storage (life_rule_get_n_states (rule) - 1);
  self->alternation = life_rule_alternates (rule) ? 1 : 0;
  self->epoch = 1;
  drop_table (self);
}

static inline uint32_t
get_home (const LifeSmallSquares *self, const uint32_t quarters[4])
{
  return life_node_hash (quarters) >> (32 - self->bits);
}

static inline uint32_t
join_at (LifeSmallSquares *self, const uint32_t quarters[4], uint32_t level, uint32_t id)
{
  if ((quarters[0] | quarters[1] | quarters[2] | quarters[3]) == EMPTY)
    return EMPTY;

  for (;; id = (id + 1) & ((1U << self->bits) - 1))
    {
      Square *square = &self->squares[id];

      if (square->level == level &&
          memcmp (square->quarters, quarters, sizeof square->quarters) == 0)
        return id;
      if (square->level == 0)
        {
          memcpy (square->quarters, quarters, sizeof square->quarters);
          square->level = (uint8_t) level;
          self->n_used++;
          return id;
        }
    }
}

static inline uint32_t
join (LifeSmallSquares *self, const uint32_t quarters[4], uint32_t level)
{
  return join_at (self, quarters, level, get_home (self, quarters));
}

/* Overlaps the cache misses. */
static inline void
join_all (
    LifeSmallSquares *self, uint32_t (*quarters)[4], uint32_t n, uint32_t level, uint32_t *ids)
{
  for (uint32_t i = 0; i < n; i++)
    {
      ids[i] = get_home (self, quarters[i]);
      __builtin_prefetch (&self->squares[ids[i]]);
    }
  for (uint32_t i = 0; i < n; i++)
    ids[i] = join_at (self, quarters[i], level, ids[i]);
}

/* A square refers only to those of the level below, so the levels move in turn. */
static void
move_table (LifeSmallSquares *self, Square *memory, uint32_t bits)
{
  const uint32_t old_bits = self->bits;
  const uint32_t n_places = 1U << old_bits;
  Square *old = self->squares;
  g_autofree uint32_t *moved = g_new0 (uint32_t, n_places);

  use_table (self, memory, bits);
  for (uint32_t level = 2; level <= LIFE_LEAF_LEVEL; level++)
    for (uint32_t id = 0; id < n_places; id++)
      if (old[id].level == level)
        {
          Square square = old[id];

          for (uint32_t i = 0; level > 2 && i < 4; i++)
            square.quarters[i] = moved[square.quarters[i]];
          square.result = level > 2 ? moved[square.result] : square.result;
          moved[id] = join (self, square.quarters, level);
          self->squares[moved[id]] = square;
        }
  life_memory_free (old, get_table_size (old_bits));
}

static gboolean
make_room (LifeSmallSquares *self)
{
  if (self->squares != NULL && self->n_used + MOST_NEW_SQUARES < (3U << self->bits) / 4)
    return TRUE;

  const uint32_t bits = self->squares != NULL ? self->bits + 2 : MIN_BITS;
  const uint64_t size = get_table_size (bits);
  const gboolean affordable =
      bits == MIN_BITS ||
      (bits <= MAX_BITS && size < life_store_get_room (self->store) / SHARE_OF_ROOM &&
       life_lease_resize (&self->lease, size));
  Square *memory = affordable ? life_memory_new (size) : NULL;

  if (memory != NULL && self->squares != NULL)
    move_table (self, memory, bits);
  else if (memory != NULL)
    use_table (self, memory, bits);
  else if (self->squares != NULL)
    use_table (self, memset (self->squares, 0, get_table_size (self->bits)), self->bits);
  else
    life_store_fail (self->store, LIFE_ERROR_MEMORY);
  return self->squares != NULL;
}

static uint32_t
step_cells (const LifeSmallSquares *self, const uint32_t quarters[4], uint32_t parity)
{
  uint8_t cells[4][4];
  uint8_t next[4];

  for (uint32_t y = 0; y < 4; y++)
    for (uint32_t x = 0; x < 4; x++)
      cells[y][x] = (uint8_t) (quarters[y / 2 * 2 + x / 2] >> 8 * (y % 2 * 2 + x % 2));

  /* Squares lie where x + y is even, so it has the parity here that it has on the board. */
  life_rule_next_row (self->rule, &(LifeNeighbourhood){ &cells[1][1], 4, { 1, 1 }, parity }, 2,
                      next);
  life_rule_next_row (self->rule, &(LifeNeighbourhood){ &cells[2][1], 4, { 1, 2 }, parity }, 2,
                      next + 2);
  return next[0] | (uint32_t) next[1] << 8 | (uint32_t) next[2] << 16 | (uint32_t) next[3] << 24;
}

/* The middle of four squares of @level. */
static uint32_t
get_middle (LifeSmallSquares *self, const uint32_t four[4], uint32_t level)
{
  uint32_t quarters[4];

  if (level == 1)
    return four[0] >> 24 | (four[1] >> 8 & 0xff00) | (four[2] << 8 & 0xff0000) | four[3] << 24;

  for (uint32_t i = 0; i < 4; i++)
    quarters[i] = self->squares[four[i]].quarters[3 - i];
  return join (self, quarters, level);
}

static uint32_t
work_out (LifeSmallSquares *self, const uint32_t four[4], uint32_t level, uint32_t parity);

static inline uint32_t
get_result (LifeSmallSquares *self, uint32_t id, uint32_t level, uint32_t parity)
{
  const uint8_t key = (uint8_t) ((MIN (self->exponent, level - 2) + 1) << 1 | parity);
  Square *square = &self->squares[id];

  if (square->result_key != key && id != EMPTY)
    {
      square->result = level == 2 ? step_cells (self, square->quarters, parity)
                                  : work_out (self, square->quarters, level - 1, parity);
      square->result_key = key;
    }
  return square->result;
}

/* For a square whose result has yet to be worked out. */
static inline void
prefetch_quarters (const LifeSmallSquares *self, uint32_t id)
{
  const Square *square = &self->squares[id];

  if (square->result_key == 0)
    for (uint32_t i = 0; i < 4; i++)
      __builtin_prefetch (&self->squares[square->quarters[i]]);
}

/* The result of the square that four of @level make up. */
static uint32_t
work_out (LifeSmallSquares *self, const uint32_t four[4], uint32_t level, uint32_t parity)
{
  const uint32_t *nw = self->squares[four[0]].quarters;
  const uint32_t *ne = self->squares[four[1]].quarters;
  const uint32_t *sw = self->squares[four[2]].quarters;
  const uint32_t *se = self->squares[four[3]].quarters;
  uint32_t between[5][4] = {
    { nw[1], ne[0], nw[3], ne[2] }, { nw[2], nw[3], sw[0], sw[1] }, { nw[3], ne[2], sw[1], se[0] },
    { ne[2], ne[3], se[0], se[1] }, { sw[1], se[0], sw[3], se[2] },
  };
  uint32_t ids[5];

  join_all (self, between, 5, level, ids);

  uint32_t nine[] = { four[0], ids[0], four[1], ids[1], ids[2], ids[3], four[2], ids[4], four[3] };

  for (uint32_t i = 0; level > 2 && i < 9; i++)
    prefetch_quarters (self, nine[i]);
  for (uint32_t i = 0; i < 9; i++)
    nine[i] = get_result (self, nine[i], level, parity);

  uint32_t halfway[4][4] = {
    { nine[0], nine[1], nine[3], nine[4] },
    { nine[1], nine[2], nine[4], nine[5] },
    { nine[3], nine[4], nine[6], nine[7] },
    { nine[4], nine[5], nine[7], nine[8] },
  };
  const gboolean has_two_halves = level - 1 <= self->exponent;

  if (has_two_halves)
    join_all (self, halfway, 4, level, ids);

  for (uint32_t i = 0; has_two_halves && level > 2 && i < 4; i++)
    prefetch_quarters (self, ids[i]);

  /* Only the smallest squares go on by an odd number of generations. */
  parity ^= level == 2 ? self->alternation : 0;
  for (uint32_t i = 0; i < 4; i++)
    ids[i] = has_two_halves ? get_result (self, ids[i], level, parity)
                            : get_middle (self, halfway[i], level - 1);
  return join (self, ids, level);
}

/* The squares of one level that a leaf is made of, in rows. */
typedef uint32_t Grid[LIFE_LEAF_SIDE / 2][LIFE_LEAF_SIDE / 2];

/* Each of eight bits becomes the lowest bit of a byte, and back. */
static inline uint64_t
spread (uint8_t bits)
{
  return ((bits * LOW_BITS & UINT64_C (0x8040201008040201)) + 0x7f * LOW_BITS) >> 7 & LOW_BITS;
}

static inline uint32_t
gather (uint64_t bytes)
{
  return (uint32_t) ((bytes & LOW_BITS) * UINT64_C (0x0102040810204080) >> 56);
}

static uint32_t
read_leaf (LifeSmallSquares *self, const LifeLeaf *leaf)
{
  Grid grid = { 0 };

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    for (uint32_t x = 0; x < LIFE_LEAF_SIDE; x += 8)
      {
        uint64_t cells = 0;

        for (uint32_t plane = 0; plane < MIN (leaf->n_planes, self->n_planes); plane++)
          cells |= spread ((uint8_t) (leaf->planes[plane][y] >> x)) << plane;
        for (uint32_t i = 0; i < 4; i++)
          grid[y / 2][x / 2 + i] |= (uint32_t) (uint16_t) (cells >> 16 * i) << y % 2 * 16;
      }

  for (uint32_t level = 2; level <= LIFE_LEAF_LEVEL; level++)
    for (size_t y = 0, side = LIFE_LEAF_SIDE >> level; y < side; y++)
      {
        uint32_t quarters[LIFE_LEAF_SIDE / 4][4];

        for (size_t x = 0; x < side; x++)
          for (size_t i = 0; i < 4; i++)
            quarters[x][i] = grid[2 * y + i / 2][2 * x + i % 2];
        join_all (self, quarters, (uint32_t) side, level, grid[y]);
      }
  return grid[0][0];
}

static void
write_leaf (const LifeSmallSquares *self, uint32_t id, LifeLeaf *leaf)
{
  Grid grid;

  /* From the far corner, so that nothing is overwritten before it is read. */
  grid[0][0] = id;
  for (size_t side = 1; side < LIFE_LEAF_SIDE / 2; side *= 2)
    for (size_t y = side; y-- > 0;)
      for (size_t x = side; x-- > 0;)
        {
          const uint32_t *quarters = self->squares[grid[y][x]].quarters;

          memcpy (&grid[2 * y][2 * x], quarters, 2 * sizeof *quarters);
          memcpy (&grid[2 * y + 1][2 * x], quarters + 2, 2 * sizeof *quarters);
        }

  leaf->n_planes = self->n_planes;
  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    {
      uint64_t cells[4];

      for (size_t x = 0; x < 4; x++)
        {
          const uint32_t *pairs = &grid[y / 2][4 * x];
          const uint32_t shift = y % 2 * 16;

          cells[x] = (uint16_t) (pairs[0] >> shift) |
                     (uint64_t) (uint16_t) (pairs[1] >> shift) << 16 |
                     (uint64_t) (uint16_t) (pairs[2] >> shift) << 32 |
                     (uint64_t) (pairs[3] >> shift) << 48;
        }
      for (uint32_t plane = 0; plane < self->n_planes; plane++)
        leaf->planes[plane][y] = gather (cells[0] >> plane) | gather (cells[1] >> plane) << 8 |
                                 gather (cells[2] >> plane) << 16 |
                                 gather (cells[3] >> plane) << 24;
    }
}

static Recent *
get_recent (const LifeSmallSquares *self, LifeNode leaf)
{
  return &self->recent[leaf & (count_recent (self->bits) - 1)];
}

static void
pair_up (LifeSmallSquares *self, LifeNode leaf, uint32_t id)
{
  *get_recent (self, leaf) = (Recent){ leaf, id, self->epoch };
  self->squares[id].leaf = leaf;
  self->squares[id].epoch = self->epoch;
}

static uint32_t
from_leaf (LifeSmallSquares *self, LifeNode leaf)
{
  const Recent *recent = get_recent (self, leaf);
  LifeLeaf cells;

  if (leaf == LIFE_NODE_EMPTY)
    return EMPTY;

  if (recent->leaf != leaf || recent->epoch != self->epoch)
    {
      life_store_read_leaf (self->store, leaf, &cells);
      pair_up (self, leaf, read_leaf (self, &cells));
    }
  return recent->square;
}

static LifeNode
to_leaf (LifeSmallSquares *self, uint32_t id)
{
  LifeLeaf cells;

  if (id == EMPTY)
    return LIFE_NODE_EMPTY;

  if (self->squares[id].epoch != self->epoch)
    {
      write_leaf (self, id, &cells);
      pair_up (self, life_store_make_leaf (self->store, &cells), id);
    }
  return self->squares[id].leaf;
}

void
life_small_squares_step (LifeSmallSquares *self,
                         LifeNode (*leaves)[4],
                         uint32_t n,
                         uint32_t generations,
                         uint32_t parity,
                         LifeNode *middles)
{
  self->exponent = g_bit_storage (generations) - 1;
  for (uint32_t i = 0; i < n; i++)
    {
      uint32_t four[4];

      middles[i] = LIFE_NODE_EMPTY;
      if (!make_room (self))
        continue;

      for (uint32_t j = 0; j < 4; j++)
        four[j] = from_leaf (self, leaves[i][j]);
      middles[i] = to_leaf (self, generations > 0 ? work_out (self, four, LIFE_LEAF_LEVEL, parity)
                                                  : get_middle (self, four, LIFE_LEAF_LEVEL));
    }
}
