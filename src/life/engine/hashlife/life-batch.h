/* HashLife's look-ups, for a batch of nodes of one level at once, so that cache misses overlap and
 * threads can share them. */

#pragma once

#include "life-store-private.h"
#include "life-thread-pool.h"

#define LIFE_MAX_BATCH 1024

/* Squares whose results are wanted. */
typedef struct
{
  LifeNode *nodes;   /* each is replaced by its result */
  uint16_t *unknown; /* the places of those that are not yet */
  uint32_t n_unknown;
  uint8_t key;     /* that the results must have */
  uint8_t *strays; /* of each result */
} LifeQuestions;

typedef struct LifeJoiner LifeJoiner;

/* @threads has to outlive it. */
LifeJoiner *life_joiner_new (LifeThreadPool *threads);
void life_joiner_free (LifeJoiner *self);

/* Asks about the nine overlapping squares of half the side in each of @nodes, row by row. */
void life_joiner_ask_nines (
    LifeJoiner *self, LifeStore *store, const LifeNode *nodes, uint32_t n, LifeQuestions *nines);

/* Asks about the four overlapping squares of two by two in each of @n nines. */
void life_joiner_ask_fours (
    LifeJoiner *self, LifeStore *store, const LifeNode *nines, uint32_t n, LifeQuestions *fours);

/* The middles of the same four, where the nines are above the leaves. */
void life_joiner_find_middles (
    LifeJoiner *self, LifeStore *store, const LifeNode *nines, uint32_t n, LifeNode *middles);

/* The nodes whose children are each of @n fours. */
void life_joiner_join (
    LifeJoiner *self, LifeStore *store, const LifeNode *fours, uint32_t n, LifeNode *nodes);

/* Where, among nines, the child @quadrant of the overlapping square @four lies. */
static inline uint32_t
life_get_place_in_nines (uint32_t four, uint32_t quadrant)
{
  return four / 4 * 9 + (four / 2 % 2 + quadrant / 2) * 3 + four % 2 + quadrant % 2;
}
