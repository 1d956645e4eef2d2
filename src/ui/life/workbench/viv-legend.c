#include "config.h"

#include "viv-legend.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "viv-number.h"
#include "viv-workbench-marks.h"

#define MAX_OFFSETS 5

#define VIV_TYPE_LEGEND (viv_legend_get_type ())
G_DECLARE_FINAL_TYPE (VivLegend, viv_legend, VIV, LEGEND, GtkBox)

struct _VivLegend
{
  GtkBox parent_instance;

  GtkLabel *future_heading;
  GtkWidget *trail_key;
  GtkWidget *remains_key;
  GtkWidget *lost_key;
  GtkWidget *clean_key;
  GtkWidget *ship_key;
  GtkWidget *other_key;
  GtkWidget *map_hint;
  GtkLabel *offsets;

  VivEditor *editor;
  VivLanesJob *lanes_job;
};

G_DEFINE_FINAL_TYPE (VivLegend, viv_legend, GTK_TYPE_BOX)

/* Ships that are mirror images, or of different kinds, can be a fraction apart. */
static char *
format_distance (double distance)
{
  const double rounded = round (fabs (distance) * 100) / 100;

  return rounded == floor (rounded) || rounded >= 1000
             ? viv_format_integer ((int64_t) MIN (rounded, (double) LIFE_LIMIT))
             : g_strdup_printf ("%g", rounded);
}

static gulong
get_plural (double distance)
{
  return (gulong) MIN (ceil (fabs (distance)), 1e9);
}

static char *
describe_timing (const LifeLaneOffset *offset)
{
  g_autofree char *number = format_distance (offset->generations);
  const gulong n = get_plural (offset->generations);
  const gboolean positive = offset->generations >= 0;

  switch (offset->course)
    {
    case LIFE_COURSE_SAME:
      return g_strdup_printf (positive
                                  ? ngettext ("%s generation ahead", "%s generations ahead", n)
                                  : ngettext ("%s generation behind", "%s generations behind", n),
                              number);
    case LIFE_COURSE_OPPOSITE:
      /* Translators: of two spaceships that fly opposite ways, when they draw level */
      return g_strdup_printf (
          positive ? ngettext ("level in %s generation", "level in %s generations", n)
                   : ngettext ("level %s generation ago", "level %s generations ago", n),
          number);
    default:
      /* Translators: of a spaceship, when it gets to where its lane crosses that of another */
      return g_strdup_printf (
          positive ? ngettext ("crosses %s generation sooner", "crosses %s generations sooner", n)
                   : ngettext ("crosses %s generation later", "crosses %s generations later", n),
          number);
    }
}

static char *
describe_lane (double lanes)
{
  g_autofree char *number = format_distance (lanes);
  const gulong n = get_plural (lanes);

  if (lanes == 0)
    return g_strdup (_ ("same lane"));
  return g_strdup_printf (lanes > 0 ? ngettext ("%s lane to the right", "%s lanes to the right", n)
                                    : ngettext ("%s lane to the left", "%s lanes to the left", n),
                          number);
}

static char *
describe_offsets (const GArray *lanes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 1; lanes != NULL && i < MIN (lanes->len, MAX_OFFSETS + 1); i++)
    {
      const LifeLaneOffset offset = life_lane_compare (&g_array_index (lanes, LifeLane, 0),
                                                       &g_array_index (lanes, LifeLane, i));
      g_autofree char *lane = describe_lane (offset.lanes);
      g_autofree char *timing = describe_timing (&offset);
      g_autofree char *both = g_strjoin (" · ", lane, timing, NULL);

      if (i > 1)
        g_string_append_c (text, '\n');
      /* Translators: the spaceships are numbered on the board. %2$s is a phrase such as "3 lanes to
       * the left" */
      g_string_append_printf (text, _ ("Ship %1$u, from ship 1: %2$s"), i + 1,
                              offset.course == LIFE_COURSE_CROSSING ? timing : both);
    }
  return g_string_free (text, FALSE);
}

static gboolean
has_cells (const LifePattern *pattern)
{
  return pattern != NULL && !life_pattern_is_empty (pattern);
}

static void
note_outcomes (const GPtrArray *placements, gboolean *outcomes)
{
  for (guint i = 0; i < placements->len; i++)
    outcomes[((const LifePlacement *) g_ptr_array_index (placements, i))->outcome] = TRUE;
}

static void
update (VivLegend *self)
{
  const LifeLookAhead *future =
      viv_look_ahead_job_get_result (viv_editor_get_look_ahead_job (self->editor));
  VivPlacementJob *map = viv_editor_get_placement_job (self->editor);
  const int32_t generations =
      g_settings_get_int (viv_editor_get_settings (self->editor), "look-ahead");
  g_autofree char *number = viv_format_integer (generations);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Within %s generation", "Within %s generations", (gulong) generations), number);
  g_autofree char *offsets = describe_offsets (viv_lanes_job_get_lanes (self->lanes_job));
  const gboolean looks_ahead = has_cells (future->trail);
  gboolean outcomes[LIFE_N_OUTCOMES] = { FALSE };

  note_outcomes (viv_placement_job_get_placements (map), outcomes);
  note_outcomes (viv_placement_job_get_earlier (map), outcomes);
  gtk_label_set_text (self->future_heading, heading);
  gtk_label_set_text (self->offsets, offsets);
  gtk_widget_set_visible (GTK_WIDGET (self->future_heading), looks_ahead);
  gtk_widget_set_visible (self->trail_key, looks_ahead);
  gtk_widget_set_visible (self->remains_key, looks_ahead);
  gtk_widget_set_visible (self->lost_key, has_cells (future->lost));
  gtk_widget_set_visible (self->clean_key, outcomes[LIFE_OUTCOME_CLEAN]);
  gtk_widget_set_visible (self->ship_key, outcomes[LIFE_OUTCOME_SHIP]);
  gtk_widget_set_visible (self->other_key, outcomes[LIFE_OUTCOME_OTHER]);
  gtk_widget_set_visible (self->map_hint,
                          viv_lanes_job_get_lanes (self->lanes_job) == NULL &&
                              (outcomes[LIFE_OUTCOME_CLEAN] || outcomes[LIFE_OUTCOME_SHIP] ||
                               outcomes[LIFE_OUTCOME_OTHER]));
  gtk_widget_set_visible (GTK_WIDGET (self->offsets), *offsets != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self), looks_ahead || *offsets != '\0');
}

static void
viv_legend_class_init (VivLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-legend.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLegend, future_heading);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, trail_key);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, remains_key);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, lost_key);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, clean_key);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, ship_key);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, other_key);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, map_hint);
  gtk_widget_class_bind_template_child (widget_class, VivLegend, offsets);
}

static void
viv_legend_init (VivLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_prepend (GTK_BOX (self->clean_key), viv_outcome_mark_new (LIFE_OUTCOME_CLEAN));
  gtk_box_prepend (GTK_BOX (self->ship_key), viv_outcome_mark_new (LIFE_OUTCOME_SHIP));
  gtk_box_prepend (GTK_BOX (self->other_key), viv_outcome_mark_new (LIFE_OUTCOME_OTHER));
}

GtkWidget *
viv_legend_new (VivEditor *editor, VivLanesJob *lanes_job)
{
  VivLegend *self = g_object_new (VIV_TYPE_LEGEND, NULL);
  const gpointer jobs[] = { viv_editor_get_look_ahead_job (editor),
                            viv_editor_get_placement_job (editor), lanes_job };

  self->editor = editor;
  self->lanes_job = lanes_job;
  for (size_t i = 0; i < G_N_ELEMENTS (jobs); i++)
    g_signal_connect_object (jobs[i], "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
