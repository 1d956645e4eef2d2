#include "viv-guides.h"

#include <math.h>

#include "viv-life-painter.h"
#include "viv-theme.h"

#define CURSOR_COLOUR 0xe66100
#define MARGIN 4

/* A longer lasso is drawn through every so many of its points, so that a frame stays quick. */
#define MAX_LASSO_POINTS 1024

static graphene_rect_t
to_graphene (const cairo_rectangle_int_t *pixels, int32_t outset)
{
  return GRAPHENE_RECT_INIT ((float) (pixels->x - outset), (float) (pixels->y - outset),
                             (float) (pixels->width + 2 * outset),
                             (float) (pixels->height + 2 * outset));
}

/* Returns FALSE if none of it is in view. A side that is cut off ends up just outside. */
static gboolean
project_near_view (const VivViewport *viewport,
                   const LifeRect *cells,
                   cairo_rectangle_int_t *pixels)
{
  const cairo_rectangle_int_t *view = &viewport->view;
  const cairo_rectangle_int_t near = { view->x - MARGIN, view->y - MARGIN, view->width + 2 * MARGIN,
                                       view->height + 2 * MARGIN };

  *pixels = viv_sheet_project (&viewport->sheet, cells);
  return gdk_rectangle_intersect (pixels, &near, pixels);
}

static void
append_frame (const VivViewport *viewport,
              GtkSnapshot *snapshot,
              const LifeRect *cells,
              VivFrame frame)
{
  const gboolean cursor = frame == VIV_FRAME_CURSOR;
  const float width = cursor ? 2 : 1;
  const GdkRGBA colour = viv_colour_to_rgba (cursor ? CURSOR_COLOUR : VIV_ACCENT_COLOUR,
                                             frame == VIV_FRAME_BRUSH ? 0.6F : 1);
  const GdkRGBA tint = viv_colour_to_rgba (VIV_ACCENT_COLOUR, 0.12F);
  cairo_rectangle_int_t pixels;
  GskRoundedRect outline;

  if (!project_near_view (viewport, cells, &pixels))
    return;

  /* From afar, a small frame stands off from its cells, so as to be seen. */
  const int32_t outset = MAX (cursor ? 2 : 0, MARGIN - MAX (pixels.width, pixels.height) / 2);
  const graphene_rect_t bounds = to_graphene (&pixels, outset);

  if (frame == VIV_FRAME_MARQUEE)
    gtk_snapshot_append_color (snapshot, &tint, &bounds);
  gsk_rounded_rect_init_from_rect (&outline, &bounds,
                                   frame == VIV_FRAME_BRUSH ? bounds.size.width / 2 : 0);
  gtk_snapshot_append_border (snapshot, &outline, (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ colour, colour, colour, colour });
}

static graphene_point_t
find_middle (const VivSheet *sheet, const LifeRect *cells)
{
  const LifePoint centre = life_rect_centre (cells);
  const cairo_rectangle_int_t pixels =
      viv_sheet_project (sheet, &(LifeRect){ centre.x, centre.y, centre.x, centre.y });

  /* A side of even length has its middle between cells. */
  return GRAPHENE_POINT_INIT (
      (float) pixels.x + (float) (life_rect_width (cells) % 2 * pixels.width) / 2,
      (float) pixels.y + (float) (life_rect_height (cells) % 2 * pixels.height) / 2);
}

static void
append_lasso (const VivViewport *viewport, GtkSnapshot *snapshot, const GArray *points)
{
  const LifePoint *corners = (const LifePoint *) points->data;
  LifeRect extent = life_rect_from_corners (corners[0], corners[0]);
  cairo_rectangle_int_t pixels;

  for (guint i = 1; i < points->len; i++)
    extent = (LifeRect){ MIN (extent.left, corners[i].x), MIN (extent.top, corners[i].y),
                         MAX (extent.right, corners[i].x), MAX (extent.bottom, corners[i].y) };
  if (!project_near_view (viewport, &extent, &pixels))
    return;

  const graphene_rect_t bounds = to_graphene (&pixels, MARGIN);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  const guint stride = 1 + points->len / MAX_LASSO_POINTS;

  for (guint next = 0; next < points->len + stride - 1; next += stride)
    {
      const guint i = MIN (next, points->len - 1);
      const LifeRect cell = life_rect_from_corners (corners[i], corners[i]);
      const graphene_point_t middle = find_middle (&viewport->sheet, &cell);

      cairo_line_to (cr, middle.x, middle.y);
    }

  viv_colour_set_source (VIV_ACCENT_COLOUR, 0.12, cr);
  cairo_fill_preserve (cr);
  viv_colour_set_source (VIV_ACCENT_COLOUR, 1, cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

/* A mirror shows as its axis, and a rotation as a small cross at its centre. */
static void
append_axes (const VivGuides *guides, const VivViewport *viewport, GtkSnapshot *snapshot)
{
  const GdkRGBA colour = viv_colour_to_rgba (CURSOR_COLOUR, 0.7F);
  const graphene_point_t middle = find_middle (&viewport->sheet, &guides->symmetry_frame);
  const gboolean rotates =
      guides->symmetry == LIFE_SYMMETRY_ROTATE_2 || guides->symmetry == LIFE_SYMMETRY_ROTATE_4;
  const graphene_rect_t span = rotates ? GRAPHENE_RECT_INIT (middle.x - 12, middle.y - 12, 24, 24)
                                       : to_graphene (&viewport->view, 0);

  if (guides->symmetry != LIFE_SYMMETRY_MIRROR_Y)
    gtk_snapshot_append_color (
        snapshot, &colour,
        &GRAPHENE_RECT_INIT (floorf (middle.x) - 1, span.origin.y, 1, span.size.height));
  if (guides->symmetry != LIFE_SYMMETRY_MIRROR_X)
    gtk_snapshot_append_color (
        snapshot, &colour,
        &GRAPHENE_RECT_INIT (span.origin.x, floorf (middle.y) - 1, span.size.width, 1));
}

void
viv_guides_snapshot (const VivGuides *guides, const VivViewport *viewport, GtkSnapshot *snapshot)
{
  if (guides->symmetry != LIFE_SYMMETRY_NONE)
    append_axes (guides, viewport, snapshot);
  if (guides->lasso != NULL && guides->lasso->len > 1)
    append_lasso (viewport, snapshot, guides->lasso);
  for (VivFrame frame = 0; frame < VIV_N_FRAMES; frame++)
    if (guides->shown[frame])
      append_frame (viewport, snapshot, &guides->frames[frame], frame);
}
