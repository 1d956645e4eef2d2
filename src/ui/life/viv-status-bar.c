#include "config.h"

#include "viv-status-bar.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "life-named-rules.h"
#include "viv-go-to.h"
#include "viv-life-actions.h"
#include "viv-number.h"
#include "viv-toolbox.h"

/* Moves of the slider this close together are one undo step. */
#define SCRUB_PAUSE G_TIME_SPAN_SECOND

#define MAX_MARKS 16
#define MAX_SHRINK_IN_DIGITS 16

struct _VivStatusBar
{
  GtkBox parent_instance;

  GtkOrientable *time_box;
  GtkWidget *stand_ins; /* for the sidebar, while that is hidden */
  GtkMenuButton *tool_button;
  GtkButton *run_button;
  GtkRange *timeline;
  GtkMenuButton *go_to_button;
  GtkLabel *generation_label;
  GtkLabel *population_label;
  GtkLabel *rule_label;
  GtkLabel *size_label;
  GtkLabel *zoom_label;

  VivEditor *editor;
  VivLifeController *controller;
  gboolean showing; /* the slider is being moved by the board, not by the user */
  uint64_t marked_revision;
  uint32_t scrub;
  int64_t last_scrub_time;
};

G_DEFINE_FINAL_TYPE (VivStatusBar, viv_status_bar, GTK_TYPE_BOX)

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
mark_edits (VivStatusBar *self, VivTimeline *timeline)
{
  if (viv_timeline_get_revision (timeline) == self->marked_revision)
    return;

  self->marked_revision = viv_timeline_get_revision (timeline);
  gtk_scale_clear_marks (GTK_SCALE (self->timeline));
  for (int32_t i = 0; i < MAX_MARKS && viv_timeline_get_past (timeline) != NULL; i++)
    {
      gtk_scale_add_mark (GTK_SCALE (self->timeline),
                          (double) viv_timeline_get_generation (timeline), GTK_POS_BOTTOM, NULL);
      timeline = viv_timeline_get_past (timeline);
    }
}

static void
show_rule (VivStatusBar *self, const LifeRule *rule)
{
  const LifeNamedRule *named = life_named_rules_find_text (life_rule_get_transitions_text (rule));
  const char *notation = life_rule_get_text (rule);
  g_autofree char *text = named && !g_str_has_prefix (notation, named->name)
                              ? g_strdup_printf ("%s · %s", named->name, notation)
                              : g_strdup (notation);

  set_text (self->rule_label, text);
}

static void
show_size (VivStatusBar *self, const LifePattern *pattern)
{
  LifeRect bounds;
  const gboolean has_cells = life_pattern_get_bounds (pattern, &bounds);
  g_autofree char *width = viv_format_count (has_cells ? life_rect_width (&bounds) : 0);
  g_autofree char *height = viv_format_count (has_cells ? life_rect_height (&bounds) : 0);
  /* Translators: the width and height of the pattern, in cells */
  g_autofree char *text = g_strdup_printf (_ ("Size %1$s × %2$s"), width, height);

  set_text (self->size_label, text);
}

static void
show_zoom (VivStatusBar *self)
{
  const VivViewport *viewport = viv_life_view_get_viewport (viv_editor_get_view (self->editor));
  const VivSheet *sheet = &viewport->sheet;
  g_autofree char *cells = sheet->shrink > MAX_SHRINK_IN_DIGITS
                               ? g_strdup_printf ("2^%u", sheet->shrink)
                               : viv_format_count ((LifeCount) 1 << sheet->shrink);
  /* Translators: so many pixels to so many cells */
  g_autofree char *text =
      g_strdup_printf (_ ("Zoom %1$d:%2$s"), viv_viewport_get_cell_size (viewport), cells);

  set_text (self->zoom_label, text);
}

static gboolean
show_zoom_once (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  show_zoom (VIV_STATUS_BAR (self));
  return G_SOURCE_REMOVE;
}

/* A fitted view zooms with its size. That happens during layout, when no label may change. */
static void
on_board_resized (VivStatusBar *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_zoom_once, NULL, NULL);
}

static void
show_tool (VivStatusBar *self)
{
  g_autofree char *tool = g_settings_get_string (viv_editor_get_settings (self->editor), "tool");
  g_autofree char *icon = viv_toolbox_dup_icon_name (tool);

  gtk_menu_button_set_icon_name (self->tool_button, icon);
}

static void
show_snapshot (VivStatusBar *self)
{
  const VivUndoState *now = &viv_life_controller_get_snapshot (self->controller)->now;
  const int64_t first = viv_timeline_get_start (now->timeline)->generation;
  g_autofree char *generation = viv_format_integer (now->board.generation);
  g_autofree char *population =
      viv_format_count (viv_life_controller_get_snapshot (self->controller)->population);
  g_autofree char *generation_text = g_strdup_printf (_ ("Generation %s"), generation);
  g_autofree char *population_text = g_strdup_printf (_ ("Population %s"), population);

  set_text (self->generation_label, generation_text);
  set_text (self->population_label, population_text);
  show_rule (self, now->board.rule);
  show_size (self, now->board.pattern);

  /* A slider that is being dragged is ahead of the board, and must not be pulled back. */
  if (viv_life_controller_is_busy (self->controller))
    return;

  self->showing = TRUE;
  gtk_adjustment_configure (gtk_range_get_adjustment (self->timeline),
                            (double) now->board.generation, (double) first,
                            (double) MAX (now->last_generation, first + 1), 1,
                            MAX (1, (double) (now->last_generation - first) / 10), 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->timeline), now->last_generation > first);
  mark_edits (self, now->timeline);
  self->showing = FALSE;
}

static void
on_timeline_moved (VivStatusBar *self)
{
  if (self->showing)
    return;

  const VivUndoState *now = &viv_life_controller_get_snapshot (self->controller)->now;
  const int64_t first = viv_timeline_get_start (now->timeline)->generation;
  const int64_t wanted = llround (gtk_range_get_value (self->timeline));
  const int64_t time = g_get_monotonic_time ();

  if (time - self->last_scrub_time > SCRUB_PAUSE)
    self->scrub = viv_life_controller_begin_gesture (self->controller);
  self->last_scrub_time = time;
  viv_life_controller_send (
      self->controller,
      &(VivLifeCommand){ VIV_LIFE_GO_TO, self->scrub,
                         .generation = CLAMP (wanted, first, now->last_generation) });
}

static void
show_state (VivStatusBar *self)
{
  const gboolean running =
      viv_controller_get_state (VIV_CONTROLLER (self->controller)) == VIV_STATE_RUNNING;

  gtk_button_set_icon_name (self->run_button, running ? "media-playback-pause-symbolic"
                                                      : "media-playback-start-symbolic");
  viv_shortcuts_describe_control (viv_life_get_shortcuts (), GTK_WIDGET (self->run_button),
                                  running ? _ ("Pause") : _ ("Run"));
}

/* The popovers are made when they are first opened, to keep a new tab quick. */
static void
make_popover (GtkMenuButton *button, gpointer data)
{
  VivStatusBar *self = data;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_popover (
      button, button == self->go_to_button
                  ? viv_go_to_new (self->editor)
                  : g_object_new (GTK_TYPE_POPOVER, "child", viv_toolbox_new (), NULL));
}

static void
on_folded (VivStatusBar *self, GParamSpec *pspec, VivPage *page)
{
  gtk_orientable_set_orientation (self->time_box, viv_page_get_folded (page)
                                                      ? GTK_ORIENTATION_VERTICAL
                                                      : GTK_ORIENTATION_HORIZONTAL);
}

static void
viv_status_bar_class_init (VivStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, time_box);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, stand_ins);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, tool_button);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, run_button);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, go_to_button);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, generation_label);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, population_label);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, rule_label);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, size_label);
  gtk_widget_class_bind_template_child (widget_class, VivStatusBar, zoom_label);
  gtk_widget_class_bind_template_callback (widget_class, on_timeline_moved);
  gtk_widget_class_set_css_name (widget_class, "lifestatus");
}

static void
viv_status_bar_init (VivStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->tool_button, make_popover, self, NULL);
  gtk_menu_button_set_create_popup_func (self->go_to_button, make_popover, self, NULL);
}

GtkWidget *
viv_status_bar_new (VivEditor *editor, VivPage *page)
{
  VivStatusBar *self = g_object_new (VIV_TYPE_STATUS_BAR, NULL);

  self->editor = editor;
  self->controller = viv_editor_get_controller (editor);
  g_signal_connect_object (viv_editor_get_view (editor), "moved", G_CALLBACK (show_zoom), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_life_view_get_canvas (viv_editor_get_view (editor)), "resized",
                           G_CALLBACK (on_board_resized), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_editor_get_settings (editor), "changed::tool",
                           G_CALLBACK (show_tool), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "notify::snapshot", G_CALLBACK (show_snapshot), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "notify::state", G_CALLBACK (show_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::folded", G_CALLBACK (on_folded), self, G_CONNECT_SWAPPED);
  g_object_bind_property (page, "show-sidebar", self->stand_ins, "visible",
                          G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
  on_folded (self, NULL, page);
  show_snapshot (self);
  show_state (self);
  show_zoom (self);
  show_tool (self);
  return GTK_WIDGET (self);
}

void
viv_status_bar_ask_generation (VivStatusBar *self)
{
  gtk_menu_button_popup (self->go_to_button);
}
