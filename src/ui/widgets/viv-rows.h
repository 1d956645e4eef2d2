/* List rows that hold one control, which takes the row's title as its accessible name. */

#pragma once

#include "viv-spin-row.h"

GtkWidget *viv_row_new (const char *title, GtkWidget *control);

/* Binds a VivSpinRow to an integer key with a range, or an AdwComboRow to a string key whose
 * choices are in the order of its items. */
void viv_row_bind (gpointer row, GSettings *settings, const char *key);

/* Bound to an integer key with a range. */
GtkWidget *viv_row_new_for_number (const char *title, GSettings *settings, const char *key);

/* Bound to a string key with choices. @labels are untranslated, in the schema's order, and end
 * with NULL. */
GtkWidget *viv_row_new_for_choice (const char *title,
                                   GSettings *settings,
                                   const char *key,
                                   const char *const *labels);

/* The index of a key's value among its choices. */
uint32_t viv_settings_get_choice (GSettings *settings, const char *key);
