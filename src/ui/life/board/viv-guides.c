#include "viv-guides.h"

#include <math.h>

#include "viv-hexagons.h"
#include "viv-theme.h"

#define CURSOR_COLOUR 0xe66100
#define TINT 0.12F

/* In hairlines. */
#define MARGIN 4
#define CROSS_REACH 12

/* A longer lasso is drawn through every so many of its points, so that a frame stays quick. */
#define MAX_LASSO_POINTS 1024

typedef struct
{
  const VivViewport *viewport;
  const VivSheet *sheet;
  VivCanvas *canvas;
  GtkSnapshot *snapshot;
  VivColour accent;
  int32_t hairline;
} Pen;

typedef struct
{
  GdkRGBA colour;
  float width;
  gboolean tinted;
  gboolean round;
} Style;

static cairo_rectangle_int_t
grow (const cairo_rectangle_int_t *pixels, int32_t outset)
{
  return (cairo_rectangle_int_t){ pixels->x - outset, pixels->y - outset,
                                  pixels->width + 2 * outset, pixels->height + 2 * outset };
}

static graphene_rect_t
to_graphene (cairo_rectangle_int_t pixels)
{
  return GRAPHENE_RECT_INIT ((float) pixels.x, (float) pixels.y, (float) pixels.width,
                             (float) pixels.height);
}

/* Returns FALSE if none of it is in view. A side that is cut off ends up just outside. */
static gboolean
project_near_view (const Pen *pen, const LifeRect *cells, cairo_rectangle_int_t *pixels)
{
  const cairo_rectangle_int_t near = grow (&pen->viewport->view, MARGIN * pen->hairline);

  *pixels = viv_sheet_project (pen->sheet, cells);
  return gdk_rectangle_intersect (pixels, &near, pixels);
}

static graphene_point_t
find_middle (const VivSheet *sheet, const LifeRect *cells)
{
  const LifePoint centre = life_rect_centre (cells);
  const cairo_rectangle_int_t pixels =
      viv_sheet_project (sheet, &(LifeRect){ centre.x, centre.y, centre.x, centre.y });

  /* A side of even length has its middle between cells. */
  const float left = life_rect_width (cells) % 2 == 0 ? (float) sheet->size / 2 : 0;
  const float up = life_rect_height (cells) % 2 == 0 ? 0.5F : 0;

  return GRAPHENE_POINT_INIT ((float) pixels.x + (float) pixels.width / 2 - left +
                                  (sheet->hexagonal ? up * (float) sheet->size / 2 : 0),
                              (float) pixels.y + (float) pixels.height / 2 -
                                  up * (float) viv_sheet_get_pitch (sheet));
}

/* Strokes the path of @cr, which was begun for @area. */
static void
append_path (const Pen *pen, cairo_t *cr, const cairo_rectangle_int_t *area, const Style *style)
{
  if (style->tinted)
    {
      viv_colour_set_source (pen->accent, TINT, cr);
      cairo_fill_preserve (cr);
    }
  gdk_cairo_set_source_rgba (cr, &style->colour);
  cairo_set_line_width (cr, style->width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  g_autoptr (GskRenderNode) node = viv_canvas_end_node (pen->canvas, cr, area);

  gtk_snapshot_append_node (pen->snapshot, node);
}

static void
trace_hexagon (cairo_t *cr, int32_t size)
{
  for (int32_t i = 0; i < 6; i++)
    {
      double x = 0;
      double y = 0;

      viv_hexagon_get_corner (size, i, &x, &y);
      cairo_line_to (cr, x, y);
    }
}

/* Among hexagons, a rectangle of cells is a parallelogram. */
static void
append_slanted_frame (const Pen *pen, LifeRect cells, const Style *style)
{
  const VivSheet *sheet = pen->sheet;
  const cairo_rectangle_int_t near = grow (&pen->viewport->view, MARGIN * pen->hairline);
  const LifeRect shown = viv_sheet_get_cells (sheet, &near);
  cairo_rectangle_int_t area;

  if (!life_rect_intersect (&cells, &shown, &cells) || !project_near_view (pen, &cells, &area))
    return;

  const graphene_point_t middle = find_middle (sheet, &cells);
  const double across = ldexp ((double) life_rect_width (&cells), -(int) sheet->shrink) / 2;
  const double down = ldexp ((double) life_rect_height (&cells), -(int) sheet->shrink) / 2;

  area = grow (&area, MARGIN * pen->hairline + sheet->size / 4);

  cairo_t *cr = viv_canvas_begin_node (pen->canvas, &area);

  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  if (life_rect_width (&cells) == 1 && life_rect_height (&cells) == 1)
    trace_hexagon (cr, sheet->size);
  else
    {
      cairo_transform (cr, &(cairo_matrix_t){ sheet->size * across, 0, -sheet->size * down / 2,
                                              viv_sheet_get_pitch (sheet) * down, 0, 0 });
      if (style->round)
        cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
      else
        cairo_rectangle (cr, -1, -1, 2, 2);
    }
  cairo_close_path (cr);
  cairo_restore (cr);
  append_path (pen, cr, &area, style);
}

static void
append_frame (const Pen *pen, const LifeRect *cells, VivFrame frame)
{
  const gboolean cursor = frame == VIV_FRAME_CURSOR;
  const Style style = {
    viv_colour_to_rgba (cursor ? CURSOR_COLOUR : pen->accent, frame == VIV_FRAME_BRUSH ? 0.6F : 1),
    (float) ((cursor ? 2 : 1) * pen->hairline), frame == VIV_FRAME_MARQUEE, frame == VIV_FRAME_BRUSH
  };
  const GdkRGBA tint = viv_colour_to_rgba (pen->accent, TINT);
  cairo_rectangle_int_t pixels;
  GskRoundedRect outline;

  if (!project_near_view (pen, cells, &pixels))
    return;

  /* From afar, a small frame stands off from its cells, so as to be seen. */
  const int32_t standoff = MARGIN * pen->hairline - MAX (pixels.width, pixels.height) / 2;

  if (pen->sheet->hexagonal && standoff <= 0)
    {
      append_slanted_frame (pen, *cells, &style);
      return;
    }

  const graphene_rect_t bounds =
      to_graphene (grow (&pixels, MAX (cursor ? 2 * pen->hairline : 0, standoff)));

  if (style.tinted)
    gtk_snapshot_append_color (pen->snapshot, &tint, &bounds);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, style.round ? bounds.size.width / 2 : 0);
  gtk_snapshot_append_border (
      pen->snapshot, &outline,
      (const float[]){ style.width, style.width, style.width, style.width },
      (const GdkRGBA[]){ style.colour, style.colour, style.colour, style.colour });
}

static void
append_lasso (const Pen *pen, const GArray *points)
{
  const LifePoint *corners = (const LifePoint *) points->data;
  LifeRect extent = life_rect_from_corners (corners[0], corners[0]);
  cairo_rectangle_int_t area;

  for (guint i = 1; i < points->len; i++)
    extent = (LifeRect){ MIN (extent.left, corners[i].x), MIN (extent.top, corners[i].y),
                         MAX (extent.right, corners[i].x), MAX (extent.bottom, corners[i].y) };
  if (!project_near_view (pen, &extent, &area))
    return;

  area = grow (&area, MARGIN * pen->hairline);

  cairo_t *cr = viv_canvas_begin_node (pen->canvas, &area);
  const guint stride = 1 + points->len / MAX_LASSO_POINTS;

  for (guint next = 0; next < points->len + stride - 1; next += stride)
    {
      const guint i = MIN (next, points->len - 1);
      const LifeRect cell = life_rect_from_corners (corners[i], corners[i]);
      const graphene_point_t middle = find_middle (pen->sheet, &cell);

      cairo_line_to (cr, middle.x, middle.y);
    }

  append_path (pen, cr, &area,
               &(Style){ viv_colour_to_rgba (pen->accent, 1), (float) (2 * pen->hairline), TRUE });
}

/* A mirror shows as its axis, and a rotation as a small cross at its centre. */
static void
append_axes (const Pen *pen, const VivGuides *guides)
{
  const GdkRGBA colour = viv_colour_to_rgba (CURSOR_COLOUR, 0.7F);
  const graphene_point_t middle = find_middle (pen->sheet, &guides->symmetry_frame);
  const cairo_rectangle_int_t at = { (int32_t) floorf (middle.x), (int32_t) floorf (middle.y) };
  const gboolean rotates =
      guides->symmetry == LIFE_SYMMETRY_ROTATE_2 || guides->symmetry == LIFE_SYMMETRY_ROTATE_4;
  const graphene_rect_t span =
      to_graphene (rotates ? grow (&at, CROSS_REACH * pen->hairline) : pen->viewport->view);
  const float width = (float) pen->hairline;

  if (guides->symmetry != LIFE_SYMMETRY_MIRROR_X)
    gtk_snapshot_append_color (
        pen->snapshot, &colour,
        &GRAPHENE_RECT_INIT (span.origin.x, (float) at.y - width, span.size.width, width));
  if (guides->symmetry == LIFE_SYMMETRY_MIRROR_Y)
    return;

  /* A column of hexagons leans. */
  const float lean = pen->sheet->hexagonal ? -(float) pen->sheet->size /
                                                 (float) (2 * viv_sheet_get_pitch (pen->sheet))
                                           : 0;
  graphene_matrix_t skew;

  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (pen->snapshot, &GRAPHENE_POINT_INIT ((float) at.x, (float) at.y));
  if (lean != 0)
    gtk_snapshot_transform_matrix (pen->snapshot,
                                   graphene_matrix_init_from_2d (&skew, 1, 0, lean, 1, 0, 0));
  gtk_snapshot_append_color (
      pen->snapshot, &colour,
      &GRAPHENE_RECT_INIT (-width, span.origin.y - (float) at.y, width, span.size.height));
  gtk_snapshot_restore (pen->snapshot);
}

void
viv_guides_snapshot (const VivGuides *guides,
                     const VivViewport *viewport,
                     VivCanvas *canvas,
                     GtkSnapshot *snapshot)
{
  const Pen pen = { viewport, &viewport->sheet, canvas,
                    snapshot, guides->accent,   (int32_t) viv_viewport_get_scale (viewport) };

  if (guides->symmetry != LIFE_SYMMETRY_NONE)
    append_axes (&pen, guides);
  if (guides->lasso != NULL && guides->lasso->len > 1)
    append_lasso (&pen, guides->lasso);
  for (VivFrame frame = 0; frame < VIV_N_FRAMES; frame++)
    if (guides->shown[frame])
      append_frame (&pen, &guides->frames[frame], frame);
}
