/* @TREE: a decision tree with a level for each neighbour, and last for the cell itself. */

#include <glib/gi18n-lib.h>

#include "life-rule-section.h"

typedef struct
{
  uint32_t n_states;
  uint32_t n_neighbours;
  uint32_t n_nodes; /* that the file announces */
  GArray *values;   /* n_states for each node; the last node is the root */
  GByteArray *levels;
} Tree;

static void
tree_free (gpointer data)
{
  Tree *tree = data;

  g_array_unref (tree->values);
  g_byte_array_unref (tree->levels);
  g_free (tree);
}

static uint8_t
descend (gconstpointer data, uint8_t centre, const uint8_t ring[LIFE_N_NEIGHBOURS])
{
  static const LifeNeighbour order[] = { LIFE_NORTH_WEST, LIFE_NORTH_EAST, LIFE_SOUTH_WEST,
                                         LIFE_SOUTH_EAST, LIFE_NORTH,      LIFE_WEST,
                                         LIFE_EAST,       LIFE_SOUTH };
  const Tree *tree = data;
  size_t node = tree->n_nodes - 1;

  for (size_t i = LIFE_N_NEIGHBOURS - tree->n_neighbours; i < LIFE_N_NEIGHBOURS; i++)
    node = g_array_index (tree->values, uint32_t, node * tree->n_states + ring[order[i]]);
  return (uint8_t) g_array_index (tree->values, uint32_t, node * tree->n_states + centre);
}

static gboolean
read_node (Tree *tree, LifeRuleSection *section, GError **error)
{
  uint32_t level = 0;

  if (tree->n_states == 0 || tree->n_neighbours == 0 || tree->n_nodes == 0)
    return life_rule_section_fail (
        section, error, LIFE_ERROR_INVALID,
        _ ("A tree must begin with num_states, num_neighbors and num_nodes"));
  if (!life_rule_section_take_count (section, 1, tree->n_neighbours + 1, &level, error))
    return FALSE;

  for (uint32_t i = 0; i < tree->n_states; i++)
    {
      int64_t value = 0;

      if (!life_rule_section_take_number (section, &value))
        return life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                       _ ("A node needs its level and %u values"), tree->n_states);
      if (level == 1 && (value < 0 || value >= tree->n_states))
        return life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                       _ ("A value at level 1 must be a state, from 0 to %u"),
                                       tree->n_states - 1);
      if (level > 1 &&
          (value < 0 || value >= tree->levels->len || tree->levels->data[value] != level - 1))
        return life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                       _ ("Each value must be an earlier node of level %u"),
                                       level - 1);

      g_array_append_vals (tree->values, &(uint32_t){ (uint32_t) value }, 1);
    }

  g_byte_array_append (tree->levels, &(uint8_t){ (uint8_t) level }, 1);
  return TRUE;
}

static gboolean
read_line (Tree *tree, LifeRuleSection *section, GError **error)
{
  if (tree->levels->len > 0)
    return read_node (tree, section, error);

  if (life_rule_section_take_setting (section, "num_states"))
    return life_rule_section_take_count (section, 2, LIFE_MAX_STATES, &tree->n_states, error);
  if (life_rule_section_take_setting (section, "num_nodes"))
    return life_rule_section_take_count (section, 1, INT32_MAX, &tree->n_nodes, error);
  if (!life_rule_section_take_setting (section, "num_neighbors"))
    return read_node (tree, section, error);

  return (life_rule_section_take_count (section, 4, 8, &tree->n_neighbours, NULL) &&
          tree->n_neighbours % 4 == 0) ||
         life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                 _ ("A tree has 4 or 8 neighbours"));
}

gboolean
life_rule_section_read_tree (LifeRuleSection *section, LifeRuleFile *file, GError **error)
{
  Tree *tree = g_new0 (Tree, 1);

  tree->values = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  tree->levels = g_byte_array_new ();
  file->transitions = tree;
  file->free_transitions = tree_free;
  file->next = descend;

  while (life_rule_section_next (section, TRUE))
    if (!read_line (tree, section, error))
      return FALSE;

  if (tree->levels->len != tree->n_nodes)
    return life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                   _ ("num_nodes is %u, but the number of nodes is %u"),
                                   tree->n_nodes, tree->levels->len);
  if (tree->n_nodes == 0 || tree->levels->data[tree->n_nodes - 1] != tree->n_neighbours + 1)
    return life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                   _ ("The tree must end with its root, at level %u"),
                                   tree->n_neighbours + 1);

  file->n_states = tree->n_states;
  file->neighbours = tree->n_neighbours == 4 ? LIFE_NEIGHBOURS_VON_NEUMANN : LIFE_NEIGHBOURS_MOORE;
  return TRUE;
}
