/* The colours of a Life board. */

#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

#include "life-rule.h"

/* 0xRRGGBB. */
typedef uint32_t VivColour;

typedef struct
{
  VivColour live;
  VivColour dead;
  VivColour background; /* outside a bounded grid */
  VivColour border;     /* between cells */
} VivPalette;

VivPalette viv_palette_get_default (gboolean dark, gboolean high_contrast);

/* The colour that @rule gives @state, or else the palette's. */
VivColour viv_palette_get_state (const VivPalette *palette, const LifeRule *rule, uint32_t state);

/* @palette with the rule's own colours for states 0 and 1, where it has them, and lines to suit. */
VivPalette viv_palette_for_rule (const VivPalette *palette, const LifeRule *rule);

/* @amount runs from 0, all @from, to 1, all @to. */
VivColour viv_colour_mix (VivColour from, VivColour to, double amount);

void viv_colour_set_source (VivColour colour, double alpha, cairo_t *cr);
