/* Players on different versions must get the same game, so nothing here that picks one may change.
 */

#include "config.h"

#include "viv-daily.h"

#include <glib/gi18n-lib.h>

#include "snake-random.h"
#include "snake-record.h"
#include "viv-mazes.h"

#define N_DAILY_MAZES 17
#define SPEED 8
#define LEAST_GOAL 15
#define MOST_GOAL 25

/* Coprime to the number of mazes, so that each comes once before any comes again. */
#define MAZE_STRIDE 7

static const SnakeTwists twists[] = {
  SNAKE_TWIST_PORTALS,     SNAKE_TWIST_GROWING_WALLS, SNAKE_TWIST_POISON,
  SNAKE_TWIST_MOVING_FOOD, SNAKE_TWIST_LIFE,
};

int32_t
viv_daily_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (now), g_date_time_get_month (now),
                  g_date_time_get_year (now));

  return (int32_t) g_date_get_julian (&date);
}

int32_t
viv_daily_get_maze (int32_t day)
{
  return day % N_DAILY_MAZES * MAZE_STRIDE % N_DAILY_MAZES;
}

VivSnakeSetup
viv_daily_make_setup (int32_t day)
{
  const int32_t n_twists = G_N_ELEMENTS (twists);
  SnakeRandom random = { (uint64_t) day };
  VivSnakeSetup setup = { snake_settings_get_plain (0, 0), .has_seed = TRUE };
  SnakeSettings *settings = &setup.settings;

  setup.seed = snake_random_next (&random);
  setup.layout = viv_mazes_load (viv_daily_get_maze (day), &settings->grid);
  settings->mode = SNAKE_MODE_LEVEL;
  settings->bonus = TRUE;
  settings->speed = SPEED;
  settings->day = day;
  settings->goal = LEAST_GOAL + snake_random_below (&random, MOST_GOAL - LEAST_GOAL + 1);

  /* A still maze gets two twists. A living one gets one, and has Life already. */
  const int32_t first = snake_random_below (&random, n_twists - 1);
  const int32_t second = (first + 1 + snake_random_below (&random, n_twists - 1)) % n_twists;

  settings->twists = twists[first] | (setup.layout->rule == NULL ? twists[second] : 0);

  return setup;
}

VivDailyResult
viv_daily_get_result (const SnakeScores *scores, int32_t day)
{
  g_auto (VivSnakeSetup) setup = viv_daily_make_setup (day);
  g_autoptr (SnakeRecord) record = snake_record_new (scores, &setup.settings, setup.layout);
  VivDailyResult result = { day, snake_scores_has_passed_day (scores, day) };
  int32_t previous = 0;
  int32_t run = 0;

  if (record->scores->len > 0)
    result.best = g_array_index (record->scores, SnakeScore, 0);

  for (guint i = 0; i < scores->days_passed->len; i++)
    {
      const int32_t passed = g_array_index (scores->days_passed, int32_t, i);

      run = passed == previous + 1 ? run + 1 : 1;
      previous = passed;
      result.best_streak = MAX (result.best_streak, run);
      if (passed == day || passed == day - 1)
        result.streak = run;
    }

  return result;
}

char *
viv_daily_describe_result (const VivDailyResult *result)
{
  g_auto (VivSnakeSetup) setup = viv_daily_make_setup (result->day);
  const int32_t points = result->best.points;
  const int32_t n_moves = (int32_t) result->best.n_moves;
  GString *text = g_string_new (NULL);
  GDate date = { 0 };

  g_date_set_julian (&date, result->day);

  g_autofree char *day = g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date),
                                          g_date_get_month (&date), g_date_get_day (&date));

  /* Translators: %s is a date, such as 2027-01-31. */
  g_string_append_printf (text, _ ("Vivarium Daily Snake %s"), day);
  g_string_append_printf (text, "\n%s", viv_mazes_get_name (viv_daily_get_maze (result->day)));
  for (size_t i = 0; i < G_N_ELEMENTS (twists); i++)
    if (setup.settings.twists & twists[i])
      g_string_append_printf (text, " · %s", snake_twist_get_name (twists[i]));

  g_string_append_printf (text, "\n%s", result->passed ? _ ("Passed") : _ ("Not passed yet"));
  if (points > 0)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%d point", "%d points", points), points);
      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%d move", "%d moves", n_moves), n_moves);
    }
  if (result->streak > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("Streak: %d day", "Streak: %d days", result->streak),
                              result->streak);
    }

  return g_string_free (text, FALSE);
}
