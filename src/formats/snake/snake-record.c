#include "snake-record.h"

static SnakeRecord *
new_empty_record (const SnakeSettings *settings, char *maze_id)
{
  SnakeRecord *record = g_new (SnakeRecord, 1);

  *record = (SnakeRecord){ *settings, maze_id, g_array_new (FALSE, FALSE, sizeof (SnakeScore)) };

  return record;
}

void
snake_record_free (SnakeRecord *record)
{
  g_array_unref (record->scores);
  g_free (record->maze_id);
  g_free (record->maze_name);
  g_free (record);
}

/* Of equal scores, the older comes first. */
static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const SnakeScore *first = a;
  const SnakeScore *second = b;
  const int order = snake_score_beats (second, first) - snake_score_beats (first, second);

  return order != 0 ? order : (first->time > second->time) - (first->time < second->time);
}

static void
add_table (SnakeRecord *record, const SnakeScoreTable *table)
{
  if (table->length == 0)
    return;

  g_array_append_vals (record->scores, table->scores, table->length);
  g_array_sort (record->scores, compare_scores);
  snake_splits_keep_best (record->split_ms, table->split_ms);
  record->settings.speed = g_array_index (record->scores, SnakeScore, 0).speed;
}

/* What the tables of one record have in common. */
static char *
name_kind (SnakeSettings settings, const char *maze_id)
{
  settings.speed = 0;

  return snake_scores_name_table_by_id (&settings, maze_id);
}

/* From each kind's name to its record, which the caller must free. */
static GHashTable *
gather (const SnakeScores *scores)
{
  GHashTable *kinds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (GTreeNode *node = g_tree_node_first (scores->tables); node != NULL;
       node = g_tree_node_next (node))
    {
      const SnakeScoreTable *table = g_tree_node_value (node);
      g_autofree char *maze_id = NULL;
      SnakeSettings settings;

      if (table->length == 0 ||
          !snake_scores_read_name (g_tree_node_key (node), &settings, &maze_id))
        continue;

      g_autofree char *kind = name_kind (settings, maze_id);

      if (!g_hash_table_contains (kinds, kind))
        g_hash_table_insert (kinds, g_strdup (kind),
                             new_empty_record (&settings, g_steal_pointer (&maze_id)));
      add_table (g_hash_table_lookup (kinds, kind), table);
    }

  return kinds;
}

SnakeRecord *
snake_record_new (const SnakeScores *scores,
                  const SnakeSettings *settings,
                  const SnakeLayout *layout)
{
  SnakeRecord *record =
      new_empty_record (settings, layout != NULL ? snake_layout_get_fingerprint (layout) : NULL);
  SnakeSettings each = *settings;

  for (each.speed = SNAKE_MIN_SPEED; each.speed <= SNAKE_MAX_SPEED; each.speed++)
    {
      g_autofree char *name = snake_scores_name_table_by_id (&each, record->maze_id);

      add_table (record, snake_scores_get_table (scores, name));
    }

  return record;
}

static int64_t
get_latest_time (const SnakeRecord *record)
{
  int64_t latest = 0;

  for (guint i = 0; i < record->scores->len; i++)
    latest = MAX (latest, g_array_index (record->scores, SnakeScore, i).time);

  return latest;
}

static int
compare_records (gconstpointer a, gconstpointer b)
{
  const int64_t first = get_latest_time (*(SnakeRecord *const *) a);
  const int64_t second = get_latest_time (*(SnakeRecord *const *) b);

  return (first < second) - (first > second);
}

GPtrArray *
snake_record_list (const SnakeScores *scores)
{
  g_autoptr (GHashTable) kinds = gather (scores);
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) snake_record_free);
  GHashTableIter iter;
  gpointer record = NULL;

  g_hash_table_iter_init (&iter, kinds);
  while (g_hash_table_iter_next (&iter, NULL, &record))
    g_ptr_array_add (records, record);
  g_ptr_array_sort (records, compare_records);

  return records;
}
