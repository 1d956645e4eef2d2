#include "viv-workbench-marks.h"

#include <math.h>

#include "life-formation.h"

/* In logical pixels. */
#define MIN_RADIUS 2.5
#define MAX_RADIUS 7.0
#define LEGEND_MARK_SIDE 12
#define DASH 6.0
#define NUMBER_OFFSET 10

/* A ship's marks lie about the ship in hand, which has to show through them. */
#define SHIP_MARK_SCALE 0.7

/* More would hide the board. */
#define MAX_MARKS 4096
#define MAX_LANES 32

static const VivColour outcome_colours[LIFE_N_OUTCOMES] = {
  [LIFE_OUTCOME_CLEAN] = 0x12a5b8,
  [LIFE_OUTCOME_SHIP] = 0xff7800,
  [LIFE_OUTCOME_OTHER] = 0x8d8c8a,
};

/* Each outcome has a shape as well as a colour. A mark is hollow where the piece must be turned. */
static void
paint_outcome (cairo_t *cr, LifeOutcome outcome, double x, double y, double radius, gboolean hollow)
{
  const double line = MAX (1, radius / 3.5);

  radius -= line / 2;
  cairo_new_path (cr);
  if (outcome == LIFE_OUTCOME_CLEAN)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  else if (outcome == LIFE_OUTCOME_SHIP)
    {
      cairo_move_to (cr, x, y - radius);
      cairo_line_to (cr, x + radius, y + radius);
      cairo_line_to (cr, x - radius, y + radius);
    }
  else
    cairo_rectangle (cr, x - radius / 2, y - radius / 2, radius, radius);
  cairo_close_path (cr);

  viv_colour_set_source (outcome_colours[outcome], 1, cr);
  if (!hollow)
    cairo_fill_preserve (cr);
  cairo_set_line_width (cr, line);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer outcome)
{
  paint_outcome (cr, *(const LifeOutcome *) outcome, width / 2.0, height / 2.0, width / 2.0 - 1,
                 FALSE);
}

GtkWidget *
viv_outcome_mark_new (LifeOutcome outcome)
{
  GtkWidget *mark = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", LEGEND_MARK_SIDE,
                                  "content-height", LEGEND_MARK_SIDE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (mark), draw_mark,
                                  g_memdup2 (&outcome, sizeof outcome), g_free);
  return mark;
}

static cairo_rectangle_int_t
project_cell (const VivViewport *viewport, LifePoint cell)
{
  return viv_sheet_project (&viewport->sheet, &(LifeRect){ cell.x, cell.y, cell.x, cell.y });
}

static void
append_node (VivCanvas *canvas,
             cairo_t *cr,
             const cairo_rectangle_int_t *area,
             GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) node = viv_canvas_end_node (canvas, cr, area);

  gtk_snapshot_append_node (snapshot, node);
}

/* @held is the shape in hand. The best marks are drawn last, and so on top. */
static void
append_marks (VivLifeView *view,
              const GPtrArray *placements,
              const GArray *held,
              GtkSnapshot *snapshot)
{
  const VivViewport *viewport = viv_life_view_get_viewport (view);
  const double scale = viv_viewport_get_scale (viewport);
  const double radius = CLAMP (viewport->sheet.size * 0.42, MIN_RADIUS * scale, MAX_RADIUS * scale);
  const int32_t margin = (int32_t) ceil (radius);
  const guint count = MIN (placements->len, MAX_MARKS);
  g_autofree cairo_rectangle_int_t *boxes = g_new (cairo_rectangle_int_t, count);
  cairo_rectangle_int_t area = { 0 };

  for (guint i = 0; i < count; i++)
    {
      const cairo_rectangle_int_t cell =
          project_cell (viewport, life_placement_get_centre (g_ptr_array_index (placements, i)));

      boxes[i] = (cairo_rectangle_int_t){ cell.x - margin, cell.y - margin, cell.width + 2 * margin,
                                          cell.height + 2 * margin };
      gdk_rectangle_union (i == 0 ? &boxes[i] : &area, &boxes[i], &area);
    }
  if (!gdk_rectangle_intersect (&area, &viewport->view, &area))
    return;

  cairo_t *cr = viv_canvas_begin_node (viv_life_view_get_canvas (view), &area);

  for (guint i = count; i-- > 0;)
    {
      const LifePlacement *placement = g_ptr_array_index (placements, i);

      paint_outcome (cr, placement->outcome, boxes[i].x + boxes[i].width / 2.0,
                     boxes[i].y + boxes[i].height / 2.0,
                     placement->is_ship ? radius * SHIP_MARK_SCALE : radius,
                     !life_cells_equal (placement->cells, held));
    }
  append_node (viv_life_view_get_canvas (view), cr, &area, snapshot);
}

void
viv_workbench_snapshot_map (VivEditor *editor, GtkSnapshot *snapshot)
{
  VivPlacementJob *job = viv_editor_get_placement_job (editor);
  const GPtrArray *earlier = viv_placement_job_get_earlier (job);
  const GPtrArray *placements = viv_placement_job_get_placements (job);
  LifePattern *floating =
      viv_life_controller_get_snapshot (viv_editor_get_controller (editor))->floating;

  if (earlier->len + placements->len == 0 || floating == NULL ||
      life_pattern_get_population (floating) >
          (LifeCount) LIFE_MAX_PIECE_SIDE * LIFE_MAX_PIECE_SIDE)
    return;

  g_autoptr (GArray) held = life_cells_from_pattern (floating);

  life_cells_normalise (held);
  append_marks (viv_editor_get_view (editor), earlier, held, snapshot);
  append_marks (viv_editor_get_view (editor), placements, held, snapshot);
}

/* From a distance in cells to one in the sheet's pixels. */
static graphene_point_t
to_pixels (const VivSheet *sheet, double x, double y)
{
  const double across = (x - (sheet->hexagonal ? y / 2 : 0)) * sheet->size;

  return GRAPHENE_POINT_INIT (
      (float) ldexp (across, -(int) sheet->shrink),
      (float) ldexp (y * viv_sheet_get_pitch (sheet), -(int) sheet->shrink));
}

/* Dashed ahead of the ship, and fainter behind it. @number is 0 for none. */
static void
paint_lane (VivLifeView *view, cairo_t *cr, const LifeLane *lane, LifePoint origin, guint number)
{
  const VivViewport *viewport = viv_life_view_get_viewport (view);
  const double scale = viv_viewport_get_scale (viewport);
  const double length = viewport->view.width + viewport->view.height;
  const cairo_rectangle_int_t near = { viewport->view.x - (int) length,
                                       viewport->view.y - (int) length,
                                       viewport->view.width + 2 * (int) length,
                                       viewport->view.height + 2 * (int) length };
  const LifeRect near_cells = viv_sheet_get_cells (&viewport->sheet, &near);
  const LifePoint at = { origin.x + lane->cell.x, origin.y + lane->cell.y };
  const cairo_rectangle_int_t cell = project_cell (viewport, at);
  const graphene_point_t middle = to_pixels (&viewport->sheet, lane->x - 0.5, lane->y - 0.5);
  const graphene_point_t way =
      to_pixels (&(VivSheet){ .size = VIV_MAX_CELL_SIZE, .hexagonal = viewport->sheet.hexagonal },
                 (double) lane->displacement.x, (double) lane->displacement.y);
  const double angle = atan2 ((double) way.y, (double) way.x);
  const double x = cell.x + cell.width / 2.0 + middle.x;
  const double y = cell.y + cell.height / 2.0 + middle.y;
  const VivColour accent = viv_life_view_get_palette (view)->accent;

  if (!life_rect_contains (&near_cells, at))
    return;

  cairo_set_line_width (cr, scale);
  cairo_set_dash (cr, (const double[]){ DASH * scale }, 1, 0);
  for (int32_t side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, x, y);
      cairo_rel_line_to (cr, 3 * side * length * cos (angle), 3 * side * length * sin (angle));
      viv_colour_set_source (accent, side > 0 ? 0.9 : 0.35, cr);
      cairo_stroke (cr);
    }
  if (number == 0)
    return;

  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), text);
  const double aside = to_pixels (&viewport->sheet, 2.5, 0).x + NUMBER_OFFSET * scale;
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_save (cr);
  cairo_translate (cr, x + aside * sin (angle), y - aside * cos (angle));
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -width / 2.0, -height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

void
viv_workbench_snapshot_lanes (VivEditor *editor, const GArray *lanes, GtkSnapshot *snapshot)
{
  VivLifeView *view = viv_editor_get_view (editor);
  const cairo_rectangle_int_t *area = &viv_life_view_get_viewport (view)->view;
  const gboolean floats =
      viv_life_controller_get_snapshot (viv_editor_get_controller (editor))->floating != NULL;

  if (lanes->len > MAX_LANES)
    return;

  cairo_t *cr = viv_canvas_begin_node (viv_life_view_get_canvas (view), area);

  for (guint i = 0; i < lanes->len; i++)
    paint_lane (view, cr, &g_array_index (lanes, LifeLane, i),
                floats ? viv_editor_get_floating_position (editor) : (LifePoint){ 0, 0 },
                lanes->len > 1 ? i + 1 : 0);
  append_node (viv_life_view_get_canvas (view), cr, area, snapshot);
}
