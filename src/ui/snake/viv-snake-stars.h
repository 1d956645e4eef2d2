/* A level's three stars, of which some have been won. */

#pragma once

#include <gtk/gtk.h>
#include <stdint.h>

#define VIV_TYPE_SNAKE_STARS (viv_snake_stars_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeStars, viv_snake_stars, VIV, SNAKE_STARS, GtkBox)

void viv_snake_stars_set (VivSnakeStars *self, int32_t n_won);

/* Translated. Free with g_free(). */
char *viv_snake_stars_describe (int32_t n_won);
