#include "config.h"

#include "viv-life-sidebar.h"

#include <glib/gi18n-lib.h>

#include "viv-analysis-panel.h"
#include "viv-board-panel.h"
#include "viv-edit-panel.h"
#include "viv-library-panel.h"
#include "viv-life-actions.h"
#include "viv-number.h"
#include "viv-speed.h"

#define TOOLS_IN_A_ROW 6

/* The slider ends at steps of 2^20; the buttons go on, and take its end with them. */
#define SLIDER_LEVELS (VIV_N_PACED_SPEEDS + 20)
#define MAX_EXPONENT_IN_DIGITS 20

struct _VivLifeSidebar
{
  GtkBox parent_instance;

  GtkWidget *run_button;
  AdwButtonContent *run_content;
  GtkLabel *speed_label;
  GtkRange *speed_slider;
  GtkGrid *toolbox;
  GtkStack *panels;

  VivEditor *editor;
  VivLibrary *library;
  GSignalGroup *controller_signals;
  GtkWidget *library_panel;  /* shared by all tabs */
  GHashTable *editor_panels; /* for each editor, its panels by name */
  gboolean has_drawn;
};

G_DEFINE_FINAL_TYPE (VivLifeSidebar, viv_life_sidebar, GTK_TYPE_BOX)

static void
show_state (VivLifeSidebar *self)
{
  VivController *controller = VIV_CONTROLLER (viv_editor_get_controller (self->editor));
  const gboolean running = viv_controller_get_state (controller) == VIV_STATE_RUNNING;
  const char *name = running ? _ ("Pause") : _ ("Run");

  g_object_set (self->run_content, "label", name, "icon-name",
                running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic", NULL);
  viv_shortcuts_describe_control (viv_life_get_shortcuts (), self->run_button, name);
}

static char *
describe_speed (VivLifeController *controller)
{
  const int32_t exponent = viv_speed_get_level (controller) - VIV_N_PACED_SPEEDS;

  if (exponent == 0)
    return g_strdup (_ ("As fast as possible"));
  if (exponent > MAX_EXPONENT_IN_DIGITS)
    return g_strdup_printf (_ ("Steps of 2^%d generations"), exponent);

  const uint32_t count = exponent > 0
                             ? 1U << exponent
                             : (uint32_t) viv_controller_get_speed (VIV_CONTROLLER (controller));
  g_autofree char *number = viv_format_count (count);

  if (exponent > 0)
    return g_strdup_printf (ngettext ("Steps of %s generation", "Steps of %s generations", count),
                            number);
  return g_strdup_printf (ngettext ("%s generation a second", "%s generations a second", count),
                          number);
}

static void
on_slider_moved (VivLifeSidebar *self)
{
  viv_speed_set_level (viv_editor_get_controller (self->editor),
                       (int32_t) (gtk_range_get_value (self->speed_slider) + 0.5));
}

static void
show_speed (VivLifeSidebar *self)
{
  VivLifeController *controller = viv_editor_get_controller (self->editor);
  const int32_t level = viv_speed_get_level (controller);
  g_autofree char *text = describe_speed (controller);

  gtk_label_set_text (self->speed_label, text);
  g_signal_handlers_block_by_func (self->speed_slider, on_slider_moved, self);
  gtk_adjustment_configure (gtk_range_get_adjustment (self->speed_slider), level, 0,
                            MAX (level, SLIDER_LEVELS), 1, 4, 0);
  g_signal_handlers_unblock_by_func (self->speed_slider, on_slider_moved, self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed_slider),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
add_tool_button (
    VivLifeSidebar *self, int32_t index, const char *id, const char *name, const char *action)
{
  g_autofree char *icon = g_strdup_printf ("viv-%s-symbolic", id);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_grid_attach (self->toolbox, button, index % TOOLS_IN_A_ROW, index / TOOLS_IN_A_ROW, 1, 1);
}

static void
fill_toolbox (VivLifeSidebar *self)
{
  int32_t index = 0;

  for (const VivToolInfo *tool = viv_tools_list (); tool->id != NULL; tool++)
    {
      g_autofree char *action = g_strconcat ("life.tool::", tool->id, NULL);

      add_tool_button (self, index++, tool->id, _ (tool->name), action);
    }

  add_tool_button (self, index, "cursor", _ ("Cell Cursor"), "life.cell-cursor");
}

static GtkWidget *
make_panel (VivLifeSidebar *self, const char *name)
{
  GtkWidget *panel = NULL;

  if (g_str_equal (name, "edit"))
    panel = viv_edit_panel_new (self->editor);
  else if (g_str_equal (name, "board"))
    panel = viv_board_panel_new (self->editor);
  else
    panel = viv_analysis_panel_new (viv_editor_get_controller (self->editor),
                                    viv_editor_get_settings (self->editor));

  gtk_widget_add_css_class (panel, "sidebar-panel");

  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", panel, "scroll-to-focus", TRUE, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}

/* Each tab has panels of its own, so that it keeps its graph and its answers. */
static GtkWidget *
find_panel (VivLifeSidebar *self, const char *name)
{
  if (g_str_equal (name, "library"))
    {
      if (self->library_panel == NULL)
        self->library_panel = viv_library_panel_new (self->editor, self->library);
      return self->library_panel;
    }

  GHashTable *panels = g_hash_table_lookup (self->editor_panels, self->editor);

  if (!g_hash_table_contains (panels, name))
    g_hash_table_insert (panels, g_strdup (name), g_object_ref_sink (make_panel (self, name)));
  return g_hash_table_lookup (panels, name);
}

/* Each panel is made when it first shows. */
static void
fill_panel (VivLifeSidebar *self)
{
  AdwBin *bin = ADW_BIN (gtk_stack_get_visible_child (self->panels));

  if (bin != NULL && self->has_drawn && adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, find_panel (self, gtk_stack_get_visible_child_name (self->panels)));
}

static gboolean
fill_panel_when_idle (gpointer self)
{
  if (gtk_widget_get_root (self) != NULL)
    {
      VIV_LIFE_SIDEBAR (self)->has_drawn = TRUE;
      fill_panel (self);
    }
  return G_SOURCE_REMOVE;
}

static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, fill_panel_when_idle, g_object_ref (widget),
                   g_object_unref);
  return G_SOURCE_REMOVE;
}

static void
viv_life_sidebar_dispose (GObject *object)
{
  VivLifeSidebar *self = VIV_LIFE_SIDEBAR (object);

  self->has_drawn = FALSE;
  g_clear_object (&self->controller_signals);
  g_clear_pointer (&self->editor_panels, g_hash_table_unref);

  G_OBJECT_CLASS (viv_life_sidebar_parent_class)->dispose (object);
}

static void
viv_life_sidebar_class_init (VivLifeSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_life_sidebar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-life-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, run_button);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, run_content);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, speed_label);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, speed_slider);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, toolbox);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, panels);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_set_css_name (widget_class, "lifesidebar");
}

static void
viv_life_sidebar_init (VivLifeSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_toolbox (self);
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), GTK_WIDGET (self));
}

VivLifeSidebar *
viv_life_sidebar_new (VivLibrary *library, GSettings *settings)
{
  VivLifeSidebar *self = g_object_new (VIV_TYPE_LIFE_SIDEBAR, NULL);

  self->library = library;
  self->editor_panels =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  self->controller_signals = g_signal_group_new (VIV_TYPE_LIFE_CONTROLLER);
  g_signal_group_connect_swapped (self->controller_signals, "notify::state",
                                  G_CALLBACK (show_state), self);
  g_signal_group_connect_swapped (self->controller_signals, "notify::speed",
                                  G_CALLBACK (show_speed), self);
  g_signal_group_connect_swapped (self->controller_signals, "notify::step-exponent",
                                  G_CALLBACK (show_speed), self);
  g_settings_bind (settings, "panel", self->panels, "visible-child-name", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->panels, "notify::visible-child", G_CALLBACK (fill_panel), self,
                           G_CONNECT_SWAPPED);

  /* The first panel follows the first frame: it costs as much as the rest of the window. */
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
  return self;
}

void
viv_life_sidebar_set_editor (VivLifeSidebar *self, VivEditor *editor)
{
  g_return_if_fail (VIV_IS_LIFE_SIDEBAR (self) && VIV_IS_EDITOR (editor));

  if (self->editor == editor)
    return;

  for (GtkWidget *bin = gtk_widget_get_first_child (GTK_WIDGET (self->panels)); bin != NULL;
       bin = gtk_widget_get_next_sibling (bin))
    if (adw_bin_get_child (ADW_BIN (bin)) != self->library_panel)
      adw_bin_set_child (ADW_BIN (bin), NULL);

  self->editor = editor;
  if (!g_hash_table_contains (self->editor_panels, editor))
    g_hash_table_insert (self->editor_panels, editor,
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref));
  if (self->library_panel != NULL)
    viv_library_panel_set_editor (VIV_LIBRARY_PANEL (self->library_panel), editor);
  g_signal_group_set_target (self->controller_signals, viv_editor_get_controller (editor));

  show_state (self);
  show_speed (self);
  fill_panel (self);
}

void
viv_life_sidebar_forget_editor (VivLifeSidebar *self, VivEditor *editor)
{
  g_return_if_fail (VIV_IS_LIFE_SIDEBAR (self) && editor != self->editor);

  g_hash_table_remove (self->editor_panels, editor);
}
