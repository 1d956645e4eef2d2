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

gboolean
viv_colour_parse (const char *text, VivColour *colour)
{
  GdkRGBA rgba;

  if (*text == '\0' || !gdk_rgba_parse (&rgba, text))
    return FALSE;

  *colour = viv_colour_from_rgba (&rgba);
  return TRUE;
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

  palette.hide_icons = !g_settings_get_boolean (life_settings, "show-icons");
  viv_compat_get_accent (&accent);
  palette.accent = viv_colour_from_rgba (&accent);
  for (size_t i = 0; i < G_N_ELEMENTS (colour_keys); i++)
    {
      g_autofree char *text = g_settings_get_string (life_settings, colour_keys[i]);

      viv_colour_parse (text, colours[i]);
    }

  return palette;
}

static gboolean
set_state (VivPalette *palette, uint32_t state, const char *text)
{
  VivColour colour = 0;

  if (state >= LIFE_MAX_STATES || !viv_colour_parse (text, &colour))
    return FALSE;

  palette->states[state] = VIV_COLOUR_CHOSEN | colour;
  return TRUE;
}

static void
follow_script (VivPalette *palette, const LifeRule *rule, const LifeViewerScript *script)
{
  LifeStateColour own;
  gboolean any = FALSE;

  for (uint32_t state = 0; state < life_rule_get_n_states (rule); state++)
    any |= set_state (palette, state, script->states[state].text);

  /* The author chose them for LifeViewer's ground, which is black. */
  if (any && palette->states[0] == 0 && !life_rule_get_colour (rule, 0, &own))
    palette->states[0] = VIV_COLOUR_CHOSEN;

  palette->keep_border = viv_colour_parse (script->grid.text, &palette->border);
  viv_colour_parse (script->outside.text, &palette->background);
}

/* Of type a{us}; or NULL. */
static GVariant *
get_chosen_colours (GSettings *life_settings, const LifeRule *rule)
{
  g_autoptr (GVariant) all = g_settings_get_value (life_settings, "state-colours");

  return g_variant_lookup_value (all, life_rule_get_transitions_text (rule), NULL);
}

/* Live cells that keep the theme's colour must still show on another ground. */
static void
suit_ground (VivPalette *palette, const LifeRule *rule)
{
  const gboolean dark = viv_colour_is_dark (viv_palette_get_state (palette, rule, 0));

  if (dark != viv_colour_is_dark (palette->dead))
    palette->live = viv_palette_get_default (dark, FALSE).live;
}

void
viv_theme_apply_script (VivPalette *palette, const LifeRule *rule, const LifeViewerScript *script)
{
  follow_script (palette, rule, script);
  suit_ground (palette, rule);
}

VivPalette
viv_theme_get_rule_palette (GSettings *life_settings,
                            const LifeRule *rule,
                            const LifeViewerScript *script)
{
  g_autoptr (GVariant) chosen = get_chosen_colours (life_settings, rule);
  VivPalette palette = viv_theme_get_palette (life_settings);

  if (script != NULL)
    follow_script (&palette, rule, script);

  for (size_t i = 0; chosen != NULL && i < g_variant_n_children (chosen); i++)
    {
      uint32_t state = 0;
      const char *text = NULL;

      g_variant_get_child (chosen, i, "{u&s}", &state, &text);
      set_state (&palette, state, text);
    }

  suit_ground (&palette, rule);
  return palette;
}

/* Takes over @colours if it is floating. NULL removes the rule. */
static void
store_colours (GSettings *life_settings, const LifeRule *rule, GVariant *colours)
{
  g_autoptr (GVariant) old = g_settings_get_value (life_settings, "state-colours");
  const char *own = life_rule_get_transitions_text (rule);
  GVariantBuilder all;

  g_variant_builder_init (&all, g_variant_get_type (old));
  for (size_t i = 0; i < g_variant_n_children (old); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (old, i);
      const char *name = NULL;

      g_variant_get_child (entry, 0, "&s", &name);
      if (!g_str_equal (name, own))
        g_variant_builder_add_value (&all, entry);
    }

  if (colours != NULL)
    g_variant_builder_add (&all, "{s@a{us}}", own, colours);
  g_settings_set_value (life_settings, "state-colours", g_variant_builder_end (&all));
}

void
viv_theme_choose_colour (GSettings *life_settings,
                         const LifeRule *rule,
                         uint32_t state,
                         VivColour colour)
{
  VivPalette palette = viv_theme_get_rule_palette (life_settings, rule, NULL);
  GVariantBuilder colours;

  g_return_if_fail (state < LIFE_MAX_STATES);

  palette.states[state] = VIV_COLOUR_CHOSEN | colour;
  g_variant_builder_init (&colours, G_VARIANT_TYPE ("a{us}"));
  for (uint32_t i = 0; i < LIFE_MAX_STATES; i++)
    if (palette.states[i] != 0)
      {
        g_autofree char *text = g_strdup_printf ("#%06x", palette.states[i] & ~VIV_COLOUR_CHOSEN);

        g_variant_builder_add (&colours, "{us}", i, text);
      }
  store_colours (life_settings, rule, g_variant_builder_end (&colours));
}

gboolean
viv_theme_has_chosen_colours (GSettings *life_settings, const LifeRule *rule)
{
  g_autoptr (GVariant) chosen = get_chosen_colours (life_settings, rule);

  return chosen != NULL;
}

void
viv_theme_reset_colours (GSettings *life_settings, const LifeRule *rule)
{
  store_colours (life_settings, rule, NULL);
}

void
viv_theme_watch (GSettings *life_settings, GCallback changed, gpointer object)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify", changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (life_settings, "changed::show-icons", changed, object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (life_settings, "changed::state-colours", changed, object,
                           G_CONNECT_SWAPPED);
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
