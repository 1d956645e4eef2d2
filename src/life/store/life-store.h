/* The node store: a hash-consed quadtree, in which equal squares are one node.
 *
 * A store has one writer at a time. Any thread may read the nodes of a LifePattern that it holds,
 * with no lock, even during a collection: nodes never change and never move.
 *
 * Failure is sticky, as in Cairo. Once the store is past its budget, or a cell has left the
 * coordinate range, new nodes come out empty and walks end early. A writer makes any number of
 * calls, then asks life_store_check() before it trusts their results. */

#pragma once

#include "life-budget.h"

/* A node of level n is a square of 2^n cells. An id means nothing without its level. */
typedef uint32_t LifeNode;

/* The empty square of every level. */
#define LIFE_NODE_EMPTY ((LifeNode) 0)

#define LIFE_LEAF_LEVEL 5
#define LIFE_LEAF_SIDE 32
#define LIFE_MAX_LEVEL 63
#define LIFE_MAX_PLANES 8

/* Bit 0 is east and bit 1 is south. */
typedef enum
{
  LIFE_NW,
  LIFE_NE,
  LIFE_SW,
  LIFE_SE,
} LifeQuadrant;

/* Bit x of planes[p][y] is bit p of the state of cell (x, y). Planes from n_planes up count as
 * zero and may hold anything. */
typedef struct
{
  uint32_t n_planes;
  uint32_t planes[LIFE_MAX_PLANES][LIFE_LEAF_SIDE];
} LifeLeaf;

typedef struct LifeStore LifeStore;
typedef struct LifePattern LifePattern;

/* Cheap enough to make one for each small job. With a @budget of 0 bytes it draws on the budget of
 * the process; any other is its own. */
LifeStore *life_store_new (uint64_t budget);
LifeStore *life_store_ref (LifeStore *store);
void life_store_unref (LifeStore *store);

uint64_t life_store_get_budget (const LifeStore *store);
gboolean life_store_shares_budget (const LifeStore *store);

/* Reading: any thread. All take LIFE_NODE_EMPTY. */

/* The four children of a node above the leaves, indexed by LifeQuadrant. The store owns them. */
const LifeNode *life_store_get_children (const LifeStore *store, LifeNode node);

/* n_planes is at least 1, and no more than the highest state needs. */
void life_store_read_leaf (const LifeStore *store, LifeNode node, LifeLeaf *leaf);

/* Cells in any state but 0, up to UINT64_MAX, in O(1). Only for the nodes of a LifePattern. */
uint64_t life_store_get_population (const LifeStore *store, LifeNode node, uint32_t level);

/* Writing: the writer alone. An id lasts until the next collection, unless a pattern holds it. */

LifeNode life_store_make_leaf (LifeStore *store, const LifeLeaf *leaf);

/* @level is the new node's own. */
LifeNode life_store_make_node (LifeStore *store, uint32_t level, const LifeNode children[4]);

/* Marks the store as failed. @cause is LIFE_ERROR_LIMIT or LIFE_ERROR_MEMORY. */
void life_store_fail (LifeStore *store, LifeError cause);
gboolean life_store_has_failed (const LifeStore *store);

/* Reports a failure, and clears it. */
gboolean life_store_check (LifeStore *store, GError **error);

/* Frees every node that no pattern holds. Only these three and the steppers collect. */
void life_store_collect (LifeStore *store);

/* Collects, and returns how much of the pinned size is that of @patterns. Some may be NULL. */
uint64_t life_store_collect_and_measure (LifeStore *store, LifePattern *const *patterns, size_t n);

/* Collects if enough has been made since the last time. Cheap to call after every edit. */
void life_store_tidy (LifeStore *store);

/* Covers @bytes that the caller holds beside the store, or else fails the store. */
gboolean life_store_lease (LifeStore *store, LifeLease *lease, uint64_t bytes);

/* How much it could grow with nobody giving way. */
uint64_t life_store_get_room (const LifeStore *store);

/* Bytes in use: now, and by patterns alone at the last collection. */
uint64_t life_store_get_size (const LifeStore *store);
uint64_t life_store_get_pinned_size (const LifeStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeStore, life_store_unref)
