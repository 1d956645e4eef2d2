#include "viv-snake-picture.h"

#include <adwaita.h>

#include "maze-terrain.h"
#include "snake-autopilot.h"
#include "viv-rows.h"
#include "viv-settings.h"
#include "viv-snake-portrait.h"

#define SEED 5

struct _VivSnakePicture
{
  GtkDrawingArea parent_instance;

  GSettings *settings;
  SnakeGame *game;
  SnakeTwists emblem;
  VivSnakeTheme theme; /* or VIV_SNAKE_N_THEMES, for the player's */
};

G_DEFINE_FINAL_TYPE (VivSnakePicture, viv_snake_picture, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const VivSnakePicture *self = VIV_SNAKE_PICTURE (area);
  AdwStyleManager *style = adw_style_manager_get_default ();
  const VivSnakePalette *palette = viv_snake_palette_get (
      self->theme < VIV_SNAKE_N_THEMES ? self->theme
                                       : viv_settings_get_choice (self->settings, "theme"),
      adw_style_manager_get_dark (style), adw_style_manager_get_high_contrast (style));

  if (self->game != NULL)
    viv_snake_portrait_paint (self->game, palette, cr, width, height);
  else
    viv_snake_emblem_paint (self->emblem, palette, cr, width, height);
}

static void
viv_snake_picture_finalize (GObject *object)
{
  g_clear_object (&VIV_SNAKE_PICTURE (object)->settings);
  g_clear_pointer (&VIV_SNAKE_PICTURE (object)->game, snake_game_free);

  G_OBJECT_CLASS (viv_snake_picture_parent_class)->finalize (object);
}

static void
viv_snake_picture_class_init (VivSnakePictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_snake_picture_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "snakepicture");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
viv_snake_picture_init (VivSnakePicture *self)
{
  self->settings = viv_settings_new ("Snake");
  self->theme = VIV_SNAKE_N_THEMES;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (self->settings, "changed::theme", G_CALLBACK (gtk_widget_queue_draw),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
play (SnakeGame *game, int32_t n_moves)
{
  const int32_t n_players = snake_game_get_settings (game)->n_players;
  SnakeAutopilot *pilots[SNAKE_MAX_PLAYERS] = { NULL };
  SnakeDirection directions[SNAKE_MAX_PLAYERS] = { 0 };

  for (int32_t i = 0; i < n_players; i++)
    pilots[i] = snake_autopilot_new (game, i);
  for (int32_t move = 0; move < n_moves && snake_game_get_cause (game) == SNAKE_CAUSE_NONE; move++)
    {
      for (int32_t i = 0; i < n_players; i++)
        directions[i] = snake_autopilot_choose (pilots[i]);
      snake_game_move (game, directions);
    }
  for (int32_t i = 0; i < n_players; i++)
    snake_autopilot_free (pilots[i]);
}

void
viv_snake_picture_show_setup (VivSnakePicture *self, const VivSnakeSetup *setup, int32_t n_moves)
{
  g_return_if_fail (VIV_IS_SNAKE_PICTURE (self));

  g_clear_pointer (&self->game, snake_game_free);
  self->game =
      maze_game_new (&setup->settings, setup->layout, setup->has_seed ? setup->seed : SEED, NULL);
  if (self->game != NULL && n_moves > 0)
    play (self->game, n_moves);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
viv_snake_picture_show_emblem (VivSnakePicture *self, SnakeTwists twist)
{
  g_return_if_fail (VIV_IS_SNAKE_PICTURE (self));

  g_clear_pointer (&self->game, snake_game_free);
  self->emblem = twist;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
viv_snake_picture_set_theme (VivSnakePicture *self, VivSnakeTheme theme)
{
  g_return_if_fail (VIV_IS_SNAKE_PICTURE (self));

  self->theme = theme;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
