#include "viv-compat-private.h"

#define HAVE_SPLIT_VIEW ADW_CHECK_VERSION (1, 4, 0)

#if HAVE_SPLIT_VIEW
#define SHOWN "show-sidebar"
#define FOLDED "collapsed"
#else
#define SHOWN "reveal-flap"
#define FOLDED "folded"
#endif

/* A bin with breakpoints does not ask its child how small it can be. */
#define MIN_HEIGHT 294

#define NARROW_WINDOW 560

static gboolean
report_state (gpointer view)
{
  GObject *owner = g_object_get_data (view, "viv-owner");
  gboolean shown = FALSE;
  gboolean folded = FALSE;

  g_object_get (view, SHOWN, &shown, FOLDED, &folded, NULL);
  if (gtk_widget_get_root (view) != NULL)
    g_object_set (owner, "show-sidebar", shown, "folded", folded, NULL);
  return G_SOURCE_REMOVE;
}

/* It folds while it is being laid out, when no other widget may change. */
static void
on_view_changed (GtkWidget *view)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, report_state, g_object_ref (view), g_object_unref);
}

/* The animation divides by the sidebar's width, which is 0 until it is first laid out. The view
 * does not animate while it is unmapped. */
static void
follow_owner (GtkWidget *view)
{
  const gboolean too_early = gtk_widget_get_mapped (view) && gtk_widget_get_width (view) == 0;
  gboolean show = FALSE;

  g_object_get (g_object_get_data (G_OBJECT (view), "viv-owner"), "show-sidebar", &show, NULL);
  if (too_early)
    gtk_widget_unmap (view);
  g_object_set (view, SHOWN, show, NULL);
  if (too_early)
    gtk_widget_map (view);
}

static GtkWidget *
bind_to_owner (GtkWidget *view, GObject *owner)
{
  g_object_set_data (G_OBJECT (view), "viv-owner", owner);
  g_signal_connect_object (owner, "notify::show-sidebar", G_CALLBACK (follow_owner), view,
                           G_CONNECT_SWAPPED);
  follow_owner (view);
  g_signal_connect (view, "notify::" SHOWN, G_CALLBACK (on_view_changed), NULL);
  g_signal_connect (view, "notify::" FOLDED, G_CALLBACK (on_view_changed), NULL);
  return view;
}

#if HAVE_SPLIT_VIEW
/* A pane may need more than it requests, as under a lesson or while the sidebar slides. Kinetic
 * scrolling would take a finger's strokes from the board. */
static GtkWidget *
make_scrollable (GtkWidget *pane, int width, GtkPolicyType sideways)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", pane, "hscrollbar-policy", sideways,
                       "kinetic-scrolling", FALSE, "width-request", width, "focusable", FALSE,
                       NULL);
}
#endif

GtkWidget *
viv_compat_split_view_new (GtkWidget *content, GtkWidget *sidebar, GObject *owner)
{
#if HAVE_SPLIT_VIEW
  int content_width = 0;
  int sidebar_width = 0;

  gtk_widget_get_size_request (content, &content_width, NULL);
  gtk_widget_get_size_request (sidebar, &sidebar_width, NULL);

  GtkWidget *view = g_object_new (
      ADW_TYPE_OVERLAY_SPLIT_VIEW, "content",
      make_scrollable (content, content_width, GTK_POLICY_AUTOMATIC), "sidebar",
      make_scrollable (sidebar, sidebar_width, GTK_POLICY_NEVER), "sidebar-width-unit",
      ADW_LENGTH_UNIT_PX, "min-sidebar-width", (double) sidebar_width, "max-sidebar-width",
      (double) sidebar_width, "enable-show-gesture", FALSE, NULL);
  GtkWidget *bin =
      g_object_new (ADW_TYPE_BREAKPOINT_BIN, "child", bind_to_owner (view, owner), "width-request",
                    content_width, "height-request", MIN_HEIGHT, NULL);
  AdwBreakpoint *narrow = adw_breakpoint_new (adw_breakpoint_condition_new_length (
      ADW_BREAKPOINT_CONDITION_MAX_WIDTH, content_width + sidebar_width, ADW_LENGTH_UNIT_SP));

  /* A window that shrinks is laid out once more before it folds, and with any less room libadwaita
   * would squeeze a hidden sidebar to nothing. */
  gtk_widget_set_size_request (view, content_width + sidebar_width, -1);
  adw_breakpoint_add_setters (narrow, G_OBJECT (view), FOLDED, TRUE, view, "width-request", -1,
                              NULL);
  adw_breakpoint_bin_add_breakpoint (ADW_BREAKPOINT_BIN (bin), narrow);
  return bin;
#else
  gtk_widget_add_css_class (sidebar, "background");
  return bind_to_owner (g_object_new (ADW_TYPE_FLAP, "content", content, "flap", sidebar,
                                      "separator", gtk_separator_new (GTK_ORIENTATION_VERTICAL),
                                      "swipe-to-open", FALSE, NULL),
                        owner);
#endif
}

GtkWidget *
viv_compat_optional_new (GtkWindow *window, GtkWidget *child)
{
#if HAVE_SPLIT_VIEW
  AdwBreakpoint *narrow = adw_breakpoint_new (adw_breakpoint_condition_new_length (
      ADW_BREAKPOINT_CONDITION_MAX_WIDTH, NARROW_WINDOW, ADW_LENGTH_UNIT_SP));

  adw_breakpoint_add_setters (narrow, G_OBJECT (child), "visible", FALSE, NULL);
  adw_application_window_add_breakpoint (ADW_APPLICATION_WINDOW (window), narrow);
  return child;
#else
  AdwSqueezer *squeezer =
      g_object_new (ADW_TYPE_SQUEEZER, "allow-none", TRUE, "switch-threshold-policy",
                    ADW_FOLD_THRESHOLD_POLICY_MINIMUM, NULL);

  adw_squeezer_add (squeezer, child);
  return GTK_WIDGET (squeezer);
#endif
}

GtkWidget *
viv_compat_toolbar_view_new (GtkWidget *bar, GtkWidget *content)
{
#if HAVE_SPLIT_VIEW
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", content, NULL);

  /* A flat bar suits a page that scrolls under it, and not a board that reaches the edge. */
  if (ADW_IS_VIEW_STACK (content))
    adw_toolbar_view_set_top_bar_style (ADW_TOOLBAR_VIEW (view), ADW_TOOLBAR_RAISED_BORDER);
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), bar);
#else
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (view), bar);
  gtk_box_append (GTK_BOX (view), content);
#endif
  return view;
}
