/* Commands that move through time. They only watch: the timeline's edits are replayed on the way.
 */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>

#define FRAME_TIME (15 * G_TIME_SPAN_MILLISECOND)

/* A jump stops this far short of its target on the way, leaving checkpoints, because the next thing
 * asked for is often a step back. They are powers of two, which keeps HashLife's steps in phase. */
static const int64_t approach[] = { 4096, 256, 16, 0 };

typedef struct
{
  VivDocument *document;
  const LifeMonitor *monitor;
  gboolean made_way;
} Watch;

static gboolean
was_cancelled (const VivDocumentCall *call)
{
  return g_error_matches (*call->error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
}

static gboolean
watch_for_visitors (double fraction, gpointer data)
{
  Watch *watch = data;

  if (!life_monitor_report (watch->monitor, fraction, NULL))
    return FALSE;

  watch->made_way = life_holder_is_wanted (watch->document->holder);
  return !watch->made_way;
}

/* Steps to @target, with no regard to edits. It breaks off whenever memory has to be freed, for
 * another document or for itself. */
static gboolean
run_to (VivDocument *document, const VivDocumentCall *call, LifeBoard *board, int64_t target)
{
  while (board->generation < target)
    {
      const int64_t from = board->generation;
      const uint64_t room = life_store_get_room (document->store);
      Watch watch = { document, call->monitor };

      life_stepper_advance (document->stepper, board, (uint64_t) (target - from),
                            &(LifeMonitor){ watch_for_visitors, &watch }, call->error);
      document->n_generations_run += (uint64_t) (board->generation - from);

      if (watch.made_way && was_cancelled (call))
        viv_document_make_way (document);
      else if (*call->error != NULL && !viv_document_make_room (document, *call->error, room))
        return FALSE;
      g_clear_error (call->error);
    }
  return TRUE;
}

/* Takes @board to the beginning of @era, from the era before it. On failure it stays as it was. */
static gboolean
enter_era (VivDocument *document, const VivDocumentCall *call, LifeBoard *board, VivTimeline *era)
{
  const int64_t generation = viv_timeline_get_generation (era);
  VivTimeline *past = viv_timeline_get_past (era);
  const LifeBoard *known = viv_timeline_find_checkpoint (past, generation);
  g_auto (LifeBoard) before = { 0 };
  g_auto (LifeBoard) after = { 0 };
  uint64_t room;

  if (viv_timeline_dup_board (era, board))
    return TRUE;

  life_board_set (&before, known->generation > board->generation ? known : board);
  if (!run_to (document, call, &before, generation))
    return FALSE;

  do
    {
      g_clear_error (call->error);
      room = life_store_get_room (document->store);
      life_board_set (&after, &before);
      viv_edit_apply (viv_timeline_get_edit (era), &after);
    }
  while (!life_store_check (document->store, call->error) &&
         viv_document_make_room (document, *call->error, room));
  if (*call->error != NULL)
    return FALSE;

  life_board_set (board, &after);
  viv_timeline_add_checkpoint (past, &before);
  viv_timeline_add_checkpoint (era, board);
  viv_document_keep_to_share (document);
  return TRUE;
}

/* Takes @board, which is on @timeline, on to @target. On failure it is still on the timeline. */
static gboolean
follow (VivDocument *document,
        const VivDocumentCall *call,
        VivTimeline *timeline,
        LifeBoard *board,
        int64_t target)
{
  for (;;)
    {
      VivTimeline *next = viv_timeline_find_next_era (timeline, board->generation);

      if (next == NULL || viv_timeline_get_generation (next) > target)
        return run_to (document, call, board, target);
      if (!enter_era (document, call, board, next))
        return FALSE;
    }
}

/* Reports one stretch of a jump as a part of the whole. */
typedef struct
{
  const LifeMonitor *monitor;
  double start;
  double length;
} Stretch;

static gboolean
report_stretch (double fraction, gpointer data)
{
  const Stretch *stretch = data;

  return life_monitor_report (stretch->monitor, stretch->start + stretch->length * fraction, NULL);
}

/* Sets @board to generation @target of @timeline, or on failure to one before it. */
static gboolean
jump (VivDocument *document,
      const VivDocumentCall *call,
      VivTimeline *timeline,
      LifeBoard *board,
      int64_t target)
{
  life_board_set (board, viv_timeline_find_checkpoint (timeline, target));

  const int64_t from = board->generation;

  for (size_t i = 0; i < G_N_ELEMENTS (approach); i++)
    {
      const int64_t stop = target - approach[i];

      /* Past the last generation there can be, the refusal comes at once. */
      if (stop <= board->generation || (target > LIFE_LIMIT && stop < target))
        continue;

      Stretch stretch = { call->monitor,
                          (double) (board->generation - from) / (double) (target - from),
                          (double) (stop - board->generation) / (double) (target - from) };
      const LifeMonitor monitor = { report_stretch, &stretch };
      VivDocumentCall part = *call;

      part.monitor = &monitor;
      follow (document, &part, timeline, board, stop);
      viv_timeline_add_checkpoint (viv_timeline_find_era (timeline, board->generation), board);
      if (*call->error != NULL)
        return FALSE;
    }
  return TRUE;
}

static void
arrive (VivDocument *document, const LifeBoard *board)
{
  life_board_set (&document->now.board, board);
  document->now.last_generation = MAX (document->now.last_generation, board->generation);
  viv_timeline_add_checkpoint (viv_timeline_find_era (document->now.timeline, board->generation),
                               board);
}

void
viv_document_travel (VivDocument *document, const VivDocumentCall *call, int64_t target)
{
  g_auto (LifeBoard) board = { 0 };

  /* Its checkpoint may have been dropped for memory. */
  arrive (document, &document->now.board);

  /* A run forward that fails keeps its last good generation. */
  if (jump (document, call, document->now.timeline, &board, target) ||
      (!was_cancelled (call) && board.generation > document->now.board.generation))
    arrive (document, &board);
}

static int64_t
add_generations (int64_t generation, int64_t count)
{
  return generation + MIN (count, LIFE_LIMIT + 1 - generation);
}

void
viv_document_advance (VivDocument *document, const VivDocumentCall *call)
{
  const int64_t deadline = g_get_monotonic_time () + FRAME_TIME;
  const VivTickPayload *tick = &call->command->tick;
  g_auto (LifeBoard) board = { 0 };
  g_auto (LifeBoard) reached = { 0 };

  life_board_set (&board, &document->now.board);
  do
    {
      follow (document, call, document->now.timeline, &board,
              add_generations (board.generation, tick->count));
      if (!was_cancelled (call))
        life_board_set (&reached, &board);
    }
  while (tick->fill_frame && *call->error == NULL && g_get_monotonic_time () < deadline);

  if (reached.pattern != NULL)
    arrive (document, &reached);
}

void
viv_document_step (VivDocument *document, const VivDocumentCall *call)
{
  viv_document_travel (document, call,
                       add_generations (document->now.board.generation, call->command->count));
}

void
viv_document_back (VivDocument *document, const VivDocumentCall *call)
{
  const int64_t start = viv_timeline_get_start (document->now.timeline)->generation;

  viv_document_travel (document, call,
                       MAX (start, document->now.board.generation - call->command->count));
}

void
viv_document_go_to (VivDocument *document, const VivDocumentCall *call)
{
  const int64_t start = viv_timeline_get_start (document->now.timeline)->generation;

  if (call->command->generation >= start)
    {
      viv_document_travel (document, call, call->command->generation);
      if (was_cancelled (call) && call->command->gesture == 0)
        call->outcome->notice = g_strdup (_ ("Going to that generation was cancelled"));
      return;
    }

  g_autofree char *first = life_count_to_string ((LifeCount) start);

  g_set_error (call->error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED,
               _ ("This pattern starts at generation %s, and nothing before that is known"), first);
}

void
viv_document_reset (VivDocument *document, const VivDocumentCall *call)
{
  life_board_set (&document->now.board, viv_timeline_get_start (document->now.timeline));
}

/* For a timeline that is about to be the document's again: see thin_checkpoints(). */
static gboolean
restore_latest_edit (VivDocument *document, const VivDocumentCall *call, VivTimeline *timeline)
{
  g_auto (LifeBoard) board = { 0 };

  return jump (document, call, timeline, &board, viv_timeline_get_generation (timeline));
}

void
viv_document_discard_later_edits (VivDocument *document, const VivDocumentCall *call)
{
  const int64_t generation = document->now.board.generation;
  VivTimeline *era = viv_timeline_find_era (document->now.timeline, generation);

  if (era == document->now.timeline || !restore_latest_edit (document, call, era))
    return;

  viv_timeline_ref (era);
  viv_timeline_unref (document->now.timeline);
  document->now.timeline = era;
  document->now.last_generation = generation;
}

/* Computes the board of an undo step again, if that was dropped for memory. Making room on the way
 * cannot free @state, as the nearest step always stays. */
static gboolean
restore_board (VivDocument *document, const VivDocumentCall *call, VivUndoState *state)
{
  g_auto (LifeBoard) board = { 0 };

  if (state == NULL || !restore_latest_edit (document, call, state->timeline))
    return FALSE;
  if (state->board.pattern != NULL)
    return TRUE;
  if (!jump (document, call, state->timeline, &board, state->board.generation))
    return FALSE;

  life_board_set (&state->board, &board);
  return TRUE;
}

void
viv_document_undo (VivDocument *document, const VivDocumentCall *call)
{
  if (!restore_board (document, call, g_queue_peek_head (&document->history.undo)))
    return;

  viv_history_undo (&document->history, &document->now);
  viv_document_redefine (document, call, document->before->board.rule);
}

void
viv_document_redo (VivDocument *document, const VivDocumentCall *call)
{
  if (!restore_board (document, call, g_queue_peek_head (&document->history.redo)))
    return;

  viv_history_redo (&document->history, &document->now);
  viv_document_redefine (document, call, document->before->board.rule);
}
