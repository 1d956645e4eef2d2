#include "config.h"

#include "viv-spin-row.h"

#include <glib/gi18n-lib.h>

#include "viv-page.h"

struct _VivSpinRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
};

G_DEFINE_FINAL_TYPE (VivSpinRow, viv_spin_row, ADW_TYPE_ACTION_ROW)

static void
leave_spin_button (GtkWidget *part)
{
  VivPage *page = viv_page_find (part);

  if (page != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
on_arrow_released (GtkGesture *gesture)
{
  leave_spin_button (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));
}

static void
prepare_spin_button (GtkWidget *spin)
{
  /* Its arrows put the focus in its text, which would then swallow Space and Enter. */
  for (GtkWidget *part = gtk_widget_get_first_child (spin); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (GTK_IS_BUTTON (part))
      {
        g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (part);

        for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
          {
            g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

            if (GTK_IS_GESTURE_CLICK (controller))
              g_signal_connect_after (controller, "released", G_CALLBACK (on_arrow_released), NULL);
          }
        gtk_accessible_update_property (
            GTK_ACCESSIBLE (part), GTK_ACCESSIBLE_PROPERTY_LABEL,
            gtk_widget_has_css_class (part, "up") ? _ ("Increase") : _ ("Decrease"), -1);
      }
    else
      g_signal_connect_after (part, "activate", G_CALLBACK (leave_spin_button), NULL);
}

static void
on_title_changed (VivSpinRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
}

static void
viv_spin_row_class_init (VivSpinRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/viv-spin-row.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSpinRow, spin);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
}

static void
viv_spin_row_init (VivSpinRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  prepare_spin_button (GTK_WIDGET (self->spin));
}

GtkSpinButton *
viv_spin_row_get_spin (VivSpinRow *self)
{
  return self->spin;
}
