#include "viv-toolbox.h"

#include <glib/gi18n-lib.h>

#include "viv-life-actions.h"
#include "viv-page.h"

/* More would not fit the sidebar, and start a third row. */
#define MAX_COLUMNS 8

struct _VivToolbox
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (VivToolbox, viv_toolbox, GTK_TYPE_GRID)

static void
on_clicked (GtkWidget *button)
{
  GtkWidget *popover = gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER);
  VivPage *page = viv_page_find (button);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  if (page != NULL && (popover != NULL || viv_page_get_folded (page)))
    viv_page_return_to_board (page);
}

static GtkWidget *
make_button (GType type, const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon, "has-frame", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  viv_shortcuts_describe_control (viv_life_get_shortcuts (), button, name);
  g_signal_connect_after (button, "clicked", G_CALLBACK (on_clicked), NULL);
  return button;
}

static void
viv_toolbox_class_init (VivToolboxClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "toolbox");
}

static void
viv_toolbox_init (VivToolbox *self)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();

  for (const VivToolInfo *tool = viv_tools_list (); tool->id != NULL; tool++)
    {
      g_autofree char *icon = viv_toolbox_dup_icon_name (tool->id);
      g_autofree char *action = g_strconcat ("life.tool::", tool->id, NULL);

      if (!tool->unlisted)
        g_ptr_array_add (buttons,
                         make_button (GTK_TYPE_TOGGLE_BUTTON, icon, _ (tool->name), action));
    }
  g_ptr_array_add (buttons, make_button (GTK_TYPE_TOGGLE_BUTTON, "viv-cursor-symbolic",
                                         _ ("Cell Cursor"), "life.cell-cursor"));
  g_ptr_array_add (buttons, make_button (GTK_TYPE_BUTTON, "viv-random-symbolic", _ ("Random Fill"),
                                         "life.random-fill"));
  g_ptr_array_add (buttons,
                   make_button (GTK_TYPE_BUTTON, "user-trash-symbolic", _ ("Clear"), "life.clear"));

  const int columns = MIN (((int) buttons->len + 1) / 2, MAX_COLUMNS);

  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  for (int i = 0; i < (int) buttons->len; i++)
    gtk_grid_attach (GTK_GRID (self), buttons->pdata[i], i % columns, i / columns, 1, 1);
}

GtkWidget *
viv_toolbox_new (void)
{
  return g_object_new (VIV_TYPE_TOOLBOX, NULL);
}

char *
viv_toolbox_dup_icon_name (const char *tool)
{
  return g_strdup_printf ("viv-%s-symbolic", tool);
}
