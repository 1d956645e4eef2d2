#include "life-range-shape.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define HEX_DIGITS "0123456789ABCDEF"
#define SHAPES "MNC2BD+X*#HA3LG"
#define MAX_GAUSSIAN_RANGE 50

static int32_t
weigh (char shape, int32_t r, int32_t dx, int32_t dy)
{
  switch (shape)
    {
    case 'N':
      return ABS (dx) + ABS (dy) <= r;
    case 'C':
      return dx * dx + dy * dy <= r * r + r;
    case '2':
      return dx * dx + dy * dy <= r * r;
    case 'B':
      return (dx + dy) % 2 != 0;
    case 'D':
      return (dx + dy) % 2 == 0;
    case '+':
      return dx == 0 || dy == 0;
    case 'X':
      return ABS (dx) == ABS (dy);
    case '*':
      return dx == 0 || dy == 0 || ABS (dx) == ABS (dy);
    case '#':
      return ABS (dx) == 1 || ABS (dy) == 1;
    case 'H':
      return ABS (dx - dy) <= r;
    case 'A':
      return dx == 0 || dy == 0 || dx == dy;
    case '3':
      return (dx == 0 && dy < 0) || (dy == 0 && dx < 0) || (dx == dy && dx > 0);
    case 'L':
      return ABS (dy) <= r && ABS (dx) <= (dy < 0 ? 2 * r + 1 + dy : 2 * r - dy);
    case 'G':
      return (r + 1 - ABS (dx)) * (r + 1 - ABS (dy));
    default:
      return 1;
    }
}

static size_t
count_weights (const LifeRangeRule *rule)
{
  const size_t side = 2 * (size_t) rule->reach + 1;

  return side * side;
}

static gboolean
read_named (LifeRangeRule *rule, const char *text, int32_t range, GError **error)
{
  const int32_t limit = *text == 'G'   ? MAX_GAUSSIAN_RANGE
                        : *text == 'L' ? LIFE_MAX_RULE_RANGE / 2
                                       : LIFE_MAX_RULE_RANGE;
  int16_t *weight = NULL;

  if (strlen (text) != 1 || strchr (SHAPES, *text) == NULL)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   /* Translators: N is a letter of the notation; %s is a list of characters. */
                   _ ("The neighbourhood after N is one of %s"), SHAPES "@W");
      return FALSE;
    }
  if (range > limit)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("With this neighbourhood, the range is at most %d"), limit);
      return FALSE;
    }

  rule->reach = *text == 'L' ? 2 * range : range;
  weight = rule->weights = g_new0 (int16_t, count_weights (rule));
  for (int32_t dy = -rule->reach; dy <= rule->reach; dy++)
    for (int32_t dx = -rule->reach; dx <= rule->reach; dx++)
      *weight++ = (int16_t) (dx != 0 || dy != 0 || *text == 'G' ? weigh (*text, range, dx, dy) : 0);
  return TRUE;
}

static gboolean
read_mask (LifeRangeRule *rule, const char **text, GError **error)
{
  const size_t n_cells = count_weights (rule) - 1;
  const size_t length = strspn (*text, HEX_DIGITS);

  if (length != n_cells / 4)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("At this range, the number of hexadecimal digits after N@ is %u, not %u"),
                   (guint) (n_cells / 4), (guint) length);
      return FALSE;
    }

  rule->weights = g_new0 (int16_t, n_cells + 1);
  for (size_t i = 0; i < n_cells; i++)
    rule->weights[i + (i >= n_cells / 2)] =
        (int16_t) (g_ascii_xdigit_value ((*text)[i / 4]) >> (3 - i % 4) & 1);
  *text += length;
  return TRUE;
}

static gboolean
read_weights (LifeRangeRule *rule, const char **text, GError **error)
{
  const size_t n_cells = count_weights (rule);
  const size_t length = strspn (*text, HEX_DIGITS);
  const int32_t sign = length == n_cells ? 0x8 : 0x80;

  if (length != n_cells && length != 2 * n_cells)
    {
      g_set_error (
          error, LIFE_ERROR, LIFE_ERROR_INVALID,
          _ ("At this range, the number of hexadecimal digits after NW is %u or %u, not %u"),
          (guint) n_cells, (guint) (2 * n_cells), (guint) length);
      return FALSE;
    }

  rule->weights = g_new0 (int16_t, n_cells);
  for (size_t i = 0; i < n_cells; i++)
    {
      int32_t value = g_ascii_xdigit_value (*(*text)++);

      if (length > n_cells)
        value = value * 16 + g_ascii_xdigit_value (*(*text)++);
      rule->weights[i] = (int16_t) (value < sign ? value : sign - value);
    }

  if (**text != ',')
    return TRUE;

  if (strspn (++*text, HEX_DIGITS) != rule->n_states)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                           _ ("The weights of the states are one hexadecimal digit for each"));
      return FALSE;
    }
  for (uint32_t state = 0; state < rule->n_states; state++)
    rule->state_weights[state] = (uint8_t) g_ascii_xdigit_value (*(*text)++);
  return TRUE;
}

static uint32_t
find_most (const LifeRangeRule *rule)
{
  uint32_t sum = 0;
  uint32_t heaviest = 0;

  for (size_t i = 0; i < count_weights (rule); i++)
    sum += (uint32_t) MAX (rule->weights[i], 0);
  for (uint32_t state = 0; state < rule->n_states; state++)
    heaviest = MAX (heaviest, rule->state_weights[state]);
  return sum * heaviest;
}

gboolean
life_range_shape_parse (LifeRangeRule *rule,
                        const char *text,
                        uint32_t range,
                        gboolean middle,
                        uint32_t *most,
                        LifeLattice *lattice,
                        GError **error)
{
  const char shape = *text;

  rule->reach = (int32_t) range;
  rule->state_weights[1] = 1;
  if (shape == '@' || shape == 'W')
    {
      text++;
      if (!(shape == '@' ? read_mask : read_weights) (rule, &text, error))
        return FALSE;
      if (*text != '\0' && strcmp (text, "H") != 0 && strcmp (text, "L") != 0)
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                               _ ("Only H or L may follow a neighbourhood’s hexadecimal digits"));
          return FALSE;
        }
    }
  else if (!read_named (rule, text, (int32_t) range, error))
    return FALSE;

  rule->flips = *text == 'L';
  if (rule->flips)
    *lattice = LIFE_LATTICE_TRIANGULAR;
  else if (*text == 'H' || *text == 'A' || *text == '3')
    *lattice = LIFE_LATTICE_HEXAGONAL;

  *most = find_most (rule);
  if (middle && shape != 'W')
    rule->weights[count_weights (rule) / 2]++;
  return TRUE;
}
