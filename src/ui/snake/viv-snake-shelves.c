#include "viv-snake-shelves.h"

#include <glib/gi18n-lib.h>

#include "viv-levels.h"
#include "viv-mazes.h"
#include "viv-shortcut.h"
#include "viv-snake-strings.h"
#include "viv-snake-tile.h"

#define MODE_HEIGHT 132
#define EMBLEM_SIDE 48
#define TWIST_WIDTH 190

/* The level whose picture stands for them all. */
#define SHOWN_LEVEL 7

static void
clear (GtkFlowBox *box)
{
  while (gtk_flow_box_get_child_at_index (box, 0) != NULL)
    gtk_flow_box_remove (box, GTK_WIDGET (gtk_flow_box_get_child_at_index (box, 0)));
}

static GtkWidget *
new_button (const char *action, GVariant *target)
{
  GtkWidget *button = gtk_button_new ();

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

static void
set_height (VivSnakeTile *tile, int32_t height)
{
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (viv_snake_tile_get_picture (tile)),
                                       height);
}

static void
show_setup (VivSnakeTile *tile, const VivSnakeSetup *setup, int32_t n_moves)
{
  viv_snake_picture_show_setup (viv_snake_tile_get_picture (tile), setup, n_moves);
}

static GtkWidget *
make_current (VivSnakeTile *tile)
{
  gtk_widget_add_css_class (viv_snake_tile_get_button (tile), "current");

  return viv_snake_tile_get_button (tile);
}

/* Modes */

static VivSnakeSetup
make_sample (const VivSnakeChoices *choices, VivSnakeMode mode)
{
  VivSnakeSetup setup = { snake_settings_get_plain (11, 8) };

  if (mode == VIV_SNAKE_MODE_DAILY)
    return viv_daily_make_setup (viv_daily_get_today ());
  if (mode == VIV_SNAKE_MODE_LEVELS)
    return viv_levels_make_setup (SHOWN_LEVEL);
  if (mode == VIV_SNAKE_MODE_LIVING)
    return viv_snake_choices_load_maze (choices, viv_mazes_get_id (VIV_N_STILL_MAZES));

  setup.settings.n_foods = mode == VIV_SNAKE_MODE_TIMED ? SNAKE_MAX_FOODS : 1;
  setup.settings.bonus = mode == VIV_SNAKE_MODE_TIMED;
  setup.settings.n_players =
      mode == VIV_SNAKE_MODE_TWO_PLAYERS || mode == VIV_SNAKE_MODE_COMPUTER ? 2 : 1;

  return setup;
}

static VivSnakeTile *
add_mode (GtkFlowBox *box, VivSnakeSession *session, VivSnakeMode mode)
{
  static const int32_t n_moves[VIV_SNAKE_N_MODES] = {
    [VIV_SNAKE_MODE_CLASSIC] = 70,
    [VIV_SNAKE_MODE_TIMED] = 26,
    [VIV_SNAKE_MODE_TWO_PLAYERS] = 22,
    [VIV_SNAKE_MODE_COMPUTER] = 36,
  };
  static const char *const icons[VIV_SNAKE_N_MODES] = {
    [VIV_SNAKE_MODE_TIMED] = "alarm-symbolic",
    [VIV_SNAKE_MODE_TWO_PLAYERS] = "system-users-symbolic",
    [VIV_SNAKE_MODE_COMPUTER] = "computer-symbolic",
    [VIV_SNAKE_MODE_DAILY] = "x-office-calendar-symbolic",
    [VIV_SNAKE_MODE_LEVELS] = "starred-symbolic",
    [VIV_SNAKE_MODE_LIVING] = "viv-life-symbolic",
    [VIV_SNAKE_MODE_CLASSIC] = "viv-snake-symbolic",
  };
  g_auto (VivSnakeSetup) sample = make_sample (viv_snake_session_get_choices (session), mode);
  VivSnakeTile *tile =
      viv_snake_tile_add (box, new_button ("picker.mode", g_variant_new_uint32 (mode)),
                          viv_snake_mode_get_name (mode), viv_snake_mode_get_rules (mode));

  show_setup (tile, &sample, n_moves[mode]);
  set_height (tile, MODE_HEIGHT);
  viv_snake_tile_mark (tile, icons[mode]);

  return tile;
}

GtkWidget *
viv_snake_shelve_modes (GtkFlowBox *box, VivSnakeSession *session)
{
  static const VivSnakeMode order[] = {
    VIV_SNAKE_MODE_CLASSIC,     VIV_SNAKE_MODE_LEVELS, VIV_SNAKE_MODE_DAILY,
    VIV_SNAKE_MODE_LIVING,      VIV_SNAKE_MODE_TIMED,  VIV_SNAKE_MODE_COMPUTER,
    VIV_SNAKE_MODE_TWO_PLAYERS,
  };
  GtkWidget *current = NULL;

  clear (box);
  for (size_t i = 0; i < G_N_ELEMENTS (order); i++)
    {
      VivSnakeTile *tile = add_mode (box, session, order[i]);

      if (order[i] == viv_snake_choices_get_mode (viv_snake_session_get_choices (session)))
        current = make_current (tile);
    }

  VivSnakeTile *draw =
      viv_snake_tile_add (box, new_button ("snake.draw-maze", NULL), _ ("Draw a Maze"),
                          _ ("Draw your own walls in Life, and play among them."));

  viv_snake_picture_show_emblem (viv_snake_tile_get_picture (draw), SNAKE_TWIST_LIFE);
  set_height (draw, MODE_HEIGHT);
  viv_snake_tile_mark (draw, "viv-pencil-symbolic");

  return current;
}

/* Mazes and levels */

static char *
describe_maze (const VivSnakeSetup *setup)
{
  const SnakeGrid *grid = &setup->settings.grid;
  const char *walls = _ ("No walls.");

  if (setup->layout != NULL)
    walls = setup->layout->rule != NULL ? _ ("Living walls.") : _ ("Still walls.");

  /* Translators: a maze's width and height, and two short sentences, such as "Still walls." and
   * "The edges wrap." */
  return g_strdup_printf (_ ("%d×%d. %s %s"), grid->width, grid->height, walls,
                          grid->wraps ? _ ("The edges wrap.") : _ ("The edges are solid."));
}

static void
offer_deletion (VivSnakeTile *tile, const SnakeMaze *maze)
{
  GtkWidget *button = new_button ("snake.delete-maze", g_variant_new_string (maze->id));
  /* Translators: %s is the name of a maze. */
  g_autofree char *name = g_strdup_printf (_ ("Delete “%s”"), maze->name);

  g_object_set (button, "icon-name", "user-trash-symbolic", "halign", GTK_ALIGN_END, "valign",
                GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (button, "osd");
  gtk_widget_add_css_class (button, "circular");
  viv_shortcuts_describe_control (NULL, button, name);
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_parent (viv_snake_tile_get_button (tile))),
                           button);
}

GtkWidget *
viv_snake_shelve_mazes (GtkFlowBox *box, VivSnakeSession *session, VivSnakeMode mode)
{
  const VivSnakeChoices *choices = viv_snake_session_get_choices (session);
  g_autoptr (GPtrArray) ids = viv_snake_choices_list_mazes (choices, mode);
  const char *chosen = viv_snake_choices_get_maze (choices, mode);
  GtkWidget *current = NULL;

  clear (box);
  for (guint i = 0; i < ids->len; i++)
    {
      const char *id = ids->pdata[i];
      const SnakeMaze *kept = viv_snake_records_find_maze (choices->records, id);
      g_auto (VivSnakeSetup) setup = viv_snake_choices_load_maze (choices, id);
      g_autofree char *rules = describe_maze (&setup);
      VivSnakeTile *tile =
          viv_snake_tile_add (box, new_button ("picker.maze", g_variant_new_string (id)),
                              viv_snake_choices_name_maze (choices, id), rules);

      show_setup (tile, &setup, 0);
      if (kept != NULL)
        offer_deletion (tile, kept);
      if (g_str_equal (id, chosen))
        current = make_current (tile);
    }

  return current;
}

GtkWidget *
viv_snake_shelve_levels (GtkFlowBox *box, VivSnakeSession *session)
{
  const VivSnakeChoices *choices = viv_snake_session_get_choices (session);
  const int32_t n_open = viv_snake_records_get_levels_passed (choices->records) + 1;
  GtkWidget *current = NULL;

  clear (box);
  for (int32_t level = 1; level <= VIV_N_LEVELS; level++)
    {
      g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);
      /* Translators: the number of a level, and its name. */
      g_autofree char *title =
          g_strdup_printf (_ ("%u. %s"), (guint) level, viv_levels_get_name (level));
      GtkWidget *button = level <= n_open
                              ? new_button ("picker.level", g_variant_new_int32 (level))
                              : g_object_new (GTK_TYPE_BUTTON, "sensitive", FALSE, NULL);
      VivSnakeTile *tile = viv_snake_tile_add (box, button, title, viv_levels_get_rules (level));

      show_setup (tile, &setup, 0);
      viv_snake_tile_set_stars (tile, viv_snake_records_get_stars (choices->records, level));
      if (level > n_open)
        viv_snake_tile_mark (tile, "changes-prevent-symbolic");
      if (level == viv_snake_choices_get_level (choices))
        current = make_current (tile);
    }

  return current;
}

/* Twists */

static SnakeTwists
get_twist (GtkWidget *button)
{
  GtkWidget *child = gtk_widget_get_ancestor (button, GTK_TYPE_FLOW_BOX_CHILD);

  return 1U << gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (child));
}

static void
on_twists_changed (GSettings *settings, const char *key, GtkWidget *button)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                (g_settings_get_flags (settings, key) & get_twist (button)) != 0);
}

static void
on_twist_clicked (GtkWidget *button, GSettings *settings)
{
  g_settings_set_flags (settings, "twists",
                        g_settings_get_flags (settings, "twists") ^ get_twist (button));
}

void
viv_snake_shelve_twists (GtkFlowBox *box, GSettings *settings)
{
  for (uint32_t twist = 1; twist < SNAKE_ALL_TWISTS; twist <<= 1)
    {
      GtkWidget *button = gtk_toggle_button_new ();
      VivSnakeTile *tile = viv_snake_tile_add (box, button, snake_twist_get_name (twist),
                                               snake_twist_get_rules (twist));

      viv_snake_picture_show_emblem (viv_snake_tile_get_picture (tile), twist);
      g_object_set (viv_snake_tile_get_picture (tile), "content-width", EMBLEM_SIDE,
                    "content-height", EMBLEM_SIDE, "valign", GTK_ALIGN_CENTER, NULL);
      g_object_set (tile, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 4, "width-request",
                    TWIST_WIDTH, NULL);
      g_object_bind_property (button, "active",
                              viv_snake_tile_mark (tile, "object-select-symbolic"), "visible",
                              G_BINDING_SYNC_CREATE);
      on_twists_changed (settings, "twists", button);
      g_signal_connect_object (settings, "changed::twists", G_CALLBACK (on_twists_changed), button,
                               0);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_twist_clicked), settings, 0);
    }
}
