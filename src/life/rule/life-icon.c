#include "life-icon.h"

/* Along each side of a pixel, to smooth the edges. */
#define SAMPLES 4

uint32_t
life_icon_fit_side (uint32_t wanted)
{
  uint32_t side = 7;

  while (side < wanted && side < LIFE_ICON_MAX_SIDE)
    side = 2 * side + 1;
  return side;
}

static gboolean
in_arrow (double along, double across)
{
  return along < 0 ? along > -0.9 && ABS (across) < 0.25 : along + ABS (across) < 0.9;
}

/* The cell runs from -1 to 1 both ways. */
static gboolean
in_shape (LifeIconShape shape, double x, double y)
{
  switch (shape)
    {
    case LIFE_ICON_CIRCLE:
      return x * x + y * y < 0.8;
    case LIFE_ICON_DIAMOND:
      return ABS (x) + ABS (y) < 1;
    case LIFE_ICON_HEXAGON:
      return ABS (x) < 0.95 && ABS (y) < 0.95 && ABS (x - y) < 0.95;
    case LIFE_ICON_UPPER_TRIANGLE:
      return x - y > 0.1;
    case LIFE_ICON_LOWER_TRIANGLE:
      return y - x > 0.1;
    case LIFE_ICON_BOTH_TRIANGLES:
      return ABS (x - y) > 0.1;
    case LIFE_ICON_ARROW_EAST:
      return in_arrow (x, y);
    case LIFE_ICON_ARROW_NORTH:
      return in_arrow (-y, x);
    case LIFE_ICON_ARROW_WEST:
      return in_arrow (-x, y);
    case LIFE_ICON_ARROW_SOUTH:
      return in_arrow (y, x);
    default:
      return FALSE;
    }
}

void
life_icon_draw (LifeIcon *icon, LifeIconShape shape, uint32_t wanted)
{
  const uint32_t side = life_icon_fit_side (wanted);
  const double step = 2.0 / (side * SAMPLES);

  *icon = (LifeIcon){ .side = side, .tinted = TRUE };
  for (uint32_t y = 0; y < side * SAMPLES; y++)
    for (uint32_t x = 0; x < side * SAMPLES; x++)
      icon->pixels[y / SAMPLES * side + x / SAMPLES] +=
          in_shape (shape, (x + 0.5) * step - 1, (y + 0.5) * step - 1);

  for (uint32_t i = 0; i < side * side; i++)
    icon->pixels[i] = icon->pixels[i] * 0xff / (SAMPLES * SAMPLES) * 0x010101;
}
