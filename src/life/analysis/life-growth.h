/* Notices that a board is a gun or a puffer, or has become one. */

#pragma once

#include "life-identity.h"
#include "life-search.h"

/* Start from { 0 }. */
typedef struct
{
  LifeIdentity identity; /* unknown until growth is found */

  /*< private >*/
  GArray *populations; /* at even intervals, with no gap, up to the generation @sampled */
  int64_t sampled;
  LifeCount earlier[2];
} LifeGrowth;

/* Whether @board is worth watching. Ask once at each checkpoint. */
gboolean
life_growth_is_likely (LifeGrowth *growth, const LifeSearch *search, const LifeBoard *board);

/* Advances @board, which is, and looks for growth on the way. Returns FALSE if it found some, or if
 * the search stopped. */
gboolean
life_growth_watch (LifeGrowth *growth, LifeSearch *search, LifeBoard *board, uint64_t generations);

/* If growth was found, moves it to @identity, which is clear. */
gboolean life_growth_take_identity (LifeGrowth *growth, LifeIdentity *identity);

void life_growth_clear (LifeGrowth *growth);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeGrowth, life_growth_clear)
