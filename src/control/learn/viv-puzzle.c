#include "viv-puzzle.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-edit.h"
#include "life-pattern-file.h"
#include "life-stepper.h"

/* A period is looked for no further than any puzzle asks. */
#define MAX_PERIOD 30

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, reason);
  return FALSE;
}

/* Adds the answer's cells to @board, which holds the start, and returns those alone. */
static LifePattern *
add_answer (const VivExercise *puzzle, LifeBoard *board, const LifeBoard *answer, GError **error)
{
  g_autoptr (LifePattern) missing =
      life_pattern_combine (board->pattern, LIFE_COMBINE_SUBTRACT, answer->pattern);
  g_autoptr (LifePattern) added =
      life_pattern_combine (board->pattern, LIFE_COMBINE_XOR, answer->pattern);
  LifeRect bounds;

  if (!life_rule_equal (board->rule, answer->rule))
    refuse (error, _ ("The puzzle is for Life’s own rule, on the unbounded plane."));
  else if (!life_pattern_is_empty (missing))
    refuse (error, _ ("The cells that were given must stay."));
  else if (!life_pattern_get_bounds (added, &bounds))
    refuse (error, _ ("Add your cells at generation 0, inside the frame."));
  else if (!life_rect_encloses (&puzzle->zone, &bounds))
    refuse (error, _ ("Your cells must be inside the frame."));
  else if (life_pattern_get_population (added) > puzzle->max_cells)
    refuse (error, _ ("That is too many cells."));
  else
    {
      life_board_take_pattern (board,
                               life_pattern_combine (board->pattern, LIFE_COMBINE_OR, added));
      return g_steal_pointer (&added);
    }
  return NULL;
}

/* Returns 0 if @board does not soon come back. */
static uint32_t
find_period (LifeStepper *stepper, const LifeBoard *board, gboolean *moves)
{
  g_auto (LifeBoard) later = { 0 };
  LifeRect before;
  LifeRect after;

  life_board_set (&later, board);
  life_pattern_get_bounds (board->pattern, &before);
  for (uint32_t period = 1;
       period <= MAX_PERIOD && life_stepper_advance (stepper, &later, 1, NULL, NULL) &&
       life_pattern_get_bounds (later.pattern, &after);
       period++)
    {
      g_autoptr (LifePattern) moved =
          life_pattern_translate (board->pattern, after.left - before.left, after.top - before.top);

      *moves = after.left != before.left || after.top != before.top;
      if (life_pattern_equal (moved, later.pattern))
        return period;
    }
  return 0;
}

static gboolean
meets_goal (const VivGoal *goal,
            LifeStepper *stepper,
            const LifeBoard *board,
            const LifePattern *added,
            GError **error)
{
  const LifeCount population = life_pattern_get_population (board->pattern);
  gboolean moves = FALSE;

  if (goal->kind == VIV_GOAL_DIES)
    return population == 0 || refuse (error, _ ("Some cells are still alive by then."));
  if (population == 0)
    return refuse (error, _ ("Everything dies."));
  if (goal->kind == VIV_GOAL_THRIVES)
    return population >= goal->population || refuse (error, _ ("Too few cells are alive by then."));
  if (goal->kind == VIV_GOAL_EATS && !life_pattern_equal (board->pattern, added))
    return refuse (error, _ ("What is left is not what you drew."));

  const uint32_t period = find_period (stepper, board, &moves);

  if (period == 0)
    return refuse (error, _ ("It does not come back to the same shape."));
  if (moves != (goal->kind == VIV_GOAL_TRAVELS))
    return refuse (error, moves ? _ ("It flies away.") : _ ("It stays where it is."));
  return period == goal->period || refuse (error, _ ("It repeats, but with another period."));
}

gboolean
viv_puzzle_check (const VivExercise *puzzle,
                  const LifeBoard *answer,
                  const LifeMonitor *monitor,
                  GError **error)
{
  g_autofree char *text = viv_exercise_dup_text (puzzle);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) start = life_pattern_file_parse (store, bytes, monitor, error);
  g_autoptr (LifePattern) added = start ? add_answer (puzzle, &start->board, answer, error) : NULL;
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);

  return added != NULL &&
         life_stepper_advance (stepper, &start->board, puzzle->goal.generation, monitor, error) &&
         meets_goal (&puzzle->goal, stepper, &start->board, added, error);
}
