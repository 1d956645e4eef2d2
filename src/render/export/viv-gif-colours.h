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

/* Gives @ink a colour of its own, if there is room and none is near. */
void viv_gif_colours_add (VivGifColours *table, uint32_t ink);

/* The nearest colour to an ink that is ARGB. */
uint8_t viv_gif_colours_match (const VivGifColours *table, uint32_t ink);

static inline uint8_t
viv_gif_colours_find (const VivGifColours *table, uint32_t ink)
{
  return ink < VIV_N_INKS ? table->indices[ink] : viv_gif_colours_match (table, ink);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivGifColours, viv_gif_colours_clear)
