#include "viv-gif-colours.h"

#define N_FIXED_COLOURS (VIV_N_INKS - VIV_INK_LINE)

/* A pixel nearer than this to a colour of the table gets no new one, so that the smoothed edges of
 * the first icons leave room for the rest. */
#define TOLERANCE 24

static int32_t
get_distance (VivColour a, VivColour b)
{
  int32_t distance = 0;

  for (uint32_t shift = 0; shift < 24; shift += 8)
    distance += ABS ((int32_t) (a >> shift & 0xff) - (int32_t) (b >> shift & 0xff));
  return distance;
}

static uint32_t
find_nearest (const VivGifColours *table, uint32_t ink)
{
  uint32_t nearest = 0;

  for (uint32_t i = 1; i < table->n_colours; i++)
    if (get_distance (ink, table->colours[i]) < get_distance (ink, table->colours[nearest]))
      nearest = i;
  return nearest;
}

uint8_t
viv_gif_colours_match (const VivGifColours *table, uint32_t ink)
{
  gpointer index;

  if (g_hash_table_lookup_extended (table->icon_indices, GUINT_TO_POINTER (ink), NULL, &index))
    return (uint8_t) GPOINTER_TO_UINT (index);
  return (uint8_t) find_nearest (table, ink);
}

void
viv_gif_colours_add (VivGifColours *table, uint32_t ink)
{
  if (ink < VIV_N_INKS || g_hash_table_contains (table->icon_indices, GUINT_TO_POINTER (ink)))
    return;

  uint32_t nearest = find_nearest (table, ink);

  if (get_distance (ink, table->colours[nearest]) > TOLERANCE &&
      table->n_colours < VIV_GIF_MAX_COLOURS)
    {
      nearest = table->n_colours++;
      table->colours[nearest] = ink & 0xffffff;
    }
  g_hash_table_insert (table->icon_indices, GUINT_TO_POINTER (ink), GUINT_TO_POINTER (nearest));
}

void
viv_gif_colours_init (VivGifColours *table, const VivScene *scene)
{
  const uint32_t n_states = MIN (scene->n_states, VIV_GIF_MAX_COLOURS - N_FIXED_COLOURS);
  const uint32_t side = scene->cell_size - (scene->lines ? 1 : 0);

  *table =
      (VivGifColours){ n_states + N_FIXED_COLOURS, .icon_indices = g_hash_table_new (NULL, NULL) };
  for (uint32_t ink = 0; ink < VIV_N_INKS; ink++)
    {
      const uint32_t index =
          ink < VIV_INK_LINE ? MIN (ink, n_states - 1) : n_states + ink - VIV_INK_LINE;

      table->indices[ink] = (uint8_t) index;
      if (ink < n_states || ink >= VIV_INK_LINE)
        table->colours[index] = scene->colours[ink];
    }

  for (uint32_t state = 1; scene->icons != NULL && state < scene->n_states; state++)
    {
      const uint32_t *icon = viv_icons_get (scene->icons, (uint8_t) state);

      for (uint32_t i = 0; icon != NULL && i < side * side; i++)
        viv_gif_colours_add (table, icon[i]);
    }
}

void
viv_gif_colours_clear (VivGifColours *table)
{
  g_clear_pointer (&table->icon_indices, g_hash_table_unref);
}
