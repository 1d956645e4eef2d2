#include "maze-layout.h"

#include <glib/gi18n-lib.h>

#include "snake-settings.h"

/* Round a loose pattern. */
#define ELBOW_ROOM 6
#define MIN_WIDTH 20
#define MIN_HEIGHT 16

/* Past the last living cell, for what leaves the field to get clear of it. */
#define RUN_OFF 10

#define MIN_GRID_SIDE 6

static gboolean
get_playable_grid (const LifeBoard *board, LifeRect *grid)
{
  *grid = life_topology_get_rect (life_rule_get_topology (board->rule));

  const uint64_t width = life_rect_width (grid);
  const uint64_t height = life_rect_height (grid);

  return MIN (width, height) >= MIN_GRID_SIDE && MAX (width, height) <= SNAKE_MAX_SIDE;
}

gboolean
maze_board_wraps (const LifeBoard *board)
{
  LifeRect grid;

  return get_playable_grid (board, &grid) &&
         life_rule_get_topology (board->rule)->kind == LIFE_GRID_TORUS;
}

static int32_t
measure_wings (const LifeBoard *board, const LifeRect *field)
{
  LifeRect bounds = *field;

  life_pattern_get_bounds (board->pattern, &bounds);

  const int64_t across = MAX (field->left - bounds.left, bounds.right - field->right);
  const int64_t down = MAX (field->top - bounds.top, bounds.bottom - field->bottom);
  const int64_t overhang = MAX (across, down);

  return (int32_t) CLAMP (overhang, 0, SNAKE_MAX_WINGS - RUN_OFF) + RUN_OFF;
}

static gboolean
is_wall (const LifeBoard *board, int64_t x, int64_t y)
{
  return life_rule_is_alive (board->rule,
                             life_pattern_get_cell (board->pattern, (LifePoint){ x, y }));
}

/* Marks are left out, and under a rule with a base, walls are in the base's one live state. */
static gboolean
copy_cells (SnakeLayout *layout, const LifeBoard *board, const LifeRect *field, GError **error)
{
  const LifeRect plane = LIFE_RECT_ALL;
  const gboolean has_base = life_rule_get_base (board->rule) != NULL;
  uint8_t *cell = layout->cells;

  for (int64_t y = field->top - layout->wings; y <= field->bottom + layout->wings; y++)
    for (int64_t x = field->left - layout->wings; x <= field->right + layout->wings; x++, cell++)
      if (life_rect_contains (&plane, (LifePoint){ x, y }))
        {
          const uint8_t state = life_pattern_get_cell (board->pattern, (LifePoint){ x, y });

          if (layout->rule != NULL && !life_rule_check_follows_base (board->rule, state, error))
            return FALSE;
          if (life_rule_is_alive (board->rule, state))
            *cell = has_base ? 1 : state;
        }
  return TRUE;
}

static SnakeLayout *
refuse (const GError *cause, GError **error)
{
  g_set_error_literal (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE, cause->message);
  return NULL;
}

SnakeLayout *
maze_layout_new_for_field (const LifeBoard *board,
                           const LifeRect *field,
                           gboolean living,
                           GError **error)
{
  const uint64_t width = life_rect_width (field);
  const uint64_t height = life_rect_height (field);
  LifeRect grid;
  const gboolean is_grid = get_playable_grid (board, &grid) && life_rect_encloses (field, &grid);
  const LifeRule *base = life_rule_get_base (board->rule);
  const LifeRule *rule = base != NULL ? base : board->rule;
  g_autoptr (SnakeLayout) layout = NULL;
  g_autoptr (GError) cause = NULL;

  if (width > SNAKE_MAX_SIDE || height > SNAKE_MAX_SIDE)
    {
      g_autofree char *across = g_strdup_printf ("%'" G_GUINT64_FORMAT, width);
      g_autofree char *down = g_strdup_printf ("%'" G_GUINT64_FORMAT, height);

      g_set_error (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE,
                   _ ("The pattern measures %s × %s, and a Snake board is at most %d × %d. Select "
                      "a part of it."),
                   across, down, SNAKE_MAX_SIDE, SNAKE_MAX_SIDE);
      return NULL;
    }

  if (living && !life_rule_can (board->rule, LIFE_ABILITY_LIVING_MAZE, &cause))
    return refuse (cause, error);

  if (living && !is_grid)
    layout = snake_layout_new ((int32_t) width, (int32_t) height, measure_wings (board, field),
                               life_rule_get_transitions_text (rule));
  else
    layout = snake_layout_new ((int32_t) width, (int32_t) height, 0,
                               living ? life_rule_get_text (rule) : NULL);

  return copy_cells (layout, board, field, &cause) ? g_steal_pointer (&layout)
                                                   : refuse (cause, error);
}

/* Whether most of the rim of @bounds is wall. */
static gboolean
is_fenced (const LifeBoard *board, const LifeRect *bounds)
{
  const int64_t width = (int64_t) life_rect_width (bounds);
  const int64_t height = (int64_t) life_rect_height (bounds);
  int64_t n_walls = 0;

  if (MIN (width, height) < MIN_GRID_SIDE)
    return FALSE;

  for (int64_t x = bounds->left; x <= bounds->right; x++)
    n_walls += is_wall (board, x, bounds->top) + is_wall (board, x, bounds->bottom);
  for (int64_t y = bounds->top; y <= bounds->bottom; y++)
    n_walls += is_wall (board, bounds->left, y) + is_wall (board, bounds->right, y);

  return 4 * n_walls >= 3 * (2 * width + 2 * height);
}

static void
add_room (int64_t *first, int64_t *last, int64_t min_side)
{
  const int64_t side = *last - *first + 1;
  const int64_t room = CLAMP (side + 2 * ELBOW_ROOM, min_side, SNAKE_MAX_SIDE) - side;

  *first -= room / 2;
  *last += room - room / 2;
}

SnakeLayout *
maze_layout_new (const LifeBoard *board, gboolean living, GError **error)
{
  LifeRect field;

  if (get_playable_grid (board, &field))
    return maze_layout_new_for_field (board, &field, living, error);

  if (!life_pattern_get_bounds (board->pattern, &field))
    {
      g_set_error_literal (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE,
                           _ ("There are no live cells to make walls of. Draw some first."));
      return NULL;
    }

  if (life_rect_width (&field) <= SNAKE_MAX_SIDE && life_rect_height (&field) <= SNAKE_MAX_SIDE &&
      (living || !is_fenced (board, &field)))
    {
      add_room (&field.left, &field.right, MIN_WIDTH);
      add_room (&field.top, &field.bottom, MIN_HEIGHT);
    }

  return maze_layout_new_for_field (board, &field, living, error);
}
