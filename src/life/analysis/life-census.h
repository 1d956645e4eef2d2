/* Runs a board until it settles, and counts what is left. */

#pragma once

#include "life-identify.h"

/* All the objects that have one apgcode. */
typedef struct
{
  char *apgcode;
  uint64_t count;
  LifeKind kind;
  uint64_t period;
  LifePattern *sample; /* one of them, in its phase of fewest cells */
  LifePattern *cells;  /* all of them, where they lie on the settled board */
} LifeCensusEntry;

/* Immutable, with a store of its own, and safe to share between threads. */
typedef struct
{
  LifeBoard board;    /* the first generation that is settled */
  GPtrArray *entries; /* of LifeCensusEntry: the commonest first, then by apgcode */
} LifeCensus;

/* Some seconds, and longer for a large board. */
LifeEffort life_census_get_usual_effort (const LifeBoard *board);

/* Only reads @board, so any thread may call it. Fails with LIFE_ERROR_LIMIT if the board has not
 * settled when the effort runs out, and with LIFE_ERROR_UNSUPPORTED if the rule does not allow it.
 */
LifeCensus *life_census_take (const LifeBoard *board,
                              LifeEffort effort,
                              const LifeMonitor *monitor,
                              GError **error);

/* The same. A gun or puffer fails as soon as it is known for one, and is then described in
 * @identity, which is clear. */
LifeCensus *life_census_take_or_identify (const LifeBoard *board,
                                          LifeEffort effort,
                                          LifeIdentity *identity,
                                          const LifeMonitor *monitor,
                                          GError **error);

LifeCensus *life_census_ref (LifeCensus *census);
void life_census_unref (LifeCensus *census);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCensus, life_census_unref)
