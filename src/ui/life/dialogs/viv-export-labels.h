/* A pattern's labels, as the overlay of an exported picture. */

#pragma once

#include "viv-export-options.h"

/* Of the labels in @comments, those that show in the generation of @board and are near its cells.
 * The overlay draws nothing if there are none. */
VivOverlay viv_export_labels_new (const LifeBoard *board, const char *comments);

/* Copies of an overlay share its labels. Each of these accepts one that draws nothing. */
void viv_export_labels_ref (const VivOverlay *overlay);
void viv_export_labels_clear (VivOverlay *overlay);
