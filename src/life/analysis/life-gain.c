#include "life-gain.h"

#include <string.h>

#include "life-apgcode.h"
#include "life-cells.h"
#include "life-separate.h"

static void
clear_emission (gpointer data)
{
  g_free (((LifeEmission *) data)->apgcode);
}

static int
compare_emissions (gconstpointer a, gconstpointer b)
{
  const LifeEmission *first = a;
  const LifeEmission *second = b;

  if (first->count != second->count)
    return first->count > second->count ? -1 : 1;
  return strcmp (first->apgcode, second->apgcode);
}

static gboolean
count_group (LifeSearch *search, const LifeCycle *group, int64_t count, GArray *emissions)
{
  g_autoptr (GPtrArray) parts = life_cycle_separate (search, group);

  for (guint i = 0; parts != NULL && i < parts->len; i++)
    {
      life_cells_normalise (parts->pdata[i]);

      g_autoptr (LifeCycle) cycle =
          life_cycle_find_shape (search, parts->pdata[i], group->generation, group->period);
      g_autofree char *apgcode = cycle != NULL ? life_cycle_to_apgcode (search, cycle) : NULL;
      guint row = 0;

      if (apgcode == NULL)
        return FALSE;

      while (row < emissions->len &&
             !g_str_equal (g_array_index (emissions, LifeEmission, row).apgcode, apgcode))
        row++;
      if (row == emissions->len)
        g_array_append_vals (
            emissions, &(LifeEmission){ g_steal_pointer (&apgcode), life_cycle_get_kind (cycle) },
            1);
      g_array_index (emissions, LifeEmission, row).count += count;
    }
  return parts != NULL;
}

GArray *
life_gain_count (LifeSearch *search, const LifeAsh *before, const LifeAsh *after)
{
  g_autoptr (GArray) emissions = g_array_new (FALSE, FALSE, sizeof (LifeEmission));
  g_autoptr (GHashTable) gains = g_hash_table_new (NULL, NULL);
  const LifeAsh *ashes[] = { before, after };
  GHashTableIter iter;
  gpointer group;
  gpointer gain;

  g_array_set_clear_func (emissions, clear_emission);

  /* Groups of one shape share a cycle, and most are on both sides. */
  for (size_t side = 0; side < G_N_ELEMENTS (ashes); side++)
    for (guint i = 0; i < ashes[side]->objects->len; i++)
      {
        group = g_array_index (ashes[side]->objects, LifeObject, i).cycle;
        g_hash_table_insert (gains, group,
                             GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (gains, group)) +
                                              (side == 0 ? -1 : 1)));
      }

  g_hash_table_iter_init (&iter, gains);
  while (g_hash_table_iter_next (&iter, &group, &gain))
    if (gain != NULL && !count_group (search, group, GPOINTER_TO_INT (gain), emissions))
      return NULL;

  g_array_sort (emissions, compare_emissions);
  while (emissions->len > 0 &&
         g_array_index (emissions, LifeEmission, emissions->len - 1).count == 0)
    g_array_remove_index (emissions, emissions->len - 1);

  return emissions->len > 0 && g_array_index (emissions, LifeEmission, emissions->len - 1).count > 0
             ? g_steal_pointer (&emissions)
             : NULL;
}
