/* Replays as text. docs/development/snake-files.md describes the format. */

#pragma once

#include <gio/gio.h>

#include "snake-replay.h"

#define SNAKE_REPLAY_EXTENSION ".snake"

/* Free with g_free(). */
char *snake_replay_serialise (const SnakeReplay *replay);
SnakeReplay *snake_replay_parse (GBytes *bytes, GError **error);

/* Whether @text starts as a replay does. */
gboolean snake_replay_recognise (const char *text);

/* These block. Saving is atomic. */
SnakeReplay *snake_replay_load (GFile *file, GError **error);
gboolean snake_replay_save (const SnakeReplay *replay, GFile *file, GError **error);

/* A game in progress: its replay so far, and what else it takes to go on. */
typedef struct
{
  SnakeReplay *replay;
  int32_t computer; /* whether it plays the second snake */
  int32_t level;
  int32_t has_seed;
  int32_t help;
} SnakeSavedGame;

/* Its text is a replay's, with one more group. The caller owns the replay that is parsed. */
char *snake_saved_game_serialise (const SnakeSavedGame *saved);
gboolean snake_saved_game_parse (GBytes *bytes, SnakeSavedGame *saved, GError **error);
