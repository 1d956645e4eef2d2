#include "config.h"

#include "viv-help-window.h"

#include <string.h>

#include "viv-help-table.h"

#define CONTENTS "contents"
#define MAX_WIDTH 760
#define MAX_HEIGHT 760

/* Where the reader has been. */
typedef struct
{
  GtkWidget *page;
  double position;
} Place;

struct _VivHelpWindow
{
  AdwWindow parent_instance;

  GtkWidget *back_button;
  GtkScrolledWindow *scroller;
  AdwBin *holder;

  GtkBuilder *manual; /* owns the pages, each built when it is first read */
  GArray *history;    /* of Place */

  /* Where to scroll once the page is laid out: to the heading if there is one. */
  GtkWidget *heading;
  double position;
};

G_DEFINE_FINAL_TYPE (VivHelpWindow, viv_help_window, ADW_TYPE_WINDOW)

static GtkAdjustment *
get_adjustment (VivHelpWindow *self)
{
  return gtk_scrolled_window_get_vadjustment (self->scroller);
}

static void
on_laid_out (VivHelpWindow *self, GdkFrameClock *clock)
{
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (clock, on_laid_out, self);
  if (self->manual == NULL)
    return;

  if (self->heading != NULL &&
      gtk_widget_compute_bounds (self->heading, GTK_WIDGET (self->holder), &bounds))
    self->position = bounds.origin.y;
  gtk_adjustment_set_value (get_adjustment (self), self->position);
}

static void
show_place (VivHelpWindow *self, Place place, GtkWidget *heading)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->holder));
  adw_bin_set_child (self->holder, place.page);
  gtk_widget_set_visible (self->back_button, self->history->len > 0);
  self->heading = heading;
  self->position = place.position;
  if (clock == NULL)
    return;

  g_signal_connect_object (clock, "layout", G_CALLBACK (on_laid_out), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

/* @link is PAGE or PAGE#HEADING. The build has checked that it leads somewhere. */
static void
follow_link (VivHelpWindow *self, const char *link)
{
  g_autofree char *name = g_strndup (link, strcspn (link, "#"));
  const Place here = { adw_bin_get_child (self->holder),
                       gtk_adjustment_get_value (get_adjustment (self)) };

  if (gtk_builder_get_object (self->manual, name) == NULL)
    gtk_builder_add_objects_from_resource (self->manual, APP_PATH "/help/manual.ui",
                                           (const char *[]){ name, NULL }, NULL);
  if (here.page != NULL)
    g_array_append_val (self->history, here);
  show_place (self, (Place){ GTK_WIDGET (gtk_builder_get_object (self->manual, name)) },
              g_str_equal (name, link) ? NULL
                                       : GTK_WIDGET (gtk_builder_get_object (self->manual, link)));
}

static gboolean
on_link_activated (GtkWidget *label, const char *link)
{
  return gtk_widget_activate_action (label, "help.show", "s", link);
}

static void
activate_show (GtkWidget *widget, const char *action, GVariant *link)
{
  follow_link (VIV_HELP_WINDOW (widget), g_variant_get_string (link, NULL));
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  VivHelpWindow *self = VIV_HELP_WINDOW (widget);

  if (self->history->len == 0)
    return;

  const Place place = g_array_index (self->history, Place, self->history->len - 1);

  g_array_set_size (self->history, self->history->len - 1);
  show_place (self, place, NULL);
}

/* A scrolled window takes the arrows only with Ctrl. */
static gboolean
on_key_pressed (VivHelpWindow *self, guint keyval)
{
  gboolean scrolled = FALSE;

  if ((keyval == GDK_KEY_Up || keyval == GDK_KEY_Down) && self->history->len > 0)
    g_signal_emit_by_name (self->scroller, "scroll-child",
                           keyval == GDK_KEY_Up ? GTK_SCROLL_STEP_UP : GTK_SCROLL_STEP_DOWN, FALSE,
                           &scrolled);
  return scrolled;
}

static void
viv_help_window_dispose (GObject *object)
{
  VivHelpWindow *self = VIV_HELP_WINDOW (object);

  g_clear_object (&self->manual);
  g_clear_pointer (&self->history, g_array_unref);

  G_OBJECT_CLASS (viv_help_window_parent_class)->dispose (object);
}

static void
viv_help_window_class_init (VivHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_help_window_dispose;

  g_type_ensure (VIV_TYPE_HELP_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/help/viv-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, VivHelpWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, VivHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, VivHelpWindow, holder);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);

  gtk_widget_class_install_action (widget_class, "help.show", "s", activate_show);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, activate_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
viv_help_window_init (VivHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->history = g_array_new (FALSE, FALSE, sizeof (Place));
  self->manual = gtk_builder_new ();
  gtk_builder_cscope_add_callback_symbol (GTK_BUILDER_CSCOPE (gtk_builder_get_scope (self->manual)),
                                          "on_link_activated", G_CALLBACK (on_link_activated));
  follow_link (self, CONTENTS);
}

void
viv_help_window_show (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (VIV_IS_HELP_WINDOW (item->data))
      {
        gtk_window_present (item->data);
        return;
      }

  gtk_window_present (
      g_object_new (VIV_TYPE_HELP_WINDOW, "transient-for", parent, "default-width",
                    MIN (MAX_WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))), "default-height",
                    MIN (MAX_HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))), NULL));
}
