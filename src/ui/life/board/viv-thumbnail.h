/* A small square picture of a pattern. It is decoration: whatever holds it bears the name. */

#pragma once

#include <gtk/gtk.h>

#include "life-board.h"

#define VIV_TYPE_THUMBNAIL (viv_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (VivThumbnail, viv_thumbnail, VIV, THUMBNAIL, GtkWidget)

GtkWidget *viv_thumbnail_new (int32_t side);

/* @board may be NULL. */
void viv_thumbnail_set_board (VivThumbnail *self, const LifeBoard *board);

/* A pattern file, which is read on a thread when the thumbnail first shows. */
void viv_thumbnail_set_source (VivThumbnail *self, GBytes *source);
