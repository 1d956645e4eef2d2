#include "viv-key-router.h"

#include "viv-compat.h"

typedef struct
{
  GtkWindow *window;
  const VivShortcut *shortcuts;
  VivCurrentPageFunc get_page;
  gboolean tabbed; /* the focus last moved by keyboard, not by pointer */
  guint held_keycode;
  gboolean repeated; /* the latest press is a repeat of the held key */
} Router;

/* GTK shows the focus after any key, and a board that is played by keys would never lose its ring.
 * The style sheet rings a board only under this class. */
static void
set_tabbed (Router *router, gboolean tabbed)
{
  router->tabbed = tabbed;
  if (tabbed)
    gtk_widget_add_css_class (GTK_WIDGET (router->window), "tabbed");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (router->window), "tabbed");
}

static gboolean
focus_is_in_text (const Router *router)
{
  GtkWidget *focus = gtk_window_get_focus (router->window);

  return focus != NULL && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus));
}

static gboolean
focus_is_in_popover (const Router *router)
{
  GtkWidget *focus = gtk_window_get_focus (router->window);

  return focus != NULL && gtk_widget_get_mapped (focus) &&
         GTK_IS_POPOVER (gtk_widget_get_native (focus));
}

static gboolean
focus_keeps_its_keys (const Router *router)
{
  GtkWidget *focus = gtk_window_get_focus (router->window);

  if (focus == NULL || focus == viv_page_get_parts (router->get_page (router->window))->board)
    return FALSE;

  return router->tabbed || focus_is_in_text (router) || focus_is_in_popover (router);
}

static gboolean
offer_key (const Router *router,
           GtkEventControllerKey *keys,
           guint keyval,
           guint keycode,
           GdkModifierType state)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (keys));
  VivPage *page = router->get_page (router->window);
  const VivPageClass *page_class = VIV_PAGE_GET_CLASS (page);

  if (router->repeated && page_class->key_repeated != NULL)
    {
      if (page_class->key_repeated (page, keyval, keycode, state))
        return TRUE;
    }
  else if (page_class->key_pressed != NULL &&
           page_class->key_pressed (page, keyval, keycode, state))
    return TRUE;

  return viv_shortcuts_activate (viv_page_get_parts (page)->shortcuts, event, GTK_WIDGET (page)) ||
         viv_shortcuts_activate (router->shortcuts, event, GTK_WIDGET (router->window));
}

/* Holding one of these must not flip things back and forth. */
static gboolean
is_toggle_key (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
         (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12);
}

static gboolean
on_key_captured (
    GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType state, Router *router)
{
  router->repeated = keycode == router->held_keycode;
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    set_tabbed (router, TRUE);

  router->held_keycode = keycode;
  if (viv_compat_is_covered (router->window) || focus_keeps_its_keys (router))
    return FALSE;

  return (router->repeated && is_toggle_key (keyval)) ||
         offer_key (router, keys, keyval, keycode, state);
}

static gboolean
is_command_key (guint keyval, GdkModifierType state)
{
  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 ||
         (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12);
}

/* The window itself turns these into focus moves and activations, after this handler has run. */
static gboolean
is_navigation_key (guint keyval)
{
  return (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down) || keyval == GDK_KEY_space ||
         keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

static gboolean
on_key_left_over (
    GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType state, Router *router)
{
  if (viv_compat_is_covered (router->window) || !focus_keeps_its_keys (router) ||
      focus_is_in_popover (router) || is_navigation_key (keyval))
    return FALSE;

  if (keyval == GDK_KEY_Escape)
    {
      viv_page_return_to_board (router->get_page (router->window));
      return TRUE;
    }

  return (!focus_is_in_text (router) || is_command_key (keyval, state)) &&
         offer_key (router, keys, keyval, keycode, state);
}

static void
on_key_released (
    GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType state, Router *router)
{
  if (keycode == router->held_keycode)
    router->held_keycode = 0;
}

/* A key may be let go in another window. */
static void
on_active_changed (Router *router)
{
  router->held_keycode = 0;
}

static void
on_pointer_pressed (GtkGesture *gesture, int n_presses, double x, double y, Router *router)
{
  set_tabbed (router, FALSE);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

void
viv_key_router_attach (GtkWindow *window, const VivShortcut *shortcuts, VivCurrentPageFunc get_page)
{
  Router *router = g_new0 (Router, 1);
  GtkEventController *first = gtk_event_controller_key_new ();
  GtkEventController *last = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  *router = (Router){ window, shortcuts, get_page };
  g_object_set_data_full (G_OBJECT (window), "viv-key-router", router, g_free);

  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active_changed), router);

  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  g_signal_connect (first, "key-pressed", G_CALLBACK (on_key_captured), router);
  g_signal_connect (first, "key-released", G_CALLBACK (on_key_released), router);
  gtk_widget_add_controller (GTK_WIDGET (window), first);

  g_signal_connect (last, "key-pressed", G_CALLBACK (on_key_left_over), router);
  gtk_widget_add_controller (GTK_WIDGET (window), last);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pointer_pressed), router);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (click));
}
