/* The face of a button that chooses something: a picture, a name and a line of rules. */

#pragma once

#include "viv-snake-picture.h"

#define VIV_TYPE_SNAKE_TILE (viv_snake_tile_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeTile, viv_snake_tile, VIV, SNAKE_TILE, GtkBox)

/* Adds a new @button to @box, and gives it a tile as its face. @rules may be NULL. */
VivSnakeTile *
viv_snake_tile_add (GtkFlowBox *box, GtkWidget *button, const char *title, const char *rules);

VivSnakePicture *viv_snake_tile_get_picture (VivSnakeTile *self);
GtkWidget *viv_snake_tile_get_button (VivSnakeTile *self);

/* Puts an icon beside the name, and returns it. */
GtkWidget *viv_snake_tile_mark (VivSnakeTile *self, const char *icon_name);

void viv_snake_tile_set_stars (VivSnakeTile *self, int32_t n_won);
