/* The board runs at full speed between checkpoints, each half as far again as the last. At a
 * checkpoint it is watched for a window of generations, to see whether it is ash. The windows grow,
 * so that any period is found in the end, but slowly where they are dear.
 *
 * That finds the ash some time after it formed. Ash can be run backward, though, as objects that
 * ignore each other. The board settled at the first generation that agrees with that, and a binary
 * search between two checkpoints finds it. */

#include "life-settle.h"

#include <math.h>

#include "life-escape.h"

/* A multiple of the common periods, so that the population of most ash is the same at every
 * checkpoint. It is even, so that all checkpoints have one parity under B0. */
#define GAP_UNIT 120

#define FIRST_WINDOW 32
#define SHORT_WINDOW 4
#define MAX_SKIPPED 3

static void
clear_board (gpointer board)
{
  life_board_clear (board);
}

static void
add_checkpoint (GArray *checkpoints, const LifeBoard *board)
{
  g_array_set_size (checkpoints, checkpoints->len + 1);
  life_board_set (&g_array_index (checkpoints, LifeBoard, checkpoints->len - 1), board);
}

static uint64_t
choose_window (uint64_t age, LifeCount population)
{
  return FIRST_WINDOW + (uint64_t) ((LifeCount) age * 64 / MAX (population, 1024));
}

static gboolean
is_far_from_settled (LifeCount before, LifeCount now)
{
  return MAX (before, now) - MIN (before, now) > 256 + now / 64;
}

static gboolean
check (LifeSearch *search,
       LifeBoard *board,
       uint64_t lead,
       uint64_t window,
       LifeSettlement *settlement)
{
  g_autoptr (LifeAsh) ash = life_ash_find (search, board, lead, window);

  if (ash == NULL || !life_ash_is_final (search, ash, &settlement->period))
    return FALSE;

  settlement->ash = g_steal_pointer (&ash);
  return TRUE;
}

static gboolean
check_windows (LifeSearch *search, uint64_t window, LifeSettlement *settlement)
{
  /* In a long window, a ship's track may go right round a small grid. */
  if (life_ground_is_joined (&search->ground))
    {
      g_auto (LifeBoard) board = { 0 };

      life_board_set (&board, &settlement->board);
      if (check (search, &board, 0, SHORT_WINDOW, settlement))
        return TRUE;
    }
  return check (search, &settlement->board, window / 8 * 2, window, settlement);
}

static gboolean
run_to_ash (LifeSearch *search, GArray *checkpoints, LifeSettlement *settlement, LifeGrowth *growth)
{
  LifeBoard *board = &settlement->board;
  LifeCount before = 0;
  guint n_skipped = 0;

  for (;;)
    {
      const LifeCount population = life_pattern_get_population (board->pattern);
      const int64_t generation = board->generation;
      const uint64_t age = (uint64_t) (generation - search->start.generation);
      const uint64_t allowance = life_search_get_allowance (search, board);
      const uint64_t gap = MIN ((age / 2 / GAP_UNIT + 1) * GAP_UNIT, allowance & ~UINT64_C (1));
      const gboolean may_grow = life_growth_is_likely (growth, search, board);
      uint64_t watched;

      add_checkpoint (checkpoints, board);

      if (gap > 0 && n_skipped < MAX_SKIPPED && is_far_from_settled (before, population))
        n_skipped++;
      else if (check_windows (search, choose_window (age, population), settlement))
        return TRUE;
      else
        n_skipped = 0;

      /* The last window runs on past the limit, but says nothing of the generations in it. */
      watched = (uint64_t) (board->generation - generation);
      if (watched > gap || may_grow)
        {
          life_board_set (board, &g_array_index (checkpoints, LifeBoard, checkpoints->len - 1));
          watched = 0;
        }
      if (gap == 0 ||
          !(may_grow ? life_growth_watch (growth, search, board, gap)
                     : life_search_advance (search, search->board_stepper, board, gap - watched)))
        return FALSE;
      before = population;
    }
}

/* Moves the settlement's board back to the first generation that is its ash. */
static gboolean
find_first_settled (LifeSearch *search, const GArray *checkpoints, LifeSettlement *settlement)
{
  const LifeBoard *boards = (const LifeBoard *) checkpoints->data;
  g_auto (LifeBoard) unsettled = { 0 };
  guint first = checkpoints->len - 1;

  while (first > 0 && life_ash_matches (search, settlement->ash, &boards[first - 1]))
    first--;
  life_board_set (&settlement->board, &boards[first]);
  life_board_set (&unsettled, &boards[first > 0 ? first - 1 : 0]);

  while (settlement->board.generation - unsettled.generation > 1)
    {
      const uint64_t half = (uint64_t) (settlement->board.generation - unsettled.generation) / 2;
      g_auto (LifeBoard) middle = { 0 };

      life_board_set (&middle, &unsettled);
      if (!life_search_advance (search, search->board_stepper, &middle, half))
        return FALSE;
      life_board_set (life_ash_matches (search, settlement->ash, &middle) ? &settlement->board
                                                                          : &unsettled,
                      &middle);
    }
  return life_search_go_on (search);
}

gboolean
life_settle_or_grow (LifeSearch *search, LifeSettlement *settlement, LifeGrowth *growth)
{
  g_autoptr (GArray) checkpoints = g_array_new (FALSE, TRUE, sizeof (LifeBoard));

  g_array_set_clear_func (checkpoints, clear_board);
  life_board_set (&settlement->board, &search->start);
  if (!run_to_ash (search, checkpoints, settlement, growth))
    return FALSE;

  life_search_allow_time (search, INFINITY);
  add_checkpoint (checkpoints, &settlement->ash->board);
  if (find_first_settled (search, checkpoints, settlement))
    return TRUE;

  g_clear_pointer (&settlement->ash, life_ash_free);
  return FALSE;
}

void
life_settlement_clear (LifeSettlement *settlement)
{
  g_clear_pointer (&settlement->ash, life_ash_free);
  life_board_clear (&settlement->board);
}
