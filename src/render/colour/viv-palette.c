#include "viv-palette.h"

#include <math.h>

#define MID_GREY 0x808080

VivPalette
viv_palette_get_default (gboolean dark, gboolean high_contrast)
{
  static const VivPalette palettes[2][2] = {
    { { 0x1b7a4e, 0xffffff, 0xdeddda, 0xebebe9 }, { 0x000000, 0xffffff, 0x9a9996, 0xa8a7a4 } },
    { { 0x6fe3a1, 0x1c1e1d, 0x0e0f0e, 0x292c2a }, { 0xffffff, 0x000000, 0x5e5c64, 0x5e5c64 } },
  };

  return palettes[dark ? 1 : 0][high_contrast ? 1 : 0];
}

VivColour
viv_palette_get_state (const VivPalette *palette, const LifeRule *rule, uint32_t state)
{
  LifeStateColour colour;

  if (!life_rule_get_colour (rule, state, &colour))
    return state == 0 ? palette->dead : palette->live;

  return viv_colour_mix (viv_colour_mix (colour.from, colour.to, colour.position), palette->dead,
                         colour.fade);
}

VivPalette
viv_palette_for_rule (const VivPalette *palette, const LifeRule *rule)
{
  VivPalette result = *palette;

  result.dead = viv_palette_get_state (palette, rule, 0);
  result.live = viv_palette_get_state (palette, rule, 1);

  /* The theme's lines would glare on another ground. */
  if (result.dead != palette->dead)
    result.border = viv_colour_mix (result.dead, MID_GREY, 0.2);
  return result;
}

VivColour
viv_colour_mix (VivColour from, VivColour to, double amount)
{
  VivColour mixed = 0;

  for (uint32_t shift = 0; shift < 24; shift += 8)
    {
      const double start = (from >> shift) & 0xff;
      const double end = (to >> shift) & 0xff;

      mixed |= (VivColour) lround (start + (end - start) * amount) << shift;
    }

  return mixed;
}

void
viv_colour_set_source (VivColour colour, double alpha, cairo_t *cr)
{
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, ((colour >> 8) & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}
