/* From afar, a glider or a thin wire is a small part of a pixel. Shaded by its density it would all
 * but vanish, so this gives such units the full colour, and a halo. Broad areas keep their shades.
 */

#pragma once

#include "viv-sampler.h"

/* The sample of an empty unit beside an occupied one. Densities are then 2 or more. */
#define VIV_BOLD_HALO 1

gboolean viv_bold_applies (const VivSheet *sheet);

/* viv_sampler_sample(), made bold where that applies. */
uint8_t *viv_bold_sample (VivSampler *sampler,
                          LifePattern *pattern,
                          const VivSheet *sheet,
                          const cairo_rectangle_int_t *units);
