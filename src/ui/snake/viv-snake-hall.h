/* The hall of fame: one page of all the records. */

#pragma once

#include <adwaita.h>

#include "viv-snake-records.h"

#define VIV_TYPE_SNAKE_HALL (viv_snake_hall_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeHall, viv_snake_hall, VIV, SNAKE_HALL, AdwBin)

GtkWidget *viv_snake_hall_new (VivSnakeRecords *records);

/* Shows the records as they are now, and takes the focus. */
void viv_snake_hall_begin (VivSnakeHall *self);
