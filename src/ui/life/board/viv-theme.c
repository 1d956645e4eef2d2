#include "viv-theme.h"

#include <math.h>

#include "viv-compat.h"

static const char *const colour_keys[] = { "live-colour", "dead-colour", "background-colour",
                                           "border-colour" };

static VivColour
channel (float value)
{
  return (VivColour) lroundf (CLAMP (value, 0.0F, 1.0F) * 255);
}

VivColour
viv_colour_from_rgba (const GdkRGBA *rgba)
{
  return channel (rgba->red) << 16 | channel (rgba->green) << 8 | channel (rgba->blue);
}

VivPalette
viv_theme_get_palette (GSettings *life_settings)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  VivPalette palette = viv_palette_get_default (adw_style_manager_get_dark (style),
                                                adw_style_manager_get_high_contrast (style));
  VivColour *const colours[] = { &palette.live, &palette.dead, &palette.background,
                                 &palette.border };
  GdkRGBA accent;

  viv_compat_get_accent (&accent);
  palette.accent = viv_colour_from_rgba (&accent);
  for (size_t i = 0; i < G_N_ELEMENTS (colour_keys); i++)
    {
      g_autofree char *text = g_settings_get_string (life_settings, colour_keys[i]);
      GdkRGBA rgba;

      if (gdk_rgba_parse (&rgba, text))
        *colours[i] = viv_colour_from_rgba (&rgba);
    }

  return palette;
}

void
viv_theme_watch (GSettings *life_settings, GCallback changed, gpointer object)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify", changed, object, G_CONNECT_SWAPPED);
  for (size_t i = 0; i < G_N_ELEMENTS (colour_keys); i++)
    {
      g_autofree char *signal = g_strconcat ("changed::", colour_keys[i], NULL);

      g_signal_connect_object (life_settings, signal, changed, object, G_CONNECT_SWAPPED);
    }
}

GdkRGBA
viv_colour_to_rgba (VivColour colour, float alpha)
{
  return (GdkRGBA){ (float) (colour >> 16) / 255, (float) ((colour >> 8) & 0xff) / 255,
                    (float) (colour & 0xff) / 255, alpha };
}
