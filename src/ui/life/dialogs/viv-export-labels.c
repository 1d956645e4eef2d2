#include "viv-export-labels.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "life-cells.h"
#include "viv-labels.h"
#include "viv-scene.h"

/* In cells. A label further from the pattern would leave the picture mostly empty. */
#define MAX_DISTANCE 100

typedef struct
{
  LifeViewerScript *script;
  GPtrArray *chosen; /* of the script's labels */
} Labels;

static void
labels_clear (gpointer data)
{
  Labels *labels = data;

  g_ptr_array_unref (labels->chosen);
  life_viewer_script_free (labels->script);
}

/* Each thread has a font map of its own. */
static PangoContext *
new_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  pango_context_set_font_description (context, font);
  return context;
}

static void
draw_label (cairo_t *cr, const VivLabelLook *look, LifePoint middle)
{
  const double left = (double) middle.x - floor (look->width / 2.0);
  const double top = (double) middle.y - floor (look->height / 2.0);
  const double radius = look->padding;

  cairo_new_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? left + look->width : left,
               corner < 2 ? top + look->height - radius : top + radius, radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  gdk_cairo_set_source_rgba (cr, &look->paper);
  cairo_fill (cr);

  cairo_move_to (cr, left, top);
  pango_cairo_layout_path (cr, look->layout);
  gdk_cairo_set_source_rgba (cr, &look->ink);
  cairo_fill (cr);
}

static void
draw (cairo_t *cr, const VivScene *scene, LifePoint pan, gpointer data)
{
  const GPtrArray *chosen = ((const Labels *) data)->chosen;
  PangoContext *context = new_context ();

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_GRAY);
  for (guint i = 0, n_shown = 0; i < chosen->len && n_shown < VIV_MAX_LABELS_SHOWN; i++)
    {
      const LifeViewerLabel *label = g_ptr_array_index (chosen, i);
      const double font_size = viv_label_get_font_size (label, scene->cell_size);
      g_auto (VivLabelLook) look = { 0 };

      if (font_size == 0 || !life_rect_contains (&scene->area, label->cell))
        continue;

      viv_label_look_init (&look, label, context, font_size, scene->colours[0]);
      draw_label (cr, &look, viv_scene_locate (scene, label->cell, pan));
      n_shown++;
    }
  g_object_unref (context);
}

/* The cells that @label covers at its own zoom. */
static LifeRect
measure (const LifeViewerLabel *label, PangoContext *context)
{
  g_auto (VivLabelLook) look = { 0 };

  viv_label_look_init (&look, label, context, label->size, 0);

  const int64_t across =
      (int64_t) MIN ((look.width / 2.0 + look.padding) / label->zoom + 1, MAX_DISTANCE);
  const int64_t down = (int64_t) MIN (look.height / 2.0 / label->zoom + 1, MAX_DISTANCE);

  return (LifeRect){ label->cell.x - across, label->cell.y - down, label->cell.x + across,
                     label->cell.y + down };
}

VivOverlay
viv_export_labels_new (const LifeBoard *board, const char *comments)
{
  Labels *labels = g_atomic_rc_box_new (Labels);
  VivOverlay overlay = { draw, labels };
  PangoContext *context = new_context ();

  *labels = (Labels){ life_viewer_script_parse (comments), g_ptr_array_new () };
  life_pattern_get_bounds (board->pattern, &overlay.reach);

  const LifeRect near = { overlay.reach.left - MAX_DISTANCE, overlay.reach.top - MAX_DISTANCE,
                          overlay.reach.right + MAX_DISTANCE, overlay.reach.bottom + MAX_DISTANCE };

  for (guint i = 0; i < labels->script->labels->len; i++)
    {
      LifeViewerLabel *label = &g_array_index (labels->script->labels, LifeViewerLabel, i);

      if (board->generation < label->first_generation ||
          board->generation > label->last_generation || !life_rect_contains (&near, label->cell))
        continue;

      g_ptr_array_add (labels->chosen, label);
      if (labels->chosen->len <= VIV_MAX_LABELS_SHOWN)
        {
          const LifeRect covered = measure (label, context);

          overlay.reach = life_rect_unite (&overlay.reach, &covered);
        }
    }

  g_object_unref (context);
  life_rect_intersect (&overlay.reach, &LIFE_RECT_ALL, &overlay.reach);
  if (labels->chosen->len == 0)
    viv_export_labels_clear (&overlay);
  return overlay;
}

void
viv_export_labels_ref (const VivOverlay *overlay)
{
  if (overlay->data != NULL)
    g_atomic_rc_box_acquire (overlay->data);
}

void
viv_export_labels_clear (VivOverlay *overlay)
{
  if (overlay->data != NULL)
    g_atomic_rc_box_release_full (overlay->data, labels_clear);
  *overlay = (VivOverlay){ 0 };
}
