/* The picker's tiles. Each call replaces those in @box, and returns the button of the choice that
 * the settings have now. The buttons activate picker.mode, picker.maze and picker.level. */

#pragma once

#include <gtk/gtk.h>

#include "viv-snake-session.h"

GtkWidget *viv_snake_shelve_modes (GtkFlowBox *box, VivSnakeSession *session);
GtkWidget *viv_snake_shelve_mazes (GtkFlowBox *box, VivSnakeSession *session, VivSnakeMode mode);
GtkWidget *viv_snake_shelve_levels (GtkFlowBox *box, VivSnakeSession *session);

/* Adds buttons that are bound to the key "twists". */
void viv_snake_shelve_twists (GtkFlowBox *box, GSettings *settings);
