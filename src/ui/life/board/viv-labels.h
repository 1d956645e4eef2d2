/* Draws the labels of a pattern's LifeViewer script over the board. As in LifeViewer, a label grows
 * with the zoom, and shows from a quarter of its own zoom to four times that. */

#pragma once

#include <gtk/gtk.h>

#include "life-viewer-script.h"
#include "viv-life-scene.h"

typedef struct VivLabels VivLabels;

/* Both are borrowed. @widget gives the font. */
VivLabels *viv_labels_new (const LifeViewerScript *script, GtkWidget *widget);
void viv_labels_free (VivLabels *labels);

/* Draws in the sheet's coordinates, for a board of the colour @ground. */
void viv_labels_snapshot (VivLabels *labels,
                          const VivViewport *viewport,
                          VivColour ground,
                          int64_t generation,
                          GtkSnapshot *snapshot);

/* The topmost label that was last drawn over @cell; or NULL. */
const LifeViewerLabel *viv_labels_find (const VivLabels *labels, LifePoint cell);
