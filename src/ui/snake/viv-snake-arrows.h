/* Arrows and Enter, for a screen of buttons. */

#pragma once

#include <gtk/gtk.h>

/* An arrow moves the focus to the nearest button or row of @screen that way, and Enter or Space
 * presses the one that has it. Returns whether @keyval is one of those. */
gboolean viv_snake_arrows_press (GtkWidget *screen, guint keyval);

/* Gives @button the focus, and scrolls to it once it has been given its place. */
void viv_snake_arrows_start_at (GtkWidget *button);
