/* A dialog with a pattern's name, author and comments, to read and to edit. */

#pragma once

#include <gtk/gtk.h>

#include "viv-life-controller.h"

void viv_information_show (GtkWidget *parent, VivLifeController *controller);
