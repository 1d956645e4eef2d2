/* What a picture shows, in any format. */

#pragma once

#include "life-board.h"
#include "viv-palette.h"

#define VIV_EXPORT_MAX_CELL_SIZE 256
#define VIV_EXPORT_MAX_FRAMES 10000
#define VIV_EXPORT_DEFAULT_FRAMES 100
#define VIV_EXPORT_MAX_FRAME_RATE 50 /* browsers slow down what is faster */

struct VivScene;

/* Draws over the cells, in the picture's pixels, on any thread. See viv_scene_locate(). */
typedef void (*VivOverlayFunc) (cairo_t *cr,
                                const struct VivScene *scene,
                                LifePoint pan,
                                gpointer data);

typedef struct
{
  VivOverlayFunc draw; /* NULL for none */
  gpointer data;
  LifeRect reach; /* the cells that it needs in the picture, unless that has an area */
} VivOverlay;

/* All but the palette may be left zero. */
typedef struct
{
  VivPalette palette;

  /* With an area, the picture shows just that, and a GIF runs its cells without the others.
   * Without one, it shows all the cells and a margin. A loop always has room for every phase. */
  gboolean has_area;
  LifeRect area;

  uint32_t cell_size; /* in pixels; 0 picks one that suits the pattern */
  gboolean grid;      /* lines between the cells, if those are 4 pixels or more */

  /* A GIF has one frame a generation. With 0 here, an oscillator, a spaceship or a gun loops over
   * one period, and anything else gets VIV_EXPORT_DEFAULT_FRAMES. */
  uint32_t n_frames;
  uint32_t frame_rate; /* frames a second; 0 picks one that suits the number of frames */

  VivOverlay overlay;
} VivExportOptions;
