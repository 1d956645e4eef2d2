#include "life-batch.h"

void
life_batch_join (LifeStore *store, LifeNode (*children)[4], uint32_t n, LifeNode *nodes)
{
  const LifePool *pool = &store->nodes;
  uint32_t hashes[LIFE_BATCH * 5];
  uint32_t places[LIFE_BATCH * 5];
  uint32_t n_places = 0;

  for (uint32_t i = 0; i < n; i++)
    {
      const uint32_t hash = life_node_hash (children[i]);

      __builtin_prefetch (life_pool_first_slot (pool, hash));
      nodes[i] = LIFE_NODE_EMPTY;
      hashes[n_places] = hash;
      places[n_places] = i;
      n_places += (children[i][0] | children[i][1] | children[i][2] | children[i][3]) != 0;
    }

  /* The first with the right hash is nearly always the one. */
  for (uint32_t i = 0; i < n_places; i++)
    {
      const LifeSlot *slot = life_pool_first_slot (pool, hashes[i]);

      while ((slot->hash != hashes[i]) & (slot->index != 0))
        slot = life_pool_next_slot (pool, slot);
      nodes[places[i]] = slot->index;
      __builtin_prefetch (life_store_get_record (store, slot->index));
    }

  for (uint32_t i = 0; i < n_places; i++)
    {
      const uint32_t place = places[i];

      if (memcmp (life_store_get_record (store, nodes[place])->children, children[place],
                  sizeof *children) != 0)
        nodes[place] = life_store_intern_node (store, children[place], hashes[i]);
    }
}

static inline void
set_four (LifeNode four[4], LifeNode nw, LifeNode ne, LifeNode sw, LifeNode se)
{
  memcpy (four, (LifeNode[]){ nw, ne, sw, se }, 4 * sizeof (LifeNode));
}

void
life_batch_find_nines (LifeStore *store, const LifeNode *nodes, size_t n, LifeNode *nines)
{
  LifeNode between[LIFE_BATCH * 5][4];

  for (size_t i = 0; i < n; i++)
    {
      const LifeNode *children = life_store_get_record (store, nodes[i])->children;
      const LifeNode *nw = life_store_get_record (store, children[LIFE_NW])->children;
      const LifeNode *ne = life_store_get_record (store, children[LIFE_NE])->children;
      const LifeNode *sw = life_store_get_record (store, children[LIFE_SW])->children;
      const LifeNode *se = life_store_get_record (store, children[LIFE_SE])->children;

      memcpy (&nines[i * 4], children, 4 * sizeof (LifeNode));
      set_four (between[i * 5], nw[LIFE_NE], ne[LIFE_NW], nw[LIFE_SE], ne[LIFE_SW]);
      set_four (between[i * 5 + 1], nw[LIFE_SW], nw[LIFE_SE], sw[LIFE_NW], sw[LIFE_NE]);
      set_four (between[i * 5 + 2], nw[LIFE_SE], ne[LIFE_SW], sw[LIFE_NE], se[LIFE_NW]);
      set_four (between[i * 5 + 3], ne[LIFE_SW], ne[LIFE_SE], se[LIFE_NW], se[LIFE_NE]);
      set_four (between[i * 5 + 4], sw[LIFE_NE], se[LIFE_NW], sw[LIFE_SE], se[LIFE_SW]);
    }
  life_batch_join (store, between, (uint32_t) n * 5, &nines[n * 4]);
}

void
life_batch_find_quarters (const LifeNode *nines, size_t n, LifeNode (*quarters)[4])
{
  for (size_t i = 0; i < n; i++)
    {
      const LifeNode *corners = &nines[i * 4];
      const LifeNode *between = &nines[n * 4 + i * 5];

      set_four (quarters[i * 4], corners[LIFE_NW], between[0], between[1], between[2]);
      set_four (quarters[i * 4 + 1], between[0], corners[LIFE_NE], between[2], between[3]);
      set_four (quarters[i * 4 + 2], between[1], between[2], corners[LIFE_SW], between[4]);
      set_four (quarters[i * 4 + 3], between[2], between[3], between[4], corners[LIFE_SE]);
    }
}
