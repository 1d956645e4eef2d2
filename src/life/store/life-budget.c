/* Leases are counted with atomics, so only a shortage takes the lock.
 *
 * The thread that is short of room frees it itself, as a visitor: it waits until a holder's owner
 * has left, and calls the holder's function. So an idle holder needs no thread of its own. An owner
 * that runs short in the middle of its work cannot leave, and is passed over; two such owners would
 * otherwise wait for each other. */

#include "life-budget.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

/* Leases this small are never refused, so that a full budget does not stop a click. */
#define SMALL_LEASE (LIFE_MIB / 4)

/* The main loop may not wait for room, and overdraws by up to this share of the limit instead. */
#define OVERDRAFT_DIVISOR 8

#define OWNER_PATIENCE G_TIME_SPAN_SECOND
#define CACHE_PATIENCE (30 * G_TIME_SPAN_MILLISECOND)
#define LONG_IDLE (2 * G_TIME_SPAN_SECOND)

struct LifeHolder
{
  GList link;
  LifeSpareFunc spare;
  gpointer data;
  atomic_uint n_visitors;
  gboolean occupied;
  gboolean stuck;    /* the owner cannot be expected to leave soon */
  uint32_t n_nested; /* the owner's own */
  int64_t left_at;
};

static struct
{
  _Atomic (uint64_t) limit;
  _Atomic (uint64_t) used;
  _Atomic (uint64_t) peak;
  _Atomic (uint64_t) unmappable; /* the part of the limit that the address space has no room for */
  atomic_uint n_shortages;
  atomic_bool has_loose_cache; /* one has been seen since the last shortage */

  GMutex mutex;
  GCond changed;
  GQueue holders;
} budget;

static _Thread_local LifeHolder *entered;

uint64_t
life_budget_get_limit (void)
{
  const uint64_t limit = budget.limit;

  return limit > 0 ? limit : life_memory_get_default_budget ();
}

void
life_budget_set_limit (uint64_t limit)
{
  budget.limit = limit;
  budget.peak = life_budget_get_used ();
}

uint64_t
life_budget_get_used (void)
{
  return budget.used;
}

uint64_t
life_budget_get_peak (void)
{
  return budget.peak;
}

uint32_t
life_budget_count_shortages (void)
{
  return budget.n_shortages;
}

void
life_budget_note_large_cache (void)
{
  if (entered == NULL && !budget.has_loose_cache)
    budget.has_loose_cache = TRUE;
}

static uint64_t
subtract (uint64_t a, uint64_t b)
{
  return a - MIN (a, b);
}

static uint64_t
get_ceiling (void)
{
  return subtract (life_budget_get_limit (), budget.unmappable);
}

uint64_t
life_budget_get_room (void)
{
  return subtract (get_ceiling (), budget.used);
}

static gboolean
has_room (uint64_t bytes)
{
  budget.unmappable =
      subtract (subtract (life_budget_get_limit (), budget.used), life_memory_get_address_room ());
  return life_budget_get_room () >= bytes;
}

void
life_budget_set_error (GError **error, uint64_t limit)
{
  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY,
               /* Translators: %s is an amount of memory, such as "64.0 MiB". */
               _ ("The pattern does not fit in the memory budget of %s"), size);
}

/* Called with the lock, which it drops meanwhile. Returns whether anything was freed. */
static gboolean
visit (LifeHolder *holder, LifeSpare what)
{
  const int64_t deadline = g_get_monotonic_time () + OWNER_PATIENCE;
  gboolean spared = FALSE;

  holder->n_visitors++;
  while (holder->occupied && !holder->stuck)
    if (!g_cond_wait_until (&budget.changed, &budget.mutex, deadline))
      holder->stuck = holder->occupied;

  if (!holder->occupied)
    {
      holder->occupied = TRUE;
      g_mutex_unlock (&budget.mutex);
      spared = holder->spare (what, holder->data);
      g_mutex_lock (&budget.mutex);
      holder->occupied = holder->stuck = FALSE;
    }

  holder->n_visitors--;
  g_cond_broadcast (&budget.changed);
  return spared;
}

/* Asks each holder once, until there is room. Returns whether anything was freed. */
static gboolean
go_round (LifeSpare what, uint64_t bytes, gboolean only_idle)
{
  const int64_t long_ago = g_get_monotonic_time () - LONG_IDLE;
  gboolean spared = FALSE;

  g_mutex_lock (&budget.mutex);
  for (const GList *link = budget.holders.head; link && !has_room (bytes); link = link->next)
    {
      LifeHolder *holder = link->data;

      if (holder != entered && (!only_idle || (!holder->occupied && holder->left_at < long_ago)))
        spared |= visit (holder, what);
    }
  g_mutex_unlock (&budget.mutex);
  return spared;
}

static void
set_stuck (LifeHolder *holder, gboolean stuck)
{
  if (holder == NULL)
    return;

  g_mutex_lock (&budget.mutex);
  holder->stuck = stuck;
  g_cond_broadcast (&budget.changed);
  g_mutex_unlock (&budget.mutex);
}

gboolean
life_budget_make_room (uint64_t bytes)
{
  if (has_room (bytes))
    return TRUE;

  budget.n_shortages++;
  set_stuck (entered, TRUE);
  go_round (LIFE_SPARE_CACHES, bytes, FALSE);
  set_stuck (entered, FALSE);

  /* Side jobs drop their caches when they next see the count of shortages. */
  if (!has_room (bytes) && atomic_exchange (&budget.has_loose_cache, FALSE))
    g_usleep (CACHE_PATIENCE);

  for (LifeSpare what = LIFE_SPARE_CHECKPOINTS; entered == NULL && what <= LIFE_SPARE_HISTORY;)
    if (!go_round (what, bytes, FALSE))
      what++;
  return has_room (bytes);
}

void
life_budget_wish_for_room (uint64_t bytes)
{
  if (life_budget_get_room () < bytes)
    go_round (LIFE_SPARE_CACHES, bytes, TRUE);
}

static gboolean
take (uint64_t bytes, uint64_t ceiling)
{
  uint64_t used = budget.used;
  uint64_t peak = budget.peak;

  do
    if (bytes > subtract (ceiling, used))
      return FALSE;
  while (!atomic_compare_exchange_weak (&budget.used, &used, used + bytes));

  /* What malloc() keeps is in nobody's lease, which matters once the budget begins to fill. */
  const uint64_t mark = life_budget_get_limit () / 4;

  if (peak <= mark && used + bytes > mark)
    life_memory_keep_heap_small ();

  while (peak < used + bytes && !atomic_compare_exchange_weak (&budget.peak, &peak, used + bytes))
    continue;
  return TRUE;
}

static gboolean
grow (uint64_t extra, uint64_t total)
{
  const uint64_t limit = life_budget_get_limit ();

  if (total <= SMALL_LEASE)
    return take (extra, UINT64_MAX);

  /* Nobody gives way to what could never fit. */
  if (total > limit)
    return FALSE;
  if (has_room (extra) && take (extra, get_ceiling ()))
    return TRUE;
  if (g_main_context_is_owner (g_main_context_default ()))
    return take (extra, get_ceiling () + limit / OVERDRAFT_DIVISOR);

  /* Another thread may take the room first. */
  while (life_budget_make_room (extra))
    if (take (extra, get_ceiling ()))
      return TRUE;
  return FALSE;
}

gboolean
life_lease_resize (LifeLease *lease, uint64_t bytes)
{
  if (bytes < lease->bytes)
    budget.used -= lease->bytes - bytes;
  else if (bytes > lease->bytes && !grow (bytes - lease->bytes, bytes))
    return FALSE;

  lease->bytes = bytes;
  return TRUE;
}

gboolean
life_lease_cover (LifeLease *lease, uint64_t bytes, GError **error)
{
  if (bytes <= lease->bytes || life_lease_resize (lease, bytes + MIN (bytes / 8, LIFE_MIB)))
    return TRUE;

  life_budget_set_error (error, life_budget_get_limit ());
  return FALSE;
}

void
life_lease_clear (LifeLease *lease)
{
  /* What malloc() keeps for later would be in nobody's lease. */
  if (lease->bytes > life_budget_get_limit () / 64)
    life_memory_trim_heap ();
  life_lease_resize (lease, 0);
}

LifeHolder *
life_holder_new (LifeSpareFunc spare, gpointer data)
{
  LifeHolder *holder = g_new (LifeHolder, 1);

  *holder = (LifeHolder){ { holder }, spare, data, .occupied = TRUE };
  entered = holder;
  g_mutex_lock (&budget.mutex);
  g_queue_push_tail_link (&budget.holders, &holder->link);
  g_mutex_unlock (&budget.mutex);
  return holder;
}

static void
wait_for_visitors (const LifeHolder *holder)
{
  while (holder->occupied || holder->n_visitors > 0)
    g_cond_wait (&budget.changed, &budget.mutex);
}

void
life_holder_free (LifeHolder *holder)
{
  g_mutex_lock (&budget.mutex);
  wait_for_visitors (holder);
  g_queue_unlink (&budget.holders, &holder->link);
  g_mutex_unlock (&budget.mutex);
  g_free (holder);
}

void
life_holder_enter (LifeHolder *holder)
{
  if (entered == holder)
    {
      holder->n_nested++;
      return;
    }

  g_mutex_lock (&budget.mutex);
  wait_for_visitors (holder);
  holder->occupied = TRUE;
  g_mutex_unlock (&budget.mutex);
  entered = holder;
}

void
life_holder_leave (LifeHolder *holder)
{
  if (holder->n_nested > 0)
    {
      holder->n_nested--;
      return;
    }

  entered = NULL;
  g_mutex_lock (&budget.mutex);
  holder->occupied = holder->stuck = FALSE;
  holder->left_at = g_get_monotonic_time ();
  if (holder->n_visitors > 0)
    g_cond_broadcast (&budget.changed);
  g_mutex_unlock (&budget.mutex);
}

gboolean
life_holder_is_wanted (const LifeHolder *holder)
{
  return holder->n_visitors > 0;
}
