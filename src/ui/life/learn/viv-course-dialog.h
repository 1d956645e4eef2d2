/* Lists the lessons and puzzles, and ticks those that are done. */

#pragma once

#include <gtk/gtk.h>

/* A row activates life.exercise on @page. */
void viv_course_dialog_show (GtkWidget *page, GSettings *life_settings);
