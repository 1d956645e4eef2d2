/* One entry in the library's grid: a thumbnail and a name, which can be dragged onto the board.
 * The thumbnail plays under the pointer. */

#pragma once

#include <gtk/gtk.h>

#include "viv-library-entry.h"

#define VIV_TYPE_LIBRARY_TILE (viv_library_tile_get_type ())
G_DECLARE_FINAL_TYPE (VivLibraryTile, viv_library_tile, VIV, LIBRARY_TILE, GtkBox)

GtkWidget *viv_library_tile_new (void);

/* @entry may be NULL. */
void viv_library_tile_set_entry (VivLibraryTile *self, VivLibraryEntry *entry);

/* Its name, who found it and when, and its sentence, a line each. Free with g_free(). */
char *viv_library_tile_describe (VivLibraryEntry *entry);
