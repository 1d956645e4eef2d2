/* Commands that move through time. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>

#define FRAME_TIME (15 * G_TIME_SPAN_MILLISECOND)

/* HashLife may leap over a longer way forward, and stops would spoil its powers of two. */
#define MAX_SEEK_WITH_STOPS 100000

/* A seek stops this far short of its target on the way, leaving checkpoints, because the next
 * thing asked for is often a step back. */
static const int64_t approach[] = { 4096, 256, 16, 0 };

static gboolean
was_cancelled (const VivDocumentCall *call)
{
  return g_error_matches (*call->error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
}

static void
arrive (VivDocument *document, const LifeBoard *board)
{
  life_board_set (&document->now.board, board);
  document->now.last_generation = MAX (document->now.last_generation, board->generation);
  viv_timeline_add_checkpoint (viv_timeline_find_era (document->now.timeline, board->generation),
                               board);
}

static void
discard_edits_after (VivDocument *document, int64_t generation)
{
  VivTimeline *era = viv_timeline_find_era (document->now.timeline, generation);

  if (era == document->now.timeline)
    return;

  viv_timeline_ref (era);
  viv_timeline_unref (document->now.timeline);
  document->now.timeline = era;
  document->now.last_generation = generation;
}

/* Running on from before an edit makes a new future, without that edit. */
void
viv_document_advance (VivDocument *document, const VivDocumentCall *call)
{
  const int64_t deadline = g_get_monotonic_time () + FRAME_TIME;
  const VivTickPayload tick = call->command->verb == VIV_LIFE_TICK
                                  ? call->command->tick
                                  : (VivTickPayload){ .count = call->command->count };
  g_auto (LifeBoard) board = { 0 };
  g_auto (LifeBoard) reached = { 0 };

  life_board_set (&board, &document->now.board);
  do
    {
      life_stepper_advance (document->stepper, &board, (uint64_t) tick.count, call->monitor,
                            call->error);
      if (!was_cancelled (call))
        life_board_set (&reached, &board);
    }
  while (tick.fill_frame && *call->error == NULL && g_get_monotonic_time () < deadline);

  if (reached.pattern == NULL)
    return;

  discard_edits_after (document, document->now.board.generation);
  arrive (document, &reached);
}

static void
seek (VivDocument *document, const VivDocumentCall *call, int64_t target)
{
  VivTimeline *era = viv_timeline_find_era (document->now.timeline, target);
  const gboolean may_leap =
      target - document->now.board.generation > MAX_SEEK_WITH_STOPS &&
      life_rule_get_topology (document->now.board.rule)->kind == LIFE_GRID_UNBOUNDED;
  g_auto (LifeBoard) board = { 0 };

  /* Its checkpoint may have been dropped for memory. */
  arrive (document, &document->now.board);
  life_board_set (&board, viv_timeline_find_checkpoint (era, target));

  for (size_t i = 0; i < G_N_ELEMENTS (approach) && *call->error == NULL; i++)
    {
      const int64_t distance = target - approach[i] - board.generation;

      if (distance > 0 && (!may_leap || approach[i] == 0))
        {
          life_stepper_advance (document->stepper, &board, (uint64_t) distance, call->monitor,
                                call->error);
          viv_timeline_add_checkpoint (era, &board);
        }
    }

  if (!was_cancelled (call))
    arrive (document, &board);
}

void
viv_document_back (VivDocument *document, const VivDocumentCall *call)
{
  const int64_t start = viv_timeline_get_start (document->now.timeline)->generation;

  seek (document, call, MAX (start, document->now.board.generation - call->command->count));
}

void
viv_document_go_to (VivDocument *document, const VivDocumentCall *call)
{
  const int64_t start = viv_timeline_get_start (document->now.timeline)->generation;

  if (call->command->generation >= start)
    {
      seek (document, call, call->command->generation);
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
  const LifeBoard *start = viv_timeline_get_start (document->now.timeline);

  discard_edits_after (document, start->generation);
  life_board_set (&document->now.board, start);
}
