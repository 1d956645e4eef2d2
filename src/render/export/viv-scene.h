/* The layout of a picture, which all the formats share.
 *
 * With grid lines, the first row and column of pixels in each cell are a line, and one more of each
 * closes the picture. An area of hexagons is a parallelogram, and the picture is its bounds. */

#pragma once

#include "viv-export-options.h"
#include "viv-hexagons.h"
#include "viv-icons.h"

/* An ink is a state, or one of these, or the opaque ARGB of a pixel of an icon or overlay. */
enum
{
  VIV_INK_LINE = 256,
  VIV_INK_OUTSIDE,
  VIV_N_INKS,
};

typedef struct
{
  uint64_t preferred_side; /* that an automatic cell size aims at; all of these are in pixels */
  uint64_t max_side;
  uint64_t max_pixels;
} VivSceneLimits;

/* Cairo's longest side, and an image of 256 MB. */
static const VivSceneLimits viv_image_limits = { 1024, 32767, 64000000 };

typedef struct VivScene
{
  LifeRect area;
  LifeRect world; /* the cells that exist: less than all on a bounded grid */
  uint32_t cell_size;
  gboolean lines;
  gboolean hexagonal;
  VivIcons *icons; /* borrowed, or NULL: see viv_scene_take_up_icons() */
  uint32_t width;  /* in pixels */
  uint32_t height;
  uint32_t n_states;
  VivColour colours[VIV_N_INKS];
  VivOverlay overlay;
} VivScene;

/* @bounds with the margin that a picture leaves round its cells. */
LifeRect viv_scene_add_margin (const LifeRect *bounds);

/* The area of @options, or else that of the cells. */
LifeRect viv_scene_choose_area (const LifeBoard *board, const VivExportOptions *options);

gboolean viv_scene_init (VivScene *scene,
                         const LifeRule *rule,
                         const LifeRect *area,
                         const VivExportOptions *options,
                         const VivSceneLimits *limits,
                         GError **error);

/* Makes the icons that suit the scene, and has it use them. The caller frees them. May be NULL. */
VivIcons *
viv_scene_take_up_icons (VivScene *scene, const LifeRule *rule, const VivPalette *palette);

static inline VivColour
viv_scene_get_colour (const VivScene *scene, uint32_t ink)
{
  return ink < VIV_N_INKS ? scene->colours[ink] : ink & 0xffffff;
}

/* For hexagons: the pixel of the picture at which the brick of the area's first cell begins. */
LifePoint viv_scene_get_hexagon_origin (const VivScene *scene);

/* The pixel in the middle of @cell, which is near the area, for a camera that has moved by @pan. */
LifePoint viv_scene_locate (const VivScene *scene, LifePoint cell, LifePoint pan);

/* Gets the inks of row @y of the picture. Returns FALSE, with @error set, to stop. */
typedef gboolean (*VivRowFunc) (const uint32_t *inks, uint32_t y, gpointer data, GError **error);

/* Paints @pattern from top to bottom, as seen by a camera that has moved by @pan pixels. */
gboolean viv_scene_paint (const VivScene *scene,
                          const LifePattern *pattern,
                          LifePoint pan,
                          VivRowFunc func,
                          gpointer data,
                          GError **error);

/* The writers of the formats that are not made from an image. */
GBytes *viv_export_svg (const LifeBoard *board,
                        const VivExportOptions *options,
                        const LifeMonitor *monitor,
                        GError **error);
GBytes *viv_export_gif (const LifeBoard *board,
                        const VivExportOptions *options,
                        const LifeMonitor *monitor,
                        GError **error);

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t viv_export_append (void *array, const unsigned char *data, unsigned int length);

/* Returns whether @status is success. */
gboolean viv_export_check_cairo (cairo_status_t status, GError **error);
