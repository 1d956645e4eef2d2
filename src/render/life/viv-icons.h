/* A rule's icons, scaled to one size of cell and coloured. Each is made when it is first used. */

#pragma once

#include "viv-palette.h"

/* In smaller cells, the states are plain colours. */
#define VIV_MIN_ICON_SIDE 7

typedef struct VivIcons VivIcons;

/* Returns NULL if there are none to show: the rule has none, the palette turns them off, or the
 * cells are too small. Icons are made for squares, so hexagons have none. */
VivIcons *viv_icons_new (const LifeRule *rule, const VivPalette *palette, int32_t side);
void viv_icons_free (VivIcons *icons);

/* Opaque, on the colour of dead cells; or NULL if @state has no icon. @icons owns it. */
cairo_surface_t *viv_icons_get_image (VivIcons *icons, uint8_t state);

/* The pixels of that image, row by row. */
const uint32_t *viv_icons_get (VivIcons *icons, uint8_t state);

/* Paints an icon at the top left of each cell of @units that has one. */
void viv_icons_paint (VivIcons *icons,
                      const uint8_t *states,
                      const cairo_rectangle_int_t *units,
                      int32_t cell_size,
                      cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivIcons, viv_icons_free)
