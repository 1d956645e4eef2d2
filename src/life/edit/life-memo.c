#include "life-memo.h"

#include <string.h>

#define FIRST_CAPACITY 64

/* No node has level 0, which therefore marks a free slot. */
struct LifeMemoSlot
{
  LifeMemoKey key;
  LifeNode result;
};

/* The slot that holds @key, or the free one where it belongs. */
static LifeMemoSlot *
probe (const LifeMemo *memo, const LifeMemoKey *key)
{
  uint64_t hash = key->level;

  for (size_t i = 0; i < G_N_ELEMENTS (key->nodes); i++)
    hash = (hash + key->nodes[i]) * UINT64_C (0x9e3779b97f4a7c15);

  for (size_t i = hash >> 32;; i++)
    {
      LifeMemoSlot *slot = &memo->slots[i & (memo->capacity - 1)];

      if (slot->key.level == 0 || memcmp (&slot->key, key, sizeof *key) == 0)
        return slot;
    }
}

static gboolean
grow (LifeMemo *memo)
{
  LifeMemo old = *memo;
  size_t capacity = MAX (FIRST_CAPACITY, old.capacity * 2);

  if (!life_store_lease (memo->store, &memo->lease,
                         (capacity + old.capacity) * sizeof (LifeMemoSlot)))
    return FALSE;

  memo->capacity = capacity;
  memo->slots = g_new0 (LifeMemoSlot, capacity);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.slots[i].key.level != 0)
      *probe (memo, &old.slots[i].key) = old.slots[i];
  g_free (old.slots);
  return TRUE;
}

gboolean
life_memo_find (const LifeMemo *memo, const LifeMemoKey *key, LifeNode *result)
{
  if (memo->count == 0)
    return FALSE;

  const LifeMemoSlot *slot = probe (memo, key);

  *result = slot->result;
  return slot->key.level != 0;
}

LifeNode
life_memo_add (LifeMemo *memo, const LifeMemoKey *key, LifeNode result)
{
  if (memo->count < memo->capacity / 2 || grow (memo))
    {
      *probe (memo, key) = (LifeMemoSlot){ *key, result };
      memo->count++;
    }
  return result;
}

void
life_memo_clear (LifeMemo *memo)
{
  g_clear_pointer (&memo->slots, g_free);
  life_lease_clear (&memo->lease);
  memo->capacity = 0;
  memo->count = 0;
}
