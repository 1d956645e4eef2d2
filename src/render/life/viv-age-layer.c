#include "viv-age-layer.h"

#include <string.h>

/* Changes are reported in runs of this many units. */
#define RUN_LENGTH 32

#define MAX_CARRY (1 << 20)

void
viv_age_layer_reset (VivAgeLayer *layer, VivColouring colouring)
{
  g_free (layer->values);
  g_clear_pointer (&layer->pattern, life_pattern_unref);
  *layer = (VivAgeLayer){ colouring };
}

uint8_t *
viv_age_layer_sample (const VivAgeLayer *layer, const cairo_rectangle_int_t *units)
{
  const cairo_rectangle_int_t *own = &layer->units;
  const int32_t left = MAX (units->x, own->x);
  const int32_t width = MIN (units->x + units->width, own->x + own->width) - left;
  const int32_t bottom = MIN (units->y + units->height, own->y + own->height);
  uint8_t *values = g_new0 (uint8_t, (size_t) units->width * units->height);

  for (ptrdiff_t y = MAX (units->y, own->y); width > 0 && y < bottom; y++)
    memcpy (values + (y - units->y) * units->width + (left - units->x),
            layer->values + (y - own->y) * own->width + (left - own->x), (size_t) width);
  return values;
}

/* Returns whether any value changed. */
static gboolean
update_run (
    VivColouring colouring, uint8_t *values, const uint8_t *samples, int32_t length, uint8_t ageing)
{
  uint8_t changed = 0;

  for (int32_t i = 0; i < length; i++)
    {
      const uint8_t old = values[i];
      const uint8_t aged = (uint8_t) CLAMP (old + ageing, 1, VIV_MAX_AGE);

      if (colouring == VIV_COLOURING_TRAILS)
        values[i] = old | (samples[i] != 0);
      else
        values[i] = samples[i] != 0 ? aged : 0;
      changed |= values[i] ^ old;
    }

  return changed != 0;
}

/* Puts the values on @sheet. Returns FALSE if its units are other ones, or lie far away. */
static gboolean
carry_over (VivAgeLayer *layer, const VivSheet *sheet)
{
  const __int128 dx = ((__int128) layer->sheet.anchor.x - sheet->anchor.x) >> sheet->shrink;
  const __int128 dy = ((__int128) layer->sheet.anchor.y - sheet->anchor.y) >> sheet->shrink;

  if (layer->values == NULL || sheet->shrink != layer->sheet.shrink || ABS (dx) > MAX_CARRY ||
      ABS (dy) > MAX_CARRY)
    return FALSE;

  layer->units.x += (int32_t) dx;
  layer->units.y += (int32_t) dy;
  layer->sheet = *sheet;
  return TRUE;
}

void
viv_age_layer_update (VivAgeLayer *layer,
                      VivSampler *sampler,
                      const VivSheet *sheet,
                      LifePattern *pattern,
                      int64_t generation,
                      const VivDamage *damage)
{
  const cairo_rectangle_int_t units = viv_sheet_get_units (sheet, &damage->area);

  if (layer->colouring == VIV_COLOURING_PLAIN)
    return;

  if (generation < layer->generation || !carry_over (layer, sheet))
    {
      viv_age_layer_reset (layer, layer->colouring);
      damage->func (&damage->area, damage->data);
    }

  if (memcmp (&units, &layer->units, sizeof units) != 0)
    {
      uint8_t *moved = viv_age_layer_sample (layer, &units);

      g_free (layer->values);
      layer->values = moved;
      layer->units = units;
    }
  else if (pattern == layer->pattern && generation == layer->generation)
    return;

  g_autofree uint8_t *samples = viv_sampler_sample (sampler, pattern, sheet, &units);

  if (samples == NULL)
    samples = g_new0 (uint8_t, (size_t) units.width * units.height);

  for (int32_t y = 0; y < units.height; y++)
    for (int32_t x = 0; x < units.width; x += RUN_LENGTH)
      {
        const size_t start = (size_t) y * units.width + x;
        const int32_t length = MIN (RUN_LENGTH, units.width - x);

        if (update_run (layer->colouring, layer->values + start, samples + start, length,
                        generation != layer->generation))
          {
            const cairo_rectangle_int_t pixels = viv_sheet_project_units (
                sheet, &(cairo_rectangle_int_t){ units.x + x, units.y + y, length, 1 });

            damage->func (&pixels, damage->data);
          }
      }

  life_pattern_ref (pattern);
  g_clear_pointer (&layer->pattern, life_pattern_unref);
  layer->pattern = pattern;
  layer->sheet = *sheet;
  layer->generation = generation;
}
