#include "viv-grid-painter.h"

#define MIN_SIZE_WITH_BORDERS 4
#define MAJOR_BORDER_SPACING 10

/* In hairlines. */
#define OUTLINE_WIDTH 2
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

void
viv_paint_image (cairo_t *cr, cairo_surface_t *image, const cairo_rectangle_int_t *area)
{
  cairo_save (cr);
  cairo_set_source_surface (cr, image, area->x, area->y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, area->x, area->y, area->width, area->height);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

int32_t
viv_get_border_width (const VivLifeScene *scene)
{
  const int32_t hairline = MAX (scene->thickness, 1);
  const int32_t room = scene->sheet.size / (MIN_SIZE_WITH_BORDERS * hairline) * hairline;

  return MIN (scene->border_width, room);
}

int32_t
viv_get_outline_width (const VivLifeScene *scene)
{
  const int32_t hairline = MAX (scene->thickness, 1);

  return scene->sheet.size >= 4 * OUTLINE_WIDTH * hairline ? OUTLINE_WIDTH * hairline : hairline;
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
  const int32_t width = viv_get_border_width (scene);

  if (width == 0)
    return;

  viv_colour_set_source (colour, 1, cr);
  fill_borders (&scene->sheet, cr, area, width, FALSE);
  viv_colour_set_source (viv_colour_mix (colour, 0x808080, 0.16), 1, cr);
  fill_borders (&scene->sheet, cr, area, width, TRUE);
}

/* A wall is solid, and joined edges are dashed. */
static void
fill_edge (cairo_t *cr,
           const cairo_rectangle_int_t *area,
           const cairo_rectangle_int_t *edge,
           gboolean across,
           VivColour colour)
{
  const int32_t hairline = (across ? edge->height : edge->width) / EDGE_WIDTH;
  const int32_t start = across ? edge->x : edge->y;
  const int32_t end = start + (across ? edge->width : edge->height);
  const int32_t from = across ? area->x : area->y;
  const int32_t to = from + (across ? area->width : area->height);
  const int32_t period = DASH_PERIOD * hairline;
  const int32_t dash = colour == WALL_COLOUR ? period : DASH_LENGTH * hairline;

  for (int32_t at = start + MAX (0, from - start) / period * period; at < MIN (end, to);
       at += period)
    if (across)
      viv_path_add_clipped (cr, area, at, edge->y, MIN (dash, end - at), edge->height);
    else
      viv_path_add_clipped (cr, area, edge->x, at, edge->width, MIN (dash, end - at));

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
viv_get_edge_colours (const LifeTopology *topology, VivColour colours[VIV_N_EDGES])
{
  /* A sphere joins top to left and right to bottom, so its colours pair up that way. */
  const gboolean sphere = topology->kind == LIFE_GRID_SPHERE;

  colours[VIV_EDGE_TOP] =
      get_edge_colour (topology, topology->height, topology->twist_x && !sphere);
  colours[VIV_EDGE_LEFT] =
      get_edge_colour (topology, topology->width, topology->twist_y && !sphere);
  colours[VIV_EDGE_BOTTOM] = sphere ? TWISTED_COLOUR : colours[VIV_EDGE_TOP];
  colours[VIV_EDGE_RIGHT] = sphere ? TWISTED_COLOUR : colours[VIV_EDGE_LEFT];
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

  const int32_t width = EDGE_WIDTH * MAX (scene->thickness, 1);
  const cairo_rectangle_int_t edges[VIV_N_EDGES] = {
    [VIV_EDGE_TOP] = { grid.x - width, grid.y - width, grid.width + 2 * width, width },
    [VIV_EDGE_BOTTOM] = { grid.x - width, bottom, grid.width + 2 * width, width },
    [VIV_EDGE_LEFT] = { grid.x - width, grid.y, width, grid.height },
    [VIV_EDGE_RIGHT] = { right, grid.y, width, grid.height },
  };
  VivColour colours[VIV_N_EDGES];

  viv_get_edge_colours (topology, colours);
  for (VivEdge edge = 0; edge < VIV_N_EDGES; edge++)
    fill_edge (cr, area, &edges[edge], edge <= VIV_EDGE_BOTTOM, colours[edge]);
}
