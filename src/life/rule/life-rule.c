#include "life-rule.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* What the same rule on different grids has in common. */
typedef struct
{
  const LifeFamily *family;
  LifeRuleDefinition definition;
  char *digest;
} Shared;

struct LifeRule
{
  Shared *shared;
  LifeTopology topology;
  char *text;
  char *digest;
  LifeRule *base;
};

static void
shared_clear (gpointer data)
{
  Shared *shared = data;

  if (shared->family->free_data != NULL)
    shared->family->free_data (shared->definition.data);
  g_clear_pointer (&shared->definition.base, life_rule_unref);
  g_free (shared->definition.text);
  g_free (shared->digest);
}

/* Takes over @shared. */
static LifeRule *
rule_new (Shared *shared, const LifeTopology *topology)
{
  LifeRule *rule = g_atomic_rc_box_new0 (LifeRule);
  const LifeRule *base = shared->definition.base;
  g_autofree char *suffix = life_topology_to_suffix (topology);

  rule->shared = shared;
  rule->topology = *topology;
  rule->text = g_strconcat (shared->definition.text, suffix, NULL);
  rule->digest = g_strconcat (shared->digest, suffix, NULL);
  if (base != NULL)
    rule->base = rule_new (g_atomic_rc_box_acquire (base->shared), topology);
  return rule;
}

LifeRule *
life_rule_new (const LifeFamily *family, const LifeRuleDefinition *definition)
{
  g_return_val_if_fail (definition->n_states >= 2 && definition->n_states <= LIFE_MAX_STATES, NULL);
  g_return_val_if_fail (definition->range >= 1 && definition->range <= LIFE_MAX_RANGE, NULL);

  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *heading = g_strdup_printf ("%s\n%s\n", family->name, definition->text);
  Shared *shared = g_atomic_rc_box_new (Shared);

  g_checksum_update (digest, (const guchar *) heading, -1);
  if (family->add_to_digest != NULL)
    family->add_to_digest (definition->data, digest);

  *shared = (Shared){ family, *definition, g_strdup (g_checksum_get_string (digest)) };
  return rule_new (shared, &(LifeTopology){ LIFE_GRID_UNBOUNDED });
}

/* Twisted and shifted edges are defined only for the cells that touch them. */
static gboolean
check_range_on_grid (const LifeRule *rule, const LifeTopology *grid, GError **error)
{
  if (life_rule_get_range (rule) == 1 || grid->kind == LIFE_GRID_UNBOUNDED ||
      grid->kind == LIFE_GRID_PLANE ||
      (grid->kind == LIFE_GRID_TORUS && grid->shift_x == 0 && grid->shift_y == 0))
    return TRUE;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
               _ ("The rule %s looks beyond adjacent cells, so its grid can only be a plane or a "
                  "torus without a shift"),
               life_rule_get_transitions_text (rule));
  return FALSE;
}

LifeRule *
life_rule_with_topology (const LifeRule *rule, const LifeTopology *topology, GError **error)
{
  Shared *shared = rule->shared;
  LifeTopology grid = *topology;

  if (!life_topology_normalise (&grid, error) ||
      (shared->family->fit_grid != NULL &&
       !shared->family->fit_grid (shared->definition.data, &grid, error)) ||
      !check_range_on_grid (rule, &grid, error))
    return NULL;

  return rule_new (g_atomic_rc_box_acquire (shared), &grid);
}

LifeRule *
life_rule_ref (LifeRule *rule)
{
  return g_atomic_rc_box_acquire (rule);
}

static void
rule_clear (gpointer data)
{
  LifeRule *rule = data;

  g_atomic_rc_box_release_full (rule->shared, shared_clear);
  g_clear_pointer (&rule->base, life_rule_unref);
  g_free (rule->text);
  g_free (rule->digest);
}

void
life_rule_unref (LifeRule *rule)
{
  g_atomic_rc_box_release_full (rule, rule_clear);
}

gconstpointer
life_rule_get_data (const LifeRule *rule, const LifeFamily *family)
{
  return rule->shared->family == family ? rule->shared->definition.data : NULL;
}

const char *
life_rule_get_text (const LifeRule *rule)
{
  return rule->text;
}

const char *
life_rule_get_transitions_text (const LifeRule *rule)
{
  return rule->shared->definition.text;
}

const char *
life_rule_get_digest (const LifeRule *rule)
{
  return rule->digest;
}

gboolean
life_rule_equal (const LifeRule *a, const LifeRule *b)
{
  return a == b || strcmp (a->digest, b->digest) == 0;
}

gboolean
life_rule_equal_transitions (const LifeRule *a, const LifeRule *b)
{
  return strcmp (a->shared->digest, b->shared->digest) == 0;
}

const LifeTopology *
life_rule_get_topology (const LifeRule *rule)
{
  return &rule->topology;
}

LifeLattice
life_rule_get_lattice (const LifeRule *rule)
{
  return rule->shared->definition.lattice;
}

uint32_t
life_rule_get_parity_of_grid (const LifeRule *rule)
{
  return life_rule_get_lattice (rule) == LIFE_LATTICE_TRIANGULAR &&
         (rule->topology.width / 2 + rule->topology.height / 2) % 2 != 0;
}

uint32_t
life_rule_get_range (const LifeRule *rule)
{
  return rule->shared->definition.range;
}

uint32_t
life_rule_get_n_states (const LifeRule *rule)
{
  return rule->shared->definition.n_states;
}

gboolean
life_rule_is_alive (const LifeRule *rule, uint32_t state)
{
  const Shared *shared = rule->shared;

  return state != 0 && state < shared->definition.n_states &&
         (shared->family->is_alive == NULL ||
          shared->family->is_alive (shared->definition.data, (uint8_t) state));
}

gboolean
life_rule_get_colour (const LifeRule *rule, uint32_t state, LifeStateColour *colour)
{
  const Shared *shared = rule->shared;

  *colour = (LifeStateColour){ 0 };
  return state < shared->definition.n_states && shared->family->get_colour != NULL &&
         shared->family->get_colour (shared->definition.data, (uint8_t) state, colour);
}

gboolean
life_rule_get_icon (const LifeRule *rule, uint32_t state, uint32_t side, LifeIcon *icon)
{
  const Shared *shared = rule->shared;

  return state > 0 && state < shared->definition.n_states && shared->family->get_icon != NULL &&
         shared->family->get_icon (shared->definition.data, (uint8_t) state, side, icon);
}

char *
life_rule_get_state_name (const LifeRule *rule, uint32_t state)
{
  const Shared *shared = rule->shared;
  char *name = NULL;

  if (state < shared->definition.n_states && shared->family->get_state_name != NULL)
    name = shared->family->get_state_name (shared->definition.data, (uint8_t) state);

  /* Translators: a state of a cell that has no name, by its number. */
  return name != NULL ? name : g_strdup_printf (_ ("State %u"), state);
}

LifeRule *
life_rule_get_base (const LifeRule *rule)
{
  return rule->base;
}

gboolean
life_rule_check_follows_base (const LifeRule *rule, uint32_t state, GError **error)
{
  const Shared *shared = rule->shared;

  if (state >= shared->definition.n_states || shared->family->interferes == NULL ||
      !shared->family->interferes (shared->definition.data, (uint8_t) state))
    return TRUE;

  g_autofree char *name = life_rule_get_state_name (rule, state);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
               /* Translators: %s is the name of a state, such as Boundary. */
               _ ("The live cells cannot be taken alone, as cells of the kind “%s” act on them"),
               name);
  return FALSE;
}

/* The census and mazes read a table: the rule's own, or its base's. */
static char *
explain_inability (const LifeRule *rule, LifeAbility ability)
{
  const Shared *shared = rule->shared;
  const char *text = shared->definition.text;
  const char *reason = shared->family->refuse != NULL
                           ? shared->family->refuse (shared->definition.data, ability)
                           : NULL;

  if (reason != NULL)
    return g_strdup (reason);
  if (shared->family->next_state == NULL)
    return g_strdup_printf (_ ("The rule %s cannot run, as its definition is missing"), text);

  if (life_rule_get_table (rule->base != NULL ? rule->base : rule, 0) == NULL)
    switch (ability)
      {
      case LIFE_ABILITY_CENSUS:
        return g_strdup_printf (_ ("Objects cannot be told apart under the rule %s"), text);
      case LIFE_ABILITY_LIVING_MAZE:
        return g_strdup_printf (_ ("Living walls cannot follow the rule %s"), text);
      default:
        break;
      }

  if (ability == LIFE_ABILITY_LIVING_MAZE && shared->definition.alternates)
    return g_strdup_printf (
        _ ("Under the rule %s, the whole board would turn to wall at every other move."), text);
  return NULL;
}

gboolean
life_rule_can (const LifeRule *rule, LifeAbility ability, GError **error)
{
  g_autofree char *reason = explain_inability (rule, ability);

  if (reason != NULL)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED, reason);
  return reason == NULL;
}

uint8_t
life_rule_next_state (const LifeRule *rule, const LifeNeighbourhood *cells)
{
  LifeNeighbourhood placed = *cells;

  placed.at.x += life_rule_get_parity_of_grid (rule);
  return rule->shared->family->next_state (rule->shared->definition.data, &placed);
}

void
life_rule_next_row (const LifeRule *rule, const LifeNeighbourhood *first, uint32_t n, uint8_t *next)
{
  const Shared *shared = rule->shared;
  LifeNeighbourhood cells = *first;

  if (shared->family->next_row != NULL)
    shared->family->next_row (shared->definition.data, first, n, next);
  else
    for (uint32_t i = 0; i < n; i++, cells.centre++, cells.at.x++)
      next[i] = life_rule_next_state (rule, &cells);
}

const uint8_t *
life_rule_get_table (const LifeRule *rule, int64_t generation)
{
  const Shared *shared = rule->shared;

  if (shared->family->get_table == NULL)
    return NULL;
  return shared->family->get_table (shared->definition.data, generation);
}

gboolean
life_rule_alternates (const LifeRule *rule)
{
  return rule->shared->definition.alternates;
}
