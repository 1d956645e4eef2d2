#include "config.h"

#include "viv-snake-page-private.h"

#include <glib/gi18n-lib.h>

#include "viv-rows.h"
#include "viv-snake-arrows.h"
#include "viv-snake-feedback.h"
#include "viv-snake-hall.h"
#include "viv-snake-hint.h"
#include "viv-snake-picker.h"
#include "viv-snake-result.h"
#include "viv-snake-sidebar.h"
#include "viv-snake-status.h"
#include "viv-snake-steering.h"
#include "viv-snake-strings.h"
#include "viv-snake-view.h"

/* Up to here, + and - go by ones; above it, by halves of the speed. */
#define FINE_SPEEDS 20

struct _VivSnakePage
{
  VivPage parent_instance;

  VivSnakeSession *session;
  VivSnakeSteering steering;
  VivSnakeFeedback *feedback;
  VivSnakeView *view;
  GtkStack *screens;
  GtkWidget *game;
  GtkWidget *picker; /* these two are made when they first show */
  GtkWidget *hall;
};

G_DEFINE_FINAL_TYPE (VivSnakePage, viv_snake_page, VIV_TYPE_PAGE)

static const VivShortcut shortcuts[] = {
  { N_ ("Steering"), N_ ("Up"), "Up w" },
  { N_ ("Steering"), N_ ("Left"), "Left a" },
  { N_ ("Steering"), N_ ("Down"), "Down s" },
  { N_ ("Steering"), N_ ("Right"), "Right d" },
  { N_ ("Game"), N_ ("Start, pause or resume"), "space | Return KP_Enter", "snake.play" },
  { N_ ("Game"), N_ ("Pause or resume"), "p", "snake.pause" },
  { N_ ("Game"), N_ ("Pause, or go back"), "Escape", "snake.escape" },
  { N_ ("Game"), N_ ("Choose a game"), "<Control>n", "snake.choose" },
  { N_ ("Game"), N_ ("Daily challenge"), "<Control>d", "snake.daily" },
  { N_ ("Game"), N_ ("Records"), "<Control>h", "snake.records" },
  { N_ ("Game"), N_ ("Sound on or off"), "<Control>m", "snake.sound" },
  { N_ ("Game"), N_ ("Single step"), "period", "snake.step" },
  { N_ ("Game"), N_ ("Restart"), "<Control>r", "snake.restart" },
  { N_ ("Game"), N_ ("Faster"), "plus | equal KP_Add", "snake.faster" },
  { N_ ("Game"), N_ ("Slower"), "minus | KP_Subtract", "snake.slower" },
  { N_ ("Game"), N_ ("Quit"), "<Control>w", "app.quit" },
  { N_ ("Replays"), N_ ("Open a replay"), "<Control>o", "snake.open-replay" },
  { N_ ("Replays"), N_ ("Save the replay"), "<Control>s", "snake.save-replay" },
  { N_ ("Replays"), N_ ("Leave the replay"), "Escape" },
  { N_ ("Replays"), N_ ("A second back or on"), "Left Right" },
  { NULL },
};

static VivController *
get_controller (VivSnakePage *self)
{
  return VIV_CONTROLLER (viv_snake_session_get_controller (self->session));
}

/* Screens */

static gboolean
shows_board (VivSnakePage *self)
{
  return gtk_stack_get_visible_child (self->screens) == self->game;
}

void
viv_snake_page_show_board (VivSnakePage *page)
{
  gtk_stack_set_visible_child (page->screens, page->game);
  viv_page_return_to_board (VIV_PAGE (page));
}

static void
show_screen (VivSnakePage *self, GtkWidget *screen)
{
  if (gtk_widget_get_parent (screen) == NULL)
    gtk_stack_add_child (self->screens, screen);
  viv_controller_pause (get_controller (self));
  viv_page_return_to_board (VIV_PAGE (self));
  gtk_stack_set_visible_child (self->screens, screen);
}

static void
activate_choose (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivSnakePage *self = data;

  if (self->picker == NULL)
    self->picker = viv_snake_picker_new (self->session);
  show_screen (self, self->picker);
  viv_snake_picker_begin (VIV_SNAKE_PICKER (self->picker));
}

static void
activate_records (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivSnakePage *self = data;

  if (self->hall == NULL)
    self->hall = viv_snake_hall_new (viv_snake_session_get_records (self->session));
  show_screen (self, self->hall);
  viv_snake_hall_begin (VIV_SNAKE_HALL (self->hall));
}

static void
activate_show_board (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_page_show_board (data);
}

/* Actions */

static void
activate_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivSnakePage *self = data;
  VivController *controller = get_controller (self);

  viv_snake_page_show_board (self);
  if (viv_controller_get_state (controller) == VIV_STATE_OVER)
    viv_snake_session_go_on (self->session);
  else
    viv_controller_toggle (controller);
}

static void
activate_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const VivState state = viv_controller_get_state (get_controller (data));

  if (shows_board (data) && (state == VIV_STATE_RUNNING || state == VIV_STATE_PAUSED))
    viv_controller_toggle (get_controller (data));
}

static void
activate_go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_session_go_back (VIV_SNAKE_PAGE (data)->session);
  viv_snake_page_show_board (data);
}

static void
activate_escape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivSnakePage *self = data;

  if (gtk_stack_get_visible_child (self->screens) == self->picker)
    viv_snake_picker_go_back (VIV_SNAKE_PICKER (self->picker));
  else if (!shows_board (self))
    viv_snake_page_show_board (self);
  else if (viv_snake_controller_is_replaying (viv_snake_session_get_controller (self->session)))
    activate_go_back (action, parameter, self);
  else
    viv_controller_pause (get_controller (self));
}

static void
activate_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (shows_board (data))
    viv_controller_step (get_controller (data));
}

static void
activate_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_session_restart (VIV_SNAKE_PAGE (data)->session);
  viv_snake_page_show_board (data);
}

static void
activate_daily (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_session_choose (VIV_SNAKE_PAGE (data)->session, VIV_SNAKE_MODE_DAILY, NULL, 0);
  viv_snake_page_show_board (data);
}

static void
activate_copy_result (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivSnakeSession *session = VIV_SNAKE_PAGE (data)->session;
  const int32_t day =
      viv_snake_controller_get_setup (viv_snake_session_get_controller (session))->settings.day;
  const VivDailyResult result = viv_snake_records_get_daily (
      viv_snake_session_get_records (session), day > 0 ? day : viv_daily_get_today ());
  g_autofree char *text = viv_daily_describe_result (&result);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
  viv_page_toast (data, _ ("Result copied"), NULL, NULL);
}

static void
change_speed (GSimpleAction *action, GVariant *speed, gpointer data)
{
  viv_controller_set_speed (get_controller (data),
                            CLAMP (g_variant_get_int32 (speed), SNAKE_MIN_SPEED, SNAKE_MAX_SPEED));
}

static void
activate_faster (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const int32_t speed = (int32_t) viv_controller_get_speed (get_controller (data));
  const int32_t faster = speed < FINE_SPEEDS ? speed + 1 : speed * 3 / 2;

  viv_controller_set_speed (get_controller (data), MIN (faster, SNAKE_MAX_SPEED));
}

static void
activate_slower (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const int32_t speed = (int32_t) viv_controller_get_speed (get_controller (data));
  const int32_t slower = speed <= FINE_SPEEDS ? speed - 1 : MAX ((speed * 2 + 2) / 3, FINE_SPEEDS);

  viv_controller_set_speed (get_controller (data), MAX (slower, SNAKE_MIN_SPEED));
}

static void
activate_watch_last (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_page_watch (data, viv_snake_session_get_last_game (VIV_SNAKE_PAGE (data)->session));
}

static void
activate_watch_best (GSimpleAction *action, GVariant *id, gpointer data)
{
  g_autoptr (GFile) file = viv_snake_records_get_replay_file (
      viv_snake_session_get_records (VIV_SNAKE_PAGE (data)->session),
      &(SnakeScore){ .id = g_variant_get_uint64 (id) });

  viv_snake_page_watch_file (data, file);
}

static void
activate_open_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_page_open_replay (data);
}

static void
activate_save_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_page_save_replay (data);
}

static void
activate_open_maze (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_page_open_maze (data);
}

static void
activate_draw_maze (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_page_draw_maze (data);
}

static void
activate_delete_maze (GSimpleAction *action, GVariant *id, gpointer data)
{
  viv_snake_page_delete_maze (data, g_variant_get_string (id, NULL));
}

static GSimpleActionGroup *
new_actions (VivSnakePage *self)
{
  static const GActionEntry entries[] = {
    { "play", activate_play },
    { "pause", activate_pause },
    { "escape", activate_escape },
    { "choose", activate_choose },
    { "records", activate_records },
    { "show-board", activate_show_board },
    { "go-back", activate_go_back },
    { "daily", activate_daily },
    { "copy-result", activate_copy_result },
    { "speed", NULL, "i", "0", change_speed },
    { "step", activate_step },
    { "restart", activate_restart },
    { "faster", activate_faster },
    { "slower", activate_slower },
    { "watch-last", activate_watch_last },
    { "watch-best", activate_watch_best, "t" },
    { "leave-replay", activate_go_back },
    { "open-replay", activate_open_replay },
    { "save-replay", activate_save_replay },
    { "open-maze", activate_open_maze },
    { "draw-maze", activate_draw_maze },
    { "delete-maze", activate_delete_maze, "s" },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new ();
  g_autoptr (GAction) sound =
      g_settings_create_action (viv_snake_session_get_settings (self->session), "sound");

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (actions), sound);

  return actions;
}

/* Following the session */

static GSimpleAction *
get_action (VivSnakePage *self, const char *name)
{
  GActionMap *actions = G_ACTION_MAP (viv_page_get_parts (VIV_PAGE (self))->actions);

  return G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name));
}

static void
enable (VivSnakePage *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (get_action (self, name), enabled);
}

static void
on_session_changed (VivSnakePage *self)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  g_autofree char *description = viv_snake_strings_describe (self->session);

  g_simple_action_set_state (
      get_action (self, "speed"),
      g_variant_new_int32 ((int32_t) viv_controller_get_speed (get_controller (self))));
  enable (self, "step", viv_controller_get_state (get_controller (self)) != VIV_STATE_OVER);
  enable (self, "watch-last", viv_snake_session_get_last_game (self->session) != NULL);
  enable (self, "save-replay", viv_snake_page_get_replay (self) != NULL);
  enable (self, "leave-replay", viv_snake_controller_is_replaying (controller));
  gtk_accessible_update_property (GTK_ACCESSIBLE (viv_snake_view_get_canvas (self->view)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
on_look_changed (VivSnakePage *self)
{
  GSettings *settings = viv_snake_session_get_settings (self->session);

  viv_snake_view_set_show_route (self->view, g_settings_get_boolean (settings, "show-route"));
  viv_snake_view_set_show_ghost (self->view, g_settings_get_boolean (settings, "show-ghost"));
  viv_snake_view_set_theme (self->view, viv_settings_get_choice (settings, "theme"));
}

static void
on_trouble (VivSnakePage *self, const char *text)
{
  viv_page_toast (GTK_WIDGET (self), text, NULL, NULL);
}

/* The page */

static void
pause_game (VivSnakePage *self)
{
  if (self->session != NULL)
    viv_controller_pause (get_controller (self));
}

static void
on_active_changed (VivSnakePage *self)
{
  if (!viv_page_get_active (VIV_PAGE (self)))
    pause_game (self);
}

static void
on_sidebar_changed (VivSnakePage *self)
{
  gboolean show_sidebar = FALSE;

  g_object_get (self, "show-sidebar", &show_sidebar, NULL);
  if (show_sidebar && viv_page_get_folded (VIV_PAGE (self)))
    pause_game (self);
}

/* It also sees the keys of a control that was reached with Tab, which the page is not offered. */
static gboolean
on_screen_key (VivSnakePage *self, guint keyval)
{
  if (shows_board (self))
    return FALSE;
  if (keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action (GTK_WIDGET (self), "snake.escape", NULL);

  return viv_snake_arrows_press (gtk_stack_get_visible_child (self->screens), keyval);
}

static gboolean
steer (VivPage *page, guint keyval, guint keycode, GdkModifierType state, gboolean repeated)
{
  if (!shows_board (VIV_SNAKE_PAGE (page)))
    return on_screen_key (VIV_SNAKE_PAGE (page), keyval);
  if (!viv_snake_steering_press (&VIV_SNAKE_PAGE (page)->steering, keyval, keycode, state,
                                 repeated))
    return FALSE;

  viv_page_return_to_board (page);

  return TRUE;
}

static gboolean
viv_snake_page_key_pressed (VivPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  return steer (page, keyval, keycode, state, FALSE);
}

static gboolean
viv_snake_page_key_repeated (VivPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  return steer (page, keyval, keycode, state, TRUE);
}

static void
viv_snake_page_close (VivPage *page, GTask *task)
{
  viv_snake_records_flush (viv_snake_session_get_records (VIV_SNAKE_PAGE (page)->session), task);
}

/* The widgets borrow the session, so they go first. */
static void
viv_snake_page_dispose (GObject *object)
{
  g_clear_object (&VIV_SNAKE_PAGE (object)->feedback);

  G_OBJECT_CLASS (viv_snake_page_parent_class)->dispose (object);

  g_clear_object (&VIV_SNAKE_PAGE (object)->session);
}

static void
viv_snake_page_class_init (VivSnakePageClass *klass)
{
  VivPageClass *page_class = VIV_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_snake_page_dispose;
  page_class->key_pressed = viv_snake_page_key_pressed;
  page_class->key_repeated = viv_snake_page_key_repeated;
  page_class->close = viv_snake_page_close;

  g_signal_new ("draw-maze", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
fill_screens (VivSnakePage *self, GtkBuilder *builder)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *view = viv_snake_view_new (viv_snake_session_get_controller (self->session));

  self->screens = GTK_STACK (gtk_builder_get_object (builder, "screens"));
  self->game = GTK_WIDGET (gtk_builder_get_object (builder, "game"));
  self->view = VIV_SNAKE_VIEW (view);
  self->feedback = viv_snake_feedback_new (self->session, view);
  viv_snake_steering_init (&self->steering, self->session, view);

  gtk_widget_set_vexpand (view, TRUE);
  gtk_box_append (GTK_BOX (self->game), viv_snake_status_new (self->session, VIV_PAGE (self)));
  gtk_box_append (GTK_BOX (self->game), view);
  gtk_box_append (GTK_BOX (self->game), viv_snake_result_card_new (self->session));
  gtk_box_append (GTK_BOX (self->game), viv_snake_hint_new (self->session, VIV_PAGE (self)));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_screen_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self->screens), keys);
}

static void
viv_snake_page_init (VivSnakePage *self)
{
  self->session = viv_snake_session_new ();

  g_autoptr (GSimpleActionGroup) actions = new_actions (self);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/snake/viv-snake-page.ui");
  VivPageParts parts = { .menu = G_MENU_MODEL (gtk_builder_get_object (builder, "menu")),
                         .actions = G_ACTION_GROUP (actions),
                         .action_prefix = "snake",
                         .shortcuts = shortcuts };

  fill_screens (self, builder);
  parts.content = GTK_WIDGET (self->screens);
  parts.board = GTK_WIDGET (viv_snake_view_get_canvas (self->view));
  parts.sidebar = viv_snake_sidebar_new (self->session, shortcuts);
  viv_page_set_parts (VIV_PAGE (self), &parts);

  viv_snake_session_watch (self->session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_object (self->session, "trouble", G_CALLBACK (on_trouble), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_snake_session_get_settings (self->session), "changed",
                           G_CALLBACK (on_look_changed), self, G_CONNECT_SWAPPED);
  on_look_changed (self);
  g_signal_connect (self, "notify::active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect (self, "notify::show-sidebar", G_CALLBACK (on_sidebar_changed), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (pause_game), NULL);
}

GtkWidget *
viv_snake_page_new (void)
{
  return g_object_new (VIV_TYPE_SNAKE_PAGE, NULL);
}

VivSnakeSession *
viv_snake_page_get_session (VivSnakePage *self)
{
  return self->session;
}
