/* The part of the Snake page that opens and saves replays and the user's mazes. */

#include "viv-snake-page-private.h"

#include <glib/gi18n-lib.h>

#include "life-formats.h"
#include "life-pattern-file.h"
#include "maze-layout.h"
#include "snake-replay-file.h"
#include "viv-compat.h"

#define OFFER_KEY "viv-maze-offer"

/* Replays */

static gboolean
is_in_window (VivSnakePage *page)
{
  return gtk_widget_get_root (GTK_WIDGET (page)) != NULL;
}

static VivSnakeRecords *
get_records (VivSnakePage *page)
{
  return viv_snake_session_get_records (viv_snake_page_get_session (page));
}

static void
refuse_replay (VivSnakePage *page, const GError *error)
{
  viv_compat_alert (GTK_WIDGET (page), _ ("The Replay Cannot Be Played"), error->message);
}

void
viv_snake_page_watch (VivSnakePage *page, SnakeReplay *replay)
{
  g_autoptr (GError) error = NULL;

  if (viv_snake_session_play_replay (viv_snake_page_get_session (page), replay, &error))
    viv_page_return_to_board (VIV_PAGE (page));
  else
    refuse_replay (page, error);
}

static void
on_replay_loaded (GObject *records, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivSnakePage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SnakeReplay) replay =
      viv_snake_records_load_replay_finish (VIV_SNAKE_RECORDS (records), result, &error);

  if (!is_in_window (page))
    return;

  if (replay != NULL)
    viv_snake_page_watch (page, replay);
  else
    refuse_replay (page, error);
}

void
viv_snake_page_watch_file (VivSnakePage *page, GFile *file)
{
  viv_snake_records_load_replay (get_records (page), file, on_replay_loaded, g_object_ref (page));
}

static void
on_replay_chosen (GtkWidget *page, GFile *file)
{
  if (file != NULL)
    viv_snake_page_watch_file (VIV_SNAKE_PAGE (page), file);
}

void
viv_snake_page_open_replay (VivSnakePage *page)
{
  const VivFileType types[] = { { _ ("Snake Replays"), "*" SNAKE_REPLAY_EXTENSION },
                                { _ ("All Files"), "*" },
                                { NULL } };

  viv_compat_open_file (GTK_WIDGET (page), _ ("Open Replay"), types, on_replay_chosen);
}

SnakeReplay *
viv_snake_page_get_replay (VivSnakePage *page)
{
  VivSnakeSession *session = viv_snake_page_get_session (page);
  VivSnakeController *controller = viv_snake_session_get_controller (session);

  return viv_snake_controller_is_replaying (controller)
             ? viv_snake_controller_get_replay (controller)
             : viv_snake_session_get_last_game (session);
}

static void
on_destination_chosen (GtkWidget *asker, GFile *file)
{
  VivSnakePage *page = VIV_SNAKE_PAGE (asker);

  if (file != NULL && viv_snake_page_get_replay (page) != NULL)
    viv_snake_records_save_replay (get_records (page), viv_snake_page_get_replay (page), file);
}

void
viv_snake_page_save_replay (VivSnakePage *page)
{
  const VivFileType types[] = { { _ ("Snake Replays"), "*" SNAKE_REPLAY_EXTENSION }, { NULL } };
  g_autofree char *name = g_strconcat (C_ ("noun", "Replay"), SNAKE_REPLAY_EXTENSION, NULL);

  viv_compat_save_file (GTK_WIDGET (page), _ ("Save Replay"), types, name, on_destination_chosen);
}

/* Mazes */

static void
refuse_maze (GtkWidget *page, const GError *error)
{
  viv_compat_alert (page, _ ("This Maze Cannot Be Played"), error->message);
}

static void
free_board (gpointer board)
{
  life_board_clear (board);
  g_free (board);
}

static void
on_walls_chosen (GtkWidget *page, const char *answer, GtkWidget *extra)
{
  const LifeBoard *board = g_object_get_data (G_OBJECT (page), OFFER_KEY);
  g_autoptr (GError) error = NULL;

  if (board != NULL && !g_str_equal (answer, "cancel"))
    {
      g_autoptr (SnakeLayout) layout =
          maze_layout_new (board, g_str_equal (answer, "living"), &error);

      if (layout != NULL &&
          viv_snake_session_play_maze (viv_snake_page_get_session (VIV_SNAKE_PAGE (page)), layout,
                                       maze_board_wraps (board), &error))
        viv_page_return_to_board (VIV_PAGE (page));
      else
        refuse_maze (page, error);
    }

  g_object_set_data (G_OBJECT (page), OFFER_KEY, NULL);
}

void
viv_snake_page_offer_maze (VivSnakePage *page, const LifeBoard *board)
{
  const VivAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "still", _ ("_Still Walls") },
    { "living", _ ("_Living Walls"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  const VivAnswer still_answers[] = {
    answers[0],
    { answers[1].id, answers[1].label, ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (SnakeLayout) layout = maze_layout_new (board, FALSE, &error);

  if (layout == NULL)
    {
      refuse_maze (GTK_WIDGET (page), error);
      return;
    }

  g_autoptr (SnakeLayout) living = maze_layout_new (board, TRUE, &error);
  LifeBoard *offer = g_new0 (LifeBoard, 1);

  life_board_set (offer, board);
  g_object_set_data_full (G_OBJECT (page), OFFER_KEY, offer, free_board);
  viv_compat_ask (
      GTK_WIDGET (page), _ ("Play Snake in This Pattern?"),
      living != NULL
          ? _ ("Its live cells become the walls. Still walls stay as they are, and living "
               "walls go on evolving, one generation for each move.")
          : error->message,
      NULL, living != NULL ? answers : still_answers, on_walls_chosen);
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

  if (!is_in_window (page))
    return;

  if (pattern_file != NULL)
    viv_snake_page_offer_maze (page, &pattern_file->board);
  else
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
