/* One game after another: keeps the controller playing what the settings ask for, and enters each
 * result in the records. It is the model of all the widgets of the Snake page.
 *
 * A game in progress is never dropped for a setting, which waits for the next game. Choosing
 * another game, or a replay, parks it in the controller.
 *
 * Signals:
 *   "changed" ()                 something that is shown beside the board may be different
 *   "game-changed" ()            so may the kind of game, or the records
 *   "finished" ()                a game or a replay has just come to its end
 *   "triumph" ()                 and it was won, or has turned out to be the best
 *   "trouble" (const char *)     a sentence for the user */

#pragma once

#include "viv-snake-choices.h"

#define VIV_TYPE_SNAKE_SESSION (viv_snake_session_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeSession, viv_snake_session, VIV, SNAKE_SESSION, GObject)

VivSnakeSession *viv_snake_session_new (void);

/* Calls @changed with @object now, and at each @signal for as long as @object lives. */
void viv_snake_session_watch (VivSnakeSession *self,
                              const char *signal,
                              GCallback changed,
                              gpointer object);

/* The session owns these. */
VivSnakeController *viv_snake_session_get_controller (VivSnakeSession *self);
VivSnakeRecords *viv_snake_session_get_records (VivSnakeSession *self);
GSettings *viv_snake_session_get_settings (VivSnakeSession *self);
const VivSnakeChoices *viv_snake_session_get_choices (VivSnakeSession *self);

/* The last game to be finished, or NULL. */
SnakeReplay *viv_snake_session_get_last_game (VivSnakeSession *self);

/* The name of the maze on show, or NULL. */
const char *viv_snake_session_get_maze_name (VivSnakeSession *self);

/* Whether the game on show has begun and not ended. A replay is no such game. */
gboolean viv_snake_session_is_in_progress (VivSnakeSession *self);

/* Whether a setting has changed that the game on show does not follow. */
gboolean viv_snake_session_has_waiting_settings (VivSnakeSession *self);

/* Whether the game on show has just passed a level that is not the last. */
gboolean viv_snake_session_has_next_level (VivSnakeSession *self);

/* Whether the game on show is over, and a person has won it or set the best score. */
gboolean viv_snake_session_is_triumph (VivSnakeSession *self);

/* The place of the game on show among the best, from 1; or 0. */
int32_t viv_snake_session_get_place (VivSnakeSession *self);

/* Games won by @player since the kind of game last changed. */
int32_t viv_snake_session_get_wins (VivSnakeSession *self, int32_t player);

/* Steers. A moment after a game that was lost, it starts the next that way. */
void viv_snake_session_turn (VivSnakeSession *self, int32_t player, SnakeDirection direction);

/* Readies the same game again, with any settings that were waiting. */
void viv_snake_session_restart (VivSnakeSession *self);

/* Readies the next level if there is one, and else starts the same again. */
void viv_snake_session_go_on (VivSnakeSession *self);

/* Readies a game of @mode, in @maze or at @level unless those are NULL and 0. */
void viv_snake_session_choose (VivSnakeSession *self,
                               VivSnakeMode mode,
                               const char *maze,
                               int32_t level);

/* Keeps the maze, and readies a game in it. Both leave things as they were if they fail. */
gboolean viv_snake_session_play_maze (
    VivSnakeSession *self, const char *name, SnakeLayout *layout, gboolean wraps, GError **error);
gboolean viv_snake_session_play_replay (VivSnakeSession *self, SnakeReplay *replay, GError **error);

/* Goes back to the parked game or, if there is none, readies one. */
void viv_snake_session_go_back (VivSnakeSession *self);
