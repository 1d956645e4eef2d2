/* The inside of the store, for patterns and steppers.
 *
 * An id is an index and a kind. A plain leaf is one plane of 32×32 bits. A leaf with higher states
 * is a stack: a record like a node's, whose children are three planes and the leaf that holds the
 * rest. So two-state patterns pay nothing for the others, and equal planes are shared. A cell is
 * its state with both kinds, and is found only in HashLife's fine trees, never in a pattern. */

#pragma once

#include <stdatomic.h>
#include <string.h>

#include "life-pool.h"
#include "life-store.h"

#define LIFE_KIND_PLANE (1U << 31)
#define LIFE_KIND_STACK (1U << 30)
#define LIFE_KIND_CELL (LIFE_KIND_PLANE | LIFE_KIND_STACK)
#define LIFE_INDEX_MASK ((1U << LIFE_POOL_INDEX_BITS) - 1)

/* The planes of the three records that the highest states need, and the empty rest. */
#define LIFE_STACK_SIZE 10

#define LIFE_RECORD_SHIFT 5
#define LIFE_PLANE_SHIFT 7
#define LIFE_PLANE_SIZE (1U << LIFE_PLANE_SHIFT)

/* What a record costs in the hash table when that is at its emptiest, and is being made anew. */
#define LIFE_SLOT_COST 22

/* A node that nothing keeps, and so is known only until the next collection. */
typedef struct
{
  LifeNode node;
  uint32_t epoch;
} LifeTwin;

typedef struct
{
  LifeNode children[4];
  LifeNode result;    /* HashLife's memo */
  uint8_t result_key; /* what the result is the answer to, or 0 for none */
  uint8_t strays;     /* the diagonals whose lanes its cells may leave on the way to the result */
  uint8_t reused;     /* the result was asked for again since the last collection */
  uint8_t queued;     /* it is in the batch that HashLife is making up */
  union
  {
    uint64_t population; /* 0 until a pattern holds the node */
    LifeTwin twin;       /* of a node of a fine tree */
  };
} LifeRecord;

G_STATIC_ASSERT (sizeof (LifeRecord) == 1U << LIFE_RECORD_SHIFT);

struct LifePattern
{
  /* At 0 the pattern is dead, and the writer frees it when it next looks. */
  atomic_uint ref_count;
  LifeStore *store;
  LifeNode root;
  uint32_t level;
  LifeCount population;
  _Atomic (LifeRect *) bounds;
};

struct LifeStore
{
  LifePool nodes;
  LifePool planes;
  atomic_uint ref_count;
  uint64_t budget;
  gboolean shares_budget;
  LifeLease lease;
  LifeLease *engine_lease; /* that of the stepper at work */
  uint32_t n_shortages_seen;
  uint32_t n_collections;
  uint64_t size;
  uint64_t pinned_size;
  uint64_t kept_size;  /* after the last collection */
  uint64_t cache_size; /* tidying lets the store grow this far, for the sake of its results */
  gboolean has_stacks; /* or ever had */
  gboolean failed;
  LifeError failure;
  GPtrArray *patterns;
  uint32_t n_patterns_kept;
  char *results_rule; /* the text of the rule that the results belong to */
};

typedef enum
{
  LIFE_KEEP_PATTERNS,
  LIFE_KEEP_RESULTS, /* also those that were reused, and those of all that is kept */
} LifeKeep;

/* Collects, sparing @roots too. Returns FALSE if @monitor cancelled it, which loses nothing that it
 * would have kept. */
gboolean life_store_collect_with (
    LifeStore *store, LifeKeep keep, const LifeNode *roots, size_t n, const LifeMonitor *monitor);

/* As life_store_tidy(), but it takes the time to keep the useful part of a large cache. */
void life_store_tidy_with (LifeStore *store, const LifeMonitor *monitor);

/* After a collection, hands back the memory that is free. */
void life_store_trim (LifeStore *store);

/* Leases room for more records of @pool, which cost @cost each. */
gboolean life_store_pay_for_records (LifeStore *store, LifePool *pool, uint64_t cost);

/* The size past which an engine that caches results has to call the other, sparing @roots. That
 * fails the store if too little room is left to go on. */
uint64_t life_store_get_cache_limit (const LifeStore *store);
void life_store_collect_cache (LifeStore *store,
                               const LifeNode *roots,
                               size_t n,
                               const LifeMonitor *monitor);

/* Forgets all results, unless they belong to @rule already. */
void life_store_claim_results (LifeStore *store, const char *rule);

/* Takes over the memory of a new pattern. */
void life_store_pin (LifeStore *store, LifePattern *pattern);
void life_store_free_dead_patterns (LifeStore *store);

/* Whether the stepper at work may hold @bytes in all beside the store; they stay in its lease until
 * it names another size. Collects if it has to, and fails the store if that does not help. */
gboolean life_store_afford (LifeStore *store, uint64_t bytes);

/* The same cells in a node of the next level up, and the middle of a node of level 7 or more. */
LifeNode life_store_pad (LifeStore *store, LifeNode node);
LifeNode life_store_get_middle (LifeStore *store, LifeNode node);

/* Whether a node of level 7 or more has no cells outside its middle. */
gboolean life_store_is_padded (const LifeStore *store, LifeNode node);

/* Lists the plain leaves that are the planes of any leaf, and returns their number. */
uint32_t
life_store_unstack (const LifeStore *store, LifeNode node, LifeNode planes[LIFE_STACK_SIZE]);

/* Makes a plain leaf. Those who have other work to do first can prefetch its bucket by the hash. */
uint32_t life_plane_hash (const uint32_t rows[LIFE_LEAF_SIDE]);
LifeNode life_store_intern_plane (LifeStore *store, const uint32_t *rows, uint32_t hash);

LifeNode life_store_add_node (LifeStore *store, const LifeNode *children, uint32_t hash);

/* @node is above the leaves. */
static inline LifeRecord *
life_store_get_record (const LifeStore *store, LifeNode node)
{
  return life_pool_get (&store->nodes, node, LIFE_RECORD_SHIFT);
}

/* @leaf is not a stack. */
static inline const uint32_t *
life_store_get_plane (const LifeStore *store, LifeNode leaf)
{
  return life_pool_get (&store->planes, leaf & LIFE_INDEX_MASK, LIFE_PLANE_SHIFT);
}

static inline uint64_t
life_hash_mix (uint64_t a, uint64_t b)
{
  const unsigned __int128 product = (unsigned __int128) a * b;

  return (uint64_t) product ^ (uint64_t) (product >> 64);
}

static inline uint32_t
life_node_hash (const LifeNode children[4])
{
  const uint64_t north = children[LIFE_NW] | (uint64_t) children[LIFE_NE] << 32;
  const uint64_t south = children[LIFE_SW] | (uint64_t) children[LIFE_SE] << 32;

  return (uint32_t) life_hash_mix (north ^ UINT64_C (0x9e3779b97f4a7c15),
                                   south ^ UINT64_C (0xd6e8feb86659fd93));
}

static inline LifeNode
life_store_intern_node (LifeStore *store, const LifeNode children[4], uint32_t hash)
{
  LifeNode node;

  if ((children[0] | children[1] | children[2] | children[3]) == LIFE_NODE_EMPTY)
    return LIFE_NODE_EMPTY;

  node = life_pool_find (&store->nodes, LIFE_RECORD_SHIFT, children, 4 * sizeof (LifeNode), hash);
  return node != LIFE_NODE_EMPTY ? node : life_store_add_node (store, children, hash);
}

static inline LifeNode
life_store_join (LifeStore *store, LifeNode nw, LifeNode ne, LifeNode sw, LifeNode se)
{
  const LifeNode children[4] = { nw, ne, sw, se };

  return life_store_intern_node (store, children, life_node_hash (children));
}

#define LIFE_NODE_COST (sizeof (LifeRecord) + LIFE_SLOT_COST)
#define LIFE_PLANE_COST (LIFE_PLANE_SIZE + LIFE_SLOT_COST)
