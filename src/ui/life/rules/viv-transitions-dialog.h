/* Edits an isotropic rule by pictures of its transitions, and marks those that the pattern needs.
 */

#pragma once

#include <gtk/gtk.h>

#include "viv-life-controller.h"

/* Does nothing unless life_isotropic_read() can read the board's rule. */
void viv_transitions_dialog_show (GtkWidget *parent, VivLifeController *controller);
