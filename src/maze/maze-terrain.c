/* Living walls run on a small array of their own, straight from the rule's table: a board is tiny,
 * and the snake changes what is born at every move, which would defeat any stepper's cache.
 *
 * The array holds the field, its wings, and a halo of one cell. On a bounded grid there are no
 * wings, and the halo is filled as the grid's edges are joined. On the plane the halo stays dead,
 * which would turn each glider that left into a block for the next one to hit. So whatever touches
 * the outside of the wings is taken away whole.
 *
 * Life that is disturbed soon settles into blocks and blinkers. A maze that renews itself counts
 * its fresh births, those of cells that were also dead a generation before, which leaves out all of
 * period 1 or 2. When they fall below half of what the maze began with, the ash is swept away and
 * its first objects are sown again. */

#include "maze-terrain.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-rule.h"

/* Cells this near to each other are parts of one object. */
#define REACH 2

/* Fresh births are counted over seasons of this many generations. */
#define SEASON 24

/* Renewal waits this many seasons for most objects to fit whole. Then it sows what cells it can. */
#define PATIENCE 2

/* For the Life twist, on a board with solid edges: room for a glider to leave. */
#define SPARK_WINGS 6

/* Walls are tried for this many generations, to see whether they last. */
#define TRIAL_SEASONS 12

typedef struct
{
  int32_t age;     /* of the season, in generations */
  int32_t n_fresh; /* in this season */
  int32_t n_poor;  /* seasons in a row */
} Vigour;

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
  uint8_t *still;       /* walls that take no part in Life, or NULL */
  uint8_t *last_walls;  /* a generation ago */
  uint8_t *first_world; /* NULL unless it renews itself */
  int32_t first_fresh;
  Vigour vigour;
  uint8_t *is_ash; /* walls that have stood all season, where those are swept away; or NULL */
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

static gboolean
is_inside_halo (const Living *living, int32_t x, int32_t y)
{
  return x > 0 && y > 0 && x < living->columns - 1 && y < living->rows - 1;
}

static void
erase_object (const Living *living,
              uint8_t *world,
              int32_t start,
              gboolean (*may_erase) (const Living *, int32_t, int32_t))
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
          if (may_erase (living, x, y) && world[y * living->columns + x] != 0)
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
        erase_object (living, world, y * living->columns + x, is_in_wings);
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
  for (SnakeCell cell = 0; living->still != NULL && cell < living->width * living->height; cell++)
    if (living->still[cell])
      next[locate (living, cell)] = 0;
}

static void
show_walls (Living *living)
{
  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    {
      const uint8_t still = living->still != NULL && living->still[cell];

      living->walls[cell] = living->world[locate (living, cell)] | still;
      living->next_walls[cell] = living->next_world[locate (living, cell)] | still;
    }
}

static void
look_ahead (Living *living)
{
  step (living, living->world, living->next_world);
  show_walls (living);
}

/* Ash from the Life twist would otherwise close off parts of a maze for good. */
static void
sweep_ash (Living *living)
{
  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    {
      uint8_t *state = &living->world[locate (living, cell)];

      living->is_ash[cell] = *state != 0 && (living->vigour.age == 1 || living->is_ash[cell]);
      if (living->vigour.age == SEASON && living->is_ash[cell])
        *state = 0;
    }
}

static void
advance (SnakeTerrain *terrain, const uint8_t *sheltered)
{
  Living *living = (Living *) terrain;
  Vigour *vigour = &living->vigour;

  if (vigour->age == SEASON)
    *vigour =
        (Vigour){ .n_poor = 2 * vigour->n_fresh < living->first_fresh ? vigour->n_poor + 1 : 0 };
  vigour->age++;

  memcpy (living->world, living->next_world, get_world_size (living));
  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    {
      if (sheltered[cell])
        living->world[locate (living, cell)] = 0;
      else if (living->next_walls[cell] && !living->walls[cell] && !living->last_walls[cell])
        vigour->n_fresh++;
      living->last_walls[cell] = living->walls[cell];
    }
  if (living->is_ash != NULL)
    sweep_ash (living);
  look_ahead (living);
}

static void
forecast (const SnakeTerrain *terrain, int32_t ticks, uint8_t *stirred)
{
  const Living *living = (const Living *) terrain;
  const size_t size = get_world_size (living);
  g_autofree uint8_t *even = g_malloc0 (size);
  g_autofree uint8_t *odd = g_memdup2 (living->next_world, size);
  g_autofree uint8_t *seen = g_memdup2 (living->world, size);

  /* The first generation is known, and may have been sown. */
  for (int32_t tick = 0; tick < ticks; tick++)
    {
      uint8_t *next = tick % 2 == 0 ? odd : even;

      if (tick > 0)
        step (living, tick % 2 == 0 ? even : odd, next);
      for (size_t i = 0; i < size; i++)
        seen[i] |= next[i];
    }

  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    stirred[cell] = seen[locate (living, cell)];
}

static void
sow (SnakeTerrain *terrain, const SnakeCell *cells, int32_t n_cells)
{
  Living *living = (Living *) terrain;

  for (int32_t i = 0; i < n_cells; i++)
    living->next_world[locate (living, cells[i])] = 1;
  show_walls (living);
}

static gboolean
is_spent (const SnakeTerrain *terrain)
{
  return ((const Living *) terrain)->vigour.n_poor > 0;
}

static int32_t
count_walls (const Living *living, const uint8_t *world)
{
  int32_t count = 0;

  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    count += world[locate (living, cell)] != 0;

  return count;
}

static void
renew (SnakeTerrain *terrain, const uint8_t *barred)
{
  Living *living = (Living *) terrain;
  g_autofree uint8_t *world = g_memdup2 (living->first_world, get_world_size (living));
  const gboolean is_patient = living->vigour.n_poor <= PATIENCE;

  for (SnakeCell cell = 0; cell < living->width * living->height; cell++)
    if (barred[cell] && world[locate (living, cell)] != 0)
      {
        if (is_patient)
          erase_object (living, world, locate (living, cell), is_inside_halo);
        world[locate (living, cell)] = 0;
      }

  if (is_patient && 3 * count_walls (living, world) < 2 * count_walls (living, living->first_world))
    return;

  memcpy (living->next_world, world, get_world_size (living));
  living->vigour = (Vigour){ 0 };
  show_walls (living);
}

static void
copy (SnakeTerrain *terrain, const SnakeTerrain *original)
{
  Living *living = (Living *) terrain;
  const Living *source = (const Living *) original;

  memcpy (living->world, source->world, get_world_size (living));
  memcpy (living->next_world, source->next_world, get_world_size (living));
  memcpy (living->last_walls, source->last_walls, (size_t) living->width * living->height);
  if (living->is_ash != NULL)
    memcpy (living->is_ash, source->is_ash, (size_t) living->width * living->height);
  living->vigour = source->vigour;
  show_walls (living);
}

/* Lets the walls run undisturbed, and returns the fresh births of the last season. */
static int32_t
run_seasons (Living *living, int32_t n_seasons)
{
  g_autofree uint8_t *unsheltered = g_malloc0_n (living->width, living->height);

  for (int32_t i = 0; i < n_seasons * SEASON; i++)
    advance (&living->terrain, unsheltered);

  return living->vigour.n_fresh;
}

static void
start_renewing (Living *living)
{
  living->first_world = g_memdup2 (living->world, get_world_size (living));
  living->first_fresh = run_seasons (living, 1);
  living->vigour = (Vigour){ 0 };
  memcpy (living->world, living->first_world, get_world_size (living));
  look_ahead (living);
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
  g_free (living->is_ash);
  g_free (living->still);
  g_free (living->last_walls);
  g_free (living->first_world);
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
    .last_walls = g_malloc0 (area),
  };
  living->terrain = (SnakeTerrain){ living->walls, living->next_walls, advance,  forecast, destroy,
                                    sow,           layout->renews,     is_spent, renew,    copy };
  living->world = g_malloc0 (get_world_size (living));
  living->next_world = g_malloc0 (get_world_size (living));
  for (int32_t y = 0; y < living->rows - 2; y++)
    memcpy (&living->world[(y + 1) * living->columns + 1], &layout->cells[y * columns], columns);
  look_ahead (living);
  if (layout->renews)
    start_renewing (living);

  return &living->terrain;
}

gboolean
maze_walls_would_last (const SnakeLayout *layout)
{
  g_return_val_if_fail (layout->rule != NULL, TRUE);

  g_autoptr (SnakeTerrain) terrain = maze_terrain_new (layout, NULL);
  Living *living = (Living *) terrain;

  if (terrain == NULL)
    return FALSE;

  const int32_t area = layout->width * layout->height;
  const int32_t n_drawn = count_walls (living, living->world);
  g_autofree uint8_t *drawn = g_memdup2 (living->walls, area);
  const gboolean moves = run_seasons (living, TRIAL_SEASONS) > 0;
  const int32_t n_left = count_walls (living, living->world);
  int32_t n_in_place = 0;

  for (SnakeCell cell = 0; cell < area; cell++)
    n_in_place += drawn[cell] && living->walls[cell];

  return n_left > 0 && 2 * n_left >= n_drawn && 3 * n_left <= MAX (area, 3 * n_drawn) &&
         (moves || 4 * n_in_place >= 3 * n_drawn);
}

/* An empty world of Life, among the still walls of @layout if there is one. */
static SnakeTerrain *
new_spark_terrain (const SnakeGrid *grid, const SnakeLayout *layout, GError **error)
{
  g_autofree char *torus = g_strdup_printf ("B3/S23:T%d,%d", grid->width, grid->height);
  g_autoptr (SnakeLayout) empty = snake_layout_new (
      grid->width, grid->height, grid->wraps ? 0 : SPARK_WINGS, grid->wraps ? torus : "B3/S23");
  Living *living = (Living *) maze_terrain_new (empty, error);

  if (living == NULL)
    return NULL;

  living->is_ash = g_malloc0 (snake_grid_get_area (grid));
  if (layout != NULL)
    {
      living->still = g_memdup2 (layout->cells, snake_grid_get_area (grid));
      show_walls (living);
    }

  return (SnakeTerrain *) living;
}

SnakeGame *
maze_game_new (const SnakeSettings *settings,
               const SnakeLayout *layout,
               uint64_t seed,
               GError **error)
{
  g_return_val_if_fail (layout == NULL || layout->width == settings->grid.width, NULL);
  g_return_val_if_fail (layout == NULL || layout->height == settings->grid.height, NULL);

  const gboolean sparks =
      (settings->twists & SNAKE_TWIST_LIFE) && (layout == NULL || layout->rule == NULL);

  if (layout == NULL && !sparks)
    return snake_game_new (settings, NULL, seed, error);
  if (!snake_settings_check (settings, error))
    return NULL;

  SnakeTerrain *terrain = sparks ? new_spark_terrain (&settings->grid, layout, error)
                                 : maze_terrain_new (layout, error);

  return terrain != NULL ? snake_game_new (settings, terrain, seed, error) : NULL;
}
