/* Mends what X11 leaves undone when a tab is dragged off its bar. GDK never finishes a drop on the
 * bare desktop, which would leave the tab in mid-air. */

#include "viv-compat-private.h"

#define DROP_TIMEOUT_MS 500

typedef struct
{
  gulong hook;
  guint timer;
} DropWatch;

static guint
get_drop_signal (void)
{
  return g_signal_lookup ("drop-performed", GDK_TYPE_DRAG);
}

static gboolean
cancel_drag (gpointer drag)
{
  g_signal_emit_by_name (drag, "cancel", GDK_DRAG_CANCEL_USER_CANCELLED);
  return G_SOURCE_CONTINUE; /* The end of the drag removes the timer. */
}

static gboolean
on_drop (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  DropWatch *watch = data;

  if (watch->timer == 0)
    watch->timer = g_timeout_add_full (G_PRIORITY_DEFAULT, DROP_TIMEOUT_MS, cancel_drag,
                                       g_value_dup_object (&values[0]), g_object_unref);
  return TRUE;
}

static void
drop_watch_free (gpointer data)
{
  DropWatch *watch = data;

  g_signal_remove_emission_hook (get_drop_signal (), watch->hook);
  g_clear_handle_id (&watch->timer, g_source_remove);
  g_free (watch);
}

/* The drag takes the button's release, so the bar's gestures would spend the next click on it. */
static void
reset_gestures (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller))
        gtk_event_controller_reset (controller);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    reset_gestures (child);
}

/* The tab bar keeps its GdkDrag to itself, so only an emission hook can learn of the drop. */
static void
on_transfer_changed (AdwTabView *view, GParamSpec *pspec, GtkWidget *bar)
{
  DropWatch *watch = NULL;

  if (adw_tab_view_get_is_transferring_page (view))
    {
      watch = g_new0 (DropWatch, 1);
      watch->hook = g_signal_add_emission_hook (get_drop_signal (), 0, on_drop, watch, NULL);
    }
  else
    reset_gestures (bar);
  g_object_set_data_full (G_OBJECT (view), "viv-drop-watch", watch, watch ? drop_watch_free : NULL);
}

void
viv_compat_finish_tab_drops (AdwTabBar *bar)
{
  g_signal_connect_object (adw_tab_bar_get_view (bar), "notify::is-transferring-page",
                           G_CALLBACK (on_transfer_changed), bar, 0);
}
