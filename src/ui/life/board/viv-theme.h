/* The palette that the user has chosen: the style's own, with any colours from the settings. */

#pragma once

#include <adwaita.h>

#include "viv-palette.h"

VivPalette viv_theme_get_palette (GSettings *life_settings);

/* Calls @changed with @object whenever the palette may have changed, for as long as it lives. */
void viv_theme_watch (GSettings *life_settings, GCallback changed, gpointer object);

GdkRGBA viv_colour_to_rgba (VivColour colour, float alpha);
VivColour viv_colour_from_rgba (const GdkRGBA *rgba);
