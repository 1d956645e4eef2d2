#include "life-cycle.h"

#include "life-cells.h"
#include "life-edit.h"

/* Whether @later is @first, moved by some @displacement. Patterns in one store are equal exactly
 * when their cells are, so the answer never rests on a hash. */
static gboolean
is_translate (LifePattern *first, LifePattern *later, LifePoint *displacement)
{
  g_autoptr (LifePattern) moved = NULL;
  LifeRect from;
  LifeRect to;

  if (life_pattern_get_population (first) != life_pattern_get_population (later) ||
      !life_pattern_get_bounds (first, &from) || !life_pattern_get_bounds (later, &to) ||
      life_rect_width (&from) != life_rect_width (&to) ||
      life_rect_height (&from) != life_rect_height (&to))
    return FALSE;

  *displacement = (LifePoint){ to.left - from.left, to.top - from.top };
  moved = life_pattern_translate (first, displacement->x, displacement->y);
  return life_pattern_equal (moved, later);
}

static gboolean
may_cross_edge (const LifeGround *ground, const LifeBoard *board)
{
  const int64_t extra = life_rule_get_range (board->rule) - 1;
  LifeRect bounds;

  return life_ground_is_joined (ground) && life_pattern_get_bounds (board->pattern, &bounds) &&
         life_ground_is_at_edge (ground,
                                 &(LifeRect){ bounds.left - extra, bounds.top - extra,
                                              bounds.right + extra, bounds.bottom + extra });
}

/* Triangles point up and down by turns. */
static gboolean
keeps_lattice (const LifeRule *rule, LifePoint displacement)
{
  return life_rule_get_lattice (rule) != LIFE_LATTICE_TRIANGULAR ||
         (displacement.x + displacement.y) % 2 == 0;
}

/* Returns 0 if there is none within @limit. */
static uint64_t
find_period (LifeSearch *search,
             LifeStepper *stepper,
             const LifeBoard *start,
             uint64_t limit,
             LifePoint *displacement)
{
  const LifeGround ground = life_ground_new (life_rule_get_topology (start->rule));
  const uint64_t stride = life_rule_alternates (start->rule) ? 2 : 1;
  g_auto (LifeBoard) board = { 0 };
  gboolean crossed = FALSE;

  life_board_set (&board, start);
  for (uint64_t age = 1; age <= limit && !life_pattern_is_empty (board.pattern); age++)
    {
      /* Once across an edge, bounds no longer tell how far the cells have gone. */
      crossed = crossed || may_cross_edge (&ground, &board);
      if (!life_search_advance (search, stepper, &board, 1))
        break;

      *displacement = (LifePoint){ 0, 0 };
      if (age % stride == 0 &&
          (life_pattern_equal (start->pattern, board.pattern) ||
           (!crossed && is_translate (start->pattern, board.pattern, displacement) &&
            keeps_lattice (start->rule, *displacement))))
        return age;
    }
  return 0;
}

LifeCycle *
life_cycle_new (const LifeBoard *board)
{
  LifeCycle *cycle = g_rc_box_new0 (LifeCycle);

  cycle->rule = life_rule_ref (board->rule);
  cycle->generation = board->generation;
  cycle->phases = g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  return cycle;
}

LifeCycle *
life_cycle_find (LifeSearch *search, LifeStepper *stepper, const LifeBoard *board, uint64_t limit)
{
  g_autoptr (LifeCycle) cycle = life_cycle_new (board);
  g_auto (LifeBoard) phase = { 0 };

  cycle->period = find_period (search, stepper, board, limit, &cycle->displacement);
  if (cycle->period == 0)
    return NULL;

  /* A second run, since most patterns have no period and their phases are not worth keeping. */
  life_board_set (&phase, board);
  life_pattern_get_bounds (phase.pattern, &cycle->reach);
  g_ptr_array_add (cycle->phases, life_pattern_ref (phase.pattern));
  while (cycle->phases->len < cycle->period)
    {
      LifeRect bounds;

      if (!life_search_advance (search, stepper, &phase, 1))
        return NULL;
      life_pattern_get_bounds (phase.pattern, &bounds);
      cycle->reach = life_rect_unite (&cycle->reach, &bounds);
      g_ptr_array_add (cycle->phases, life_pattern_ref (phase.pattern));
    }
  return g_steal_pointer (&cycle);
}

LifeCycle *
life_cycle_find_shape (LifeSearch *search, GArray *cells, int64_t generation, uint64_t limit)
{
  LifeCycle *cycle;

  if (search->cycles == NULL)
    search->cycles =
        g_hash_table_new_full (life_cells_hash, life_cells_equal, (GDestroyNotify) g_array_unref,
                               (GDestroyNotify) life_cycle_unref);

  cycle = g_hash_table_lookup (search->cycles, cells);
  if (cycle == NULL)
    {
      g_auto (LifeBoard) board = { life_cells_to_pattern (cells, search->store),
                                   life_rule_ref (search->plane_rule), generation };

      cycle = life_cycle_find (search, search->object_stepper, &board, limit);
      if (cycle == NULL)
        return NULL;
      g_hash_table_insert (search->cycles, g_array_ref (cells), cycle);
    }
  return cycle->period <= limit ? life_cycle_ref (cycle) : NULL;
}

LifeCycle *
life_cycle_ref (LifeCycle *cycle)
{
  return g_rc_box_acquire (cycle);
}

static void
clear_cycle (gpointer data)
{
  LifeCycle *cycle = data;

  g_ptr_array_unref (cycle->phases);
  life_rule_unref (cycle->rule);
}

void
life_cycle_unref (LifeCycle *cycle)
{
  g_rc_box_release_full (cycle, clear_cycle);
}

gboolean
life_cycle_moves (const LifeCycle *cycle)
{
  return cycle->displacement.x != 0 || cycle->displacement.y != 0;
}

LifeKind
life_cycle_get_kind (const LifeCycle *cycle)
{
  if (life_cycle_moves (cycle))
    return LIFE_KIND_SPACESHIP;
  return cycle->period > 1 ? LIFE_KIND_OSCILLATOR : LIFE_KIND_STILL_LIFE;
}

LifePattern *
life_cycle_get_phase (const LifeCycle *cycle, int64_t age, LifePoint *offset)
{
  const int64_t period = (int64_t) cycle->period;
  const int64_t phase = (age % period + period) % period;
  const int64_t laps = (age - phase) / period;

  *offset = (LifePoint){ laps * cycle->displacement.x, laps * cycle->displacement.y };
  return g_ptr_array_index (cycle->phases, phase);
}

LifePattern *
life_cycle_get_smallest_phase (const LifeCycle *cycle)
{
  LifePattern *smallest = g_ptr_array_index (cycle->phases, 0);

  for (guint i = 1; i < cycle->phases->len; i++)
    {
      LifePattern *phase = g_ptr_array_index (cycle->phases, i);

      if (life_pattern_get_population (phase) < life_pattern_get_population (smallest))
        smallest = phase;
    }
  return smallest;
}

uint64_t
life_greatest_common_divisor (uint64_t a, uint64_t b)
{
  while (b != 0)
    {
      const uint64_t rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}
