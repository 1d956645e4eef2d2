/* A board seen as objects, each of which repeats by itself. */

#pragma once

#include "life-builder.h"
#include "life-cycle.h"
#include "life-envelope.h"

typedef struct
{
  LifeCycle *cycle;
  LifeWalker anchor; /* where the origin of the cycle's phases lies on the grid */
} LifeObject;

typedef struct
{
  GArray *objects; /* of LifeObject, which may be groups that merely stand close */
  LifeBoard board; /* on which each is in its first phase */
  uint64_t window; /* for how many generations they are known to keep apart */
  LifeLease lease;
} LifeAsh;

/* With no objects yet. */
LifeAsh *life_ash_new (uint64_t window);

/* Advances @board by @lead generations, an even number, and then by @window; or fewer if the search
 * stops. Returns what it was made of between the two, or NULL unless all of that repeats within the
 * window. Ships may yet hit something. */
LifeAsh *life_ash_find (LifeSearch *search, LifeBoard *board, uint64_t lead, uint64_t window);
void life_ash_free (LifeAsh *ash);

/* Whether the objects, run on or back by themselves, give the cells of @board. */
gboolean life_ash_matches (LifeSearch *search, const LifeAsh *ash, const LifeBoard *board);

/* Draws the object as it is @age generations after its first phase. Fails if that is out of range.
 */
gboolean life_object_draw (const LifeObject *object,
                           const LifeGround *ground,
                           int64_t age,
                           LifeBuilder *builder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeAsh, life_ash_free)
