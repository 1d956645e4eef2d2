#include "viv-icons.h"

#include <string.h>

#include "viv-grid-painter.h"

#define OPAQUE 0xff000000

struct VivIcons
{
  LifeRule *rule;
  VivPalette palette;
  int32_t side;
  gboolean made[LIFE_MAX_STATES];
  cairo_surface_t *images[LIFE_MAX_STATES];
};

VivIcons *
viv_icons_new (const LifeRule *rule, const VivPalette *palette, int32_t side)
{
  gboolean any = FALSE;
  LifeIcon icon;

  if (palette->hide_icons || side < VIV_MIN_ICON_SIDE ||
      life_rule_get_lattice (rule) == LIFE_LATTICE_HEXAGONAL)
    return NULL;

  for (uint32_t state = 1; !any && state < life_rule_get_n_states (rule); state++)
    any = life_rule_get_icon (rule, state, side, &icon);
  if (!any)
    return NULL;

  VivIcons *icons = g_new0 (VivIcons, 1);

  icons->rule = life_rule_ref ((LifeRule *) rule);
  icons->palette = *palette;
  icons->side = side;
  return icons;
}

void
viv_icons_free (VivIcons *icons)
{
  for (size_t state = 0; state < LIFE_MAX_STATES; state++)
    g_clear_pointer (&icons->images[state], cairo_surface_destroy);
  life_rule_unref (icons->rule);
  g_free (icons);
}

static cairo_surface_t *
colour_icon (const LifeIcon *icon, VivColour ground, VivColour colour)
{
  const int side = (int) icon->side;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (image);

  cairo_surface_flush (image);
  for (int i = 0; i < side * side; i++)
    if (icon->tinted || icon->pixels[i] == 0)
      pixels[i] = OPAQUE | viv_colour_mix (ground, colour, (icon->pixels[i] & 0xff) / 255.0);
    else
      pixels[i] = OPAQUE | icon->pixels[i];
  cairo_surface_mark_dirty (image);
  return image;
}

static cairo_surface_t *
make_image (const VivIcons *icons, uint8_t state)
{
  LifeIcon icon;

  if (state == 0 || !life_rule_get_icon (icons->rule, state, icons->side, &icon))
    return NULL;

  cairo_surface_t *original =
      colour_icon (&icon, viv_palette_get_state (&icons->palette, icons->rule, 0),
                   viv_palette_get_state (&icons->palette, icons->rule, state));
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, icons->side, icons->side);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, (double) icons->side / icon.side, (double) icons->side / icon.side);
  cairo_set_source_surface (cr, original, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (original);
  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
viv_icons_get_image (VivIcons *icons, uint8_t state)
{
  if (!icons->made[state])
    icons->images[state] = make_image (icons, state);
  icons->made[state] = TRUE;
  return icons->images[state];
}

const uint32_t *
viv_icons_get (VivIcons *icons, uint8_t state)
{
  cairo_surface_t *image = viv_icons_get_image (icons, state);

  return image != NULL ? (const uint32_t *) cairo_image_surface_get_data (image) : NULL;
}

void
viv_icons_paint (VivIcons *icons,
                 const uint8_t *states,
                 const cairo_rectangle_int_t *units,
                 int32_t cell_size,
                 cairo_t *cr)
{
  const cairo_rectangle_int_t area = { units->x * cell_size, units->y * cell_size,
                                       units->width * cell_size, units->height * cell_size };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (image);
  const ptrdiff_t side = icons->side;

  cairo_surface_flush (image);
  for (ptrdiff_t i = 0; i < (ptrdiff_t) units->width * units->height; i++)
    {
      const uint32_t *icon = viv_icons_get (icons, states[i]);
      uint32_t *corner = pixels + (i / units->width * area.width + i % units->width) * cell_size;

      for (ptrdiff_t y = 0; icon != NULL && y < side; y++)
        memcpy (corner + y * area.width, icon + y * side, side * sizeof *icon);
    }
  cairo_surface_mark_dirty (image);
  viv_paint_image (cr, image, &area);
}
