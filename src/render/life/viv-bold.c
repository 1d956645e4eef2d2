#include "viv-bold.h"

#include <string.h>

#define MIN_SHRINK 2
#define N_LANES 16

/* A comparison gives all ones, which is -1, in the lanes where it holds. */
typedef int8_t Lanes __attribute__ ((vector_size (N_LANES)));

gboolean
viv_bold_applies (const VivSheet *sheet)
{
  return sheet->shrink >= MIN_SHRINK;
}

static Lanes
load (const uint8_t *samples)
{
  Lanes lanes;

  memcpy (&lanes, samples, sizeof lanes);
  return lanes;
}

static Lanes
embolden (const uint8_t *samples, ptrdiff_t stride)
{
  const Lanes own = load (samples);
  const Lanes n_empty = -((load (samples - 1) == 0) + (load (samples + 1) == 0) +
                          (load (samples - stride) == 0) + (load (samples + stride) == 0));
  const Lanes empty = own == 0;
  const Lanes density = own - (own == VIV_BOLD_HALO);

  return (empty & (n_empty < 4) & VIV_BOLD_HALO) | (~empty & (density | (n_empty >= 1)));
}

uint8_t *
viv_bold_sample (VivSampler *sampler,
                 LifePattern *pattern,
                 const VivSheet *sheet,
                 const cairo_rectangle_int_t *units)
{
  if (!viv_bold_applies (sheet))
    return viv_sampler_sample (sampler, pattern, sheet, units);

  const cairo_rectangle_int_t around = { units->x - 1, units->y - 1,
                                         (units->width + N_LANES - 1) / N_LANES * N_LANES + 2,
                                         units->height + 2 };
  g_autofree uint8_t *plain = viv_sampler_sample (sampler, pattern, sheet, &around);

  if (plain == NULL)
    return NULL;

  /* The last lanes of a row spill into the next, which is written after it. */
  uint8_t *bold = g_new (uint8_t, (size_t) units->width * units->height + N_LANES);

  for (ptrdiff_t y = 0; y < units->height; y++)
    for (ptrdiff_t x = 0; x < units->width; x += N_LANES)
      {
        const Lanes lanes = embolden (plain + (y + 1) * around.width + x + 1, around.width);

        memcpy (bold + y * units->width + x, &lanes, sizeof lanes);
      }

  return bold;
}
