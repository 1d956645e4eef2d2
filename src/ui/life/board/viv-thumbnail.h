/* A small square picture of a pattern. It is decoration: whatever holds it bears the name. */

#pragma once

#include <gtk/gtk.h>

#include "viv-library-entry.h"

#define VIV_TYPE_THUMBNAIL (viv_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (VivThumbnail, viv_thumbnail, VIV, THUMBNAIL, GtkWidget)

GtkWidget *viv_thumbnail_new (int32_t side);

/* @board may be NULL. */
void viv_thumbnail_set_board (VivThumbnail *self, const LifeBoard *board);

/* Its pattern is NULL while there is none. */
const LifeBoard *viv_thumbnail_get_board (VivThumbnail *self);

/* The entry is read on a thread when the thumbnail first shows. A folder, and a file that cannot be
 * shown, get an icon. */
void viv_thumbnail_set_entry (VivThumbnail *self, VivLibraryEntry *entry);

/* Plays the first generations in a loop, unless the user has asked for less motion. */
void viv_thumbnail_play (VivThumbnail *self);
void viv_thumbnail_stop (VivThumbnail *self);
