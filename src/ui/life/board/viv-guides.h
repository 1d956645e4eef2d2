/* Thin marks drawn over the board's tiles, each as a node with tight bounds. */

#pragma once

#include "life-edit.h"
#include "viv-canvas.h"
#include "viv-palette.h"
#include "viv-viewport.h"

typedef enum
{
  VIV_FRAME_MARQUEE,
  VIV_FRAME_FLOATING,
  VIV_FRAME_BRUSH,
  VIV_FRAME_CURSOR,
  VIV_N_FRAMES,
} VivFrame;

typedef struct
{
  gboolean shown[VIV_N_FRAMES];
  LifeRect frames[VIV_N_FRAMES];
  const GArray *lasso; /* LifePoint; borrowed, or NULL */
  LifeSymmetry symmetry;
  LifeRect symmetry_frame;
  VivColour accent;
} VivGuides;

/* Draws in the sheet's coordinates. */
void viv_guides_snapshot (const VivGuides *guides,
                          const VivViewport *viewport,
                          VivCanvas *canvas,
                          GtkSnapshot *snapshot);
