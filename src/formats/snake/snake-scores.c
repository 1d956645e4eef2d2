#include "snake-scores.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "snake-key-file.h"

#define VERSION 2
#define GROUP "Vivarium Snake Scores"
#define DAYS_KEY "DaysPassed"
#define SPLITS_KEY "Times"

/* The end of the year 9998: GDateTime goes little further. */
#define MAX_TIME INT64_C (253370764799)

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

SnakeScores *
snake_scores_new (void)
{
  SnakeScores *scores = g_new0 (SnakeScores, 1);

  scores->tables = g_tree_new_full (compare_names, NULL, g_free, g_free);
  scores->days_passed = g_array_new (FALSE, FALSE, sizeof (int32_t));

  return scores;
}

void
snake_scores_free (SnakeScores *scores)
{
  g_tree_unref (scores->tables);
  g_array_unref (scores->days_passed);
  g_free (scores);
}

char *
snake_scores_name_table_by_id (const SnakeSettings *settings, const char *maze_id)
{
  GString *name = g_string_new (NULL);

  if (settings->mode == SNAKE_MODE_LEVEL)
    g_string_append_printf (name, "goal-%d", settings->goal);
  else if (settings->mode == SNAKE_MODE_TIMED)
    g_string_append_printf (name, "timed-%d", settings->seconds);
  else
    g_string_append (name, "classic");

  g_string_append_printf (
      name, " %dx%d %s players-%d length-%d foods-%d%s speed-%d", settings->grid.width,
      settings->grid.height, settings->grid.wraps ? "wrapping" : "solid", settings->n_players,
      settings->start_length, settings->n_foods, settings->bonus ? " bonus" : "", settings->speed);
  if (settings->twists != 0)
    g_string_append_printf (name, " twists-%d", (int) settings->twists);
  if (settings->n_players > 1 && settings->strength != SNAKE_STRENGTH_HARD)
    g_string_append_printf (name, " strength-%d", (int) settings->strength);
  if (settings->day != 0)
    g_string_append_printf (name, " day-%d", settings->day);
  if (maze_id != NULL)
    g_string_append_printf (name, " maze-%s", maze_id);

  return g_string_free (name, FALSE);
}

char *
snake_scores_name_table (const SnakeSettings *settings, const SnakeLayout *layout)
{
  g_autofree char *maze_id = layout != NULL ? snake_layout_get_fingerprint (layout) : NULL;

  return snake_scores_name_table_by_id (settings, maze_id);
}

/* The number after @prefix in one of @words, or 0. */
static int32_t
find_number (GStrv words, const char *prefix, int32_t maximum)
{
  guint64 number = 0;

  for (; *words != NULL; words++)
    if (g_str_has_prefix (*words, prefix))
      g_ascii_string_to_unsigned (*words + strlen (prefix), 10, 0, maximum, &number, NULL);

  return (int32_t) number;
}

gboolean
snake_scores_read_name (const char *name, SnakeSettings *settings, char **maze_id)
{
  g_auto (GStrv) words = g_strsplit (name, " ", -1);
  const char *maze = strstr (name, " maze-");

  *maze_id = NULL;
  if (g_strv_length (words) < 3)
    return FALSE;

  g_auto (GStrv) sides = g_strsplit (words[1], "x", 2);

  if (g_strv_length (sides) != 2)
    return FALSE;

  *settings = (SnakeSettings){
    .grid = { find_number ((char *[]){ sides[0], NULL }, "", SNAKE_MAX_SIDE),
              find_number ((char *[]){ sides[1], NULL }, "", SNAKE_MAX_SIDE),
              g_str_equal (words[2], "wrapping") },
    .n_players = find_number (words, "players-", SNAKE_MAX_PLAYERS),
    .start_length = find_number (words, "length-", G_MAXINT32),
    .n_foods = find_number (words, "foods-", SNAKE_MAX_FOODS),
    .bonus = g_strv_contains ((const char *const *) words, "bonus"),
    .speed = find_number (words, "speed-", SNAKE_MAX_SPEED),
    .goal = find_number (words, "goal-", G_MAXINT32),
    .seconds = find_number (words, "timed-", SNAKE_MAX_SECONDS),
    .twists = find_number (words, "twists-", SNAKE_ALL_TWISTS),
    .strength = find_number (words, "strength-", SNAKE_STRENGTH_EASY),
    .day = find_number (words, "day-", SNAKE_MAX_DAY),
  };
  if (settings->goal > 0)
    settings->mode = SNAKE_MODE_LEVEL;
  else if (settings->seconds > 0)
    settings->mode = SNAKE_MODE_TIMED;
  if (!snake_settings_check (settings, NULL))
    return FALSE;

  *maze_id = maze != NULL ? g_strdup (maze + strlen (" maze-")) : NULL;

  return TRUE;
}

const SnakeScoreTable *
snake_scores_get_table (const SnakeScores *scores, const char *name)
{
  static const SnakeScoreTable empty;
  const SnakeScoreTable *table = g_tree_lookup (scores->tables, name);

  return table != NULL ? table : &empty;
}

gboolean
snake_score_beats (const SnakeScore *score, const SnakeScore *other)
{
  return score->points != other->points ? score->points > other->points
                                        : score->n_moves < other->n_moves;
}

static SnakeScoreTable *
ensure_table (SnakeScores *scores, const char *name)
{
  SnakeScoreTable *table = g_tree_lookup (scores->tables, name);

  if (table == NULL)
    {
      table = g_new0 (SnakeScoreTable, 1);
      g_tree_insert (scores->tables, g_strdup (name), table);
    }

  return table;
}

gboolean
snake_scores_add_splits (SnakeScores *scores, const char *name, const int32_t *split_ms)
{
  return snake_splits_keep_best (ensure_table (scores, name)->split_ms, split_ms);
}

gboolean
snake_splits_keep_best (int32_t *best_ms, const int32_t *split_ms)
{
  gboolean improved = FALSE;

  for (int32_t i = 0; i < SNAKE_N_SPLITS; i++)
    if (split_ms[i] > 0 && (best_ms[i] == 0 || split_ms[i] < best_ms[i]))
      {
        best_ms[i] = split_ms[i];
        improved = TRUE;
      }

  return improved;
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return *(const int32_t *) a - *(const int32_t *) b;
}

gboolean
snake_scores_has_passed_day (const SnakeScores *scores, int32_t day)
{
  return g_array_binary_search (scores->days_passed, &day, compare_days, NULL);
}

void
snake_scores_pass_day (SnakeScores *scores, int32_t day)
{
  guint index = scores->days_passed->len;

  if (snake_scores_has_passed_day (scores, day))
    return;

  while (index > 0 && g_array_index (scores->days_passed, int32_t, index - 1) > day)
    index--;
  g_array_insert_val (scores->days_passed, index, day);
}

int32_t
snake_scores_add (SnakeScores *scores, const char *name, const SnakeScore *score)
{
  SnakeScoreTable *table = ensure_table (scores, name);
  int32_t index = 0;

  while (index < table->length && !snake_score_beats (score, &table->scores[index]))
    index++;
  if (index == SNAKE_TABLE_SIZE)
    return 0;

  table->length = MIN (table->length + 1, SNAKE_TABLE_SIZE);
  for (int32_t i = table->length - 1; i > index; i--)
    table->scores[i] = table->scores[i - 1];
  table->scores[index] = *score;

  return index + 1;
}

static gboolean
write_table (gpointer name, gpointer value, gpointer file)
{
  SnakeScoreTable *table = value;

  if (table->split_ms[0] > 0)
    g_key_file_set_integer_list (file, name, SPLITS_KEY, table->split_ms, SNAKE_N_SPLITS);

  for (int32_t i = 0; i < table->length; i++)
    {
      const SnakeScore *score = &table->scores[i];
      g_autofree char *key = g_strdup_printf ("%d", i + 1);
      g_autofree char *line = g_strdup_printf (
          "%d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
          score->points, score->n_moves, score->time, score->id, score->seed);

      g_key_file_set_value (file, name, key, line);
    }

  return FALSE;
}

char *
snake_scores_serialise (const SnakeScores *scores)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, GROUP, "Version", VERSION);
  g_key_file_set_integer (file, GROUP, "LevelsPassed", scores->levels_passed);
  if (scores->days_passed->len > 0)
    g_key_file_set_integer_list (file, GROUP, DAYS_KEY,
                                 &g_array_index (scores->days_passed, int, 0),
                                 scores->days_passed->len);
  g_tree_foreach (scores->tables, write_table, file);

  return g_key_file_to_data (file, NULL, NULL);
}

/* Version 1 has no fifth word, as the seed was also the id. */
static gboolean
parse_score (const char *line, SnakeScore *score)
{
  static const guint64 limits[] = { G_MAXINT32, G_MAXINT64, MAX_TIME, G_MAXUINT64, G_MAXUINT64 };
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  const guint n_words = g_strv_length (words);
  guint64 values[G_N_ELEMENTS (limits)] = { 0 };

  if (n_words < G_N_ELEMENTS (limits) - 1 || n_words > G_N_ELEMENTS (limits))
    return FALSE;

  for (guint i = 0; i < n_words; i++)
    if (!g_ascii_string_to_unsigned (words[i], 10, 0, limits[i], &values[i], NULL))
      return FALSE;

  *score = (SnakeScore){ (int32_t) values[0], (int64_t) values[1], (int64_t) values[2], values[3],
                         values[n_words - 1] };

  return TRUE;
}

static gboolean
read_splits (GKeyFile *file, const char *name, SnakeScores *scores)
{
  gsize length = 0;
  g_autofree int *split_ms = g_key_file_get_integer_list (file, name, SPLITS_KEY, &length, NULL);

  if (length == SNAKE_N_SPLITS)
    snake_scores_add_splits (scores, name, split_ms);

  return length == SNAKE_N_SPLITS;
}

static gboolean
read_table (GKeyFile *file, const char *name, SnakeScores *scores, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, name, NULL, NULL);
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  for (size_t i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *line = g_key_file_get_value (file, name, keys[i], NULL);
      SnakeScore score;

      if (g_str_equal (keys[i], SPLITS_KEY) && read_splits (file, name, scores))
        continue;
      if (line == NULL || !parse_score (line, &score))
        return snake_key_file_reject (name, error);
      score.speed = find_number (words, "speed-", SNAKE_MAX_SPEED);
      snake_scores_add (scores, name, &score);
    }

  return TRUE;
}

static gboolean
read_days (GKeyFile *file, SnakeScores *scores, GError **error)
{
  gsize length = 0;
  g_autofree int *days = g_key_file_get_integer_list (file, GROUP, DAYS_KEY, &length, NULL);

  if (days == NULL)
    return !g_key_file_has_key (file, GROUP, DAYS_KEY, NULL) ||
           snake_key_file_reject (DAYS_KEY, error);

  for (gsize i = 0; i < length; i++)
    {
      if (days[i] < 1 || days[i] > SNAKE_MAX_DAY)
        return snake_key_file_reject (DAYS_KEY, error);
      snake_scores_pass_day (scores, days[i]);
    }

  return TRUE;
}

SnakeScores *
snake_scores_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = snake_key_file_parse (
      bytes, GROUP, VERSION, _ ("The file does not hold Snake’s scores."), error);
  g_autoptr (SnakeScores) scores = snake_scores_new ();

  if (file == NULL ||
      !snake_key_file_get_number (file, GROUP, "LevelsPassed", G_MAXINT16, &scores->levels_passed,
                                  error) ||
      !read_days (file, scores, error))
    return NULL;

  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (size_t i = 0; groups[i] != NULL; i++)
    if (!g_str_equal (groups[i], GROUP) && !read_table (file, groups[i], scores, error))
      return NULL;

  return g_steal_pointer (&scores);
}
