/* Two rules keep the twists fair. Nothing harmful appears within SAFE_MOVES of a head. And a wall,
 * a poison or a portal is put only where all eight cells round it are clear of others, so it can
 * neither cut the board in two nor make a dead end.
 *
 * Replays depend on every random number that is drawn here. */

#include "snake-twists.h"

#include <stdlib.h>

#include "snake-survey.h"

#define SAFE_MOVES 4

/* Food this near to a head holds still, so that it can be aimed at. */
#define SHY_MOVES 2

#define FIRST_POISONS 2
#define FOODS_PER_POISON 4

#define FOODS_PER_SOUP 4
#define SOUP_SIDE 4
#define GLIDER_SIDE 3

/* Life is not added to while it changes more than one cell in this many. */
#define CROWDED 10

/* Marks the cells that some head is within @moves of, were nothing in its way. */
static uint8_t *
mark_near_heads (const SnakeScene *scene, int32_t moves)
{
  const SnakeGrid *grid = &scene->board->grid;
  uint8_t *near = g_new0 (uint8_t, snake_grid_get_area (grid));
  g_autofree SnakeCell *queue = g_new (SnakeCell, snake_grid_get_area (grid));
  int32_t length = 0;

  for (int32_t i = 0; i < scene->settings->n_players; i++)
    {
      queue[length] = snake_body_get_head (&scene->players[i].body);
      near[queue[length++]] = (uint8_t) (moves + 1);
    }

  for (int32_t i = 0; i < length; i++)
    for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS && near[queue[i]] > 1; way++)
      {
        const SnakeCell next = snake_grid_step (grid, queue[i], way);

        if (next != SNAKE_NO_CELL && near[next] == 0)
          {
            near[next] = near[queue[i]] - 1;
            queue[length++] = next;
          }
      }

  return near;
}

static gboolean
is_reachable (const SnakeScene *scene, SnakeCell cell)
{
  return scene->ground == NULL || scene->ground[cell] != SNAKE_GROUND_CUT_OFF;
}

/* Whether the square of @side from @corner is empty, and the ring round it is on the board and
 * holds no obstacle but a snake. */
static gboolean
is_clearing (const SnakeScene *scene, const uint8_t *near, SnakeCell corner, int32_t side)
{
  const SnakeGrid *grid = &scene->board->grid;
  const int32_t left = corner % grid->width;
  const int32_t top = corner / grid->width;

  if (left < 1 || top < 1 || left + side >= grid->width || top + side >= grid->height ||
      !is_reachable (scene, corner))
    return FALSE;

  for (int32_t y = -1; y <= side; y++)
    for (int32_t x = -1; x <= side; x++)
      {
        const SnakeCell cell = corner + y * grid->width + x;
        const SnakeContent content = scene->board->cells[cell];
        const gboolean is_inside = MIN (x, y) >= 0 && MAX (x, y) < side;

        if (is_inside ? content != SNAKE_EMPTY || near[cell]
                      : content != SNAKE_EMPTY && content != SNAKE_FOOD && content != SNAKE_BODY)
          return FALSE;
      }

  return TRUE;
}

static GArray *
list_clearings (const SnakeScene *scene, int32_t side)
{
  g_autofree uint8_t *near = mark_near_heads (scene, SAFE_MOVES);
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (SnakeCell));

  for (SnakeCell cell = 0; cell < snake_grid_get_area (&scene->board->grid); cell++)
    if (is_clearing (scene, near, cell, side))
      g_array_append_val (corners, cell);

  return corners;
}

static SnakeCell
pick (const SnakeScene *scene, const GArray *cells)
{
  return cells->len == 0 ? SNAKE_NO_CELL
                         : g_array_index (cells, SnakeCell,
                                          snake_random_below (scene->random, (int32_t) cells->len));
}

static SnakeCell
pick_clearing (const SnakeScene *scene, int32_t side)
{
  g_autoptr (GArray) corners = list_clearings (scene, side);

  return pick (scene, corners);
}

SnakeCell
snake_twists_find_wall_site (const SnakeScene *scene)
{
  return pick_clearing (scene, 1);
}

/* Portals */

static int32_t
measure_distance (const SnakeGrid *grid, SnakeCell a, SnakeCell b)
{
  return MAX (abs (a % grid->width - b % grid->width), abs (a / grid->width - b / grid->width));
}

/* Each is the middle of a clearing where there is one, so a snake that comes out has time to turn.
 */
static gboolean
open_portals (const SnakeScene *scene, int32_t side)
{
  SnakeGrid *grid = &scene->board->grid;
  g_autoptr (GArray) corners = list_clearings (scene, side);
  g_autoptr (GArray) far = g_array_new (FALSE, FALSE, sizeof (SnakeCell));
  const SnakeCell first = pick (scene, corners);
  int32_t longest = 0;

  for (guint i = 0; i < corners->len; i++)
    longest = MAX (longest, measure_distance (grid, first, g_array_index (corners, SnakeCell, i)));
  if (longest < 3)
    return FALSE;

  for (guint i = 0; i < corners->len; i++)
    if (measure_distance (grid, first, g_array_index (corners, SnakeCell, i)) >=
        MAX (3, longest * 3 / 4))
      g_array_append_val (far, g_array_index (corners, SnakeCell, i));

  grid->has_portals = TRUE;
  grid->portals[0] = first + side / 2 * (grid->width + 1);
  grid->portals[1] = pick (scene, far) + side / 2 * (grid->width + 1);
  snake_board_set (scene->board, grid->portals[0], SNAKE_PORTAL);
  snake_board_set (scene->board, grid->portals[1], SNAKE_PORTAL);

  return TRUE;
}

void
snake_twists_open_portals (const SnakeScene *scene)
{
  if (!open_portals (scene, 3))
    open_portals (scene, 1);
}

/* Poison */

void
snake_twists_forget_poison (SnakeFoods *foods, SnakeCell cell)
{
  int32_t n_kept = 0;

  for (int32_t i = 0; i < foods->n_poisons; i++)
    if (foods->poisons[i] != cell)
      foods->poisons[n_kept++] = foods->poisons[i];
  foods->n_poisons = n_kept;
}

static void
remove_oldest_poison (const SnakeScene *scene)
{
  snake_board_set (scene->board, scene->foods->poisons[0], SNAKE_EMPTY);
  snake_twists_forget_poison (scene->foods, scene->foods->poisons[0]);
}

void
snake_twists_clear_poison (const SnakeScene *scene)
{
  while (scene->foods->n_poisons > 0)
    remove_oldest_poison (scene);
}

void
snake_twists_lay_poison (const SnakeScene *scene, int32_t n_eaten)
{
  SnakeFoods *foods = scene->foods;
  const int32_t wanted = MIN (FIRST_POISONS + n_eaten / FOODS_PER_POISON, SNAKE_MAX_POISONS);

  if (foods->n_poisons == wanted)
    remove_oldest_poison (scene);

  while (foods->n_poisons < wanted)
    {
      const SnakeCell cell = pick_clearing (scene, 1);

      if (cell == SNAKE_NO_CELL)
        break;
      snake_board_set (scene->board, cell, SNAKE_POISON);
      foods->poisons[foods->n_poisons++] = cell;
    }
}

/* Moving food */

void
snake_twists_move_food (const SnakeScene *scene)
{
  g_autofree uint8_t *near = mark_near_heads (scene, SHY_MOVES);
  SnakeFoods *foods = scene->foods;

  for (int32_t i = 0; i < foods->n_cells; i++)
    {
      const SnakeCell cell = foods->cells[i];
      const SnakeCell next = snake_grid_step (&scene->board->grid, cell, foods->headings[i]);

      if (near[cell])
        continue;

      if (snake_board_get (scene->board, next) != SNAKE_EMPTY || near[next] ||
          (scene->ground != NULL && scene->ground[next] < scene->ground[cell]))
        {
          foods->headings[i] = snake_random_below (scene->random, SNAKE_N_DIRECTIONS);
          continue;
        }

      snake_board_set (scene->board, cell, SNAKE_EMPTY);
      snake_board_set (scene->board, next, SNAKE_FOOD);
      foods->cells[i] = next;
    }
}

/* Life */

static gboolean
is_crowded (const SnakeScene *scene)
{
  const int32_t area = snake_grid_get_area (&scene->board->grid);
  int32_t n_changing = 0;

  for (SnakeCell cell = 0; cell < area; cell++)
    n_changing += !scene->terrain->walls[cell] != !scene->terrain->next_walls[cell];

  return n_changing * CROWDED > area;
}

/* It heads for the middle of the board, so that it has the longest way to go. */
static gboolean
is_in_glider (const SnakeGrid *grid, SnakeCell corner, int32_t x, int32_t y)
{
  static const char *const south_east[GLIDER_SIDE] = { ".O.", "..O", "OOO" };
  const gboolean goes_east = corner % grid->width < grid->width / 2;
  const gboolean goes_south = corner / grid->width < grid->height / 2;

  return south_east[goes_south ? y : GLIDER_SIDE - 1 - y][goes_east ? x : GLIDER_SIDE - 1 - x] ==
         'O';
}

void
snake_twists_spark_life (const SnakeScene *scene, int32_t n_eaten)
{
  const SnakeGrid *grid = &scene->board->grid;
  const gboolean is_soup = n_eaten % FOODS_PER_SOUP == 0;
  const int32_t side = is_soup ? SOUP_SIDE : GLIDER_SIDE;
  const SnakeCell corner = is_crowded (scene) ? SNAKE_NO_CELL : pick_clearing (scene, side);
  SnakeCell cells[SOUP_SIDE * SOUP_SIDE] = { 0 };
  int32_t n_cells = 0;

  if (corner == SNAKE_NO_CELL)
    return;

  for (int32_t y = 0; y < side; y++)
    for (int32_t x = 0; x < side; x++)
      if (is_soup ? snake_random_below (scene->random, 2) : is_in_glider (grid, corner, x, y))
        cells[n_cells++] = corner + y * grid->width + x;
  scene->terrain->sow (scene->terrain, cells, n_cells);
}

void
snake_twists_renew_walls (const SnakeScene *scene)
{
  g_autofree uint8_t *barred = mark_near_heads (scene, SAFE_MOVES);

  for (SnakeCell cell = 0; cell < snake_grid_get_area (&scene->board->grid); cell++)
    if (!snake_content_is_free (scene->board->cells[cell]) &&
        scene->board->cells[cell] != SNAKE_WALL)
      barred[cell] = TRUE;
  scene->terrain->renew (scene->terrain, barred);
}
