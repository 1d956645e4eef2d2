/* Draws the labels of a pattern's LifeViewer script over the board. As in LifeViewer, a label grows
 * with the zoom, and shows from a quarter of its own zoom to four times that. */

#pragma once

#include <gtk/gtk.h>

#include "life-viewer-script.h"
#include "viv-life-scene.h"

/* So that a frame stays quick, whatever the file. */
#define VIV_MAX_LABELS_SHOWN 400

/* The text lies on a plate, dark or light, so that it can be read over any cells. */
typedef struct
{
  PangoLayout *layout;
  int width; /* of the text */
  int height;
  float padding; /* of the plate, at each end; also the radius of its corners */
  GdkRGBA ink;
  GdkRGBA paper;
} VivLabelLook;

void viv_label_look_init (VivLabelLook *look,
                          const LifeViewerLabel *label,
                          PangoContext *context,
                          double font_size,
                          VivColour ground);
void viv_label_look_clear (VivLabelLook *look);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivLabelLook, viv_label_look_clear)

/* In logical pixels; 0 if it does not show at @zoom. */
double viv_label_get_font_size (const LifeViewerLabel *label, double zoom);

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
