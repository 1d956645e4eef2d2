#include "config.h"

#include "viv-snake-hint.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"
#include "viv-snake-label.h"
#include "viv-snake-picture.h"
#include "viv-snake-strings.h"

struct _VivSnakeHint
{
  AdwBin parent_instance;

  GtkWidget *scrubber;
  GtkAdjustment *position;
  GtkLabel *move;
  GtkLabel *count;
  GtkLabel *hint;
  GtkLabel *notice;
  GtkLabel *twists;
  GtkWidget *legend;
  GtkWidget *back_button;

  VivPage *page;
  VivSnakeSession *session; /* the page's */
  VivSnakeController *controller;
  gboolean scrubbing;
};

G_DEFINE_FINAL_TYPE (VivSnakeHint, viv_snake_hint, ADW_TYPE_BIN)

static void
on_scrubbed (VivSnakeHint *self)
{
  self->scrubbing = TRUE;
  if (viv_snake_controller_is_replaying (self->controller))
    viv_snake_controller_seek (self->controller,
                               (int64_t) gtk_adjustment_get_value (self->position));
  self->scrubbing = FALSE;
}

static void
show_position (VivSnakeHint *self)
{
  if (!viv_snake_controller_is_replaying (self->controller))
    return;

  const int64_t move = snake_game_get_n_moves (viv_snake_controller_get_game (self->controller));
  const int64_t n_moves = viv_snake_controller_get_replay (self->controller)->n_moves;
  g_autofree char *done = viv_format_integer (move);
  g_autofree char *all = viv_format_integer (n_moves);
  /* Translators: the moves of a replay that have been shown, out of them all. */
  g_autofree char *text = g_strdup_printf (_ ("Move %s of %s"), done, all);

  gtk_label_set_text (self->move, text);
  if (self->scrubbing)
    return;

  g_signal_handlers_block_by_func (self->position, on_scrubbed, self);
  gtk_adjustment_set_upper (self->position, (double) n_moves);
  gtk_adjustment_set_value (self->position, (double) move);
  g_signal_handlers_unblock_by_func (self->position, on_scrubbed, self);
}

static gboolean
has_hollow_squares (const VivSnakeSetup *setup)
{
  return (setup->layout != NULL && setup->layout->rule != NULL) ||
         (setup->settings.twists & (SNAKE_TWIST_GROWING_WALLS | SNAKE_TWIST_LIFE)) != 0;
}

/* In other games, the player has chosen them from their descriptions. */
static char *
explain_twists (VivSnakeHint *self)
{
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (self->controller);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean has_sidebar = FALSE;

  g_object_get (self->page, "show-sidebar", &has_sidebar, NULL);
  if (has_sidebar || viv_snake_mode_of_setup (setup) != VIV_SNAKE_MODE_DAILY)
    return NULL;

  for (uint32_t twist = 1; twist < SNAKE_ALL_TWISTS; twist <<= 1)
    if (setup->settings.twists & twist)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                              snake_twist_get_rules (twist));
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

static void
update (VivSnakeHint *self)
{
  const VivState state = viv_controller_get_state (VIV_CONTROLLER (self->controller));
  const gboolean replaying = viv_snake_controller_is_replaying (self->controller);
  const gboolean over = state == VIV_STATE_OVER;
  const int32_t count = viv_snake_controller_get_resume_count (self->controller);
  const gboolean quiet = count > 0 || over || replaying;
  g_autofree char *digit = count > 0 ? viv_format_integer (count) : NULL;
  g_autofree char *hint = viv_snake_strings_get_hint (self->session);
  g_autofree char *twists = quiet ? NULL : explain_twists (self);
  const char *notice = viv_snake_strings_get_no_score (self->session);

  if (state == VIV_STATE_PAUSED && viv_snake_session_has_waiting_settings (self->session))
    notice = _ ("Your new settings are for the next game");
  else if (state != VIV_STATE_READY &&
           viv_snake_controller_get_no_score (self->controller) == VIV_SNAKE_NO_SCORE_TWO_PLAYERS)
    notice = NULL;

  viv_snake_label_say (self->count, digit);
  viv_snake_label_say (self->hint, hint);
  viv_snake_label_say (self->twists, twists);
  viv_snake_label_say (self->notice, quiet ? NULL : notice);
  gtk_widget_set_visible (
      self->legend, count == 0 && !over && (hint == NULL || !replaying) &&
                        has_hollow_squares (viv_snake_controller_get_setup (self->controller)));
  gtk_widget_set_visible (self->back_button,
                          state == VIV_STATE_READY && !replaying &&
                              viv_snake_controller_get_unfinished (self->controller) != NULL);
  gtk_widget_set_visible (self->scrubber, replaying);
  gtk_widget_set_visible (GTK_WIDGET (self), !over || replaying);
  show_position (self);
}

static void
viv_snake_hint_class_init (VivSnakeHintClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VIV_TYPE_SNAKE_PICTURE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "snakehint");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/snake/viv-snake-hint.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, scrubber);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, position);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, move);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, count);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, hint);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, notice);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, twists);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, legend);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHint, back_button);
}

static void
viv_snake_hint_init (VivSnakeHint *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
viv_snake_hint_new (VivSnakeSession *session, VivPage *page)
{
  VivSnakeHint *self = g_object_new (VIV_TYPE_SNAKE_HINT, NULL);

  self->session = session;
  self->page = page;
  self->controller = viv_snake_session_get_controller (session);
  g_signal_connect_object (self->position, "value-changed", G_CALLBACK (on_scrubbed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "cells-changed", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  viv_snake_session_watch (session, "changed", G_CALLBACK (update), self);
  g_signal_connect_object (page, "notify::show-sidebar", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
