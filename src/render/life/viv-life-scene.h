/* All that a picture of the Life board depends on. Comparing two scenes gives the dirty regions. */

#pragma once

#include "life-rule.h"
#include "viv-damage.h"
#include "viv-palette.h"

/* From the bottom up. */
typedef enum
{
  VIV_LAYER_TRAIL,   /* the look-ahead: where cells will have been, */
  VIV_LAYER_REMAINS, /* and what will be left */
  VIV_LAYER_CELLS,
  VIV_LAYER_ERASED,    /* a stroke that the board does not show yet: the cells that it clears, */
  VIV_LAYER_STROKES,   /* and those that it sets */
  VIV_LAYER_MISSING,   /* in a comparison: cells that only the other side has, */
  VIV_LAYER_DIFFERENT, /* and those that only this side has */
  VIV_LAYER_FLOATING,
  VIV_LAYER_LOST, /* the look-ahead again: what will be destroyed, even of the paste */
  VIV_LAYER_SELECTION,
  VIV_N_LAYERS,
} VivLayer;

/* Owns a reference to its rule and layers, of which any may be NULL. Start from { 0 }. */
typedef struct
{
  VivSheet sheet;
  VivPalette palette;
  int32_t border_width; /* in the sheet's pixels */
  int32_t thickness;    /* of a hairline, in the same; 0 stands for 1 */
  LifeRule *rule;
  LifePattern *layers[VIV_N_LAYERS];
  LifePoint floating_at;
} VivLifeScene;

void viv_life_scene_set (VivLifeScene *scene, const VivLifeScene *source);
void viv_life_scene_set_rule (VivLifeScene *scene, LifeRule *rule);
void viv_life_scene_set_layer (VivLifeScene *scene, VivLayer layer, LifePattern *pattern);
void viv_life_scene_clear (VivLifeScene *scene);

/* The sheet on which a layer's own coordinates apply. */
VivSheet viv_life_scene_get_sheet (const VivLifeScene *scene, VivLayer layer);

/* Reports where the pictures differ. Returns FALSE, reporting nothing, if that is everywhere. */
gboolean
viv_life_scene_compare (const VivLifeScene *a, const VivLifeScene *b, const VivDamage *damage);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivLifeScene, viv_life_scene_clear)
