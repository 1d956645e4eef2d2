/* A batch is cut into chunks, and a chunk's look-ups go through three passes: hash and fetch the
 * buckets, guess and fetch the records, and check the guesses. None has a branch that depends on
 * the data, and none changes the store but for a flag, so any thread can take a chunk. Nine in ten
 * look-ups end there. The writer then makes the nodes that were not found, in a fixed order. */

#include "life-batch.h"

#include <stdalign.h>

#define CHUNK 32

/* A smaller batch is over before another thread could be of use. */
#define MIN_SHARED (6 * CHUNK)

#define INLINE static inline __attribute__ ((always_inline))

typedef enum
{
  TASK_NINES,
  TASK_FOURS,
  TASK_MIDDLES,
  TASK_JOIN,
} Task;

typedef struct
{
  LifeNode children[4];
  uint32_t hash;
  uint32_t place;
} Lookup;

/* What is left to do. Each list has room for an entry that is written and not counted. */
typedef struct
{
  alignas (64) uint32_t n_missing;
  uint32_t n_unknown;
  uint16_t unknown[CHUNK * 9 + 1];
  Lookup missing[CHUNK * 5 + 1];
} Chunk;

typedef struct
{
  Task task;
  LifeStore *store;
  const LifeNode *in;
  uint32_t n;
  LifeQuestions *out;
  Chunk *chunks;
} Job;

struct LifeJoiner
{
  LifeThreadPool *threads;
  Chunk chunks[LIFE_MAX_BATCH / CHUNK];
};

/* A chunk under way. It has copies of what it needs, so that they stay in registers. */
typedef struct
{
  LifePool pool;
  LifeNode *nodes;
  uint8_t *strays;
  Chunk *chunk;
  Lookup *lookups;
  uint32_t key;
  uint32_t n_lookups;
  uint32_t n_unknown;
  uint8_t *no_flag;
} Pass;

LifeJoiner *
life_joiner_new (LifeThreadPool *threads)
{
  LifeJoiner *self = g_aligned_alloc (1, sizeof (LifeJoiner), alignof (LifeJoiner));

  self->threads = threads;
  return self;
}

void
life_joiner_free (LifeJoiner *self)
{
  g_aligned_free (self);
}

INLINE LifeRecord *
get_record (const Pass *pass, LifeNode node)
{
  return life_pool_get (&pass->pool, node, LIFE_RECORD_SHIFT);
}

INLINE void
look_up (Pass *pass, uint32_t place, LifeNode nw, LifeNode ne, LifeNode sw, LifeNode se)
{
  const uint32_t hash = life_node_hash ((LifeNode[]){ nw, ne, sw, se });

  __builtin_prefetch (life_table_get_bucket (&pass->pool.table, hash));
  pass->nodes[place] = LIFE_NODE_EMPTY;
  pass->lookups[pass->n_lookups] = (Lookup){ { nw, ne, sw, se }, hash, place };
  pass->n_lookups += (nw | ne | sw | se) != LIFE_NODE_EMPTY;
}

/* Puts the result of @node at @place if that is known, and otherwise the node itself. */
INLINE void
recall (Pass *pass, uint32_t place, LifeNode node, LifeRecord *record, uint32_t is_right)
{
  const uint32_t known = (record->result_key == pass->key) & is_right;
  const uint32_t is_news = known & ~__atomic_load_n (&record->reused, __ATOMIC_RELAXED);

  /* Writing a flag that is set already would take its cache line from the other cores. */
  __atomic_store_n (is_news != 0 ? &record->reused : pass->no_flag, TRUE, __ATOMIC_RELAXED);
  pass->nodes[place] = node ^ ((node ^ record->result) & -known);
  pass->strays[place] = record->strays;
  pass->chunk->unknown[pass->n_unknown] = (uint16_t) place;
  pass->n_unknown += (known | (is_right & (node == LIFE_NODE_EMPTY))) ^ 1;
}

INLINE void
start_nines (Pass *pass, const LifeNode *nodes, uint32_t start, uint32_t end)
{
  for (uint32_t i = start; i < end; i++)
#pragma GCC unroll 4
    for (uint32_t j = 0; j < 4; j++)
      __builtin_prefetch (get_record (pass, get_record (pass, nodes[i])->children[j]));

  for (uint32_t i = start; i < end; i++)
    {
      const LifeNode *children = get_record (pass, nodes[i])->children;
      LifeRecord *const corners[4] = {
        get_record (pass, children[LIFE_NW]),
        get_record (pass, children[LIFE_NE]),
        get_record (pass, children[LIFE_SW]),
        get_record (pass, children[LIFE_SE]),
      };
      const LifeNode *nw = corners[LIFE_NW]->children;
      const LifeNode *ne = corners[LIFE_NE]->children;
      const LifeNode *sw = corners[LIFE_SW]->children;
      const LifeNode *se = corners[LIFE_SE]->children;

      look_up (pass, i * 9 + 1, nw[LIFE_NE], ne[LIFE_NW], nw[LIFE_SE], ne[LIFE_SW]);
      look_up (pass, i * 9 + 3, nw[LIFE_SW], nw[LIFE_SE], sw[LIFE_NW], sw[LIFE_NE]);
      look_up (pass, i * 9 + 4, nw[LIFE_SE], ne[LIFE_SW], sw[LIFE_NE], se[LIFE_NW]);
      look_up (pass, i * 9 + 5, ne[LIFE_SW], ne[LIFE_SE], se[LIFE_NW], se[LIFE_NE]);
      look_up (pass, i * 9 + 7, sw[LIFE_NE], se[LIFE_NW], sw[LIFE_SE], se[LIFE_SW]);
#pragma GCC unroll 4
      for (uint32_t j = 0; j < 4; j++)
        recall (pass, i * 9 + j / 2 * 6 + j % 2 * 2, children[j], corners[j], TRUE);
    }
}

INLINE void
start_fours (Pass *pass, const LifeNode *nines, uint32_t start, uint32_t end, gboolean middles)
{
  for (uint32_t i = start * 9; middles && i < end * 9; i++)
    __builtin_prefetch (get_record (pass, nines[i]));

  for (uint32_t i = start; i < end; i++)
#pragma GCC unroll 4
    for (uint32_t four = 0; four < 4; four++)
      {
        LifeNode children[4];

#pragma GCC unroll 4
        for (uint32_t j = 0; j < 4; j++)
          {
            children[j] = nines[i * 9 + life_get_place_in_nines (four, j)];
            if (middles)
              children[j] = get_record (pass, children[j])->children[3 - j];
          }
        look_up (pass, i * 4 + four, children[0], children[1], children[2], children[3]);
      }
}

INLINE void
finish_lookups (Pass *pass, gboolean wants_results)
{
  LifeNode guesses[CHUNK * 5];
  uint32_t n_missing = 0;

  for (uint32_t i = 0; i < pass->n_lookups; i++)
    {
      guesses[i] = life_table_guess (&pass->pool.table, pass->lookups[i].hash);
      __builtin_prefetch (get_record (pass, guesses[i]));
    }

  for (uint32_t i = 0; i < pass->n_lookups; i++)
    {
      const Lookup *lookup = &pass->lookups[i];
      LifeRecord *record = get_record (pass, guesses[i]);
      uint64_t wanted[2];
      uint64_t found[2];

      memcpy (wanted, lookup->children, sizeof wanted);
      memcpy (found, record->children, sizeof found);

      const uint32_t is_right = ((wanted[0] ^ found[0]) | (wanted[1] ^ found[1])) == 0;

      if (wants_results)
        recall (pass, lookup->place, guesses[i], record, is_right);
      else
        pass->nodes[lookup->place] = guesses[i];
      pass->chunk->missing[n_missing] = *lookup;
      n_missing += is_right ^ 1;
    }
  pass->chunk->n_missing = n_missing;
  pass->chunk->n_unknown = pass->n_unknown;
}

static void
read_chunk (const Job *job, uint32_t start, Chunk *chunk)
{
  const uint32_t end = MIN (start + CHUNK, job->n);
  const size_t n_each = job->task == TASK_NINES ? 9 : 4;
  const LifeNode *in = job->in;
  Lookup lookups[CHUNK * 5];
  uint8_t no_flag;
  Pass pass = {
    job->store->nodes, job->out->nodes, job->out->strays, chunk, lookups, job->out->key, 0, 0,
    &no_flag
  };

  /* Empty squares are never looked up. */
  if (pass.strays != NULL)
    memset (pass.strays + start * n_each, 0, (end - start) * n_each);

  if (job->task == TASK_NINES)
    start_nines (&pass, in, start, end);
  else if (job->task == TASK_FOURS)
    start_fours (&pass, in, start, end, FALSE);
  else if (job->task == TASK_MIDDLES)
    start_fours (&pass, in, start, end, TRUE);
  else
    for (size_t i = start; i < end; i++)
      look_up (&pass, i, in[i * 4], in[i * 4 + 1], in[i * 4 + 2], in[i * 4 + 3]);

  if (job->out->unknown != NULL)
    finish_lookups (&pass, TRUE);
  else
    finish_lookups (&pass, FALSE);
}

static void
read_chunks (uint32_t worker, uint32_t start, uint32_t end, gpointer data)
{
  const Job *job = data;

  for (uint32_t i = start; i < end; i++)
    read_chunk (job, i * CHUNK, &job->chunks[i]);
}

static void
write_chunk (const Job *job, const Chunk *chunk)
{
  LifeQuestions *out = job->out;

  for (const Lookup *lookup = chunk->missing; lookup < chunk->missing + chunk->n_missing; lookup++)
    out->nodes[lookup->place] = life_store_intern_node (job->store, lookup->children, lookup->hash);

  if (out->unknown != NULL)
    memcpy (out->unknown + out->n_unknown, chunk->unknown, chunk->n_unknown * sizeof (uint16_t));
  out->n_unknown += chunk->n_unknown;
}

static void
run (LifeJoiner *self, Job *job)
{
  const uint32_t n_chunks = (job->n + CHUNK - 1) / CHUNK;

  job->chunks = self->chunks;
  job->out->n_unknown = 0;
  if (job->n < MIN_SHARED)
    {
      for (uint32_t i = 0; i < n_chunks; i++)
        {
          read_chunk (job, i * CHUNK, self->chunks);
          write_chunk (job, self->chunks);
        }
      return;
    }

  life_thread_pool_run (self->threads, n_chunks, 1, read_chunks, job);
  for (uint32_t i = 0; i < n_chunks; i++)
    {
      for (uint32_t j = 0; i + 1 < n_chunks && j < self->chunks[i + 1].n_missing; j++)
        __builtin_prefetch (
            life_table_get_bucket (&job->store->nodes.table, self->chunks[i + 1].missing[j].hash),
            1);
      write_chunk (job, &self->chunks[i]);
    }
}

void
life_joiner_ask_nines (
    LifeJoiner *self, LifeStore *store, const LifeNode *nodes, uint32_t n, LifeQuestions *nines)
{
  run (self, &(Job){ TASK_NINES, store, nodes, n, nines });
}

void
life_joiner_ask_fours (
    LifeJoiner *self, LifeStore *store, const LifeNode *nines, uint32_t n, LifeQuestions *fours)
{
  run (self, &(Job){ TASK_FOURS, store, nines, n, fours });
}

void
life_joiner_find_middles (
    LifeJoiner *self, LifeStore *store, const LifeNode *nines, uint32_t n, LifeNode *middles)
{
  run (self, &(Job){ TASK_MIDDLES, store, nines, n, &(LifeQuestions){ middles } });
}

void
life_joiner_join (
    LifeJoiner *self, LifeStore *store, const LifeNode *fours, uint32_t n, LifeNode *nodes)
{
  run (self, &(Job){ TASK_JOIN, store, fours, n, &(LifeQuestions){ nodes } });
}
