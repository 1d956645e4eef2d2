#include "snake-replay-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-file.h"
#include "snake-key-file.h"
#include "snake-maze-file.h"

#define VERSION 2
#define GROUP "Vivarium Snake Replay"
#define SAVED_GROUP "In Progress"

/* The letter of a change of speed. The second player's turns are in lower case. */
#define SPEED_LETTER '@'

static const char *const mode_names[] = {
  [SNAKE_MODE_CLASSIC] = "classic",
  [SNAKE_MODE_LEVEL] = "level",
  [SNAKE_MODE_TIMED] = "timed",
};

/* A number that is a key in the file, and an int32_t in a struct. */
typedef struct
{
  const char *key;
  size_t offset;
  int32_t maximum;
} Field;

static const Field setting_fields[] = {
  { "Width", offsetof (SnakeSettings, grid.width), G_MAXINT32 },
  { "Height", offsetof (SnakeSettings, grid.height), G_MAXINT32 },
  { "Wraps", offsetof (SnakeSettings, grid.wraps), TRUE },
  { "Players", offsetof (SnakeSettings, n_players), G_MAXINT32 },
  { "StartLength", offsetof (SnakeSettings, start_length), G_MAXINT32 },
  { "Foods", offsetof (SnakeSettings, n_foods), G_MAXINT32 },
  { "Bonus", offsetof (SnakeSettings, bonus), TRUE },
  { "Speed", offsetof (SnakeSettings, speed), G_MAXINT32 },
  { "Goal", offsetof (SnakeSettings, goal), G_MAXINT32 },
  { "Seconds", offsetof (SnakeSettings, seconds), G_MAXINT32 },
  { NULL },
};

static const Field version_2_fields[] = {
  { "Twists", offsetof (SnakeReplay, settings.twists), SNAKE_ALL_TWISTS },
  { "Strength", offsetof (SnakeReplay, settings.strength), SNAKE_STRENGTH_EASY },
  { "Day", offsetof (SnakeReplay, settings.day), SNAKE_MAX_DAY },
  { "FirstTurnedAbout", offsetof (SnakeReplay, turned_about[0]), TRUE },
  { "SecondTurnedAbout", offsetof (SnakeReplay, turned_about[1]), TRUE },
  { NULL },
};

static const Field saved_fields[] = {
  { "Computer", offsetof (SnakeSavedGame, computer), TRUE },
  { "Level", offsetof (SnakeSavedGame, level), G_MAXINT16 },
  { "FixedSeed", offsetof (SnakeSavedGame, has_seed), TRUE },
  { "Help", offsetof (SnakeSavedGame, help), G_MAXINT16 },
  { NULL },
};

/* Writing */

static void
write_fields (GKeyFile *file, const char *group, const Field *fields, gconstpointer source)
{
  for (; fields->key != NULL; fields++)
    g_key_file_set_integer (file, group, fields->key,
                            G_STRUCT_MEMBER (int32_t, source, fields->offset));
}

static void
write_events (GKeyFile *file, const SnakeReplay *replay)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < replay->events->len; i++)
    {
      const SnakeEvent *event = &g_array_index (replay->events, SnakeEvent, i);

      g_string_append_printf (text, "%s%" G_GINT64_FORMAT, i > 0 ? " " : "", event->move);
      if (event->player == SNAKE_EVENT_SPEED)
        g_string_append_printf (text, "%c%d", SPEED_LETTER, event->value);
      else if (event->player == 0)
        g_string_append_c (text, SNAKE_DIRECTION_LETTERS[event->value]);
      else
        g_string_append_c (text, g_ascii_tolower (SNAKE_DIRECTION_LETTERS[event->value]));
    }

  g_key_file_set_value (file, GROUP, "Turns", text->str);
}

static GKeyFile *
write_replay (const SnakeReplay *replay)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_integer (file, GROUP, "Version", VERSION);
  g_key_file_set_value (file, GROUP, "Mode", mode_names[replay->settings.mode]);
  write_fields (file, GROUP, setting_fields, &replay->settings);
  write_fields (file, GROUP, version_2_fields, replay);
  g_key_file_set_uint64 (file, GROUP, "Seed", replay->seed);
  g_key_file_set_int64 (file, GROUP, "Moves", replay->n_moves);
  write_events (file, replay);
  if (replay->layout != NULL)
    snake_walls_write (file, replay->layout);

  return file;
}

char *
snake_replay_serialise (const SnakeReplay *replay)
{
  g_autoptr (GKeyFile) file = write_replay (replay);

  return g_key_file_to_data (file, NULL, NULL);
}

char *
snake_saved_game_serialise (const SnakeSavedGame *saved)
{
  g_autoptr (GKeyFile) file = write_replay (saved->replay);

  write_fields (file, SAVED_GROUP, saved_fields, saved);

  return g_key_file_to_data (file, NULL, NULL);
}

/* Reading */

static gboolean
read_fields (
    GKeyFile *file, const char *group, const Field *fields, gpointer target, GError **error)
{
  for (; fields->key != NULL; fields++)
    if (!snake_key_file_get_number (file, group, fields->key, fields->maximum,
                                    G_STRUCT_MEMBER_P (target, fields->offset), error))
      return FALSE;

  return TRUE;
}

static gboolean
read_settings (GKeyFile *file, SnakeSettings *settings, GError **error)
{
  g_autofree char *mode = g_key_file_get_value (file, GROUP, "Mode", NULL);

  while (g_strcmp0 (mode, mode_names[settings->mode]) != 0)
    if (++settings->mode == G_N_ELEMENTS (mode_names))
      return snake_key_file_reject ("Mode", error);

  return read_fields (file, GROUP, setting_fields, settings, error) &&
         snake_settings_check (settings, error);
}

static gboolean
scan_event (const char **text, const SnakeReplay *replay, SnakeEvent *event)
{
  event->move = snake_key_file_scan_number (text, replay->n_moves - 1);
  if (event->move < 0 || **text == '\0')
    return FALSE;

  const char letter = *(*text)++;
  const char *direction = strchr (SNAKE_DIRECTION_LETTERS, g_ascii_toupper (letter));

  if (letter == SPEED_LETTER)
    {
      event->player = SNAKE_EVENT_SPEED;
      event->value = (int32_t) snake_key_file_scan_number (text, SNAKE_MAX_SPEED);
      return event->value >= SNAKE_MIN_SPEED;
    }

  if (direction == NULL)
    return FALSE;

  event->player = g_ascii_islower (letter) ? 1 : 0;
  event->value = SNAKE_N_DIRECTIONS - (int32_t) strlen (direction);

  return event->player < replay->settings.n_players;
}

static gboolean
read_events (GKeyFile *file, SnakeReplay *replay, GError **error)
{
  g_autofree char *turns = g_key_file_get_value (file, GROUP, "Turns", NULL);
  int32_t n_moves = 0;
  SnakeEvent event = { 0 };

  if (!snake_key_file_get_number (file, GROUP, "Moves", G_MAXINT32, &n_moves, error))
    return FALSE;
  if (turns == NULL)
    return snake_key_file_reject ("Turns", error);

  replay->n_moves = n_moves;
  for (const char *text = turns; *text != '\0'; text += strspn (text, " "))
    {
      const int64_t previous = event.move;

      if (!scan_event (&text, replay, &event) || event.move < previous)
        return snake_key_file_reject ("Turns", error);
      g_array_append_val (replay->events, event);
    }

  return TRUE;
}

static SnakeReplay *
read_replay (GKeyFile *file, GError **error)
{
  SnakeSettings settings = { 0 };

  if (!read_settings (file, &settings, error))
    return NULL;

  g_autofree char *seed = g_key_file_get_value (file, GROUP, "Seed", NULL);
  g_autoptr (SnakeReplay) replay = snake_replay_new (&settings, NULL, 0);

  if (seed == NULL || !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &replay->seed, NULL))
    {
      snake_key_file_reject ("Seed", error);
      return NULL;
    }

  if ((g_key_file_get_integer (file, GROUP, "Version", NULL) >= 2 &&
       !read_fields (file, GROUP, version_2_fields, replay, error)) ||
      !read_events (file, replay, error))
    return NULL;

  if (g_key_file_has_group (file, SNAKE_WALLS_GROUP))
    {
      replay->layout = snake_walls_read (file, &settings.grid, error);
      if (replay->layout == NULL)
        return NULL;
    }

  return g_steal_pointer (&replay);
}

static GKeyFile *
parse_key_file (GBytes *bytes, GError **error)
{
  return snake_key_file_parse (bytes, GROUP, VERSION, _ ("The file is not a Snake replay."), error);
}

SnakeReplay *
snake_replay_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = parse_key_file (bytes, error);

  return file != NULL ? read_replay (file, error) : NULL;
}

gboolean
snake_saved_game_parse (GBytes *bytes, SnakeSavedGame *saved, GError **error)
{
  g_autoptr (GKeyFile) file = parse_key_file (bytes, error);

  *saved = (SnakeSavedGame){ 0 };
  if (file != NULL && read_fields (file, SAVED_GROUP, saved_fields, saved, error))
    saved->replay = read_replay (file, error);

  return saved->replay != NULL;
}

/* Files */

gboolean
snake_replay_recognise (const char *text)
{
  return g_str_has_prefix (text, "[" GROUP "]");
}

SnakeReplay *
snake_replay_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = life_file_read (file, NULL, error);

  return bytes != NULL ? snake_replay_parse (bytes, error) : NULL;
}

gboolean
snake_replay_save (const SnakeReplay *replay, GFile *file, GError **error)
{
  g_autofree char *text = snake_replay_serialise (replay);

  return snake_key_file_write (file, text, error);
}
