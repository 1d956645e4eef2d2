#include "life-family-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

void
life_rule_file_free (LifeRuleFile *file)
{
  g_clear_pointer (&file->cache, life_transition_cache_free);
  if (file->transitions != NULL)
    file->free_transitions (file->transitions);
  for (size_t i = 0; i < LIFE_MAX_STATES; i++)
    g_free (file->state_names[i]);
  for (size_t i = 0; i < LIFE_N_ICON_SIDES; i++)
    g_free (file->icons[i].pixels);
  g_free (file->name);
  g_free (file->text);
  g_free (file->origin);
  g_free (file->remark);
  g_free (file);
}

static uint8_t
next_state (gconstpointer data, const LifeNeighbourhood *cells)
{
  return life_transition_cache_next_state (((const LifeRuleFile *) data)->cache, cells);
}

static void
next_row (gconstpointer data, const LifeNeighbourhood *first, uint32_t n, uint8_t *next)
{
  life_transition_cache_next_row (((const LifeRuleFile *) data)->cache, first, n, next);
}

static void
add_to_digest (gconstpointer data, GChecksum *digest)
{
  g_checksum_update (digest, (const guchar *) ((const LifeRuleFile *) data)->text, -1);
}

/* As in Golly, states with no colour run from red to yellow. Two states take the theme's. */
static gboolean
get_colour (gconstpointer data, uint8_t state, LifeStateColour *colour)
{
  const LifeRuleFile *file = data;

  if (file->has_colour[state])
    colour->from = file->colours[state];
  else if (state > 0 && file->n_states > 2)
    *colour = (LifeStateColour){ 0xff0000, 0xffff00, (state - 1.0) / (file->n_states - 2) };
  else
    return FALSE;
  return TRUE;
}

static char *
get_state_name (gconstpointer data, uint8_t state)
{
  return g_strdup (((const LifeRuleFile *) data)->state_names[state]);
}

static gboolean
get_icon (gconstpointer data, uint8_t state, uint32_t side, LifeIcon *icon)
{
  static const LifeIconShape triangles[] = { LIFE_ICON_LOWER_TRIANGLE, LIFE_ICON_UPPER_TRIANGLE,
                                             LIFE_ICON_BOTH_TRIANGLES };
  const LifeRuleFile *file = data;
  const LifeIconStrip *strip = NULL;

  for (size_t i = 0; i < LIFE_N_ICON_SIDES; i++)
    if (file->icons[i].n_icons > 0 && (strip == NULL || strip->side < side))
      strip = &file->icons[i];

  if (strip != NULL)
    {
      const size_t area = (size_t) strip->side * strip->side;

      *icon = (LifeIcon){ strip->side, strip->tinted };
      memcpy (icon->pixels, strip->pixels + (MIN (state, strip->n_icons) - 1) * area,
              area * sizeof *icon->pixels);
    }
  else if (file->icon_shape == LIFE_ICON_BOTH_TRIANGLES)
    life_icon_draw (icon, triangles[MIN (state, G_N_ELEMENTS (triangles)) - 1], side);
  else if (file->icon_shape != LIFE_ICON_NONE)
    life_icon_draw (icon, file->icon_shape, side);
  else
    return FALSE;
  return TRUE;
}

static const char *
refuse (gconstpointer data, LifeAbility ability)
{
  const LifeRuleFile *file = data;

  if (file->next (file->transitions, 0, (uint8_t[LIFE_N_NEIGHBOURS]){ 0 }) == 0)
    return NULL;
  return _ ("This rule cannot run, as it gives birth in empty space");
}

static const LifeFamily file_family = {
  .name = "Rule file",
  .free_data = (GDestroyNotify) life_rule_file_free,
  .next_state = next_state,
  .next_row = next_row,
  .add_to_digest = add_to_digest,
  .get_colour = get_colour,
  .get_state_name = get_state_name,
  .get_icon = get_icon,
  .refuse = refuse,
};

LifeRule *
life_rule_new_from_file (LifeRuleFile *file)
{
  const gboolean hexagonal = file->neighbours == LIFE_NEIGHBOURS_HEXAGONAL;

  file->cache = life_transition_cache_new (file->neighbours, file->next, file->transitions);
  return life_rule_new (&file_family,
                        &(LifeRuleDefinition){
                            .text = g_strdup (file->name),
                            .n_states = file->n_states,
                            .range = 1,
                            .lattice = hexagonal ? LIFE_LATTICE_HEXAGONAL : LIFE_LATTICE_SQUARE,
                            .data = file,
                        });
}

const LifeRuleFile *
life_rule_get_file (const LifeRule *rule)
{
  return life_rule_get_data (rule, &file_family);
}

/* The number of states is unknown, so a gradient would not tell the first few apart. */
static gboolean
get_stand_in_colour (gconstpointer data, uint8_t state, LifeStateColour *colour)
{
  static const uint32_t colours[] = { 0x3584e4, 0xe01b24, 0xe5a50a, 0x2ec27e, 0x9141ac, 0xff7800,
                                      0x2190a4, 0xd56199, 0x986a44, 0x6f8396, 0x8ab42d };

  if (state > 0)
    colour->from = colours[(state - 1U) % G_N_ELEMENTS (colours)];
  return state > 0;
}

static const LifeFamily missing_family = { .name = "Missing", .get_colour = get_stand_in_colour };

LifeRule *
life_rule_new_missing (const char *name)
{
  char *text = g_strdup (name);

  return life_rule_new (
      &missing_family,
      &(LifeRuleDefinition){ .text = text, .n_states = LIFE_MAX_STATES, .range = 1, .data = text });
}

gboolean
life_rule_is_missing (const LifeRule *rule)
{
  return life_rule_get_data (rule, &missing_family) != NULL;
}
