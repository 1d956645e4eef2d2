/* Remembers the results of one walk of the tree, so that its cost follows the distinct nodes. */

#pragma once

#include "life-store.h"

/* Unused nodes are LIFE_NODE_EMPTY. */
typedef struct
{
  uint32_t level;
  LifeNode nodes[4];
} LifeMemoKey;

typedef struct LifeMemoSlot LifeMemoSlot;

/* Start from { .store = store }. */
typedef struct
{
  LifeStore *store; /* fails if the memo outgrows its budget */
  LifeMemoSlot *slots;
  size_t capacity;
  size_t count;
  LifeLease lease;
} LifeMemo;

gboolean life_memo_find (const LifeMemo *memo, const LifeMemoKey *key, LifeNode *result);

/* Returns @result. */
LifeNode life_memo_add (LifeMemo *memo, const LifeMemoKey *key, LifeNode result);

void life_memo_clear (LifeMemo *memo);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeMemo, life_memo_clear)
