#include "viv-exercise-marks.h"

#include "viv-theme.h"

/* In logical pixels a cell. */
#define MIN_SIZE_FOR_MARKS 8
#define MIN_SIZE_FOR_COUNTS 18

#define DEATH_COLOUR 0xc01c28
#define ZONE_COLOUR 0xe66100
#define WHITE 0xffffff
#define MAX_NEIGHBOURS 8

typedef struct
{
  GtkSnapshot *snapshot;
  const VivSheet *sheet;
  const LifePattern *pattern;
  VivPalette palette;
  gboolean counts_only;
  PangoLayout *digits[MAX_NEIGHBOURS + 1]; /* NULL where cells are too small for them */
} Marker;

static graphene_rect_t
to_graphene (cairo_rectangle_int_t pixels)
{
  return GRAPHENE_RECT_INIT ((float) pixels.x, (float) pixels.y, (float) pixels.width,
                             (float) pixels.height);
}

static void
outline (GtkSnapshot *snapshot, const graphene_rect_t *box, float width, VivColour colour)
{
  const GdkRGBA rgba = viv_colour_to_rgba (colour, 1);
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, box, 0);
  gtk_snapshot_append_border (snapshot, &shape, (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ rgba, rgba, rgba, rgba });
}

static void
write_count (const Marker *self, const graphene_rect_t *box, PangoLayout *digit, GdkRGBA colour)
{
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (digit, &width, &height);
  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (
      self->snapshot,
      &GRAPHENE_POINT_INIT (box->origin.x + (box->size.width - (float) width) / 2,
                            box->origin.y + (box->size.height - (float) height) / 2));
  gtk_snapshot_append_layout (self->snapshot, digit, &colour);
  gtk_snapshot_restore (self->snapshot);
}

/* A death is a smaller square within the cell, so that it does not depend on colour alone. */
static void
mark_cell (const Marker *self, LifePoint cell)
{
  uint32_t neighbours = 0;
  const gboolean alive = life_pattern_get_cell (self->pattern, cell) != 0;
  const gboolean foreseen = viv_course_foresee (self->pattern, cell, &neighbours);
  const gboolean lives_next = self->counts_only ? alive : foreseen;
  graphene_rect_t box =
      to_graphene (viv_sheet_project (self->sheet, &(LifeRect){ cell.x, cell.y, cell.x, cell.y }));
  const float stroke = (float) MAX (1, self->sheet->size / 12);
  const GdkRGBA red = viv_colour_to_rgba (DEATH_COLOUR, 1);
  GdkRGBA ink = viv_colour_to_rgba (alive ? self->palette.dead : self->palette.live,
                                    alive || lives_next ? 1 : 0.7F);

  graphene_rect_inset (&box, stroke, stroke);
  if (alive && !lives_next)
    {
      gtk_snapshot_append_color (self->snapshot, &red, &box);
      ink = viv_colour_to_rgba (WHITE, 1);
    }
  else if (!alive && lives_next)
    outline (self->snapshot, &box, stroke, self->palette.live);

  if ((alive || neighbours > 0) && self->digits[neighbours] != NULL)
    write_count (self, &box, self->digits[neighbours], ink);
}

static void
make_digits (Marker *self, GtkWidget *widget)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, self->sheet->size * PANGO_SCALE / 2.0);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  for (int count = 0; count <= MAX_NEIGHBOURS; count++)
    {
      self->digits[count] =
          gtk_widget_create_pango_layout (widget, (const char[]){ (char) ('0' + count), '\0' });
      pango_layout_set_font_description (self->digits[count], font);
    }
}

void
viv_exercise_marks_snapshot (const VivExercise *exercise, VivEditor *editor, GtkSnapshot *snapshot)
{
  VivLifeView *view = viv_editor_get_view (editor);
  const VivViewport *viewport = viv_life_view_get_viewport (view);
  const LifeBoard *board = viv_life_controller_get_board (viv_editor_get_controller (editor));
  const LifeRect shown = viv_sheet_get_cells (&viewport->sheet, &viewport->view);
  Marker self = { snapshot, &viewport->sheet, board->pattern,
                  viv_theme_get_palette (viv_editor_get_settings (editor)), exercise->counts_only };
  LifeRect cells;

  if (!viv_exercise_is_lesson (exercise) && life_rect_intersect (&exercise->zone, &shown, NULL))
    {
      const graphene_rect_t zone = to_graphene (viv_sheet_project (self.sheet, &exercise->zone));

      outline (snapshot, &zone, 2 * (float) viv_viewport_get_scale (viewport), ZONE_COLOUR);
    }

  if (viv_viewport_get_cell_size (viewport) < MIN_SIZE_FOR_MARKS ||
      !g_str_equal (life_rule_get_text (board->rule), VIV_COURSE_RULE) ||
      !life_pattern_get_bounds (board->pattern, &cells))
    return;

  cells = (LifeRect){ cells.left - 1, cells.top - 1, cells.right + 1, cells.bottom + 1 };
  if (!life_rect_intersect (&cells, &shown, &cells))
    return;

  if (viv_viewport_get_cell_size (viewport) >= MIN_SIZE_FOR_COUNTS)
    make_digits (&self, GTK_WIDGET (view));
  for (int64_t y = cells.top; y <= cells.bottom; y++)
    for (int64_t x = cells.left; x <= cells.right; x++)
      mark_cell (&self, (LifePoint){ x, y });
  for (int count = 0; count <= MAX_NEIGHBOURS; count++)
    g_clear_object (&self.digits[count]);
}
