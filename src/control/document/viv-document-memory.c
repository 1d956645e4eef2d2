/* What a document does without when memory is short: its caches, then its checkpoints, then its
 * oldest undo steps. The boards of undo steps count as checkpoints, since the timeline can compute
 * them again. */

#include "viv-document-private.h"

/* However much room there is, more checkpoints than this save little time. */
#define MAX_CHECKPOINT_SIZE (1024 * LIFE_MIB)

/* A share of the budget too small to be worth an undo step, or another try at a command. */
#define TRIFLE_DIVISOR 128

static uint64_t
get_trifle (const VivDocument *document)
{
  return life_store_get_budget (document->store) / TRIFLE_DIVISOR;
}

static gboolean
drop_caches (VivDocument *document)
{
  if (document->has_no_caches)
    return FALSE;

  life_stepper_free (document->stepper);
  document->stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  life_store_collect (document->store);
  document->has_no_caches = TRUE;
  return TRUE;
}

/* Boards of one generation share most of their cells, so they stay or go together. */
typedef struct
{
  int64_t now;
  int64_t edited_at; /* the board of the latest edit stays, for recovery to write */
  GArray *distances; /* int64_t: from now, of the generations that have a board */
} Thinning;

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  return (*(const int64_t *) a > *(const int64_t *) b) -
         (*(const int64_t *) a < *(const int64_t *) b);
}

static gboolean
note_generation (int64_t generation, gpointer data)
{
  Thinning *thinning = data;
  const int64_t distance = ABS (generation - thinning->now);

  if (distance > 0 && generation != thinning->edited_at)
    g_array_append_val (thinning->distances, distance);
  return TRUE;
}

static gboolean
keeps_generation (int64_t generation, gpointer data)
{
  const Thinning *thinning = data;
  const int64_t distance = ABS (generation - thinning->now);
  guint place = 0;

  return generation == thinning->edited_at ||
         !g_array_binary_search (thinning->distances, &distance, compare_distances, &place) ||
         (place % 2 == 0 && thinning->distances->len > 1);
}

static void
filter_boards (VivDocument *document, VivKeepFunc keep, Thinning *thinning)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  viv_timeline_filter_checkpoints (document->now.timeline, seen, keep, thinning);
  viv_timeline_filter_checkpoints (document->saved.timeline, seen, keep, thinning);
  viv_history_filter_boards (&document->history, seen, keep, thinning);
}

/* Drops every other one. Done again and again, that leaves them dense only near the present. */
static gboolean
thin_checkpoints (VivDocument *document)
{
  g_autoptr (GArray) distances = g_array_new (FALSE, FALSE, sizeof (int64_t));
  Thinning thinning = { document->now.board.generation,
                        viv_timeline_get_generation (document->now.timeline), distances };
  guint n_distinct = 0;

  filter_boards (document, note_generation, &thinning);
  if (distances->len == 0)
    return FALSE;

  g_array_sort (distances, compare_distances);

  int64_t *sorted = &g_array_index (distances, int64_t, 0);

  for (guint i = 0; i < distances->len; i++)
    if (i == 0 || sorted[i] != sorted[n_distinct - 1])
      sorted[n_distinct++] = sorted[i];
  g_array_set_size (distances, n_distinct);

  filter_boards (document, keeps_generation, &thinning);
  life_store_collect (document->store);
  return TRUE;
}

static void
list_patterns (const VivUndoState *state, GPtrArray *patterns)
{
  if (state == NULL)
    return;

  g_ptr_array_add (patterns, state->board.pattern);
  g_ptr_array_add (patterns, state->selection);
  g_ptr_array_add (patterns, state->layers.held);
  g_ptr_array_add (patterns, state->layers.under);
  for (VivTimeline *era = state->timeline; era != NULL; era = viv_timeline_get_past (era))
    {
      g_ptr_array_add (patterns, viv_timeline_get_edit (era)->board.pattern);
      g_ptr_array_add (patterns, viv_timeline_get_edit (era)->mask);
    }
}

/* Collects, and returns what forgetting all the steps that may go would free, at most. */
static uint64_t
measure_history (VivDocument *document)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  g_ptr_array_add (kept, document->floating);
  list_patterns (&document->now, kept);
  list_patterns (&document->saved, kept);
  list_patterns (g_queue_peek_head (&document->history.undo), kept);
  list_patterns (g_queue_peek_head (&document->history.redo), kept);

  const uint64_t needed =
      life_store_collect_and_measure (document->store, (LifePattern **) kept->pdata, kept->len);

  return life_store_get_pinned_size (document->store) - needed;
}

/* Forgets the oldest steps, if the history takes more than @allowance. */
static gboolean
shorten_history (VivDocument *document, uint64_t allowance)
{
  if (!viv_history_can_shorten (&document->history) || measure_history (document) <= allowance)
    return FALSE;

  viv_history_shorten (&document->history);
  life_store_collect (document->store);
  return TRUE;
}

/* Caches count only in their own round. A busy document has new ones at each visit, and would keep
 * the later rounds going for ever. */
static gboolean
spare (VivDocument *document, LifeSpare what)
{
  const gboolean had_caches = drop_caches (document);

  if (what == LIFE_SPARE_CACHES)
    return had_caches;
  if (thin_checkpoints (document))
    return TRUE;
  return what == LIFE_SPARE_HISTORY && shorten_history (document, get_trifle (document));
}

gboolean
viv_document_spare (LifeSpare what, gpointer data)
{
  VivDocument *document = data;

  return life_store_shares_budget (document->store) && spare (document, what);
}

void
viv_document_make_way (VivDocument *document)
{
  document->has_no_caches = FALSE;
  life_holder_leave (document->holder);
  life_holder_enter (document->holder);
  document->has_no_caches = FALSE;
}

gboolean
viv_document_make_room (VivDocument *document, const GError *error, uint64_t room_before)
{
  LifeStore *store = document->store;

  if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_MEMORY))
    return FALSE;

  document->has_no_caches = FALSE;
  drop_caches (document);

  /* How much is needed is not known, so each try has half as much again as the last. */
  const uint64_t enough = room_before + get_trifle (document);
  const uint64_t wanted = enough + room_before / 2 + 4 * get_trifle (document);

  if (life_store_get_room (store) <= enough && life_store_shares_budget (store))
    {
      life_holder_leave (document->holder);
      life_budget_make_room (wanted);
      life_holder_enter (document->holder);
    }
  else if (life_store_get_room (store) <= enough)
    {
      while (life_store_get_room (store) < wanted && spare (document, LIFE_SPARE_HISTORY))
        continue;
    }

  document->has_no_caches = FALSE;
  return life_store_get_room (store) > enough;
}

/* With no shortage at all, checkpoints keep to a third of the room and the history to half of the
 * budget, as stepping is slow in what little they would leave. */
void
viv_document_keep_to_share (VivDocument *document)
{
  LifeStore *store = document->store;
  const uint64_t budget = life_store_get_budget (store);
  const uint64_t floor = MIN (document->least_pinned, life_store_get_pinned_size (store));
  const uint64_t share = MIN ((budget - floor) / 3, MAX (MAX_CHECKPOINT_SIZE, floor));

  document->least_pinned = floor;
  if (life_store_get_pinned_size (store) <= floor + share)
    return;

  while (thin_checkpoints (document))
    if (life_store_get_pinned_size (store) <= floor + share / 4 * 3)
      return;

  while (shorten_history (document, budget / 2))
    continue;
  document->least_pinned = life_store_get_pinned_size (store);
}

void
viv_document_tidy (VivDocument *document)
{
  life_holder_enter (document->holder);
  life_store_tidy (document->store);
  viv_document_keep_to_share (document);
  life_holder_leave (document->holder);
}
