/* The part of the Snake page that opens and saves replays. */

#include "viv-snake-page-private.h"

#include <glib/gi18n-lib.h>

#include "snake-replay-file.h"
#include "viv-compat.h"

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
    viv_snake_page_show_board (page);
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
