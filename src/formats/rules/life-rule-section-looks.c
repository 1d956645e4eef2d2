/* @COLORS, @NAMES and @ICONS. As in Golly, lines that mean nothing are passed over. */

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "life-rule-section.h"

#define MAX_KEY_LENGTH 2
#define MAX_ICON_COLOURS 65536

/* @to is the same as @from for a plain colour. */
static void
set_colour (LifeRuleFile *file, int64_t state, const int64_t *from, const int64_t *to, double part)
{
  file->has_colour[state] = TRUE;
  file->colours[state] = 0;
  for (size_t i = 0; i < 3; i++)
    file->colours[state] =
        file->colours[state] << 8 |
        (uint8_t) lround ((uint8_t) from[i] * (1 - part) + (uint8_t) to[i] * part);
}

void
life_rule_section_read_colours (LifeRuleSection *section, LifeRuleFile *file)
{
  while (life_rule_section_next (section, TRUE))
    {
      int64_t numbers[6];
      size_t n = 0;

      while (n < G_N_ELEMENTS (numbers) && life_rule_section_take_number (section, &numbers[n]))
        n++;

      if (n == G_N_ELEMENTS (numbers))
        for (uint32_t state = 1; state < file->n_states; state++)
          set_colour (file, state, numbers, numbers + 3,
                      (state - 1.0) / MAX (file->n_states - 2, 1));
      else if (n >= 4 && numbers[0] >= 0 && numbers[0] < file->n_states)
        set_colour (file, numbers[0], numbers + 1, numbers + 1, 0);
    }
}

void
life_rule_section_read_names (LifeRuleSection *section, LifeRuleFile *file)
{
  const LifeLine *line = &section->line;
  int64_t state = 0;

  while (life_rule_section_next (section, FALSE))
    if (life_rule_section_take_number (section, &state) && state >= 0 && state < file->n_states &&
        line->start < line->end)
      {
        g_free (file->state_names[state]);
        file->state_names[state] = life_text_shorten (line->start, line->end);
      }
}

/* Moves to the next line of a picture, and leaves what is between its quotes. */
static gboolean
next_string (LifeRuleSection *section)
{
  LifeLine *line = &section->line;

  while (life_rule_section_next (section, FALSE))
    if (*line->start != '#' && *line->start != '/')
      {
        const char *close = memrchr (line->start, '"', (size_t) (line->end - line->start));

        if (*line->start != '"' || close == line->start)
          return FALSE;

        line->start++;
        line->end = close;
        return TRUE;
      }
  return FALSE;
}

static uint32_t
get_key (const char *text, int64_t length)
{
  return (uint8_t) text[0] | (length > 1 ? (uint32_t) (uint8_t) text[1] << 8 : 0);
}

/* Reads "KEY c #RRGGBB", or the same with four digits for each part. */
static gboolean
read_icon_colour (const LifeLine *line, int64_t key_length, uint32_t *palette, gboolean *tinted)
{
  if (line->end - line->start <= key_length)
    return FALSE;

  const char *rest = line->start + key_length;
  const char *hash = memchr (rest, '#', (size_t) (line->end - rest));
  const size_t n_digits = hash != NULL ? strspn (hash + 1, "0123456789abcdefABCDEF") : 0;
  uint32_t colour = 0;

  if (n_digits != 6 && n_digits != 12)
    return FALSE;

  for (const char *at = hash + 1; at < hash + n_digits; at += n_digits / 3)
    colour =
        colour << 8 | (uint32_t) (g_ascii_xdigit_value (at[0]) << 4 | g_ascii_xdigit_value (at[1]));

  palette[get_key (line->start, key_length)] = colour;
  *tinted &= colour == (colour & 0xff) * 0x010101;
  return TRUE;
}

static gboolean
read_picture (LifeRuleSection *section, LifeRuleFile *file)
{
  const LifeLine *line = &section->line;
  int64_t width = 0;
  int64_t height = 0;
  int64_t n_colours = 0;
  int64_t key_length = 0;

  if (!next_string (section) || !life_rule_section_take_number (section, &width) ||
      !life_rule_section_take_number (section, &height) ||
      !life_rule_section_take_number (section, &n_colours) ||
      !life_rule_section_take_number (section, &key_length))
    return FALSE;
  if (width != life_icon_fit_side ((uint32_t) width))
    return TRUE;

  LifeIconStrip *slot = &file->icons[g_bit_storage ((gulong) width) - 3];

  if (height < width || height % width != 0 || key_length < 1 || key_length > MAX_KEY_LENGTH)
    return FALSE;
  if (slot->n_icons > 0)
    return TRUE;

  LifeIconStrip strip = { (uint32_t) width, (uint32_t) MIN (height / width, file->n_states - 1),
                          TRUE };
  g_autofree uint32_t *palette = g_new0 (uint32_t, MAX_ICON_COLOURS);
  g_autofree uint32_t *pixels = g_new (uint32_t, (size_t) (width * width) * strip.n_icons);

  for (int64_t i = 0; i < n_colours; i++)
    if (!next_string (section) || !read_icon_colour (line, key_length, palette, &strip.tinted))
      return FALSE;

  for (int64_t y = 0; y < width * strip.n_icons; y++)
    {
      if (!next_string (section) || line->end - line->start != width * key_length)
        return FALSE;
      for (int64_t x = 0; x < width; x++)
        pixels[y * width + x] = palette[get_key (line->start + x * key_length, key_length)];
    }

  strip.pixels = g_steal_pointer (&pixels);
  *slot = strip;
  return TRUE;
}

gboolean
life_rule_section_read_icons (LifeRuleSection *section, LifeRuleFile *file, GError **error)
{
  static const struct
  {
    const char *name;
    LifeIconShape shape;
  } shapes[] = {
    { "circles", LIFE_ICON_CIRCLE },
    { "diamonds", LIFE_ICON_DIAMOND },
    { "hexagons", LIFE_ICON_HEXAGON },
    { "triangles", LIFE_ICON_BOTH_TRIANGLES },
  };

  while (life_rule_section_next (section, FALSE))
    {
      for (size_t i = 0; i < G_N_ELEMENTS (shapes); i++)
        if (life_line_has_prefix (&section->line, shapes[i].name))
          file->icon_shape = shapes[i].shape;

      if (life_line_has_prefix (&section->line, "XPM") && !read_picture (section, file))
        return life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                       _ ("The icons are not a valid XPM picture"));
    }
  return TRUE;
}
