/* Living walls run on a small array of their own, straight from the rule's table: a board is tiny,
 * and the snake changes what is born at every move, which would defeat any stepper's cache.
 *
 * The array holds the field, its wings, and a halo of one cell. On a bounded grid there are no
 * wings, and the halo is filled as the grid's edges are joined. On the plane the halo stays dead,
 * which would turn each glider that left into a block for the next one to hit. So whatever touches
 * the outside of the wings is taken away whole. */

#include "maze-terrain.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-rule.h"

/* Cells this near to each other are parts of one object. */
#define REACH 2

typedef struct
{
  SnakeTerrain terrain;
  LifeRule *rule;
  int32_t width;
  int32_t height;
  int32_t inset; /* from the array's edge to the field's */
  int32_t columns;
  int32_t rows;
  uint8_t *world;
  uint8_t *next_world;
  uint8_t *walls;
  uint8_t *next_walls;
} Living;

static size_t
get_world_size (const Living *living)
{
  return (size_t) living->columns * living->rows;
}

static int32_t
locate (const Living *living, SnakeCell cell)
{
  return (cell / living->width + living->inset) * living->columns + cell % living->width +
         living->inset;
}

static void
fill_halo (const Living *living, uint8_t *world)
{
  const LifeTopology *topology = life_rule_get_topology (living->rule);
  const LifeRect grid = life_topology_get_rect (topology);

  for (int32_t y = 0; y < living->rows; y++)
    for (int32_t x = 0; x < living->columns;
         x += y == 0 || y == living->rows - 1 ? 1 : living->columns - 1)
      {
        LifePoint twin;

        if (life_topology_resolve (topology, (LifePoint){ grid.left + x - 1, grid.top + y - 1 },
                                   &twin))
          world[y * living->columns + x] =
              world[(twin.y - grid.top + 1) * living->columns + twin.x - grid.left + 1];
      }
}

static gboolean
is_in_wings (const Living *living, int32_t x, int32_t y)
{
  const int32_t across = MIN (x, living->columns - 1 - x);
  const int32_t down = MIN (y, living->rows - 1 - y);

  return MIN (across, down) > 0 && MIN (across, down) < living->inset;
}

static void
erase_object (const Living *living, uint8_t *world, int32_t start)
{
  g_autofree int32_t *stack = g_new (int32_t, get_world_size (living));
  int32_t depth = 0;

  world[start] = 0;
  stack[depth++] = start;
  while (depth > 0)
    {
      const int32_t centre_x = stack[--depth] % living->columns;
      const int32_t centre_y = stack[depth] / living->columns;

      for (int32_t y = centre_y - REACH; y <= centre_y + REACH; y++)
        for (int32_t x = centre_x - REACH; x <= centre_x + REACH; x++)
          if (is_in_wings (living, x, y) && world[y * living->columns + x] != 0)
            {
              world[y * living->columns + x] = 0;
              stack[depth++] = y * living->columns + x;
            }
    }
}

static void
erase_departures (const Living *living, uint8_t *world)
{
  for (int32_t y = 1; y < living->rows - 1; y++)
    for (int32_t x = 1; x < living->columns - 1;
         x += y == 1 || y == living->rows - 2 ? 1 : living->columns - 3)
      if (world[y * living->columns + x] != 0)
        erase_object (living, world, y * living->columns + x);
}

static void
step (const Living *living, uint8_t *world, uint8_t *next)
{
  const uint8_t *table = life_rule_get_table (living->rule, 0);
  const uint32_t n_states = life_rule_get_n_states (living->rule);
  const int32_t columns = living->columns;

  if (life_rule_get_topology (living->rule)->kind != LIFE_GRID_UNBOUNDED)
    fill_halo (living, world);

  for (int32_t y = 1; y < living->rows - 1; y++)
    {
      uint32_t block = 0;

      /* The 3×3 block slides to the right, taking in the column at `east`. */
      for (int32_t east = y * columns; east < (y + 1) * columns; east++)
        {
          const uint32_t state = world[east - 1];

          block = ((block << 1) & 0666U) | (uint32_t) (world[east - columns] == 1) << 6 |
                  (uint32_t) (world[east] == 1) << 3 | (uint32_t) (world[east + columns] == 1);
          if (east < y * columns + 2)
            continue;
          if (state <= 1 && table[block])
            next[east - 1] = 1;
          else
            next[east - 1] = state == 0 || state + 1 == n_states ? 0 : state + 1;
        }
    }

  if (living->inset > 1)
    erase_departures (living, next);
}

static void
look_ahead (Living *living)
{
  step (living, living->world, living->next_world);
  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    {
      living->walls[cell] = living->world[locate (living, cell)];
      living->next_walls[cell] = living->next_world[locate (living, cell)];
    }
}

static void
advance (SnakeTerrain *terrain, const uint8_t *sheltered)
{
  Living *living = (Living *) terrain;

  memcpy (living->world, living->next_world, get_world_size (living));
  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    if (sheltered[cell])
      living->world[locate (living, cell)] = 0;
  look_ahead (living);
}

static void
forecast (const SnakeTerrain *terrain, int32_t ticks, uint8_t *stirred)
{
  const Living *living = (const Living *) terrain;
  const size_t size = get_world_size (living);
  g_autofree uint8_t *even = g_memdup2 (living->world, size);
  g_autofree uint8_t *odd = g_malloc0 (size);
  g_autofree uint8_t *seen = g_memdup2 (living->world, size);

  for (int32_t tick = 0; tick < ticks; tick++)
    {
      uint8_t *next = tick % 2 == 0 ? odd : even;

      step (living, tick % 2 == 0 ? even : odd, next);
      for (size_t i = 0; i < size; i++)
        seen[i] |= next[i];
    }

  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    stirred[cell] = seen[locate (living, cell)];
}

static void
destroy (SnakeTerrain *terrain)
{
  Living *living = (Living *) terrain;

  life_rule_unref (living->rule);
  g_free (living->world);
  g_free (living->next_world);
  g_free (living->walls);
  g_free (living->next_walls);
  g_free (living);
}

static gboolean
rule_suits_layout (const LifeRule *rule, const SnakeLayout *layout)
{
  const LifeTopology *topology = life_rule_get_topology (rule);

  for (int32_t i = 0; i < snake_layout_get_columns (layout) * snake_layout_get_rows (layout); i++)
    if (layout->cells[i] >= life_rule_get_n_states (rule))
      return FALSE;

  return life_rule_get_table (rule, 0) != NULL &&
         life_rule_can (rule, LIFE_ABILITY_LIVING_MAZE, NULL) &&
         (topology->kind == LIFE_GRID_UNBOUNDED ||
          (layout->wings == 0 && topology->width == layout->width &&
           topology->height == layout->height));
}

SnakeTerrain *
maze_terrain_new (const SnakeLayout *layout, GError **error)
{
  const int32_t area = layout->width * layout->height;

  if (layout->rule == NULL)
    return snake_terrain_new_still (layout->cells, area);

  g_autoptr (LifeRule) rule = life_rule_parse (layout->rule, error);

  if (rule == NULL)
    return NULL;
  if (!rule_suits_layout (rule, layout))
    {
      g_set_error (error, SNAKE_ERROR, SNAKE_ERROR_INVALID,
                   _ ("The rule %s does not suit the maze."), layout->rule);
      return NULL;
    }

  const size_t columns = snake_layout_get_columns (layout);
  Living *living = g_new (Living, 1);

  *living = (Living){
    .rule = g_steal_pointer (&rule),
    .width = layout->width,
    .height = layout->height,
    .inset = layout->wings + 1,
    .columns = snake_layout_get_columns (layout) + 2,
    .rows = snake_layout_get_rows (layout) + 2,
    .walls = g_malloc (area),
    .next_walls = g_malloc (area),
  };
  living->terrain = (SnakeTerrain){ living->walls, living->next_walls, advance, forecast, destroy };
  living->world = g_malloc0 (get_world_size (living));
  living->next_world = g_malloc0 (get_world_size (living));
  for (int32_t y = 0; y < living->rows - 2; y++)
    memcpy (&living->world[(y + 1) * living->columns + 1], &layout->cells[y * columns], columns);
  look_ahead (living);

  return &living->terrain;
}

SnakeGame *
maze_game_new (const SnakeSettings *settings,
               const SnakeLayout *layout,
               uint64_t seed,
               GError **error)
{
  if (layout == NULL)
    return snake_game_new (settings, NULL, seed, error);

  g_return_val_if_fail (layout->width == settings->grid.width, NULL);
  g_return_val_if_fail (layout->height == settings->grid.height, NULL);

  SnakeTerrain *terrain = maze_terrain_new (layout, error);

  return terrain != NULL ? snake_game_new (settings, terrain, seed, error) : NULL;
}
