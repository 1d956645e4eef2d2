#include "config.h"

#include "viv-compat-private.h"

#include <glib/gi18n-lib.h>

/* libadwaita 1.2 gives them none. */
void
viv_compat_name_tab_buttons (GtkWidget *bar)
{
  if (gtk_widget_has_css_class (bar, "tab-close-button"))
    gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Close Tab"), -1);

  for (GtkWidget *child = gtk_widget_get_first_child (bar); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    viv_compat_name_tab_buttons (child);
}

/* These widgets bind several children to their own properties. Older GTK crashes if only some of
 * the children are freed before the widget, as when a gesture still holds the one last clicked. */
void
viv_compat_protect_bindings (GtkWidget *widget)
{
  static const char *const types[] = { "AdwViewSwitcherButton", "AdwTab", NULL };
  GPtrArray *held = NULL;

  if (g_strv_contains (types, G_OBJECT_TYPE_NAME (widget)))
    {
      held = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (G_OBJECT (widget), "viv-children", held,
                              (GDestroyNotify) g_ptr_array_unref);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (held != NULL)
      g_ptr_array_add (held, g_object_ref (child));
    else
      viv_compat_protect_bindings (child);
}

GtkWidget *
viv_compat_key_label_new (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerator);
#else
  return gtk_shortcut_label_new (accelerator);
#endif
}

GtkWidget *
viv_compat_colour_button_new (const char *title,
                              void (*picked) (GtkWidget *button, gpointer data),
                              gpointer data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "title", title, "use-alpha", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect (button, "color-set", G_CALLBACK (picked), data);
  return button;
}

GdkRGBA
viv_compat_get_foreground (GtkWidget *widget)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  return colour;
}

/* libadwaita 1.2 frees a toast when it has faded out, and crashes if it is still sliding in by
 * then. Hiding the overlay ends its animations, whatever it was that dismissed the toast. */
static void
finish_animations (GtkWidget *overlay)
{
  if (!gtk_widget_get_mapped (overlay))
    return;

  gtk_widget_set_visible (overlay, FALSE);
  gtk_widget_set_visible (overlay, TRUE);
}

void
viv_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  /* Connected first, so that it runs before the overlay begins the fade. */
  if (adw_get_minor_version () < 4)
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (finish_animations), overlay,
                             G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
viv_compat_announce (GtkWidget *widget, const char *text, gboolean urgent)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  if (gtk_widget_get_root (widget) != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (widget)), text,
                             urgent ? GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_HIGH
                                    : GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

gboolean
viv_compat_get_reduced_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  gboolean animations = TRUE;

#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion = GTK_REDUCED_MOTION_NO_PREFERENCE;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE)
    return TRUE;
#endif
  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
  return !animations;
}

gboolean
viv_compat_get_accent (GdkRGBA *accent)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  const AdwAccentColor chosen =
      adw_style_manager_get_accent_color (adw_style_manager_get_default ());

  adw_accent_color_to_rgba (chosen, accent);
  return chosen != ADW_ACCENT_COLOR_BLUE;
#else
  gdk_rgba_parse (accent, "#3584e4");
  return FALSE;
#endif
}

double
viv_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif
  return gtk_widget_get_scale_factor (widget);
}
