/* The steering keys. They are kept as key codes, which name a key's place under both X11 and
 * Wayland, whatever the layout and Caps Lock make of it. */

#pragma once

#include <gtk/gtk.h>

#include "snake-settings.h"

/* A slot is a player and a direction: player * SNAKE_N_DIRECTIONS + direction. */
#define VIV_SNAKE_N_KEYS (SNAKE_MAX_PLAYERS * SNAKE_N_DIRECTIONS)

/* The slot of a key, or -1. An arrow that has been given no slot steers the first snake. */
int32_t viv_snake_keys_find (GSettings *settings, guint keyval, guint keycode);

/* If another slot has the key, the two change places. */
void viv_snake_keys_assign (GSettings *settings, int32_t slot, guint keycode);

/* What is printed on one key, and on a player's four. Free with g_free(). */
char *viv_snake_keys_label (GSettings *settings, int32_t slot);
char *viv_snake_keys_label_player (GSettings *settings, int32_t player);
