/* Trees that go down to single cells, for HashLife under a rule with no circuit. For the store's
 * writer. */

#pragma once

#include "life-rule.h"
#include "life-store.h"

/* The smallest square that decides its middle. */
#define LIFE_FINE_BASE_LEVEL 2

/* The same cells in the other kind of tree. @level is that of the leaves or above. The answer is
 * junk if the store fails or @monitor cancels the work. */
LifeNode life_fine_tree_from_node (LifeStore *store,
                                   LifeNode node,
                                   uint32_t level,
                                   const LifeMonitor *monitor);
LifeNode life_fine_tree_to_node (LifeStore *store,
                                 LifeNode tree,
                                 uint32_t level,
                                 const LifeMonitor *monitor);

/* The middle of a tree of the base level, after a generation of @parity. */
LifeNode
life_fine_tree_step (LifeStore *store, const LifeRule *rule, LifeNode tree, uint32_t parity);
