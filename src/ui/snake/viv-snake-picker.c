#include "config.h"

#include "viv-snake-picker.h"

#include <glib/gi18n-lib.h>

#include "viv-shortcut.h"
#include "viv-snake-arrows.h"
#include "viv-snake-shelves.h"

struct _VivSnakePicker
{
  AdwBin parent_instance;

  GtkWidget *back_button;
  GtkLabel *title;
  GtkStack *stack;
  GtkWidget *modes_page;
  GtkFlowBox *modes;
  GtkWidget *mazes_page;
  GtkWidget *options;
  GtkWidget *strengths;
  GtkWidget *time_limits;
  GtkFlowBox *twists;
  GtkFlowBox *mazes;

  VivSnakeSession *session; /* the page's */
  VivSnakeMode mode;        /* whose mazes are on show */
  GtkWidget *mode_button;
};

G_DEFINE_FINAL_TYPE (VivSnakePicker, viv_snake_picker, ADW_TYPE_BIN)

static void
show_modes (VivSnakePicker *self)
{
  gtk_label_set_text (self->title, _ ("Choose a Game"));
  gtk_stack_set_visible_child (self->stack, self->modes_page);
  viv_snake_arrows_start_at (self->mode_button);
}

static void
show_mazes (VivSnakePicker *self)
{
  const gboolean levels = self->mode == VIV_SNAKE_MODE_LEVELS;

  gtk_label_set_text (self->title, viv_snake_mode_get_name (self->mode));
  gtk_widget_set_visible (self->options, !levels);
  gtk_widget_set_visible (self->strengths, self->mode == VIV_SNAKE_MODE_COMPUTER);
  gtk_widget_set_visible (self->time_limits, self->mode == VIV_SNAKE_MODE_TIMED);
  gtk_stack_set_visible_child (self->stack, self->mazes_page);

  /* GTK would move the focus by itself, a frame later, if the button that has it went away. */
  gtk_widget_grab_focus (self->back_button);
  viv_snake_arrows_start_at (levels
                                 ? viv_snake_shelve_levels (self->mazes, self->session)
                                 : viv_snake_shelve_mazes (self->mazes, self->session, self->mode));
}

static gboolean
shows_mazes (VivSnakePicker *self)
{
  return gtk_stack_get_visible_child (self->stack) == self->mazes_page;
}

static void
on_mazes_changed (VivSnakePicker *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && shows_mazes (self))
    show_mazes (self);
}

static void
finish (VivSnakePicker *self, const char *maze, int32_t level)
{
  viv_snake_session_choose (self->session, self->mode, maze, level);
  gtk_widget_activate_action (GTK_WIDGET (self), "snake.show-board", NULL);
}

static void
activate_mode (GtkWidget *widget, const char *name, GVariant *mode)
{
  VivSnakePicker *self = VIV_SNAKE_PICKER (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->modes)))
    self->mode_button = focus;
  self->mode = g_variant_get_uint32 (mode);
  if (self->mode == VIV_SNAKE_MODE_DAILY)
    gtk_widget_activate_action (widget, "snake.daily", NULL);
  else
    show_mazes (self);
}

static void
activate_maze (GtkWidget *widget, const char *name, GVariant *id)
{
  finish (VIV_SNAKE_PICKER (widget), g_variant_get_string (id, NULL), 0);
}

static void
activate_level (GtkWidget *widget, const char *name, GVariant *level)
{
  finish (VIV_SNAKE_PICKER (widget), NULL, g_variant_get_int32 (level));
}

static void
activate_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  viv_snake_picker_go_back (VIV_SNAKE_PICKER (widget));
}

static void
viv_snake_picker_class_init (VivSnakePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "picker.mode", "u", activate_mode);
  gtk_widget_class_install_action (widget_class, "picker.maze", "s", activate_maze);
  gtk_widget_class_install_action (widget_class, "picker.level", "i", activate_level);
  gtk_widget_class_install_action (widget_class, "picker.back", NULL, activate_back);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "snakepicker");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/snake/viv-snake-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, back_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, title);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, stack);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, modes_page);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, modes);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, mazes_page);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, options);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, strengths);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, time_limits);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, twists);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePicker, mazes);
}

static void
viv_snake_picker_init (VivSnakePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (NULL, self->back_button);
}

GtkWidget *
viv_snake_picker_new (VivSnakeSession *session)
{
  static const char *const keys[] = { "speed", "strength", "time-limit" };
  VivSnakePicker *self = g_object_new (VIV_TYPE_SNAKE_PICKER, NULL);
  GSettings *settings = viv_snake_session_get_settings (session);
  g_autoptr (GSimpleActionGroup) choices = g_simple_action_group_new ();

  self->session = session;
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (choices), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", G_ACTION_GROUP (choices));
  viv_snake_shelve_twists (self->twists, settings);
  g_signal_connect_object (viv_snake_session_get_records (session), "mazes-changed",
                           G_CALLBACK (on_mazes_changed), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
viv_snake_picker_begin (VivSnakePicker *self)
{
  g_return_if_fail (VIV_IS_SNAKE_PICKER (self));

  gtk_widget_grab_focus (self->back_button);
  self->mode_button = viv_snake_shelve_modes (self->modes, self->session);
  show_modes (self);
}

void
viv_snake_picker_go_back (VivSnakePicker *self)
{
  g_return_if_fail (VIV_IS_SNAKE_PICKER (self));

  if (shows_mazes (self))
    show_modes (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "snake.show-board", NULL);
}
