#include "viv-snake-scenery.h"

#include <string.h>

typedef enum
{
  LOOK_GROUND,
  LOOK_BUD,
  LOOK_WALL,
  LOOK_LIVING_WALL,
  LOOK_BODY,
} LookKind;

typedef enum
{
  GHOST_NONE,
  GHOST_BODY,
  GHOST_HEAD,
} GhostPart;

/* With the route and the ghost, all that the pixels of a cell depend on. */
typedef struct
{
  uint8_t kind;
  uint8_t player;
  uint8_t to_head; /* these two are directions */
  uint8_t to_tail;
  uint8_t open; /* of a still wall: a bit for each direction in which it joins no other */
} Look;

struct VivSnakeScenery
{
  const VivSnakeGeometry *geometry;
  VivSnakeDamageFunc damage;
  gpointer data;
  Look *looks;
  uint8_t *route; /* for each cell, a bit for each direction in which the route leaves it */
  gboolean has_route;
  uint8_t *ghost; /* a GhostPart for each cell */
  gboolean has_ghost;
};

/* Keeping up */

static void
damage_cell (const VivSnakeScenery *scenery, SnakeCell cell)
{
  const cairo_rectangle_int_t area = viv_snake_geometry_get_cell_area (scenery->geometry, cell);

  if (scenery->damage != NULL)
    scenery->damage (&area, scenery->data);
}

static void
set_look (VivSnakeScenery *scenery, SnakeCell cell, Look look)
{
  if (memcmp (&scenery->looks[cell], &look, sizeof look) == 0)
    return;

  scenery->looks[cell] = look;
  damage_cell (scenery, cell);
}

static gboolean
has_living_walls (const SnakeGame *game)
{
  const SnakeTerrain *terrain = snake_game_get_terrain (game);

  return (snake_game_get_settings (game)->twists & SNAKE_TWIST_LIFE) != 0 ||
         (terrain != NULL && snake_terrain_is_living (terrain));
}

static void
look_at_cell (VivSnakeScenery *scenery, SnakeCell cell)
{
  const SnakeBoard *board = snake_game_get_board (scenery->geometry->game);
  const SnakeContent content = snake_board_get (board, cell);
  Look look = { content == SNAKE_BUD ? LOOK_BUD : LOOK_GROUND };

  if (content == SNAKE_WALL)
    look.kind = has_living_walls (scenery->geometry->game) ? LOOK_LIVING_WALL : LOOK_WALL;
  for (SnakeDirection way = 0; look.kind == LOOK_WALL && way < SNAKE_N_DIRECTIONS; way++)
    if (snake_board_get (board, snake_grid_get_adjacent (&board->grid, cell, way)) != SNAKE_WALL)
      look.open |= 1U << way;
  set_look (scenery, cell, look);
}

/* A wall that has grown joins those beside it. */
static void
look_round_cell (VivSnakeScenery *scenery, SnakeCell cell)
{
  const SnakeGrid *grid = viv_snake_geometry_get_grid (scenery->geometry);

  look_at_cell (scenery, cell);
  for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
    {
      const SnakeCell next = snake_grid_get_adjacent (grid, cell, way);

      if (next != SNAKE_NO_CELL && scenery->looks[next].kind == LOOK_WALL)
        look_at_cell (scenery, next);
    }
}

static void
look_at_body (VivSnakeScenery *scenery, int32_t player, int32_t index)
{
  const SnakeGrid *grid = viv_snake_geometry_get_grid (scenery->geometry);
  const SnakeBody *body = &snake_game_get_player (scenery->geometry->game, player)->body;

  if (index < 0 || index >= body->length)
    return;

  const SnakeCell cell = snake_body_get (body, index);

  if (viv_snake_geometry_is_near_end (body, index))
    set_look (scenery, cell, (Look){ LOOK_GROUND });
  else
    set_look (scenery, cell,
              (Look){ LOOK_BODY, player,
                      snake_grid_get_direction (grid, cell, snake_body_get (body, index - 1)),
                      snake_grid_get_direction (grid, cell, snake_body_get (body, index + 1)) });
}

VivSnakeScenery *
viv_snake_scenery_new (const VivSnakeGeometry *geometry, VivSnakeDamageFunc damage, gpointer data)
{
  const int32_t area = snake_grid_get_area (viv_snake_geometry_get_grid (geometry));
  VivSnakeScenery *scenery = g_new0 (VivSnakeScenery, 1);

  scenery->geometry = geometry;
  scenery->looks = g_new0 (Look, area);
  scenery->route = g_new0 (uint8_t, area);
  scenery->ghost = g_new0 (uint8_t, area);
  for (SnakeCell cell = 0; cell < area; cell++)
    look_at_cell (scenery, cell);
  for (int32_t player = 0; player < snake_game_get_settings (geometry->game)->n_players; player++)
    for (int32_t i = 0; i < snake_game_get_player (geometry->game, player)->body.length; i++)
      look_at_body (scenery, player, i);
  scenery->damage = damage;
  scenery->data = data;

  return scenery;
}

void
viv_snake_scenery_free (VivSnakeScenery *scenery)
{
  g_free (scenery->looks);
  g_free (scenery->route);
  g_free (scenery->ghost);
  g_free (scenery);
}

void
viv_snake_scenery_follow_move (VivSnakeScenery *scenery)
{
  const SnakeGame *game = scenery->geometry->game;
  const SnakeBoard *board = snake_game_get_board (game);

  for (int32_t i = 0; i < board->n_changes; i++)
    look_round_cell (scenery, board->changes[i]);

  /* One cell has come into the middle of each snake, and one has left it. */
  for (int32_t player = 0; player < snake_game_get_settings (game)->n_players; player++)
    {
      look_at_body (scenery, player, VIV_SNAKE_NECK);
      look_at_body (scenery, player,
                    snake_game_get_player (game, player)->body.length - 1 - VIV_SNAKE_TAPER);
    }
}

static void
damage_differences (const VivSnakeScenery *scenery, const uint8_t *old, const uint8_t *new)
{
  const int32_t area = snake_grid_get_area (viv_snake_geometry_get_grid (scenery->geometry));

  for (SnakeCell cell = 0; cell < area; cell++)
    if (new[cell] != old[cell])
      damage_cell (scenery, cell);
}

void
viv_snake_scenery_set_route (VivSnakeScenery *scenery, const SnakeCell *cells, int32_t n_cells)
{
  if (n_cells == 0 && !scenery->has_route)
    return;

  const SnakeGrid *grid = viv_snake_geometry_get_grid (scenery->geometry);
  g_autofree uint8_t *old = scenery->route;
  const SnakePlayer *player = snake_game_get_player (scenery->geometry->game, 0);
  SnakeCell from = snake_body_get_head (&player->body);

  scenery->route = g_new0 (uint8_t, snake_grid_get_area (grid));
  scenery->has_route = n_cells > 0;

  /* The head is still gliding into its cell. */
  if (scenery->has_route)
    scenery->route[from] = 1U << snake_direction_reverse (player->heading);
  for (int32_t i = 0; i < n_cells; from = cells[i++])
    {
      const SnakeDirection way = snake_grid_get_direction (grid, from, cells[i]);

      if (snake_grid_step (grid, from, way) != cells[i])
        continue;
      scenery->route[from] |= 1U << way;
      scenery->route[cells[i]] |= 1U << snake_direction_reverse (way);
    }

  damage_differences (scenery, old, scenery->route);
}

void
viv_snake_scenery_set_ghost (VivSnakeScenery *scenery, const SnakeBody *ghost)
{
  if (ghost == NULL && !scenery->has_ghost)
    return;

  g_autofree uint8_t *old = scenery->ghost;

  scenery->ghost =
      g_new0 (uint8_t, snake_grid_get_area (viv_snake_geometry_get_grid (scenery->geometry)));
  scenery->has_ghost = ghost != NULL;
  for (int32_t i = 0; ghost != NULL && i < ghost->length; i++)
    scenery->ghost[snake_body_get (ghost, i)] = i == 0 ? GHOST_HEAD : GHOST_BODY;
  damage_differences (scenery, old, scenery->ghost);
}

/* Painting */

/* Solid edges are a wall, and wrapping ones a broken line. */
static void
paint_frame (const VivSnakeGeometry *geometry, cairo_t *cr)
{
  const cairo_rectangle_int_t board = viv_snake_geometry_get_board_area (geometry);
  const gboolean wraps = viv_snake_geometry_get_grid (geometry)->wraps;
  const double frame = viv_snake_geometry_get_frame (geometry);
  const double out = wraps ? 2 : frame;
  const double radius = wraps ? 5 : 1.6 * frame;
  const double dashes[] = { 1.5 * frame, 1.5 * frame };

  cairo_save (cr);
  viv_snake_art_rounded_box (cr, -out, -out, board.width + out, board.height + out,
                             (const double[]){ radius, radius, radius, radius });
  viv_colour_set_source (wraps ? geometry->palette->ground[0] : geometry->palette->wall, 1, cr);
  cairo_fill_preserve (cr);
  if (wraps)
    {
      viv_colour_set_source (geometry->palette->wall, 0.7, cr);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* Still walls run together, and are rounded only at their outer corners. */
static void
paint_still_wall (const VivSnakePalette *palette, uint32_t open, cairo_t *cr)
{
  double radii[SNAKE_N_DIRECTIONS];

  for (size_t i = 0; i < SNAKE_N_DIRECTIONS; i++)
    radii[i] = (open >> i & open >> (i + 3) % SNAKE_N_DIRECTIONS & 1) != 0 ? 0.3 : 0;

  viv_snake_art_rounded_box (cr, -0.5, -0.5, 0.5, 0.5, radii);
  viv_colour_set_source (palette->wall, 1, cr);
  cairo_fill (cr);
}

static void
paint_route (const VivSnakeGeometry *geometry, uint32_t ways, cairo_t *cr)
{
  const double half = MAX (0.05, 0.5 / geometry->side);

  for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
    if (ways & 1U << way)
      cairo_rectangle (cr, way == SNAKE_LEFT ? -0.5 : -half, way == SNAKE_UP ? -0.5 : -half,
                       snake_direction_dx (way) != 0 ? 0.5 + half : 2 * half,
                       snake_direction_dy (way) != 0 ? 0.5 + half : 2 * half);
  viv_colour_set_source (geometry->palette->coats[0].skin, 0.55, cr);
  cairo_fill (cr);
}

static void
paint_body (const VivSnakeGeometry *geometry, const Look *look, cairo_t *cr)
{
  const VivSnakeBend bend = {
    { snake_direction_dx (look->to_head), 0, snake_direction_dx (look->to_tail) },
    { snake_direction_dy (look->to_head), 0, snake_direction_dy (look->to_tail) },
    { VIV_SNAKE_BODY_RADIUS, VIV_SNAKE_BODY_RADIUS, VIV_SNAKE_BODY_RADIUS },
  };

  viv_snake_art_bend (cr, geometry->palette, &geometry->palette->coats[look->player], &bend);
}

static void
paint_cell (const VivSnakeScenery *scenery, SnakeCell cell, cairo_t *cr)
{
  const VivSnakeGeometry *geometry = scenery->geometry;
  const cairo_rectangle_int_t area = viv_snake_geometry_get_cell_area (geometry, cell);
  const Look *look = &scenery->looks[cell];

  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  viv_snake_geometry_enter_cell (geometry, cell, cr);
  if (scenery->route[cell] != 0)
    paint_route (geometry, scenery->route[cell], cr);

  if (scenery->ghost[cell] != GHOST_NONE)
    viv_snake_art_ghost (cr, geometry->palette, scenery->ghost[cell] == GHOST_HEAD);

  if (look->kind == LOOK_BODY)
    paint_body (geometry, look, cr);
  else if (look->kind == LOOK_BUD)
    viv_snake_art_bud (cr, geometry->palette, MAX (0.07, 0.8 / geometry->side));
  else if (look->kind == LOOK_WALL && !geometry->palette->dotted)
    paint_still_wall (geometry->palette, look->open, cr);
  else if (look->kind != LOOK_GROUND)
    viv_snake_art_living_wall (cr, geometry->palette);
  cairo_restore (cr);
}

void
viv_snake_scenery_paint (const VivSnakeScenery *scenery,
                         cairo_t *cr,
                         const cairo_rectangle_int_t *area)
{
  const VivSnakeGeometry *geometry = scenery->geometry;
  const SnakeGrid *grid = viv_snake_geometry_get_grid (geometry);
  const int32_t side = geometry->side;
  const int32_t left = MAX (area->x / side, 0);
  const int32_t top = MAX (area->y / side, 0);
  const int32_t right = MIN ((area->x + area->width + side - 1) / side, grid->width);
  const int32_t bottom = MIN ((area->y + area->height + side - 1) / side, grid->height);

  if (left == 0 || top == 0 || right == grid->width || bottom == grid->height)
    paint_frame (geometry, cr);

  for (int32_t shade = 0; shade < 2; shade++)
    {
      for (int32_t y = top; y < bottom; y++)
        for (int32_t x = left + (left + y + shade) % 2; x < right; x += 2)
          cairo_rectangle (cr, x * side, y * side, side, side);
      viv_colour_set_source (geometry->palette->ground[shade], 1, cr);
      cairo_fill (cr);
    }

  for (int32_t y = top; y < bottom; y++)
    for (SnakeCell cell = y * grid->width + left; cell < y * grid->width + right; cell++)
      if (scenery->looks[cell].kind != LOOK_GROUND || scenery->route[cell] != 0 ||
          scenery->ghost[cell] != GHOST_NONE)
        paint_cell (scenery, cell, cr);
}
