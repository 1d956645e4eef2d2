#include "viv-compat-private.h"

static gboolean
report_flap_state (gpointer flap)
{
  GObject *owner = g_object_get_data (flap, "viv-owner");

  if (gtk_widget_get_root (flap) != NULL)
    g_object_set (owner, "show-sidebar", adw_flap_get_reveal_flap (flap), "folded",
                  adw_flap_get_folded (flap), NULL);
  return G_SOURCE_REMOVE;
}

/* A flap folds while it is being laid out, when no other widget may change. */
static void
on_flap_changed (GtkWidget *flap)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, report_flap_state, g_object_ref (flap), g_object_unref);
}

/* A flap's animation divides by the sidebar's width, which is 0 until it is first laid out. It does
 * not animate while it is unmapped. */
static void
follow_owner (GtkWidget *flap)
{
  const gboolean too_early = gtk_widget_get_mapped (flap) && gtk_widget_get_width (flap) == 0;
  gboolean show = FALSE;

  g_object_get (g_object_get_data (G_OBJECT (flap), "viv-owner"), "show-sidebar", &show, NULL);
  if (too_early)
    gtk_widget_unmap (flap);
  adw_flap_set_reveal_flap (ADW_FLAP (flap), show);
  if (too_early)
    gtk_widget_map (flap);
}

GtkWidget *
viv_compat_split_view_new (GtkWidget *content, GtkWidget *sidebar, GObject *owner)
{
  GtkWidget *flap =
      g_object_new (ADW_TYPE_FLAP, "content", content, "flap", sidebar, "separator",
                    gtk_separator_new (GTK_ORIENTATION_VERTICAL), "swipe-to-open", FALSE, NULL);

  g_object_set_data (G_OBJECT (flap), "viv-owner", owner);
  g_signal_connect_object (owner, "notify::show-sidebar", G_CALLBACK (follow_owner), flap,
                           G_CONNECT_SWAPPED);
  follow_owner (flap);
  g_signal_connect (flap, "notify::reveal-flap", G_CALLBACK (on_flap_changed), NULL);
  g_signal_connect (flap, "notify::folded", G_CALLBACK (on_flap_changed), NULL);
  return flap;
}

GtkWidget *
viv_compat_optional_new (GtkWidget *child)
{
  AdwSqueezer *squeezer =
      g_object_new (ADW_TYPE_SQUEEZER, "allow-none", TRUE, "switch-threshold-policy",
                    ADW_FOLD_THRESHOLD_POLICY_MINIMUM, NULL);

  adw_squeezer_add (squeezer, child);
  return GTK_WIDGET (squeezer);
}

GtkWidget *
viv_compat_toolbar_view_new (GtkWidget *bar, GtkWidget *content)
{
#if ADW_CHECK_VERSION(1, 4, 0)
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", content, NULL);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), bar);
#else
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (view), bar);
  gtk_box_append (GTK_BOX (view), content);
#endif
  return view;
}
