#include "config.h"

#include "viv-snake-page-private.h"

#include <glib/gi18n-lib.h>

#include "viv-snake-banner.h"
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
  VivSnakeView *view;
};

G_DEFINE_FINAL_TYPE (VivSnakePage, viv_snake_page, VIV_TYPE_PAGE)

static const VivShortcut shortcuts[] = {
  { N_ ("Steering"), N_ ("Up"), "Up w" },
  { N_ ("Steering"), N_ ("Left"), "Left a" },
  { N_ ("Steering"), N_ ("Down"), "Down s" },
  { N_ ("Steering"), N_ ("Right"), "Right d" },
  { N_ ("Game"), N_ ("Start, pause or resume"), "space | Return KP_Enter", "snake.play" },
  { N_ ("Game"), N_ ("Single step"), "period", "snake.step" },
  { N_ ("Game"), N_ ("Restart"), "<Control>r", "snake.restart" },
  { N_ ("Game"), N_ ("Faster"), "plus | equal KP_Add", "snake.faster" },
  { N_ ("Game"), N_ ("Slower"), "minus | KP_Subtract", "snake.slower" },
  { N_ ("Game"), N_ ("Quit"), "<Control>w", "app.quit" },
  { N_ ("Replays"), N_ ("Open a replay"), "<Control>o", "snake.open-replay" },
  { N_ ("Replays"), N_ ("Save the replay"), "<Control>s", "snake.save-replay" },
  { N_ ("Replays"), N_ ("Leave the replay"), "Escape", "snake.leave-replay" },
  { NULL },
};

static VivController *
get_controller (VivSnakePage *self)
{
  return VIV_CONTROLLER (viv_snake_session_get_controller (self->session));
}

/* Actions */

static void
activate_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivSnakePage *self = data;
  VivController *controller = get_controller (self);
  const gboolean over = viv_controller_get_state (controller) == VIV_STATE_OVER;

  viv_page_return_to_board (VIV_PAGE (self));
  if (over)
    viv_snake_session_go_on (self->session);
  if (!over || viv_snake_controller_is_replaying (VIV_SNAKE_CONTROLLER (controller)))
    viv_controller_toggle (controller);
}

static void
activate_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_controller_step (get_controller (data));
}

static void
activate_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_controller_restart (get_controller (data));
  viv_page_return_to_board (data);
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
activate_leave_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_snake_session_reload (VIV_SNAKE_PAGE (data)->session);
  viv_page_return_to_board (data);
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

static GSimpleActionGroup *
new_actions (VivSnakePage *self)
{
  static const GActionEntry entries[] = {
    { "play", activate_play },
    { "step", activate_step },
    { "restart", activate_restart },
    { "faster", activate_faster },
    { "slower", activate_slower },
    { "watch-last", activate_watch_last },
    { "watch-best", activate_watch_best, "t" },
    { "leave-replay", activate_leave_replay },
    { "open-replay", activate_open_replay },
    { "save-replay", activate_save_replay },
    { "open-maze", activate_open_maze },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);

  return actions;
}

/* Following the session */

static void
enable (VivSnakePage *self, const char *name, gboolean enabled)
{
  GActionMap *actions = G_ACTION_MAP (viv_page_get_parts (VIV_PAGE (self))->actions);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static void
on_session_changed (VivSnakePage *self)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  g_autofree char *description = viv_snake_strings_describe (self->session);

  enable (self, "step", viv_controller_get_state (get_controller (self)) != VIV_STATE_OVER);
  enable (self, "watch-last", viv_snake_session_get_last_game (self->session) != NULL);
  enable (self, "save-replay", viv_snake_page_get_replay (self) != NULL);
  enable (self, "leave-replay", viv_snake_controller_is_replaying (controller));
  gtk_accessible_update_property (GTK_ACCESSIBLE (viv_snake_view_get_canvas (self->view)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
on_show_route_changed (VivSnakePage *self)
{
  GSettings *settings = viv_snake_session_get_choices (self->session)->settings;

  viv_snake_view_set_show_route (self->view, g_settings_get_boolean (settings, "show-route"));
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

static gboolean
steer (VivPage *page, guint keyval, guint keycode, GdkModifierType state, gboolean repeated)
{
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
  G_OBJECT_CLASS (viv_snake_page_parent_class)->dispose (object);

  g_clear_object (&VIV_SNAKE_PAGE (object)->session);
}

static void
viv_snake_page_class_init (VivSnakePageClass *klass)
{
  VivPageClass *page_class = VIV_PAGE_CLASS (klass);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  G_OBJECT_CLASS (klass)->dispose = viv_snake_page_dispose;
  page_class->key_pressed = viv_snake_page_key_pressed;
  page_class->key_repeated = viv_snake_page_key_repeated;
  page_class->close = viv_snake_page_close;

  gtk_css_provider_load_from_resource (style, APP_PATH "/snake/snake.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static GtkWidget *
fill_content (VivSnakePage *self, GtkBuilder *builder)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  GtkWidget *content = GTK_WIDGET (gtk_builder_get_object (builder, "content"));
  GtkWidget *overlay = GTK_WIDGET (gtk_builder_get_object (builder, "overlay"));

  self->view = VIV_SNAKE_VIEW (viv_snake_view_new (controller));
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->view));
  viv_snake_banner_add (self->session, GTK_OVERLAY (overlay));
  viv_snake_steering_init (&self->steering, controller, overlay);
  gtk_box_prepend (GTK_BOX (content), viv_snake_status_new (self->session, VIV_PAGE (self)));

  return content;
}

static void
viv_snake_page_init (VivSnakePage *self)
{
  g_autoptr (GSimpleActionGroup) actions = new_actions (self);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/snake/viv-snake-page.ui");
  VivPageParts parts = { .menu = G_MENU_MODEL (gtk_builder_get_object (builder, "menu")),
                         .actions = G_ACTION_GROUP (actions),
                         .action_prefix = "snake",
                         .shortcuts = shortcuts };

  self->session = viv_snake_session_new ();
  parts.content = fill_content (self, builder);
  parts.board = GTK_WIDGET (viv_snake_view_get_canvas (self->view));
  parts.sidebar = viv_snake_sidebar_new (self->session, shortcuts);
  viv_page_set_parts (VIV_PAGE (self), &parts);

  viv_snake_session_watch (self->session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_object (self->session, "trouble", G_CALLBACK (on_trouble), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_snake_session_get_choices (self->session)->settings,
                           "changed::show-route", G_CALLBACK (on_show_route_changed), self,
                           G_CONNECT_SWAPPED);
  on_show_route_changed (self);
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

void
viv_snake_page_play_board (VivSnakePage *self, const LifeBoard *board)
{
  g_return_if_fail (VIV_IS_SNAKE_PAGE (self));

  viv_snake_page_offer_maze (self, board);
}
