/* Streams of gliders that pass each other are HashLife's worst case: each pair of places along the
 * two is a new node, though nothing happens. As in Adam P. Goucher's StreamLife, they are run
 * apart, so that each is remembered alone. Here the tree stays an ordinary one: a node is cut along
 * a diagonal, its parts are solved as any other nodes are, and their results are merged.
 *
 * Where to cut is a guess, from the gliders that can be seen in single leaves. That the result is
 * right is not. Under Conway's rule a pattern gains one lane in two generations at most, so 8 in a
 * square of the base level. If each such square in a part's step ends on lanes that it began on,
 * which HashLife notes with every result, then the part never gets more than 8 lanes from where it
 * began. A neighbourhood spans 5 lanes, so parts with 21 empty lanes between them never meet.
 *
 * Looking costs time, so it is paid for out of a small share of HashLife's work, and out of what
 * the splits that succeed have saved. */

#include "life-streams.h"

#define SIDE LIFE_LEAF_SIDE

/* The lanes that have to be empty on each side of a cut, and its distance from a glider. */
#define CLEARANCE 10
#define CUT_BEFORE_GLIDER (CLEARANCE + 4)

/* Cells nearer than this to the edge of a leaf may be part of a glider in the next. */
#define RIM 6
#define INTERIOR (UINT32_MAX << 2 * RIM >> RIM)

#define MEMO_BITS 16
#define VISITS_PER_REPORT 2048

/* In nodes that HashLife works out. Small jobs never look at all. */
#define FIRST_DEBT 4096
#define PRICE_OF_VISIT 32
#define RETURN_ON_SUCCESS 4

#define NO_LANE INT32_MAX
#define MIXED (LIFE_FALLING | LIFE_RISING)

/* The gliders in a square. Lanes are numbered from its west corner that the diagonal misses. */
typedef struct
{
  uint32_t diagonals;     /* MIXED for anything but gliders on one */
  int32_t first_lanes[2]; /* of those that fly west, and east */
} Traffic;

typedef struct
{
  LifeNode before;
  LifeNode after;
  gboolean is_clear;
} Halves;

typedef enum
{
  MEMO_TRAFFIC,
  MEMO_CUT_FALLING = LIFE_FALLING,
  MEMO_CUT_RISING = LIFE_RISING,
  MEMO_MERGE,
  N_MEMO_KINDS,
} MemoKind;

typedef union
{
  Traffic traffic;
  Halves halves;
  LifeNode merged;
} Answer;

/* A newer one may take its place. */
typedef struct LifeStreamMemo
{
  uint32_t key[3];
  Answer answer;
} Memo;

void
life_streams_prepare (LifeStreams *self, LifeStore *store, const LifeMonitor *monitor)
{
  if (self->store == NULL)
    self->credit = -FIRST_DEBT;
  self->store = store;
  self->monitor = monitor;
  self->cancelled = FALSE;
  self->epoch++;
}

void
life_streams_clear (LifeStreams *self)
{
  g_clear_pointer (&self->memos, g_free);
}

/* A collection may give an id to another node. */
static void
check_memos (LifeStreams *self)
{
  self->epoch += self->n_collections != self->store->n_collections;
  self->n_collections = self->store->n_collections;
  if (self->memos == NULL || self->epoch >= UINT32_MAX / N_MEMO_KINDS)
    {
      g_free (self->memos);
      self->memos = g_new0 (Memo, 1U << MEMO_BITS);
      self->epoch = 1;
    }
}

static Memo *
get_place (const LifeStreams *self, const Memo *memo)
{
  const uint32_t hash = life_node_hash ((LifeNode[4]){ memo->key[0], memo->key[1], memo->key[2] });

  return &self->memos[hash % (1U << MEMO_BITS)];
}

/* Starts @memo, and returns TRUE if it has its answer already or the work is off. */
static gboolean
recall (LifeStreams *self, Memo *memo, MemoKind kind, LifeNode node, uint32_t argument)
{
  *memo = (Memo){ { self->epoch * N_MEMO_KINDS + kind, node, argument } };

  const Memo *found = get_place (self, memo);

  if (memcmp (found->key, memo->key, sizeof memo->key) == 0)
    {
      memo->answer = found->answer;
      return TRUE;
    }

  if (++self->n_visits % VISITS_PER_REPORT == 0 && !self->cancelled)
    self->cancelled = !life_monitor_report (self->monitor, 0, NULL);
  return self->cancelled || self->store->failed;
}

static Answer
remember (LifeStreams *self, const Memo *memo)
{
  *get_place (self, memo) = *memo;
  return memo->answer;
}

/* The lane of the west end of row @y, among @side rows. */
static int32_t
get_row_lane (uint32_t diagonal, uint32_t y, uint32_t side)
{
  return (int32_t) (diagonal == LIFE_RISING ? y : side - 1 - y);
}

static int32_t
get_quadrant_lane (uint32_t diagonal, uint32_t quadrant, uint32_t level)
{
  return ((int32_t) quadrant % 2 + get_row_lane (diagonal, quadrant / 2, 2)) << (level - 1);
}

/* One generation of a leaf alone. The first and last of @rows are empty. */
static void
step_leaf (uint32_t rows[SIDE + 2])
{
  uint32_t next[SIDE];

  for (uint32_t y = 0; y < SIDE; y++)
    {
      const uint32_t around[] = { rows[y] << 1,     rows[y],          rows[y] >> 1,
                                  rows[y + 1] << 1, rows[y + 1] >> 1, rows[y + 2] << 1,
                                  rows[y + 2],      rows[y + 2] >> 1 };
      uint32_t ones = 0;
      uint32_t twos = 0;
      uint32_t more = 0;

#pragma GCC unroll 8
      for (size_t i = 0; i < G_N_ELEMENTS (around); i++)
        {
          more |= twos & ones & around[i];
          twos ^= ones & around[i];
          ones ^= around[i];
        }
      next[y] = (ones | rows[y + 1]) & twos & ~more;
    }
  memcpy (rows + 1, next, sizeof next);
}

static Traffic
find_leaf_traffic (const uint32_t *before)
{
  Traffic traffic = { 0, { NO_LANE, NO_LANE } };
  uint32_t rows[SIDE + 2] = { 0 };
  const uint32_t *after = rows + 1;

  memcpy (rows + 1, before, LIFE_PLANE_SIZE);
  for (uint32_t i = 0; i < 4; i++)
    step_leaf (rows);

  for (uint32_t way = LIFE_NW; way <= LIFE_SE; way++)
    {
      const uint32_t diagonal = way == LIFE_NW || way == LIFE_SE ? LIFE_FALLING : LIFE_RISING;
      uint32_t difference = 0;
      int32_t lane = NO_LANE;

      for (uint32_t y = RIM; y < SIDE - RIM; y++)
        {
          const uint32_t row = before[way >= LIFE_SW ? y - 1 : y + 1];

          difference |= after[y] ^ (way % 2 != 0 ? row << 1 : row >> 1);
        }
      if ((difference & INTERIOR) != 0)
        continue;

      for (uint32_t y = RIM; y < SIDE - RIM; y++)
        if ((after[y] & INTERIOR) != 0)
          lane = MIN (lane, get_row_lane (diagonal, y, SIDE) + __builtin_ctz (after[y] & INTERIOR));
      traffic.diagonals = lane != NO_LANE ? diagonal : 0;
      traffic.first_lanes[way % 2] = lane;
      return traffic;
    }

  traffic.diagonals = MIXED;
  return traffic;
}

static Traffic
find_traffic (LifeStreams *self, LifeNode node, uint32_t level)
{
  Traffic sum = { 0, { NO_LANE, NO_LANE } };
  Memo memo;

  if (node == LIFE_NODE_EMPTY)
    return sum;
  if (recall (self, &memo, MEMO_TRAFFIC, node, 0))
    return memo.answer.traffic;

  if (level == LIFE_LEAF_LEVEL)
    sum = find_leaf_traffic (life_store_get_plane (self->store, node));
  for (uint32_t i = 0; level > LIFE_LEAF_LEVEL && i < 4 && sum.diagonals != MIXED; i++)
    {
      const Traffic part =
          find_traffic (self, life_store_get_record (self->store, node)->children[i], level - 1);

      sum.diagonals |= part.diagonals;
      for (uint32_t way = 0; way < 2; way++)
        if (part.first_lanes[way] != NO_LANE)
          sum.first_lanes[way] =
              MIN (sum.first_lanes[way],
                   part.first_lanes[way] + get_quadrant_lane (part.diagonals, i, level));
    }

  memo.answer.traffic = sum;
  return remember (self, &memo).traffic;
}

static uint32_t
get_low_bits (int32_t n)
{
  return (uint32_t) ((UINT64_C (1) << CLAMP (n, 0, SIDE)) - 1);
}

static LifeNode
make_plane (LifeStore *store, const uint32_t *rows)
{
  return life_store_intern_plane (store, rows, life_plane_hash (rows));
}

static Halves
cut_leaf (LifeStore *store, LifeNode leaf, uint32_t diagonal, int32_t lane)
{
  const uint32_t *rows = life_store_get_plane (store, leaf);
  uint32_t before[SIDE];
  uint32_t after[SIDE];

  for (uint32_t y = 0; y < SIDE; y++)
    {
      const int32_t x = lane - get_row_lane (diagonal, y, SIDE);

      before[y] = rows[y] & get_low_bits (x - CLEARANCE);
      after[y] = rows[y] & ~get_low_bits (x + CLEARANCE + 1);
      if ((before[y] | after[y]) != rows[y])
        return (Halves){ .is_clear = FALSE };
    }
  return (Halves){ make_plane (store, before), make_plane (store, after), TRUE };
}

/* The cells on either side of @lane, unless some are too near to it. */
static Halves
cut (LifeStreams *self, LifeNode node, uint32_t level, uint32_t diagonal, int32_t lane)
{
  LifeNode before[4];
  LifeNode after[4];
  Memo memo;

  if (node == LIFE_NODE_EMPTY || lane < -CLEARANCE)
    return (Halves){ LIFE_NODE_EMPTY, node, TRUE };
  if (lane > (2 << level) + CLEARANCE)
    return (Halves){ node, LIFE_NODE_EMPTY, TRUE };
  if (recall (self, &memo, (MemoKind) diagonal, node, (uint32_t) lane))
    return memo.answer.halves;

  if (level == LIFE_LEAF_LEVEL)
    {
      memo.answer.halves = cut_leaf (self->store, node, diagonal, lane);
      return remember (self, &memo).halves;
    }

  for (uint32_t i = 0; i < 4; i++)
    {
      const Halves halves =
          cut (self, life_store_get_record (self->store, node)->children[i], level - 1, diagonal,
               lane - get_quadrant_lane (diagonal, i, level));

      if (!halves.is_clear)
        return remember (self, &memo).halves;
      before[i] = halves.before;
      after[i] = halves.after;
    }

  memo.answer.halves =
      (Halves){ life_store_intern_node (self->store, before, life_node_hash (before)),
                life_store_intern_node (self->store, after, life_node_hash (after)), TRUE };
  return remember (self, &memo).halves;
}

/* Moves the lanes of @rest that come before the first oncoming glider into a part of their own. */
static gboolean
peel (LifeStreams *self, LifeNode *rest, uint32_t level, int64_t generations, LifeSplit *split)
{
  const Traffic traffic = find_traffic (self, *rest, level);
  const int32_t first = MIN (traffic.first_lanes[0], traffic.first_lanes[1]);
  const int32_t oncoming = MAX (traffic.first_lanes[0], traffic.first_lanes[1]);

  /* Streams have to move well past each other's width for there to be many pairs. */
  if (traffic.diagonals == MIXED || oncoming == NO_LANE || oncoming - first > generations / 2 ||
      oncoming - first <= CUT_BEFORE_GLIDER + CLEARANCE || self->cancelled)
    return FALSE;

  const Halves halves = cut (self, *rest, level, traffic.diagonals, oncoming - CUT_BEFORE_GLIDER);

  if (!halves.is_clear || halves.before == LIFE_NODE_EMPTY || halves.after == LIFE_NODE_EMPTY ||
      (split->n_parts > 0 && traffic.diagonals != split->diagonal))
    return FALSE;

  split->diagonal = traffic.diagonals;
  split->parts[split->n_parts++] = halves.before;
  *rest = halves.after;
  return TRUE;
}

gboolean
life_streams_split (
    LifeStreams *self, LifeNode node, uint32_t level, int64_t generations, LifeSplit *split)
{
  const uint32_t n_visits = self->n_visits;

  check_memos (self);
  split->n_parts = 0;
  while (split->n_parts < LIFE_MAX_STREAMS - 1 && peel (self, &node, level, generations, split))
    ;
  split->parts[split->n_parts++] = node;

  split->cost = self->n_visits - n_visits + 1;
  self->credit -= (int64_t) split->cost * PRICE_OF_VISIT;
  return split->n_parts > 1;
}

static LifeNode
merge (LifeStreams *self, LifeNode a, LifeNode b, uint32_t level)
{
  LifeStore *store = self->store;
  uint32_t content[SIDE];
  Memo memo;

  if (a == LIFE_NODE_EMPTY || b == LIFE_NODE_EMPTY)
    return a | b;
  if (recall (self, &memo, MEMO_MERGE, a, b))
    return memo.answer.merged;

  if (level == LIFE_LEAF_LEVEL)
    {
      for (uint32_t y = 0; y < SIDE; y++)
        content[y] = life_store_get_plane (store, a)[y] | life_store_get_plane (store, b)[y];
      memo.answer.merged = make_plane (store, content);
    }
  else
    {
      for (uint32_t i = 0; i < 4; i++)
        content[i] = merge (self, life_store_get_record (store, a)->children[i],
                            life_store_get_record (store, b)->children[i], level - 1);
      memo.answer.merged = life_store_intern_node (store, content, life_node_hash (content));
    }
  return remember (self, &memo).merged;
}

LifeNode
life_streams_merge (LifeStreams *self,
                    const LifeSplit *split,
                    const LifeNode *results,
                    uint32_t level)
{
  LifeNode sum = LIFE_NODE_EMPTY;

  check_memos (self);
  for (uint32_t i = 0; i < split->n_parts; i++)
    sum = merge (self, sum, results[i], level);
  self->credit += (int64_t) split->cost * PRICE_OF_VISIT * RETURN_ON_SUCCESS;
  return sum;
}

/* Whether @middle is the 32×32 cells at (@x, @y) of the square. */
static inline gboolean
is_at (const uint32_t *const leaves[4], const uint32_t *middle, uint32_t x, uint32_t y)
{
  uint32_t difference = 0;

  for (uint32_t i = y; i < SIDE; i++)
    difference |= middle[i - y] ^ (leaves[LIFE_NW][i] >> x | leaves[LIFE_NE][i] << (SIDE - x));
  for (uint32_t i = 0; i < y; i++)
    difference |=
        middle[SIDE - y + i] ^ (leaves[LIFE_SW][i] >> x | leaves[LIFE_SE][i] << (SIDE - x));
  return difference == 0;
}

__attribute__ ((flatten)) uint8_t
life_streams_find_strays (const uint32_t *const leaves[4], const uint32_t *middle)
{
  const uint32_t low = SIDE / 2 - 4;
  const uint32_t high = SIDE / 2 + 4;
  const gboolean falls = is_at (leaves, middle, low, low) | is_at (leaves, middle, high, high);
  const gboolean rises = is_at (leaves, middle, low, high) | is_at (leaves, middle, high, low);

  return (falls ? 0 : LIFE_FALLING) | (rises ? 0 : LIFE_RISING);
}
