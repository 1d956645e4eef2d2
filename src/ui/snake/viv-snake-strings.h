/* What the Snake page says about a game. All of it is translated. */

#pragma once

#include "viv-snake-session.h"

/* Free these with g_free(). */
char *viv_snake_strings_get_title (VivSnakeSession *session);
char *viv_snake_strings_get_rules (VivSnakeSession *session);
char *viv_snake_strings_name_level (int32_t level);
char *viv_snake_strings_describe_streak (const VivDailyResult *result);
char *viv_snake_strings_count_points (int32_t points);

/* The score and any result, for a screen reader. */
char *viv_snake_strings_describe (VivSnakeSession *session);

/* For a game that is over. Static, and NULL where there is nothing to say. */
const char *viv_snake_strings_get_verdict (VivSnakeSession *session);
const char *viv_snake_strings_get_cause (VivSnakeSession *session);

/* How the game stands in the records, or NULL. Free with g_free(). */
char *viv_snake_strings_get_standing (VivSnakeSession *session);

/* For a game that is ready or paused; else NULL. Free with g_free(). */
char *viv_snake_strings_get_hint (VivSnakeSession *session);

/* Why the game will set no score, or NULL. Static. */
const char *viv_snake_strings_get_no_score (VivSnakeSession *session);

/* What the action snake.play would do, and its icon. Static. */
const char *viv_snake_strings_get_play_label (VivSnakeSession *session);
const char *viv_snake_strings_get_play_icon (VivSnakeSession *session);

/* The name of a player in a game of two snakes. Static. */
const char *viv_snake_strings_name_player (VivSnakeSession *session, int32_t player);
