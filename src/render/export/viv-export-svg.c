/* Each state is one path of rectangles. Viewers leave no seams within a path, as they do between
 * shapes that merely touch. Cost follows the cells, not the area. */

#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "life-leaf.h"
#include "viv-scene.h"

/* Each takes some 60 bytes of the file, and viewers give up long before more would help. */
#define MAX_RUNS 500000

/* Cairo's coordinates have 23 bits before the point. */
static const VivSceneLimits svg_limits = { 1024, 8000000, UINT64_MAX };

/* In cells, from the top left of the picture. */
typedef struct
{
  uint32_t x;
  uint32_t y;
  uint8_t length;
  uint8_t state;
} Run;

typedef struct
{
  LifeRect area;
  GArray *runs;
  gboolean singly; /* hexagons and icons do not join up */
} Tracing;

static gboolean
trace_leaf (LifePoint corner, const LifeLeaf *leaf, gpointer data)
{
  Tracing *self = data;
  LifeRect square = { corner.x, corner.y, corner.x + LIFE_LEAF_SIDE - 1,
                      corner.y + LIFE_LEAF_SIDE - 1 };
  LifeRect part;

  if (!life_rect_intersect (&square, &self->area, &part))
    return TRUE;

  for (int64_t y = part.top; y <= part.bottom; y++)
    {
      uint8_t last = 0;

      for (int64_t x = part.left; x <= part.right; x++)
        {
          Run run = { x - self->area.left, y - self->area.top, 1,
                      life_leaf_get_cell (leaf, x - corner.x, y - corner.y) };

          if (run.state != 0 && run.state == last && !self->singly)
            g_array_index (self->runs, Run, self->runs->len - 1).length++;
          else if (run.state != 0)
            g_array_append_val (self->runs, run);
          last = run.state;
        }
    }
  return self->runs->len <= MAX_RUNS;
}

static int
compare_states (gconstpointer a, gconstpointer b)
{
  return ((const Run *) a)->state - ((const Run *) b)->state;
}

static void
fill (cairo_t *cr, const VivScene *scene, uint32_t ink)
{
  viv_colour_set_source (scene->colours[ink], 1, cr);
  cairo_fill (cr);
}

/* A cell is counted from the top left of the area. */
static void
add_hexagon (cairo_t *cr, const VivScene *scene, int64_t column, int64_t row)
{
  const int32_t size = (int32_t) scene->cell_size;
  const LifePoint origin = viv_scene_get_hexagon_origin (scene);

  cairo_new_sub_path (cr);
  for (int32_t i = 0; i < 6; i++)
    {
      double x = 0;
      double y = 0;

      viv_hexagon_get_corner (size, i, &x, &y);
      cairo_line_to (cr, x + (double) origin.x + ((double) column + 0.5 - (double) row / 2) * size,
                     y + (double) origin.y + ((double) row + 0.5) * viv_hexagon_get_pitch (size));
    }
  cairo_close_path (cr);
}

static void
add_hexagons (cairo_t *cr, const VivScene *scene, const LifeRect *cells)
{
  for (int64_t y = cells->top; y <= cells->bottom; y++)
    for (int64_t x = cells->left; x <= cells->right; x++)
      add_hexagon (cr, scene, x - scene->area.left, y - scene->area.top);
}

/* Whether the ground of hexagons is drawn cell by cell, rather than as one rectangle. */
static gboolean
draws_every_hexagon (const VivScene *scene)
{
  return scene->hexagonal && (scene->lines || !life_rect_encloses (&scene->world, &scene->area));
}

static void
draw_cells (cairo_t *cr, const VivScene *scene, GArray *runs)
{
  double size = scene->cell_size;
  double line = scene->lines ? 1 : 0;

  g_array_sort (runs, compare_states);
  for (guint i = 0; i < runs->len; i++)
    {
      const Run *run = &g_array_index (runs, Run, i);
      cairo_surface_t *icon = scene->icons ? viv_icons_get_image (scene->icons, run->state) : NULL;

      if (icon != NULL)
        {
          cairo_set_source_surface (cr, icon, run->x * size + line, run->y * size + line);
          cairo_paint (cr);
          continue;
        }

      if (scene->hexagonal)
        add_hexagon (cr, scene, run->x, run->y);
      else
        cairo_rectangle (cr, run->x * size, run->y * size, run->length * size, size);
      if (i + 1 == runs->len || run[1].state != run->state)
        fill (cr, scene, run->state);
    }
}

static void
draw_hexagons (cairo_t *cr, const VivScene *scene, const LifeRect *inside, GArray *runs)
{
  if (life_rect_encloses (&scene->world, &scene->area))
    cairo_rectangle (cr, 0, 0, scene->width, scene->height);
  else
    add_hexagons (cr, scene, inside);
  fill (cr, scene, 0);
  draw_cells (cr, scene, runs);

  if (!scene->lines)
    return;
  add_hexagons (cr, scene, inside);
  viv_colour_set_source (scene->colours[VIV_INK_LINE], 1, cr);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw (cairo_t *cr, const VivScene *scene, GArray *runs)
{
  LifeRect inside = scene->area;
  int64_t size = scene->cell_size;

  if (!life_rect_encloses (&scene->world, &scene->area))
    {
      cairo_rectangle (cr, 0, 0, scene->width, scene->height);
      fill (cr, scene, VIV_INK_OUTSIDE);
      if (!life_rect_intersect (&scene->world, &scene->area, &inside))
        return;
    }

  if (scene->hexagonal)
    {
      draw_hexagons (cr, scene, &inside, runs);
      return;
    }

  int64_t left = (inside.left - scene->area.left) * size;
  int64_t top = (inside.top - scene->area.top) * size;
  int64_t width = (int64_t) life_rect_width (&inside) * size;
  int64_t height = (int64_t) life_rect_height (&inside) * size;

  cairo_rectangle (cr, left, top, width, height);
  fill (cr, scene, 0);
  draw_cells (cr, scene, runs);

  if (!scene->lines)
    return;
  for (int64_t x = 0; x <= width; x += size)
    cairo_rectangle (cr, left + x, top, 1, height + 1);
  fill (cr, scene, VIV_INK_LINE);
  for (int64_t y = 0; y <= height; y += size)
    cairo_rectangle (cr, left, top + y, width + 1, 1);
  fill (cr, scene, VIV_INK_LINE);
}

GBytes *
viv_export_svg (const LifeBoard *board,
                const VivExportOptions *options,
                const LifeMonitor *monitor,
                GError **error)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  Tracing tracing = { viv_scene_choose_area (board, options), runs };
  VivScene scene;

  if (!viv_scene_init (&scene, board->rule, &tracing.area, options, &svg_limits, error))
    return NULL;

  g_autoptr (VivIcons) icons = viv_scene_take_up_icons (&scene, board->rule, &options->palette);

  tracing.singly = scene.hexagonal || icons != NULL;
  if ((draws_every_hexagon (&scene) &&
       life_rect_width (&scene.area) * life_rect_height (&scene.area) > MAX_RUNS) ||
      !life_pattern_foreach_leaf (board->pattern, &scene.area, trace_leaf, &tracing) ||
      (scene.lines && (scene.width + scene.height) / scene.cell_size > MAX_RUNS))
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("The picture would be %u × %u pixels with more than %u shapes, which is too "
                      "many for SVG. Choose PNG or a part of the pattern."),
                   scene.width, scene.height, MAX_RUNS);
      return NULL;
    }
  if (!life_monitor_report (monitor, 0.1, error))
    return NULL;

  g_autoptr (GByteArray) array = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (viv_export_append, array, scene.width, scene.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);

  cairo_t *cr = cairo_create (surface);

  cairo_save (cr);
  draw (cr, &scene, runs);
  cairo_restore (cr);
  if (scene.overlay.draw != NULL)
    scene.overlay.draw (cr, &scene, (LifePoint){ 0, 0 }, scene.overlay.data);
  cairo_surface_finish (surface);

  gboolean drawn = viv_export_check_cairo (cairo_status (cr), error) &&
                   viv_export_check_cairo (cairo_surface_status (surface), error);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  if (!drawn || !life_monitor_report (monitor, 1, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&array));
}
