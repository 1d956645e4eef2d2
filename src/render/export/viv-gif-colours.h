/* Fits the inks of a scene into the colour table of a GIF. */

#pragma once

#include "viv-scene.h"

#define VIV_GIF_MAX_COLOURS 256

typedef struct
{
  uint32_t n_colours;
  VivColour colours[VIV_GIF_MAX_COLOURS];
  uint8_t indices[VIV_N_INKS];
  GHashTable *icon_indices; /* from a pixel of an icon to the index of the nearest colour */
} VivGifColours;

/* Under a rule with more states than there are colours, the last few share one. Icons get the
 * colours that are left over. */
void viv_gif_colours_init (VivGifColours *table, const VivScene *scene);
void viv_gif_colours_clear (VivGifColours *table);

static inline uint8_t
viv_gif_colours_find (const VivGifColours *table, uint32_t ink)
{
  return ink < VIV_N_INKS ? table->indices[ink]
                          : (uint8_t) GPOINTER_TO_UINT (
                                g_hash_table_lookup (table->icon_indices, GUINT_TO_POINTER (ink)));
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivGifColours, viv_gif_colours_clear)
