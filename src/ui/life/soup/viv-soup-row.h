/* One kind of object in a soup search: its picture, name, apgcode and count. */

#pragma once

#include <gtk/gtk.h>

#include "life-soup-search.h"

#define VIV_TYPE_SOUP_ROW (viv_soup_row_get_type ())
G_DECLARE_FINAL_TYPE (VivSoupRow, viv_soup_row, VIV, SOUP_ROW, GtkBox)

void viv_soup_row_show (VivSoupRow *self, LifeRule *rule, const LifeSoupTally *tally);
