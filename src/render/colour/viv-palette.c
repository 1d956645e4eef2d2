#include "viv-palette.h"

#include <math.h>

#define MID_GREY 0x808080
#define DEFAULT_ACCENT 0x3584e4
#define N_STOPS 5
#define GOLLY_GROUND 0x303030
#define PALE 200 /* a lightness that hardly shows on white */

/* A gradient with more steps than this has every other one dimmed, to keep neighbours apart. */
#define MAX_SMOOTH_STEPS 8
#define DIMMING 0.25

VivPalette
viv_palette_get_default (gboolean dark, gboolean high_contrast)
{
  static const VivColour palettes[2][2][4] = {
    { { 0x1b7a4e, 0xffffff, 0xdeddda, 0xebebe9 }, { 0x000000, 0xffffff, 0x9a9996, 0xa8a7a4 } },
    { { 0x6fe3a1, 0x1c1e1d, 0x0e0f0e, 0x292c2a }, { 0xffffff, 0x000000, 0x5e5c64, 0x5e5c64 } },
  };
  const VivColour *colours = palettes[dark ? 1 : 0][high_contrast ? 1 : 0];

  return (VivPalette){ colours[0], colours[1], colours[2], colours[3], DEFAULT_ACCENT };
}

static uint32_t
get_lightness (VivColour colour)
{
  return (2 * (colour >> 16) + 7 * (colour >> 8 & 0xff) + (colour & 0xff)) / 10;
}

gboolean
viv_colour_is_dark (VivColour colour)
{
  return get_lightness (colour) < 128;
}

/* Both hue and lightness change all the way, so the order shows without colour vision too. */
static VivColour
get_gradient_step (VivColour ground, uint32_t step, uint32_t n_steps)
{
  static const VivColour gradients[2][N_STOPS] = {
    { 0x1a3a9c, 0x9a2fb4, 0xee4a4a, 0xff9a26, 0xf2d438 },
    { 0xfbe94f, 0xff9026, 0xea4468, 0x9a3cc0, 0x2f48b8 },
  };
  const VivColour *stops = gradients[viv_colour_is_dark (ground) ? 1 : 0];
  const double place = (step + 0.5) / n_steps * (N_STOPS - 1);
  const size_t stop = (size_t) place;
  const VivColour colour = viv_colour_mix (stops[stop], stops[stop + 1], place - (double) stop);

  return n_steps > MAX_SMOOTH_STEPS && step % 2 == 1 ? viv_colour_mix (colour, ground, DIMMING)
                                                     : colour;
}

static gboolean
find_state (const VivPalette *palette, const LifeRule *rule, uint32_t state, VivColour *found)
{
  LifeStateColour colour;

  if (palette->states[state] != 0)
    *found = palette->states[state] & ~VIV_COLOUR_CHOSEN;
  else if (life_rule_get_colour (rule, state, &colour))
    *found = viv_colour_mix (colour.from, colour.to, colour.position);
  else
    return FALSE;
  return TRUE;
}

/* Many rule files name no ground, and count on Golly's dark one to show white or yellow cells. */
static VivColour
get_ground (const VivPalette *palette, const LifeRule *rule)
{
  VivColour colour = 0;

  if (find_state (palette, rule, 0, &colour))
    return colour;

  for (uint32_t state = 1; state < life_rule_get_n_states (rule); state++)
    if (palette->states[state] == 0 && find_state (palette, rule, state, &colour) &&
        MIN (get_lightness (colour), get_lightness (palette->dead)) >= PALE)
      return GOLLY_GROUND;
  return palette->dead;
}

VivColour
viv_palette_get_state (const VivPalette *palette, const LifeRule *rule, uint32_t state)
{
  const uint32_t n_states = life_rule_get_n_states (rule);
  VivColour colour = palette->live;

  g_return_val_if_fail (state < LIFE_MAX_STATES, colour);

  if (state == 0)
    return get_ground (palette, rule);
  if (find_state (palette, rule, state, &colour) || state < 2 || state >= n_states)
    return colour;
  return get_gradient_step (get_ground (palette, rule), state - 2, n_states - 2);
}

VivPalette
viv_palette_for_rule (const VivPalette *palette, const LifeRule *rule)
{
  VivPalette result = *palette;

  result.dead = viv_palette_get_state (palette, rule, 0);
  result.live = viv_palette_get_state (palette, rule, 1);

  /* The theme's lines would glare on another ground. */
  if (result.dead != palette->dead && !palette->keep_border)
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
