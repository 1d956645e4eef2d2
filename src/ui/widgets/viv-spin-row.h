/* A list row with a spin button for a whole number, which takes the row's title as its name. */

#pragma once

#include <adwaita.h>

#define VIV_TYPE_SPIN_ROW (viv_spin_row_get_type ())
G_DECLARE_FINAL_TYPE (VivSpinRow, viv_spin_row, VIV, SPIN_ROW, AdwActionRow)

GtkSpinButton *viv_spin_row_get_spin (VivSpinRow *self);
