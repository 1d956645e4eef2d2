#include "viv-population-survey.h"

#include "life-live-cells.h"
#include "life-stepper.h"
#include "viv-job.h"

/* A gap shows if it is more than one part in this many. */
#define GRAPH_RESOLUTION 128

#define MAX_SAMPLES 2048
#define PATIENCE (INT64_C (2) * G_USEC_PER_SEC)

typedef struct
{
  VivTimeline *timeline;
  int64_t last;
  int64_t deadline;
  const LifeMonitor *monitor;
} Survey;

gboolean
viv_population_survey_is_needed (const VivPopulationHistory *history)
{
  size_t n_samples;
  const VivPopulationSample *samples = viv_population_history_get_samples (history, &n_samples);

  for (size_t i = 1; i < n_samples; i++)
    if (samples[i].generation - samples[i - 1].generation >
        (samples[n_samples - 1].generation - samples[0].generation) / GRAPH_RESOLUTION + 1)
      return TRUE;
  return FALSE;
}

static void
free_survey (gpointer data)
{
  Survey *survey = data;

  viv_timeline_unref (survey->timeline);
  g_free (survey);
}

static gboolean
is_worth_going_on (double fraction, gpointer data)
{
  const Survey *survey = data;

  return g_get_monotonic_time () < survey->deadline &&
         life_monitor_report (survey->monitor, fraction, NULL);
}

/* The timeline's checkpoints are in another writer's store, so this replays the edits. */
static gboolean
follow (VivTimeline *timeline,
        LifeStepper *stepper,
        LifeBoard *board,
        int64_t target,
        const LifeMonitor *monitor)
{
  while (life_store_check (life_pattern_get_store (board->pattern), NULL))
    {
      const VivTimeline *next = viv_timeline_find_next_era (timeline, board->generation);
      const int64_t edited_at = next != NULL ? viv_timeline_get_generation (next) : INT64_MAX;

      if (!life_stepper_advance (stepper, board,
                                 (uint64_t) (MIN (target, edited_at) - board->generation), monitor,
                                 NULL))
        return FALSE;
      if (edited_at > target)
        return TRUE;
      viv_edit_apply (viv_timeline_get_edit (next), board);
    }
  return FALSE;
}

static gpointer
run_survey (const LifeBoard *unused, gpointer input, const LifeMonitor *monitor, GError **error)
{
  Survey *survey = input;
  const LifeMonitor patience = { is_worth_going_on, survey };
  const int64_t first = viv_timeline_get_start (survey->timeline)->generation;
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);
  g_auto (LifeBoard) board = { 0 };
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (VivPopulationSample));
  int64_t stride = 1;

  /* HashLife is at its best with powers of two. */
  while ((survey->last - first) / stride > MAX_SAMPLES)
    stride *= 2;
  survey->deadline = g_get_monotonic_time () + PATIENCE;
  survey->monitor = monitor;
  life_board_set (&board, viv_timeline_get_start (survey->timeline));
  life_board_take_pattern (&board, life_pattern_copy_to (board.pattern, store));

  for (int64_t target = first; target < survey->last && is_worth_going_on (0, survey);
       target += stride)
    {
      VivPopulationSample sample = { target };

      if (!follow (survey->timeline, stepper, &board, target, &patience))
        break;

      sample.population = life_board_count_live_cells (&board);
      g_array_append_val (samples, sample);
    }
  return samples;
}

void
viv_population_survey_async (VivTimeline *timeline,
                             int64_t last,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  const Survey survey = { viv_timeline_ref (timeline), last };

  viv_job_run_async (&(VivJob){ run_survey, (GDestroyNotify) g_array_unref,
                                .input = g_memdup2 (&survey, sizeof survey),
                                .free_input = free_survey },
                     cancellable, callback, data);
}
