#include "viv-snake-archive.h"

#include "life-file.h"
#include "snake-key-file.h"
#include "snake-record.h"

#define SCORES_NAME "scores.ini"
#define SAVED_NAME "in-progress" SNAKE_REPLAY_EXTENSION
#define MAZES_NAME "mazes"

static char *
move_aside (GFile *file, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *path = g_strdup_printf ("%s.damaged-%u", g_file_peek_path (file), number);
      g_autoptr (GFile) aside = g_file_new_for_path (path);
      g_autoptr (GError) cause = NULL;

      if (g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, &cause))
        return g_steal_pointer (&path);

      if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return NULL;
        }
    }
}

SnakeScores *
viv_snake_archive_read (const char *folder, char **set_aside, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, SCORES_NAME, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = life_file_read (file, NULL, &cause);
  SnakeScores *scores = bytes != NULL ? snake_scores_parse (bytes, &cause) : NULL;

  if (scores != NULL)
    return scores;

  if (g_error_matches (cause, SNAKE_ERROR, SNAKE_ERROR_INVALID))
    {
      *set_aside = move_aside (file, error);
      return *set_aside != NULL ? snake_scores_new () : NULL;
    }

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return snake_scores_new ();

  g_propagate_error (error, g_steal_pointer (&cause));

  return NULL;
}

GFile *
viv_snake_archive_get_replay_file (const char *folder, const SnakeScore *score)
{
  g_autofree char *name =
      score != NULL ? g_strdup_printf ("%" G_GUINT64_FORMAT SNAKE_REPLAY_EXTENSION, score->id)
                    : g_strdup ("last" SNAKE_REPLAY_EXTENSION);

  return g_file_new_build_filename (folder, "replays", name, NULL);
}

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);

  /* If this fails, so does the write, with the cause. */
  g_file_make_directory_with_parents (parent, NULL, NULL);

  return snake_key_file_write (file, text, error);
}

static gboolean
delete_if_there (GFile *file, GError **error)
{
  return !g_file_query_exists (file, NULL) || g_file_delete (file, NULL, error);
}

static gboolean
keep_replay (const char *folder, const SnakeScore *score, const SnakeReplay *replay, GError **error)
{
  g_autoptr (GFile) file = viv_snake_archive_get_replay_file (folder, score);
  g_autofree char *text = snake_replay_serialise (replay);

  return write_text (file, text, error);
}

static int32_t
find_place (const SnakeScores *scores, const VivSnakeResult *result)
{
  g_autoptr (SnakeRecord) record =
      snake_record_new (scores, &result->replay->settings, result->replay->layout);

  for (guint i = 0; i < MIN (record->scores->len, SNAKE_TABLE_SIZE); i++)
    if (g_array_index (record->scores, SnakeScore, i).id == result->score.id)
      return (int32_t) i + 1;

  return 0;
}

static gboolean
write_scores (const char *folder, const SnakeScores *scores, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, SCORES_NAME, NULL);
  g_autofree char *text = snake_scores_serialise (scores);

  return snake_key_file_write (file, text, error);
}

/* The order of the writes means that the scores never name a replay that is not there. */
gboolean
viv_snake_archive_enter (const char *folder,
                         SnakeScores *scores,
                         const VivSnakeResult *result,
                         int32_t *place,
                         GError **error)
{
  const SnakeReplay *replay = result->replay;
  g_autofree char *name = snake_scores_name_table (&replay->settings, replay->layout);
  const SnakeScoreTable before = *snake_scores_get_table (scores, name);
  const gboolean is_kept = result->ranks && snake_scores_add (scores, name, &result->score) > 0;
  const gboolean is_fastest =
      result->ranks && snake_scores_add_splits (scores, name, result->split_ms);
  const gboolean progressed =
      result->level_passed > scores->levels_passed || result->day_passed > 0;

  *place = is_kept ? find_place (scores, result) : 0;
  scores->levels_passed = MAX (scores->levels_passed, result->level_passed);
  if (result->day_passed > 0)
    snake_scores_pass_day (scores, result->day_passed);

  if (!keep_replay (folder, NULL, replay, error) ||
      (is_kept && !keep_replay (folder, &result->score, replay, error)) ||
      ((is_kept || is_fastest || progressed) && !write_scores (folder, scores, error)))
    return FALSE;

  if (is_kept && before.length == SNAKE_TABLE_SIZE)
    {
      g_autoptr (GFile) dropped =
          viv_snake_archive_get_replay_file (folder, &before.scores[SNAKE_TABLE_SIZE - 1]);

      g_file_delete (dropped, NULL, NULL);
    }

  return TRUE;
}

/* The game in progress */

gboolean
viv_snake_archive_write_game (const char *folder, const SnakeSavedGame *saved, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, SAVED_NAME, NULL);

  if (saved->replay == NULL)
    return delete_if_there (file, error);

  g_autofree char *text = snake_saved_game_serialise (saved);

  return write_text (file, text, error);
}

VivSnakeMatch *
viv_snake_archive_read_game (const char *folder, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, SAVED_NAME, NULL);
  g_autoptr (GBytes) bytes =
      g_file_query_exists (file, NULL) ? life_file_read (file, NULL, error) : NULL;
  VivSnakeMatch *match = NULL;
  SnakeSavedGame saved;

  if (bytes == NULL)
    return NULL;

  if (snake_saved_game_parse (bytes, &saved, error))
    {
      match = viv_snake_match_new_from_saved (&saved, error);
      snake_replay_unref (saved.replay);
    }
  if (match == NULL)
    g_free (move_aside (file, NULL));

  return match;
}

/* The player's mazes */

static GFile *
get_maze_file (const char *folder, const SnakeMaze *maze)
{
  g_autofree char *name = g_strconcat (maze->id, SNAKE_MAZE_EXTENSION, NULL);

  return g_file_new_build_filename (folder, MAZES_NAME, name, NULL);
}

static SnakeMaze *
read_maze (const char *path, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);
  g_autoptr (GBytes) bytes = life_file_read (file, NULL, error);
  SnakeMaze *maze = bytes != NULL ? snake_maze_parse (bytes, error) : NULL;
  g_autofree char *shown = g_filename_display_name (name);

  if (maze == NULL)
    g_prefix_error (error, "%s: ", shown);

  return maze;
}

GPtrArray *
viv_snake_archive_read_mazes (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MAZES_NAME, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *mazes = g_ptr_array_new_with_free_func ((GDestroyNotify) snake_maze_free);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      SnakeMaze *maze = g_str_has_suffix (name, SNAKE_MAZE_EXTENSION)
                            ? read_maze (path, name, *error == NULL ? error : NULL)
                            : NULL;

      if (maze != NULL)
        g_ptr_array_add (mazes, maze);
    }

  return mazes;
}

gboolean
viv_snake_archive_write_maze (const char *folder, const SnakeMaze *maze, GError **error)
{
  g_autoptr (GFile) file = get_maze_file (folder, maze);
  g_autofree char *text = snake_maze_serialise (maze);

  return write_text (file, text, error);
}

gboolean
viv_snake_archive_delete_maze (const char *folder, const SnakeMaze *maze, GError **error)
{
  g_autoptr (GFile) file = get_maze_file (folder, maze);

  return delete_if_there (file, error);
}
