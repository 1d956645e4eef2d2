/* The part of the Snake page that takes in the player's mazes, and lets them go. */

#include "config.h"

#include "viv-snake-page-private.h"

#include <glib/gi18n-lib.h>

#include "life-formats.h"
#include "life-pattern-file.h"
#include "maze-layout.h"
#include "maze-terrain.h"
#include "viv-compat.h"
#include "viv-snake-picture.h"

#define OFFER_KEY "viv-maze-offer"
#define DOOMED_KEY "viv-maze-to-delete"

/* The grid to draw a maze on: that of the first levels. */
#define DRAWING_RULE "B3/S23:P24,18"

typedef struct
{
  SnakeLayout *still;
  SnakeLayout *living; /* NULL if the rule allows none */
  gboolean wraps;
  GtkEditable *name;
} Offer;

static void
offer_free (gpointer data)
{
  Offer *offer = data;

  g_clear_pointer (&offer->still, snake_layout_unref);
  g_clear_pointer (&offer->living, snake_layout_unref);
  g_free (offer);
}

static VivSnakeRecords *
get_records (VivSnakePage *page)
{
  return viv_snake_session_get_records (viv_snake_page_get_session (page));
}

static void
refuse_maze (GtkWidget *page, const GError *error)
{
  viv_compat_alert (page, _ ("This Maze Cannot Be Played"), error->message);
}

static gboolean
has_name (gconstpointer maze, gconstpointer name)
{
  return g_str_equal (((const SnakeMaze *) maze)->name, name);
}

/* The name that these walls are kept under, or else one that is free. */
static char *
suggest_name (VivSnakeRecords *records, const Offer *offer)
{
  const SnakeLayout *const layouts[] = { offer->still, offer->living };

  for (size_t i = 0; i < G_N_ELEMENTS (layouts) && layouts[i] != NULL; i++)
    {
      g_autofree char *id = snake_layout_get_fingerprint (layouts[i]);
      const SnakeMaze *kept = viv_snake_records_find_maze (records, id);

      if (kept != NULL)
        return g_strdup (kept->name);
    }

  GPtrArray *mazes = (GPtrArray *) viv_snake_records_get_mazes (records);
  char *name = g_strdup (_ ("Your Pattern"));

  for (int32_t n = 2; g_ptr_array_find_with_equal_func (mazes, name, has_name, NULL); n++)
    {
      g_free (name);
      /* Translators: the name of the player's second maze, and of later ones. */
      name = g_strdup_printf (_ ("Your Pattern %d"), n);
    }

  return name;
}

static void
on_walls_chosen (GtkWidget *asker, const char *answer, GtkWidget *extra)
{
  VivSnakePage *page = VIV_SNAKE_PAGE (asker);
  const Offer *offer = g_object_get_data (G_OBJECT (extra), OFFER_KEY);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (answer, "cancel"))
    return;

  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (offer->name)));
  g_autofree char *name =
      *typed != '\0' ? g_strdup (typed) : suggest_name (get_records (page), offer);

  if (viv_snake_session_play_maze (viv_snake_page_get_session (page), name,
                                   g_str_equal (answer, "living") ? offer->living : offer->still,
                                   offer->wraps, &error))
    viv_snake_page_show_board (page);
  else
    refuse_maze (asker, error);
}

/* Takes over @offer. */
static void
ask_about_walls (VivSnakePage *page, Offer *offer, const char *body, const VivAnswer *answers)
{
  g_type_ensure (VIV_TYPE_SNAKE_PICTURE);

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/snake/viv-snake-maze-offer.ui");
  GObject *extra = gtk_builder_get_object (builder, "offer");
  g_autofree char *name = suggest_name (get_records (page), offer);
  VivSnakeSetup setup = { snake_settings_get_plain (offer->still->width, offer->still->height),
                          offer->still };

  setup.settings.grid.wraps = offer->wraps;
  viv_snake_picture_show_setup (VIV_SNAKE_PICTURE (gtk_builder_get_object (builder, "picture")),
                                &setup, 0);
  offer->name = GTK_EDITABLE (gtk_builder_get_object (builder, "name"));
  gtk_editable_set_text (offer->name, name);
  g_object_set_data_full (extra, OFFER_KEY, offer, offer_free);
  viv_compat_ask (GTK_WIDGET (page), _ ("Play Snake in This Pattern?"), body, GTK_WIDGET (extra),
                  answers, on_walls_chosen);
}

gboolean
viv_snake_page_offer_maze (VivSnakePage *self, const LifeBoard *board, GError **error)
{
  g_return_val_if_fail (VIV_IS_SNAKE_PAGE (self), FALSE);

  SnakeLayout *still = maze_layout_new (board, FALSE, error);

  if (still == NULL)
    return FALSE;

  g_autoptr (GError) not_living = NULL;
  Offer *offer = g_new0 (Offer, 1);
  VivAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "living", _ ("_Living Walls") },
    { "still", _ ("_Still Walls") },
    { NULL },
  };
  const VivAnswer living = answers[1];
  const char *body = _ ("Its live cells become the walls. Still walls stay as they are. Living "
                        "walls evolve with each move, and these would not last.");

  *offer = (Offer){ still, maze_layout_new (board, TRUE, &not_living), maze_board_wraps (board) };
  if (offer->living == NULL)
    {
      body = not_living->message;
      answers[1] = answers[2];
      answers[2] = answers[3];
    }
  else if (maze_walls_would_last (offer->living))
    {
      body = _ ("Its live cells become the walls. Still walls stay as they are, and living "
                "walls go on evolving, one generation for each move.");
      answers[1] = answers[2];
      answers[2] = living;
    }

  answers[offer->living != NULL ? 2 : 1].appearance = ADW_RESPONSE_SUGGESTED;
  ask_about_walls (self, offer, body, answers);

  return TRUE;
}

static void
load_maze (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  GError *error = NULL;
  LifePatternFile *pattern_file = life_pattern_file_load (store, file, NULL, &error);

  if (pattern_file != NULL)
    g_task_return_pointer (task, pattern_file, (GDestroyNotify) life_pattern_file_free);
  else
    g_task_return_error (task, error);
}

static void
on_maze_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivSnakePage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePatternFile) pattern_file = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_widget_get_root (GTK_WIDGET (page)) == NULL)
    return;

  if (pattern_file == NULL || !viv_snake_page_offer_maze (page, &pattern_file->board, &error))
    refuse_maze (GTK_WIDGET (page), error);
}

static void
on_maze_chosen (GtkWidget *page, GFile *file)
{
  if (file == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_maze_loaded, g_object_ref (page));

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_maze);
}

void
viv_snake_page_open_maze (VivSnakePage *page)
{
  g_autofree char *globs = life_formats_get_globs (LIFE_FORMATS_READ);
  const VivFileType types[] = { { _ ("Life Patterns"), globs },
                                { _ ("All Files"), "*" },
                                { NULL } };

  viv_compat_open_file (GTK_WIDGET (page), _ ("Open Maze"), types, on_maze_chosen);
}

void
viv_snake_page_draw_maze (VivSnakePage *page)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeBoard) board = { life_pattern_new_empty (store),
                               life_rule_parse (DRAWING_RULE, NULL) };

  viv_snake_page_show_board (page);
  g_signal_emit_by_name (page, "draw-maze", &board);
}

static void
on_deletion_answered (GtkWidget *page, const char *answer, GtkWidget *extra)
{
  if (g_str_equal (answer, "delete"))
    viv_snake_records_delete_maze (get_records (VIV_SNAKE_PAGE (page)),
                                   g_object_get_data (G_OBJECT (page), DOOMED_KEY));
}

void
viv_snake_page_delete_maze (VivSnakePage *page, const char *id)
{
  const SnakeMaze *maze = viv_snake_records_find_maze (get_records (page), id);
  const VivAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  if (maze == NULL)
    return;

  /* Translators: %s is the name of a maze. */
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), maze->name);

  g_object_set_data_full (G_OBJECT (page), DOOMED_KEY, g_strdup (id), g_free);
  viv_compat_ask (GTK_WIDGET (page), heading, _ ("Its scores and replays are kept."), NULL, answers,
                  on_deletion_answered);
}
