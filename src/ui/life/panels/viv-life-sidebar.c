#include "config.h"

#include "viv-life-sidebar.h"

#include <glib/gi18n-lib.h>

#include "viv-library-panel.h"
#include "viv-life-actions.h"
#include "viv-panels.h"
#include "viv-speed-control.h"
#include "viv-toolbox.h"

struct _VivLifeSidebar
{
  GtkBox parent_instance;

  GtkWidget *run_button;
  AdwButtonContent *run_content;
  GtkBox *controls;
  VivSpeedControl *speed;
  GtkStack *panels;

  VivEditor *editor;
  VivLibrary *library;
  GSignalGroup *controller_signals;
  GtkWidget *library_panel;  /* shared by all tabs */
  GHashTable *editor_panels; /* for each editor, its panels by VivPanelInfo */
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

static GtkWidget *
make_panel (VivLifeSidebar *self, const VivPanelInfo *info)
{
  GtkWidget *panel = info->make (self->editor);

  gtk_widget_add_css_class (panel, "sidebar-panel");

  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", panel, "scroll-to-focus", TRUE, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, NULL);
}

/* Each tab has panels of its own, so that it keeps its graph and its answers. */
static GtkWidget *
find_panel (VivLifeSidebar *self, const char *name)
{
  const VivPanelInfo *info = viv_panels_list ();

  while (!g_str_equal (info->name, name))
    info++;

  if (info->make == NULL)
    {
      if (self->library_panel == NULL)
        self->library_panel = viv_library_panel_new (self->editor, self->library);
      return self->library_panel;
    }

  GHashTable *panels = g_hash_table_lookup (self->editor_panels, self->editor);

  if (!g_hash_table_contains (panels, info))
    g_hash_table_insert (panels, (gpointer) info, g_object_ref_sink (make_panel (self, info)));
  return g_hash_table_lookup (panels, info);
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

  g_type_ensure (VIV_TYPE_SPEED_CONTROL);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-life-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, run_button);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, run_content);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, controls);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, speed);
  gtk_widget_class_bind_template_child (widget_class, VivLifeSidebar, panels);
  gtk_widget_class_set_css_name (widget_class, "lifesidebar");
}

static void
viv_life_sidebar_init (VivLifeSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), GTK_WIDGET (self));

  GtkWidget *toolbox = viv_toolbox_new ();

  gtk_widget_add_css_class (toolbox, "card");
  gtk_box_append (self->controls, toolbox);
  for (const VivPanelInfo *info = viv_panels_list (); info->name != NULL; info++)
    gtk_stack_add_titled (self->panels, adw_bin_new (), info->name, _ (info->title));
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
                         g_hash_table_new_full (NULL, NULL, NULL, g_object_unref));
  if (self->library_panel != NULL)
    viv_library_panel_set_editor (VIV_LIBRARY_PANEL (self->library_panel), editor);
  g_signal_group_set_target (self->controller_signals, viv_editor_get_controller (editor));

  show_state (self);
  viv_speed_control_set_controller (self->speed, viv_editor_get_controller (editor));
  fill_panel (self);
}

void
viv_life_sidebar_forget_editor (VivLifeSidebar *self, VivEditor *editor)
{
  g_return_if_fail (VIV_IS_LIFE_SIDEBAR (self) && editor != self->editor);

  g_hash_table_remove (self->editor_panels, editor);
}

void
viv_life_sidebar_show_panel (VivLifeSidebar *self, const char *name)
{
  g_return_if_fail (VIV_IS_LIFE_SIDEBAR (self));

  if (gtk_stack_get_child_by_name (self->panels, name) != NULL)
    gtk_stack_set_visible_child_name (self->panels, name);
}
