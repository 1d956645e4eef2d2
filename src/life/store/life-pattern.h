/* A pattern is an immutable value: a root in a store, which it keeps from collection.
 *
 * The root is centred on the origin, so that cell (0, 0) is the top left of its south-east child,
 * and is the smallest such node of level 6 or more. Functions that return a pattern return a new
 * reference and are for the store's writer; all others may be called on any thread. */

#pragma once

#include "life-store.h"

/* @root is centred on the origin, and @level is 6 or more. Cells out of range fail the store. */
LifePattern *life_pattern_new (LifeStore *store, LifeNode root, uint32_t level);
LifePattern *life_pattern_new_empty (LifeStore *store);

/* The same cells in @store, which the caller writes. O(1) if they are there already. */
LifePattern *life_pattern_copy_to (LifePattern *pattern, LifeStore *store);

LifePattern *life_pattern_ref (LifePattern *pattern);
void life_pattern_unref (LifePattern *pattern);

LifeStore *life_pattern_get_store (const LifePattern *pattern);
LifeNode life_pattern_get_root (const LifePattern *pattern);
uint32_t life_pattern_get_level (const LifePattern *pattern);

/* The root as if it had been padded to @level, which is its own or more. For the writer. */
LifeNode life_pattern_get_root_at (const LifePattern *pattern, uint32_t level);

gboolean life_pattern_is_empty (const LifePattern *pattern);

/* O(1). Both are in one store. */
gboolean life_pattern_equal (const LifePattern *a, const LifePattern *b);

/* O(1). */
LifeCount life_pattern_get_population (const LifePattern *pattern);

/* Returns FALSE for an empty pattern. Walks the edges on the first call, and is O(1) after it. */
gboolean life_pattern_get_bounds (const LifePattern *pattern, LifeRect *bounds);

uint8_t life_pattern_get_cell (const LifePattern *pattern, LifePoint point);

/* Returns FALSE to end the walk. */
typedef gboolean (*LifeLeafFunc) (LifePoint corner, const LifeLeaf *leaf, gpointer data);
typedef gboolean (*LifeCellFunc) (LifePoint point, uint8_t state, gpointer data);

/* These visit what is not empty, in no set order, and return whether the walk reached its end.
 * A NULL @area is everywhere. Leaves that touch @area come whole. */
gboolean life_pattern_foreach_leaf (const LifePattern *pattern,
                                    const LifeRect *area,
                                    LifeLeafFunc func,
                                    gpointer data);
gboolean life_pattern_foreach_cell (const LifePattern *pattern,
                                    const LifeRect *area,
                                    LifeCellFunc func,
                                    gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifePattern, life_pattern_unref)
