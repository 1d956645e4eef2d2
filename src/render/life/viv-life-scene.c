#include "viv-life-scene.h"

#include <string.h>

#include "viv-bold.h"

void
viv_life_scene_set (VivLifeScene *scene, const VivLifeScene *source)
{
  scene->sheet = source->sheet;
  scene->palette = source->palette;
  scene->border_width = source->border_width;
  scene->thickness = source->thickness;
  scene->floating_at = source->floating_at;
  viv_life_scene_set_rule (scene, source->rule);
  for (VivLayer layer = 0; layer < VIV_N_LAYERS; layer++)
    viv_life_scene_set_layer (scene, layer, source->layers[layer]);
}

void
viv_life_scene_set_rule (VivLifeScene *scene, LifeRule *rule)
{
  g_autoptr (LifeRule) old = scene->rule;

  scene->rule = rule ? life_rule_ref (rule) : NULL;
}

void
viv_life_scene_set_layer (VivLifeScene *scene, VivLayer layer, LifePattern *pattern)
{
  g_autoptr (LifePattern) old = scene->layers[layer];

  scene->layers[layer] = pattern ? life_pattern_ref (pattern) : NULL;
}

void
viv_life_scene_clear (VivLifeScene *scene)
{
  viv_life_scene_set (scene, &(VivLifeScene){ 0 });
}

VivSheet
viv_life_scene_get_sheet (const VivLifeScene *scene, VivLayer layer)
{
  return layer == VIV_LAYER_FLOATING ? viv_sheet_offset (&scene->sheet, scene->floating_at)
                                     : scene->sheet;
}

gboolean
viv_life_scene_compare (const VivLifeScene *a, const VivLifeScene *b, const VivDamage *damage)
{
  if (!viv_sheet_equal (&a->sheet, &b->sheet) || a->border_width != b->border_width ||
      a->thickness != b->thickness || a->rule != b->rule ||
      memcmp (&a->palette, &b->palette, sizeof a->palette) != 0)
    return FALSE;

  for (VivLayer layer = 0; layer < VIV_N_LAYERS; layer++)
    {
      const VivSheet sheet_a = viv_life_scene_get_sheet (a, layer);
      const VivSheet sheet_b = viv_life_scene_get_sheet (b, layer);

      /* An outline, a bold unit and the side of a hexagon all depend on a neighbour. */
      const int32_t margin =
          layer == VIV_LAYER_SELECTION || viv_bold_applies (&sheet_a) || sheet_a.hexagonal ? 1 : 0;

      if (viv_sheet_equal (&sheet_a, &sheet_b))
        viv_damage_compare (damage, &sheet_a, a->layers[layer], b->layers[layer], margin);
      else
        {
          viv_damage_compare (damage, &sheet_a, a->layers[layer], NULL, margin);
          viv_damage_compare (damage, &sheet_b, NULL, b->layers[layer], margin);
        }
    }

  return TRUE;
}
