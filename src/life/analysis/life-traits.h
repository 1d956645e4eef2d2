/* The finer points of a pattern that has been identified. */

#pragma once

#include "life-identify.h"
#include "life-isotropic.h"

/* The cells of an oscillator that have one period. */
typedef struct
{
  uint64_t period;
  LifePattern *cells; /* in a store of the traits' own */
} LifePeriodLayer;

/* Start from { 0 }. What does not apply, or could not be found, stays 0. */
typedef struct
{
  /* The generations until the pattern is first itself again, turned or reflected if need be. */
  uint64_t mod;

  /* Of the cells that are ever alive, the share that change; and that have the full period. */
  gboolean has_volatility;
  double volatility;
  double strict_volatility;

  GArray *period_map; /* of LifePeriodLayer, the shortest period first */

  /* The pattern does the same under just those isotropic rules that agree with its own on the
   * transitions in @needed. These are the least and the greatest of them. */
  LifeRule *min_rule;
  LifeRule *max_rule;
  LifeIsotropic needed;
} LifeTraits;

/* @identity is that of @board, which is only read. Of @effort only the time counts, and running out
 * of it is no error. */
gboolean life_traits_measure (const LifeBoard *board,
                              const LifeIdentity *identity,
                              LifeEffort effort,
                              LifeTraits *traits,
                              const LifeMonitor *monitor,
                              GError **error);

void life_traits_clear (LifeTraits *traits);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeTraits, life_traits_clear)
