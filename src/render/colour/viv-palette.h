/* The colours of a Life board. */

#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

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

/* Dying states run from warm toward the colour of dead cells. */
VivColour viv_palette_get_state (const VivPalette *palette, uint32_t state, uint32_t n_states);

/* @amount runs from 0, all @from, to 1, all @to. */
VivColour viv_colour_mix (VivColour from, VivColour to, double amount);

void viv_colour_set_source (VivColour colour, double alpha, cairo_t *cr);
