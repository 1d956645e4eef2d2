/* Remembers the next state for each 3×3 block that a slow transition function has been asked
 * about. Any number of threads may use one at once. */

#pragma once

#include "life-family.h"

/* The neighbours, clockwise. */
typedef enum
{
  LIFE_NORTH,
  LIFE_NORTH_EAST,
  LIFE_EAST,
  LIFE_SOUTH_EAST,
  LIFE_SOUTH,
  LIFE_SOUTH_WEST,
  LIFE_WEST,
  LIFE_NORTH_WEST,
  LIFE_N_NEIGHBOURS,
} LifeNeighbour;

/* Sets of neighbours, with a bit for each. */
#define LIFE_NEIGHBOURS_MOORE 0xffU
#define LIFE_NEIGHBOURS_VON_NEUMANN 0x55U
#define LIFE_NEIGHBOURS_HEXAGONAL 0xddU
#define LIFE_NEIGHBOURS_IN_ROW 0x44U

typedef uint8_t (*LifeTransitionFunc) (gconstpointer data,
                                       uint8_t centre,
                                       const uint8_t ring[LIFE_N_NEIGHBOURS]);

typedef struct LifeTransitionCache LifeTransitionCache;

/* @func reads only the set @neighbours. It is not asked about a block with nothing in it. */
LifeTransitionCache *
life_transition_cache_new (uint32_t neighbours, LifeTransitionFunc func, gconstpointer data);
void life_transition_cache_free (LifeTransitionCache *cache);

/* As a family's next_state() and next_row(). */
uint8_t life_transition_cache_next_state (LifeTransitionCache *cache,
                                          const LifeNeighbourhood *cells);
void life_transition_cache_next_row (LifeTransitionCache *cache,
                                     const LifeNeighbourhood *first,
                                     uint32_t n,
                                     uint8_t *next);
