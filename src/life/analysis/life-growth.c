/* The population of a gun or puffer gains the same in each period. That suggests periods, and
 * life-drift.c suggests displacements. Both are only guesses: the population of a pseudo-period gun
 * may repeat sooner than its cells, and a sawtooth grows evenly for ages. life-wake.c decides. */

#include "life-growth.h"

#include "life-drift.h"
#include "life-edit.h"
#include "life-wake.h"

/* Generations between samples. It is the period of the common ships. */
#define STRIDE 4

/* A period is suggested once it fits this many samples. */
#define LEAST_RUN 24
#define MAX_GUESSES 8

/* Until this age a large gun's growth may be hidden by the swings of its population. */
#define YOUTH 32768

/* Sampling keeps HashLife from leaping, so a long run is sampled only at its end. */
#define MAX_SAMPLES 16384
#define MAX_SAMPLED_CELLS 200000000
#define MAX_POPULATION 1000000

gboolean
life_growth_is_likely (LifeGrowth *growth, const LifeSearch *search, const LifeBoard *board)
{
  const LifeCount population = life_pattern_get_population (board->pattern);
  const gboolean is_rising =
      population > growth->earlier[0] && growth->earlier[0] > growth->earlier[1];

  growth->earlier[1] = growth->earlier[0];
  growth->earlier[0] = population;
  if (search->ground.topology.kind != LIFE_GRID_UNBOUNDED || population == 0 ||
      population > MAX_POPULATION)
    return FALSE;
  return is_rising || (board->generation - search->start.generation < YOUTH &&
                       4 * population >= 3 * life_pattern_get_population (search->start.pattern));
}

static void
add_sample (LifeGrowth *growth, const LifeBoard *board)
{
  const int64_t population =
      (int64_t) MIN (life_pattern_get_population (board->pattern), G_MAXINT32);

  g_array_append_val (growth->populations, population);
  growth->sampled = board->generation;
}

/* For how many of the last samples the gain over @lag samples was as it had been the time before.
 */
static guint
measure_run (const GArray *populations, guint lag, guint limit)
{
  const int64_t *samples = (const int64_t *) populations->data;
  guint run = 0;

  for (guint i = populations->len - 1; i >= 2 * lag && run < limit; i--, run++)
    if (samples[i] <= samples[i - lag] ||
        samples[i] - samples[i - lag] != samples[i - lag] - samples[i - 2 * lag])
      break;
  return run;
}

/* The cells that are neither still nor blinking. NULL if the search stopped. */
static LifePattern *
find_activity (LifeSearch *search, const LifeBoard *board)
{
  g_auto (LifeBoard) later = { 0 };

  life_board_set (&later, board);
  if (!life_search_advance (search, search->board_stepper, &later, 2))
    return NULL;
  return life_pattern_combine (board->pattern, LIFE_COMBINE_XOR, later.pattern);
}

static gboolean
try_periods (LifeGrowth *growth, LifeSearch *search, const LifeBoard *board)
{
  const GArray *populations = growth->populations;
  g_autoptr (LifePattern) activity = NULL;
  g_auto (LifeBoard) later = { 0 };
  guint n_guesses = 0;

  life_board_set (&later, board);
  for (guint lag = 1; 2 * lag + LEAST_RUN <= populations->len && n_guesses < MAX_GUESSES; lag++)
    {
      LifePoint drifts[LIFE_MAX_DRIFTS];

      if (measure_run (populations, lag, LEAST_RUN) < LEAST_RUN)
        continue;
      if (n_guesses++ == 0)
        activity = find_activity (search, board);
      life_search_advance (search, search->board_stepper, &later,
                           (uint64_t) (board->generation - later.generation) +
                               (uint64_t) lag * STRIDE);

      g_autoptr (LifePattern) later_activity = find_activity (search, &later);

      if (activity == NULL || later_activity == NULL)
        return FALSE;

      const guint n_drifts = life_drift_guess (activity, later_activity, drifts);

      for (guint i = 0; i < n_drifts; i++)
        {
          g_autoptr (LifeWake) wake = life_wake_find (search, board, &later, drifts[i]);

          if (wake == NULL)
            continue;

          /* The guess was right, so no other will do better. */
          if (!life_wake_confirm (search, wake, &growth->identity))
            return FALSE;

          const int64_t regular = measure_run (populations, lag, G_MAXUINT) + 2 * lag - 1;

          growth->identity.generation = board->generation - regular * STRIDE;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
life_growth_watch (LifeGrowth *growth, LifeSearch *search, LifeBoard *board, uint64_t generations)
{
  const LifeCount population = life_pattern_get_population (board->pattern);
  const uint64_t n_samples =
      MIN (generations / STRIDE, MIN (MAX_SAMPLES, MAX_SAMPLED_CELLS / (uint64_t) population));

  if (!life_search_advance (search, search->board_stepper, board, generations - n_samples * STRIDE))
    return FALSE;

  if (growth->populations == NULL)
    growth->populations = g_array_new (FALSE, FALSE, sizeof (int64_t));
  if (growth->populations->len == 0 || growth->sampled != board->generation)
    {
      g_array_set_size (growth->populations, 0);
      add_sample (growth, board);
    }

  for (uint64_t i = 0; i < n_samples; i++)
    {
      if (!life_search_advance (search, search->board_stepper, board, STRIDE))
        return FALSE;
      add_sample (growth, board);
    }
  return !try_periods (growth, search, board) && life_search_go_on (search);
}

gboolean
life_growth_take_identity (LifeGrowth *growth, LifeIdentity *identity)
{
  if (!life_identity_grows (&growth->identity))
    return FALSE;

  *identity = growth->identity;
  growth->identity = (LifeIdentity){ LIFE_KIND_UNKNOWN };
  return TRUE;
}

void
life_growth_clear (LifeGrowth *growth)
{
  life_identity_clear (&growth->identity);
  g_clear_pointer (&growth->populations, g_array_unref);
}
