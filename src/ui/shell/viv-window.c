#include "config.h"

#include "viv-window.h"

#include <glib/gi18n-lib.h>

#include "maze-layout.h"
#include "snake-replay-file.h"
#include "viv-compat.h"
#include "viv-help-window.h"
#include "viv-key-router.h"
#include "viv-life-page.h"
#include "viv-preferences.h"
#include "viv-settings.h"
#include "viv-snake-page.h"
#include "viv-snake-preferences.h"

typedef enum
{
  GAME_LIFE,
  GAME_SNAKE,
  N_GAMES,
} Game;

static const char *const game_names[N_GAMES] = { "life", "snake" };

struct _VivWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *stack;
  AdwHeaderBar *header_bar;
  AdwBin *page_header;
  GtkWidget *sidebar_button;
  GtkWidget *menu_button;
  GMenuModel *main_menu;

  GSettings *settings;
  VivSession *session;
  VivPage *pages[N_GAMES]; /* each made when first shown, to keep the start quick */
  VivPage *page;
  uint32_t n_closing;
};

G_DEFINE_FINAL_TYPE (VivWindow, viv_window, ADW_TYPE_APPLICATION_WINDOW)

static const VivShortcut shortcuts[] = {
  { N_ ("Games"), N_ ("Show Life"), "<Alt>1", "app.life" },
  { N_ ("Games"), N_ ("Show Snake"), "<Alt>2", "app.snake" },
  { N_ ("Window"), N_ ("Show or hide the sidebar"), "F9", "win.sidebar" },
  { N_ ("Window"), N_ ("Main menu"), "F10", "win.menu" },
  { N_ ("Window"), N_ ("Full screen"), "F11", "win.fullscreen" },
  { N_ ("Window"), N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Window"), N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Window"), N_ ("Help"), "F1", "win.help" },
  { N_ ("Window"), N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

const VivShortcut *
viv_window_get_shortcuts (void)
{
  return shortcuts;
}

static VivPage *
get_current_page (GtkWindow *window)
{
  return VIV_WINDOW (window)->page;
}

static void
update_from_page (VivWindow *self)
{
  g_autofree char *page_title = NULL;
  gboolean show_sidebar = FALSE;

  if (self->page == NULL)
    return;

  g_object_get (self->page, "title", &page_title, "show-sidebar", &show_sidebar, NULL);

  /* Translators: the window's title; %s is the name of a pattern */
  g_autofree char *title = page_title ? g_strdup_printf (_ ("%s – Vivarium"), page_title) : NULL;
  GAction *sidebar = g_action_map_lookup_action (G_ACTION_MAP (self), "sidebar");

  gtk_window_set_title (GTK_WINDOW (self), title ? title : _ ("Vivarium"));
  g_simple_action_set_state (G_SIMPLE_ACTION (sidebar), g_variant_new_boolean (show_sidebar));
}

static void
update_active_page (GtkWindow *window)
{
  VivWindow *self = VIV_WINDOW (window);
  const gboolean focused = gtk_window_is_active (window) && !viv_compat_is_covered (window);

  for (Game game = 0; game < N_GAMES; game++)
    if (self->pages[game] != NULL)
      g_object_set (self->pages[game], "active", focused && self->pages[game] == self->page, NULL);
}

/* A folded sidebar covers the board, so it starts out of the way whatever the setting says. */
static void
restore_sidebar (VivWindow *self, GParamSpec *pspec, VivPage *page)
{
  const gboolean wanted = g_settings_get_boolean (self->settings, "show-sidebar");

  g_object_set (page, "show-sidebar", wanted && !viv_page_get_folded (page), NULL);
  update_from_page (self);
}

/* A board that can be no maze stays on show, with the reason. */
static void
ask_for_walls (VivWindow *self, const char *text)
{
  viv_page_show_notice (self->page, text, _ ("Play Snake Here"), "life.play-snake");
}

static void
on_play_snake (VivWindow *self, const LifeBoard *board)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SnakeLayout) layout = maze_layout_new (board, FALSE, &error);

  if (life_pattern_is_empty (board->pattern))
    {
      ask_for_walls (self, _ ("There are no live cells to make walls of. Draw some first."));
      return;
    }

  if (layout == NULL)
    {
      viv_page_toast (GTK_WIDGET (self->page), error->message, NULL, NULL);
      return;
    }

  viv_window_show_game (self, game_names[GAME_SNAKE]);
  viv_snake_page_offer_maze (VIV_SNAKE_PAGE (self->page), board, NULL);
}

static void
on_draw_maze (VivWindow *self, const LifeBoard *board)
{
  viv_session_restore (self->session);
  viv_session_open_board (self->session, board, _ ("New Maze"));
  viv_window_show_game (self, game_names[GAME_LIFE]);
  ask_for_walls (self, _ ("Draw the walls inside the outline"));
}

static VivPage *
ensure_page (VivWindow *self, Game game)
{
  if (self->pages[game] != NULL)
    return self->pages[game];

  VivPage *page =
      VIV_PAGE (game == GAME_LIFE ? viv_life_page_new (self->session) : viv_snake_page_new ());
  const VivPageParts *parts = viv_page_get_parts (page);

  self->pages[game] = page;
  adw_bin_set_child (ADW_BIN (adw_view_stack_get_child_by_name (self->stack, game_names[game])),
                     GTK_WIDGET (page));

  /* The page's menu and header sit outside it. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), parts->action_prefix, parts->actions);

  g_signal_connect_object (page, "notify::title", G_CALLBACK (update_from_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::show-sidebar", G_CALLBACK (update_from_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::folded", G_CALLBACK (restore_sidebar), self,
                           G_CONNECT_SWAPPED);
  if (game == GAME_LIFE)
    g_signal_connect_object (page, "play-snake", G_CALLBACK (on_play_snake), self,
                             G_CONNECT_SWAPPED);
  else
    g_signal_connect_object (page, "draw-maze", G_CALLBACK (on_draw_maze), self, G_CONNECT_SWAPPED);
  return page;
}

static gboolean
focus_is_in_closed_menu (VivWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *menu = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  return menu != NULL && !gtk_widget_get_visible (menu);
}

static gboolean
reclaim_focus (gpointer data)
{
  VivWindow *self = data;

  if (self->page != NULL && focus_is_in_closed_menu (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
  return G_SOURCE_REMOVE;
}

/* After an item of a submenu GTK leaves the focus in the closed menu, or puts it back there, and
 * all keys are lost. */
static void
check_focus (VivWindow *self)
{
  if (focus_is_in_closed_menu (self))
    g_idle_add_full (G_PRIORITY_HIGH, reclaim_focus, g_object_ref (self), g_object_unref);
}

static void
on_game_changed (VivWindow *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->stack);

  if (name == NULL || self->settings == NULL)
    return;

  self->page =
      ensure_page (self, g_str_equal (name, game_names[GAME_LIFE]) ? GAME_LIFE : GAME_SNAKE);

  const VivPageParts *parts = viv_page_get_parts (self->page);
  g_autoptr (GMenu) menu = g_menu_new ();

  adw_bin_set_child (self->page_header, parts->header);

  /* GTK draws no lines between sections that are within another. */
  for (int i = 0; parts->menu != NULL && i < g_menu_model_get_n_items (parts->menu); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (parts->menu, i);

      g_menu_append_item (menu, item);
    }
  g_menu_append_section (menu, NULL, self->main_menu);
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->menu_button), G_MENU_MODEL (menu));
  g_signal_connect_object (gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->menu_button)),
                           "closed", G_CALLBACK (check_focus), self, G_CONNECT_SWAPPED);

  restore_sidebar (self, NULL, self->page);
  update_active_page (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

static void
change_sidebar (GSimpleAction *action, GVariant *state, gpointer data)
{
  VivWindow *self = data;
  const gboolean show = g_variant_get_boolean (state);

  g_object_set (self->page, "show-sidebar", show, NULL);
  if (!viv_page_get_folded (self->page))
    g_settings_set_boolean (self->settings, "show-sidebar", show);
  if (!show)
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

static void
activate_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (VIV_WINDOW (data)->menu_button));
}

static void
activate_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_object_set (data, "fullscreened", !gtk_window_is_fullscreen (data), NULL);
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivWindow *self = data;
  AdwPreferencesPage *life = viv_preferences_new ();
  AdwPreferencesPage *snake = viv_snake_preferences_new ();
  const gboolean in_life = self->page == self->pages[GAME_LIFE];
  AdwPreferencesPage *const pages[] = { in_life ? life : snake, in_life ? snake : life };

  g_object_set (life, "title", _ ("Life"), "icon-name", "viv-life-symbolic", NULL);
  viv_compat_show_pages (data, _ ("Preferences"), pages, G_N_ELEMENTS (pages));
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivWindow *self = data;
  const VivShortcutPage life = { _ ("Life"), "viv-life-symbolic",
                                 viv_page_get_parts (ensure_page (self, GAME_LIFE))->shortcuts };
  const VivShortcutPage snake = { C_ ("game", "Snake"), "viv-snake-symbolic",
                                  viv_page_get_parts (ensure_page (self, GAME_SNAKE))->shortcuts };
  const gboolean in_life = self->page == self->pages[GAME_LIFE];
  const VivShortcutPage pages[] = { in_life ? life : snake,
                                    in_life ? snake : life,
                                    { _ ("General"), "input-keyboard-symbolic", shortcuts } };

  viv_compat_show_shortcuts (GTK_WINDOW (self), pages, G_N_ELEMENTS (pages));
}

static void
activate_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_help_window_show (data);
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_compat_show_about (data);
}

static gboolean
on_files_dropped (VivWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  for (const GSList *item = files; item != NULL; item = item->next)
    if (viv_window_is_replay (item->data))
      viv_window_watch_replay (self, item->data);
    else
      {
        viv_session_restore (self->session);
        viv_session_open_file (self->session, item->data);
        viv_window_show_game (self, game_names[GAME_LIFE]);
      }
  return files != NULL;
}

static void
finish_closing (gpointer data)
{
  g_autoptr (VivWindow) self = data;

  /* A refusal, or a launch in the meantime, has shown it again. */
  if (--self->n_closing == 0 && !gtk_widget_get_visible (GTK_WIDGET (self)))
    viv_compat_destroy_window (GTK_WINDOW (self));
}

/* GTK 4.8 crashes if a hidden window is destroyed before X11's last resize of it has been dealt
 * with, which an idle waits for. */
static void
on_page_closed (GObject *page, GAsyncResult *result, gpointer self)
{
  if (!viv_page_close_finish (VIV_PAGE (page), result))
    gtk_window_present (self);
  g_idle_add_once (finish_closing, self);
}

static void
remember_state (VivWindow *self)
{
  g_autoptr (GSettings) settings = viv_settings_new (NULL);
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_delay (settings);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_string (settings, "game", adw_view_stack_get_visible_child_name (self->stack));
  g_settings_apply (settings);
}

/* Closing asks nothing: every tab comes back at the next start. */
static gboolean
viv_window_close_request (GtkWindow *window)
{
  VivWindow *self = VIV_WINDOW (window);

  if (self->n_closing > 0 && !gtk_widget_get_visible (GTK_WIDGET (self)))
    return TRUE;

  remember_state (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  for (Game game = 0; game < N_GAMES; game++)
    if (self->pages[game] != NULL)
      {
        self->n_closing++;
        viv_page_close_async (self->pages[game], on_page_closed, g_object_ref (self));
      }

  return TRUE;
}

static void
viv_window_dispose (GObject *object)
{
  VivWindow *self = VIV_WINDOW (object);

  self->page = NULL;
  for (Game game = 0; game < N_GAMES; game++)
    {
      if (self->pages[game] != NULL)
        g_signal_handlers_disconnect_by_data (self->pages[game], self);
      self->pages[game] = NULL;
    }
  g_clear_object (&self->settings);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (viv_window_parent_class)->dispose (object);
}

static void
viv_window_class_init (VivWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = viv_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-window.ui");
  gtk_widget_class_bind_template_child (widget_class, VivWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, VivWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, VivWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, VivWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, VivWindow, main_menu);
}

static void
viv_window_init (VivWindow *self)
{
  static const GActionEntry actions[] = {
    { "sidebar", .state = "true", .change_state = change_sidebar },
    { "menu", activate_menu },
    { "fullscreen", activate_fullscreen },
    { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },
    { "help", activate_help },
    { "about", activate_about },
  };

  /* Some file managers offer only a move. Moving the files would be up to us, and they stay. */
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_application_window_set_content (
      ADW_APPLICATION_WINDOW (self),
      viv_compat_toolbar_view_new (GTK_WIDGET (self->header_bar), GTK_WIDGET (self->stack)));
  self->page_header = ADW_BIN (adw_bin_new ());
  adw_header_bar_pack_start (
      self->header_bar,
      viv_compat_optional_new (GTK_WINDOW (self), GTK_WIDGET (self->page_header)));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_files_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  viv_shortcuts_describe_controls (shortcuts, self->sidebar_button);
  viv_shortcuts_describe_controls (shortcuts, self->menu_button);
  viv_key_router_attach (GTK_WINDOW (self), shortcuts, get_current_page);

  self->settings = viv_settings_new (NULL);
  g_settings_bind (self->settings, "window-width", self, "default-width",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (self->settings, "window-maximized", self, "maximized",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (check_focus), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (update_active_page), NULL);
  viv_compat_connect_covered (GTK_WINDOW (self), update_active_page);
}

VivWindow *
viv_window_new (GtkApplication *application, VivSession *session, const char *game)
{
  VivWindow *self = g_object_new (VIV_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *last_game = g_settings_get_string (self->settings, "game");

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "replay-opened", G_CALLBACK (viv_window_watch_replay), self,
                           G_CONNECT_SWAPPED);
  adw_view_stack_set_visible_child_name (self->stack, game ? game : last_game);
  on_game_changed (self);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
viv_window_show_game (VivWindow *self, const char *game)
{
  g_return_if_fail (VIV_IS_WINDOW (self));

  adw_view_stack_set_visible_child_name (self->stack, game);
}

gboolean
viv_window_is_replay (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *folded = g_ascii_strdown (name != NULL ? name : "", -1);

  return g_str_has_suffix (folded, SNAKE_REPLAY_EXTENSION);
}

void
viv_window_watch_replay (VivWindow *self, GFile *file)
{
  g_return_if_fail (VIV_IS_WINDOW (self));

  viv_window_show_game (self, game_names[GAME_SNAKE]);
  viv_snake_page_watch_file (VIV_SNAKE_PAGE (self->pages[GAME_SNAKE]), file);
}
