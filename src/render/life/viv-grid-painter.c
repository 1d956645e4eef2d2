#include "viv-grid-painter.h"

#define MIN_SIZE_WITH_BORDERS 4
#define MAJOR_BORDER_SPACING 10

#define EDGE_WIDTH 3
#define DASH_PERIOD 12
#define DASH_LENGTH 8
#define WALL_COLOUR 0x77767b
#define JOINED_COLOUR 0x3584e4
#define TWISTED_COLOUR 0xe66100

void
viv_path_add_clipped (cairo_t *cr,
                      const cairo_rectangle_int_t *area,
                      int32_t x,
                      int32_t y,
                      int32_t width,
                      int32_t height)
{
  const int32_t left = MAX (x, area->x);
  const int32_t top = MAX (y, area->y);
  const int32_t right = MIN (x + width, area->x + area->width);
  const int32_t bottom = MIN (y + height, area->y + area->height);

  if (left < right && top < bottom)
    cairo_rectangle (cr, left, top, right - left, bottom - top);
}

static gboolean
ends_a_decade (int64_t anchor, int32_t unit)
{
  return (anchor + unit + 1) % MAJOR_BORDER_SPACING == 0;
}

/* Each cell's border is along its right and bottom sides. Lines across and down are filled apart,
 * which spares Cairo from finding where they cross. */
static void
fill_borders (const VivSheet *sheet,
              cairo_t *cr,
              const cairo_rectangle_int_t *area,
              int32_t width,
              gboolean major)
{
  const cairo_rectangle_int_t units = viv_sheet_get_units (sheet, area);

  for (int32_t x = units.x; x < units.x + units.width; x++)
    if (ends_a_decade (sheet->anchor.x, x) == major)
      viv_path_add_clipped (cr, area, (x + 1) * sheet->size - width, area->y, width, area->height);
  cairo_fill (cr);

  for (int32_t y = units.y; y < units.y + units.height; y++)
    if (ends_a_decade (sheet->anchor.y, y) == major)
      viv_path_add_clipped (cr, area, area->x, (y + 1) * sheet->size - width, area->width, width);
  cairo_fill (cr);
}

void
viv_paint_borders (const VivLifeScene *scene,
                   VivColour colour,
                   cairo_t *cr,
                   const cairo_rectangle_int_t *area)
{
  const int32_t width = MIN (scene->border_width, scene->sheet.size / MIN_SIZE_WITH_BORDERS);

  if (width == 0)
    return;

  viv_colour_set_source (colour, 1, cr);
  fill_borders (&scene->sheet, cr, area, width, FALSE);
  viv_colour_set_source (viv_colour_mix (colour, 0x808080, 0.16), 1, cr);
  fill_borders (&scene->sheet, cr, area, width, TRUE);
}

/* A wall is solid. Joined edges are dashed, and coloured by whether they are twisted. */
static void
fill_edge (cairo_t *cr,
           const cairo_rectangle_int_t *area,
           const cairo_rectangle_int_t *edge,
           gboolean across,
           VivColour colour)
{
  const int32_t start = across ? edge->x : edge->y;
  const int32_t end = start + (across ? edge->width : edge->height);
  const int32_t from = across ? area->x : area->y;
  const int32_t to = from + (across ? area->width : area->height);
  const int32_t dash = colour == WALL_COLOUR ? DASH_PERIOD : DASH_LENGTH;

  for (int32_t at = start + MAX (0, from - start) / DASH_PERIOD * DASH_PERIOD; at < MIN (end, to);
       at += DASH_PERIOD)
    if (across)
      viv_path_add_clipped (cr, area, at, edge->y, MIN (dash, end - at), EDGE_WIDTH);
    else
      viv_path_add_clipped (cr, area, edge->x, at, EDGE_WIDTH, MIN (dash, end - at));

  viv_colour_set_source (colour, 1, cr);
  cairo_fill (cr);
}

static VivColour
get_edge_colour (const LifeTopology *topology, int64_t side, gboolean twisted)
{
  if (side == 0 || topology->kind == LIFE_GRID_PLANE)
    return WALL_COLOUR;
  return twisted ? TWISTED_COLOUR : JOINED_COLOUR;
}

void
viv_paint_surroundings (const VivLifeScene *scene, cairo_t *cr, const cairo_rectangle_int_t *area)
{
  const LifeTopology *topology = life_rule_get_topology (scene->rule);
  const LifeRect cells = life_topology_get_rect (topology);
  const cairo_rectangle_int_t grid = viv_sheet_project (&scene->sheet, &cells);
  const int32_t right = grid.x + grid.width;
  const int32_t bottom = grid.y + grid.height;

  if (grid.x <= area->x && grid.y <= area->y && right >= area->x + area->width &&
      bottom >= area->y + area->height)
    return;

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, area->x, area->y, area->width, area->height);
  viv_path_add_clipped (cr, area, grid.x, grid.y, grid.width, grid.height);
  viv_colour_set_source (scene->palette.background, 1, cr);
  cairo_fill (cr);
  cairo_restore (cr);

  /* A sphere joins top to left and right to bottom, so its colours pair up that way. */
  const gboolean sphere = topology->kind == LIFE_GRID_SPHERE;
  const VivColour across =
      get_edge_colour (topology, topology->height, topology->twist_x && !sphere);
  const VivColour down = get_edge_colour (topology, topology->width, topology->twist_y && !sphere);
  const int32_t left = grid.x - EDGE_WIDTH;
  const int32_t full_width = grid.width + 2 * EDGE_WIDTH;

  fill_edge (cr, area, &(cairo_rectangle_int_t){ left, grid.y - EDGE_WIDTH, full_width, 0 }, TRUE,
             across);
  fill_edge (cr, area, &(cairo_rectangle_int_t){ left, bottom, full_width, 0 }, TRUE,
             sphere ? TWISTED_COLOUR : across);
  fill_edge (cr, area, &(cairo_rectangle_int_t){ left, grid.y, 0, grid.height }, FALSE, down);
  fill_edge (cr, area, &(cairo_rectangle_int_t){ right, grid.y, 0, grid.height }, FALSE,
             sphere ? TWISTED_COLOUR : down);
}
