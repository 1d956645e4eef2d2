/* The palette that the user has chosen: the style's own, with any colours from the settings. */

#pragma once

#include <adwaita.h>

#include "life-viewer-script.h"
#include "viv-palette.h"

VivPalette viv_theme_get_palette (GSettings *life_settings);

/* With the colours that a pattern's @script asks for, and over those the ones that the user has
 * chosen for @rule. @script may be NULL. */
VivPalette viv_theme_get_rule_palette (GSettings *life_settings,
                                       const LifeRule *rule,
                                       const LifeViewerScript *script);

/* Gives @palette the colours that @script asks for. */
void
viv_theme_apply_script (VivPalette *palette, const LifeRule *rule, const LifeViewerScript *script);

/* A rule's chosen colours hold on every grid. */
void viv_theme_choose_colour (GSettings *life_settings,
                              const LifeRule *rule,
                              uint32_t state,
                              VivColour colour);
gboolean viv_theme_has_chosen_colours (GSettings *life_settings, const LifeRule *rule);
void viv_theme_reset_colours (GSettings *life_settings, const LifeRule *rule);

/* Calls @changed with @object whenever the palette may have changed, for as long as it lives. */
void viv_theme_watch (GSettings *life_settings, GCallback changed, gpointer object);

GdkRGBA viv_colour_to_rgba (VivColour colour, float alpha);
VivColour viv_colour_from_rgba (const GdkRGBA *rgba);

/* Leaves @colour as it is, unless @text is a CSS colour. */
gboolean viv_colour_parse (const char *text, VivColour *colour);
