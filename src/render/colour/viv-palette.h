/* The colours of a Life board. */

#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

#include "life-rule.h"

/* 0xRRGGBB. */
typedef uint32_t VivColour;

/* Added to a colour in VivPalette.states. */
#define VIV_COLOUR_CHOSEN 0x1000000U

typedef struct
{
  VivColour live;
  VivColour dead;
  VivColour background; /* outside a bounded grid */
  VivColour border;     /* between cells */
  VivColour accent;     /* of selections and pastes */
  gboolean hide_icons;
  gboolean keep_border; /* even on a ground that is not the theme's */

  /* For one rule: colours that take the place of its own, or 0. */
  uint32_t states[LIFE_MAX_STATES];
} VivPalette;

VivPalette viv_palette_get_default (gboolean dark, gboolean high_contrast);

/* The colour that was chosen for @state, or else the rule's, or else the theme's. Past dead and
 * live, the theme has a gradient that fades toward the ground. */
VivColour viv_palette_get_state (const VivPalette *palette, const LifeRule *rule, uint32_t state);

/* @palette with the rule's own colours for states 0 and 1, where it has them, and lines to suit. */
VivPalette viv_palette_for_rule (const VivPalette *palette, const LifeRule *rule);

gboolean viv_colour_is_dark (VivColour colour);

/* @amount runs from 0, all @from, to 1, all @to. */
VivColour viv_colour_mix (VivColour from, VivColour to, double amount);

void viv_colour_set_source (VivColour colour, double alpha, cairo_t *cr);
