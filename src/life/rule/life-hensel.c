/* Hensel's notation gives a letter to each arrangement of neighbours, up to turns and reflections.
 * More than four neighbours take the letter of the cells that they leave empty. */

#include "life-transitions.h"

enum
{
  NW = 0400,
  N = 0200,
  NE = 0100,
  W = 040,
  E = 010,
  SW = 04,
  S = 02,
  SE = 01,
};

static const struct
{
  const char *letters;
  uint16_t shapes[13];
} counts[] = {
  { "", { 0 } },
  { "ce", { NW, N } },
  { "aceikn", { NW | N, NW | NE, N | W, W | E, NW | E, NE | SW } },
  { "aceijknqry",
    { NW | N | W, NW | NE | SW, N | W | E, NW | N | NE, N | NE | W, N | E | SW, NW | NE | W,
      N | NE | SW, NW | W | E, NW | E | SW } },
  { "aceijknqrtwyz",
    { NW | N | NE | W, NW | NE | SW | SE, N | W | E | S, NW | NE | W | E, N | W | E | SW,
      NW | N | E | SW, NW | N | NE | SW, N | NE | E | SW, NW | N | W | E, NW | W | E | SW,
      N | NE | W | SW, NW | NE | E | SW, NE | W | E | SW } },
};

static uint32_t
flip (uint32_t shape)
{
  return (shape & (NW | N | NE)) >> 6 | (shape & (W | E)) | (shape & (SW | S | SE)) << 6;
}

static uint32_t
transpose (uint32_t shape)
{
  return (shape & (NW | SE)) | (shape & (N | E)) >> 2 | (shape & (W | S)) << 2 | (shape & NE) >> 4 |
         (shape & SW) << 4;
}

const char *
life_hensel_get_letters (uint32_t count)
{
  return counts[MIN (count, 8 - count)].letters;
}

uint32_t
life_hensel_get_shape (uint32_t count, uint32_t place)
{
  return counts[MIN (count, 8 - count)].shapes[place] ^ (count > 4 ? LIFE_NEIGHBOURS_MOORE : 0);
}

uint32_t
life_hensel_classify (uint32_t index)
{
  uint32_t shape = index & LIFE_NEIGHBOURS_MOORE;

  if (__builtin_popcount (shape) > 4)
    shape ^= LIFE_NEIGHBOURS_MOORE;

  const int count = __builtin_popcount (shape);

  /* Two reflections in turn visit all eight images. */
  for (int image = 0; image < 8; image++)
    {
      for (uint32_t i = 0; counts[count].letters[i] != '\0'; i++)
        if (counts[count].shapes[i] == shape)
          return i;
      shape = image % 2 == 0 ? flip (shape) : transpose (shape);
    }

  return 0;
}

const char *
life_hexagonal_get_letters (uint32_t count)
{
  return count >= 2 && count <= 4 ? "omp" : "";
}

/* Ortho, meta and para, as on a benzene ring. */
uint32_t
life_hexagonal_classify (uint32_t index)
{
  static const uint32_t ring[] = { N, E, SE, S, W, NW };
  uint32_t shape = index & LIFE_NEIGHBOURS_HEXAGONAL;
  uint32_t n_adjacent = 0;
  uint32_t n_opposite = 0;

  if (__builtin_popcount (shape) > 3)
    shape ^= LIFE_NEIGHBOURS_HEXAGONAL;

  for (uint32_t i = 0; i < 6; i++)
    if ((shape & ring[i]) != 0)
      {
        n_adjacent += (shape & ring[(i + 1) % 6]) != 0;
        n_opposite += (shape & ring[(i + 3) % 6]) != 0;
      }

  if (__builtin_popcount (shape) == 3)
    return 2 - n_adjacent;
  if (__builtin_popcount (shape) < 2 || n_adjacent > 0)
    return 0;
  return n_opposite > 0 ? 2 : 1;
}
