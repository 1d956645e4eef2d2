#include "viv-hexagon-painter.h"

#include "viv-grid-painter.h"
#include "viv-hexagons.h"

#define OPAQUE 0xff000000

struct VivHexagonPainter
{
  int32_t size;
  VivHexagonPixel *period;
};

/* What a unit is, besides its colour. A line is drawn where two differ. */
enum
{
  MARK_SELECTED = 1,
  MARK_ABOVE = 2,
  MARK_BELOW = 4,
  MARK_LEFT = 8,
  MARK_RIGHT = 16,
  MARK_OUTSIDE = MARK_ABOVE | MARK_BELOW | MARK_LEFT | MARK_RIGHT,
};

typedef struct
{
  const uint32_t *colours;
  uint8_t *marks;
  ptrdiff_t stride; /* of both */
  uint32_t border;
  uint32_t background;
  uint32_t accent;
  VivColour edges[VIV_N_EDGES];
  float border_reach; /* from a side to where a line along it has faded out */
  float line_reach;
} Brush;

VivHexagonPainter *
viv_hexagon_painter_new (void)
{
  return g_new0 (VivHexagonPainter, 1);
}

void
viv_hexagon_painter_free (VivHexagonPainter *painter)
{
  g_free (painter->period);
  g_free (painter);
}

cairo_rectangle_int_t
viv_hexagon_painter_get_units (const VivSheet *sheet, const cairo_rectangle_int_t *area)
{
  const cairo_rectangle_int_t units = viv_sheet_get_units (sheet, area);

  return (cairo_rectangle_int_t){ units.x - 1, units.y - 1, units.width + 2, units.height + 2 };
}

static uint32_t
blend (uint32_t from, uint32_t to, float amount)
{
  const uint32_t weight = (uint32_t) (CLAMP (amount, 0, 1) * 256);
  const uint32_t even = (from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight;
  const uint32_t odd = (from >> 8 & 0xff00ff) * (256 - weight) + (to >> 8 & 0xff00ff) * weight;

  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

static uint8_t *
find_marks (const VivLifeScene *scene, const VivHexagonSource *source)
{
  const cairo_rectangle_int_t *units = &source->units;
  const VivSheet flat = { scene->sheet.anchor, 1, scene->sheet.shrink };
  const LifeRect cells =
      scene->rule ? life_topology_get_rect (life_rule_get_topology (scene->rule)) : LIFE_RECT_ALL;
  const cairo_rectangle_int_t grid = viv_sheet_project (&flat, &cells);
  uint8_t *marks = g_new0 (uint8_t, (size_t) units->width * units->height);

  for (int32_t i = 0; scene->sheet.size >= VIV_MIN_HEXAGON_SIZE && i < units->width * units->height;
       i++)
    {
      const int32_t x = units->x + i % units->width - grid.x;
      const int32_t y = units->y + i / units->width - grid.y;

      marks[i] = (y < 0 ? MARK_ABOVE : 0) | (y >= grid.height ? MARK_BELOW : 0) |
                 (x < 0 ? MARK_LEFT : 0) | (x >= grid.width ? MARK_RIGHT : 0) |
                 (source->selected != NULL && source->selected[i] != 0 ? MARK_SELECTED : 0);
    }

  return marks;
}

static uint32_t
get_pixel (const Brush *brush, const VivHexagonPixel *pixel, ptrdiff_t unit)
{
  const ptrdiff_t next = unit + pixel->next_dy * brush->stride + pixel->next_dx;
  const uint32_t outside = brush->marks[unit] & MARK_OUTSIDE;
  const uint32_t next_outside = brush->marks[next] & MARK_OUTSIDE;
  const float depth = pixel->depth;
  uint32_t colour = outside ? brush->background : brush->colours[unit];

  if (outside && next_outside)
    return colour;

  if (brush->border_reach > 0)
    colour = blend (colour, brush->border, brush->border_reach - depth);
  else
    colour = blend (colour, brush->colours[next], 0.5F - depth);

  if (outside || next_outside)
    return blend (colour, OPAQUE | brush->edges[__builtin_ctz (outside | next_outside) - 1],
                  brush->line_reach - depth);
  if (brush->marks[unit] != brush->marks[next])
    return blend (colour, brush->accent, brush->line_reach - depth);
  return colour;
}

static void
paint_row (const VivHexagonPainter *painter,
           const Brush *brush,
           const cairo_rectangle_int_t *units,
           const cairo_rectangle_int_t *line,
           uint32_t *out)
{
  const int32_t size = painter->size;
  const int32_t height = 2 * viv_hexagon_get_pitch (size);
  const int64_t down = viv_divide_down (line->y, height);
  const int64_t across = viv_divide_down (line->x, size);
  const VivHexagonPixel *period = painter->period + (line->y - down * height) * size;
  const float reach = MAX (brush->border_reach, brush->line_reach);
  ptrdiff_t first = (2 * down - units->y) * brush->stride + across + down - units->x;

  for (int32_t x = 0, i = (int32_t) (line->x - across * size); x < line->width; x++)
    {
      const VivHexagonPixel *pixel = &period[i];
      const ptrdiff_t unit = first + pixel->row * brush->stride + pixel->column;

      if (pixel->depth < reach)
        out[x] = get_pixel (brush, pixel, unit);
      else
        out[x] = brush->marks[unit] & MARK_OUTSIDE ? brush->background : brush->colours[unit];

      if (++i == size)
        {
          i = 0;
          first++;
        }
    }
}

void
viv_hexagon_painter_paint (VivHexagonPainter *painter,
                           const VivLifeScene *scene,
                           const VivHexagonSource *source,
                           uint32_t border,
                           cairo_t *cr,
                           const cairo_rectangle_int_t *area)
{
  if (painter->size != scene->sheet.size)
    {
      g_free (painter->period);
      painter->size = scene->sheet.size;
      painter->period = viv_hexagon_locate_period (painter->size);
    }

  cairo_surface_flush (source->colours);

  g_autofree uint8_t *marks = find_marks (scene, source);
  const int32_t border_width = viv_get_border_width (scene);
  Brush brush = {
    .colours = (const uint32_t *) cairo_image_surface_get_data (source->colours),
    .marks = marks,
    .stride = source->units.width,
    .border = border,
    .background = OPAQUE | scene->palette.background,
    .accent = OPAQUE | scene->palette.accent,
    .border_reach = border_width > 0 ? (float) border_width / 2 + 0.5F : 0,
    .line_reach = (float) viv_get_outline_width (scene) / 2 + 0.5F,
  };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width, area->height);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (image);

  if (scene->rule != NULL)
    viv_get_edge_colours (life_rule_get_topology (scene->rule), brush.edges);

  cairo_surface_flush (image);
  for (int32_t y = 0; y < area->height; y++)
    paint_row (painter, &brush, &source->units,
               &(cairo_rectangle_int_t){ area->x, area->y + y, area->width, 1 },
               pixels + (ptrdiff_t) y * area->width);
  cairo_surface_mark_dirty (image);
  viv_paint_image (cr, image, area);
}
