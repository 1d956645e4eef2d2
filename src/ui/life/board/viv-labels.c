#include "viv-labels.h"

#include <math.h>

#include "viv-theme.h"

#define ZOOM_RANGE 4
#define MIN_FONT_SIZE 6
#define PLATE_OPACITY 0.8F

/* No label whose middle is further than this from the view is laid out, in logical pixels. */
#define REACH 600

typedef struct
{
  GskRenderNode *node; /* NULL until it is first in view */
  gboolean shown;
} Drawn;

struct VivLabels
{
  const GArray *labels;
  GtkWidget *widget;
  Drawn *drawn;

  /* What the nodes were made for. */
  VivSheet sheet;
  double scale;
  VivColour ground;
};

VivLabels *
viv_labels_new (const LifeViewerScript *script, GtkWidget *widget)
{
  VivLabels *labels = g_new0 (VivLabels, 1);

  labels->labels = script->labels;
  labels->widget = widget;
  labels->drawn = g_new0 (Drawn, script->labels->len);
  return labels;
}

static void
forget_nodes (VivLabels *labels)
{
  for (guint i = 0; i < labels->labels->len; i++)
    g_clear_pointer (&labels->drawn[i].node, gsk_render_node_unref);
}

void
viv_labels_free (VivLabels *labels)
{
  forget_nodes (labels);
  g_free (labels->drawn);
  g_free (labels);
}

static graphene_point_t
find_middle (const VivSheet *sheet, LifePoint cell)
{
  const LifeRect cells = life_rect_from_corners (cell, cell);
  const cairo_rectangle_int_t pixels = viv_sheet_project (sheet, &cells);
  const int32_t x = pixels.x + pixels.width / 2;
  const int32_t y = pixels.y + pixels.height / 2;

  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

void
viv_label_look_init (VivLabelLook *look,
                     const LifeViewerLabel *label,
                     PangoContext *context,
                     double font_size,
                     VivColour ground)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  VivColour colour = viv_colour_is_dark (ground) ? 0xffffff : 0x000000;

  viv_colour_parse (label->colour.text, &colour);
  *look = (VivLabelLook){
    .layout = pango_layout_new (context),
    .padding = ceilf ((float) font_size / 4),
    .ink = viv_colour_to_rgba (colour, 1),
    .paper = viv_colour_to_rgba (viv_colour_is_dark (colour) ? 0xf2f1f0 : 0x303034, PLATE_OPACITY),
  };
  pango_font_description_set_absolute_size (font, font_size * PANGO_SCALE);
  pango_layout_set_font_description (look->layout, font);
  pango_layout_set_alignment (look->layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (look->layout, label->text, -1);
  pango_layout_get_pixel_size (look->layout, &look->width, &look->height);
}

void
viv_label_look_clear (VivLabelLook *look)
{
  g_clear_object (&look->layout);
}

static GskRenderNode *
make_node (const VivLabels *labels, const LifeViewerLabel *label, double font_size)
{
  const graphene_point_t middle = find_middle (&labels->sheet, label->cell);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_auto (VivLabelLook) look = { 0 };
  GskRoundedRect plate;

  viv_label_look_init (&look, label, gtk_widget_get_pango_context (labels->widget), font_size,
                       labels->ground);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (middle.x - floorf ((float) look.width / 2),
                                                middle.y - floorf ((float) look.height / 2)));
  gsk_rounded_rect_init_from_rect (&plate,
                                   &GRAPHENE_RECT_INIT (-look.padding, 0,
                                                        (float) look.width + 2 * look.padding,
                                                        (float) look.height),
                                   look.padding);
  gtk_snapshot_push_rounded_clip (snapshot, &plate);
  gtk_snapshot_append_color (snapshot, &look.paper, &plate.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_layout (snapshot, look.layout, &look.ink);
  return gtk_snapshot_free_to_node (snapshot);
}

double
viv_label_get_font_size (const LifeViewerLabel *label, double zoom)
{
  const double size = label->fixed_size ? label->size : label->size * zoom / label->zoom;

  return zoom * ZOOM_RANGE < label->zoom || zoom > label->zoom * ZOOM_RANGE || size < MIN_FONT_SIZE
             ? 0
             : size;
}

void
viv_labels_snapshot (VivLabels *labels,
                     const VivViewport *viewport,
                     VivColour ground,
                     int64_t generation,
                     GtkSnapshot *snapshot)
{
  const double scale = viv_viewport_get_scale (viewport);
  const double zoom = viv_viewport_get_zoom (viewport);
  graphene_rect_t near =
      GRAPHENE_RECT_INIT ((float) viewport->view.x, (float) viewport->view.y,
                          (float) viewport->view.width, (float) viewport->view.height);
  const graphene_rect_t view = near;
  uint32_t n_shown = 0;

  if (!viv_sheet_equal (&labels->sheet, &viewport->sheet) || labels->scale != scale ||
      labels->ground != ground)
    forget_nodes (labels);
  labels->sheet = viewport->sheet;
  labels->scale = scale;
  labels->ground = ground;
  graphene_rect_inset (&near, (float) (-REACH * scale), (float) (-REACH * scale));

  for (guint i = 0, n_made = 0; i < labels->labels->len; i++)
    {
      const LifeViewerLabel *label = &g_array_index (labels->labels, LifeViewerLabel, i);
      const graphene_point_t middle = find_middle (&viewport->sheet, label->cell);
      const double font_size = viv_label_get_font_size (label, zoom);
      Drawn *drawn = &labels->drawn[i];
      graphene_rect_t bounds;

      drawn->shown = FALSE;
      if (font_size == 0 || generation < label->first_generation ||
          generation > label->last_generation || n_shown == VIV_MAX_LABELS_SHOWN ||
          !graphene_rect_contains_point (&near, &middle))
        continue;

      if (drawn->node == NULL &&
          (graphene_rect_contains_point (&view, &middle) || n_made++ < VIV_MAX_LABELS_SHOWN))
        drawn->node = make_node (labels, label, font_size * scale);
      if (drawn->node == NULL)
        continue;

      gsk_render_node_get_bounds (drawn->node, &bounds);
      drawn->shown = graphene_rect_intersection (&bounds, &view, NULL);
      n_shown += drawn->shown;
      if (drawn->shown)
        gtk_snapshot_append_node (snapshot, drawn->node);
    }
}

const LifeViewerLabel *
viv_labels_find (const VivLabels *labels, LifePoint cell)
{
  const graphene_point_t point = find_middle (&labels->sheet, cell);

  for (guint i = labels->labels->len; i > 0; i--)
    {
      const Drawn *drawn = &labels->drawn[i - 1];
      graphene_rect_t bounds;

      if (!drawn->shown)
        continue;

      gsk_render_node_get_bounds (drawn->node, &bounds);
      if (graphene_rect_contains_point (&bounds, &point))
        return &g_array_index (labels->labels, LifeViewerLabel, i - 1);
    }

  return NULL;
}
