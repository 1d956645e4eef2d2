/* The one memory budget of the process. Stores, engines and jobs lease their memory from it, and
 * when it runs short, those who hold what can be spared give way. Any thread may call these. */

#pragma once

#include "life-memory.h"

/* What can be spared, in the order in which it goes. */
typedef enum
{
  LIFE_SPARE_CACHES,
  LIFE_SPARE_CHECKPOINTS,
  LIFE_SPARE_HISTORY,
} LifeSpare;

uint64_t life_budget_get_limit (void);

/* 0 picks the default. It is for before the work begins, and starts a new peak. */
void life_budget_set_limit (uint64_t limit);

/* Bytes leased: now, and at most. */
uint64_t life_budget_get_used (void);
uint64_t life_budget_get_peak (void);

/* What could be leased with nobody giving way. */
uint64_t life_budget_get_room (void);

/* Has holders give way until there is room for @bytes, and returns whether there is. It may wait
 * for those that are busy. A thread that is inside a holder gets only caches, since its own have to
 * go before anyone's checkpoints. */
gboolean life_budget_make_room (uint64_t bytes);

/* The same for a cache that would like to grow: it gets only the caches of holders long idle. */
void life_budget_wish_for_room (uint64_t bytes);

/* Goes up whenever room runs out. A cache that no holder answers for watches this, and makes
 * itself known while it is large, so that it is given a moment to shrink. */
uint32_t life_budget_count_shortages (void);
void life_budget_note_large_cache (void);

/* Sets LIFE_ERROR_MEMORY, with a message that names @limit. */
void life_budget_set_error (GError **error, uint64_t limit);

/* A part of the budget, for one thread at a time. Start from { 0 }. */
typedef struct
{
  uint64_t bytes;
} LifeLease;

/* Makes room if it has to. On failure the lease stays as it was. Shrinking never fails. */
gboolean life_lease_resize (LifeLease *lease, uint64_t bytes);

/* For what grows in small steps: leases at least @bytes, and seldom has to ask. */
gboolean life_lease_cover (LifeLease *lease, uint64_t bytes, GError **error);

void life_lease_clear (LifeLease *lease);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeLease, life_lease_clear)

/* One that keeps memory which it could spare, such as a document. */
typedef struct LifeHolder LifeHolder;

/* Frees some of @what, and returns FALSE if there was none. It runs on the thread that needs the
 * room, while nobody is inside the holder. */
typedef gboolean (*LifeSpareFunc) (LifeSpare what, gpointer data);

/* The caller is inside the new holder, and is outside one that it frees. */
LifeHolder *life_holder_new (LifeSpareFunc spare, gpointer data);
void life_holder_free (LifeHolder *holder);

/* The owner touches what it holds only between these two, which may nest. */
void life_holder_enter (LifeHolder *holder);
void life_holder_leave (LifeHolder *holder);

/* Whether another thread is waiting for the owner to leave. */
gboolean life_holder_is_wanted (const LifeHolder *holder);
