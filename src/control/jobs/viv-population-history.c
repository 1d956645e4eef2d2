#include "viv-population-history.h"

#include <inttypes.h>

/* Each keeps two samples, so thinning frees about half of the history. */
#define N_BUCKETS (VIV_POPULATION_HISTORY_CAPACITY / 4)

struct VivPopulationHistory
{
  size_t n_samples;
  VivPopulationSample samples[VIV_POPULATION_HISTORY_CAPACITY];
};

VivPopulationHistory *
viv_population_history_new (void)
{
  return g_new0 (VivPopulationHistory, 1);
}

void
viv_population_history_free (VivPopulationHistory *history)
{
  g_free (history);
}

/* Keeps the first and last samples, and the lowest and highest in each span of generations. */
static void
thin (VivPopulationHistory *history)
{
  VivPopulationSample *samples = history->samples;
  const size_t last = history->n_samples - 1;
  const int64_t origin = samples[0].generation;
  const int64_t span = (samples[last].generation - origin) / N_BUCKETS + 1;
  size_t n_kept = 1;

  for (size_t i = 1; i < last;)
    {
      const int64_t bucket = (samples[i].generation - origin) / span;
      size_t lowest = i;
      size_t highest = i;

      for (; i < last && (samples[i].generation - origin) / span == bucket; i++)
        {
          if (samples[i].population < samples[lowest].population)
            lowest = i;
          if (samples[i].population > samples[highest].population)
            highest = i;
        }

      samples[n_kept++] = samples[MIN (lowest, highest)];
      if (lowest != highest)
        samples[n_kept++] = samples[MAX (lowest, highest)];
    }

  samples[n_kept++] = samples[last];
  history->n_samples = n_kept;
}

static size_t
count_before (const VivPopulationHistory *history, int64_t generation)
{
  size_t low = 0;
  size_t high = history->n_samples;

  while (low < high)
    {
      const size_t middle = low + (high - low) / 2;

      if (history->samples[middle].generation < generation)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

void
viv_population_history_record (VivPopulationHistory *history,
                               int64_t generation,
                               LifeCount population)
{
  size_t index;

  if (history->n_samples == VIV_POPULATION_HISTORY_CAPACITY)
    thin (history);

  index = count_before (history, generation);
  if (index == history->n_samples || history->samples[index].generation != generation)
    {
      for (size_t i = history->n_samples; i > index; i--)
        history->samples[i] = history->samples[i - 1];
      history->n_samples++;
    }
  history->samples[index] = (VivPopulationSample){ generation, population };
}

void
viv_population_history_forget (VivPopulationHistory *history, int64_t generation)
{
  history->n_samples = count_before (history, generation);
}

const VivPopulationSample *
viv_population_history_get_samples (const VivPopulationHistory *history, size_t *n_samples)
{
  *n_samples = history->n_samples;
  return history->samples;
}

size_t
viv_population_history_find (const VivPopulationHistory *history, int64_t generation)
{
  g_return_val_if_fail (history->n_samples > 0, 0);

  const size_t after = MIN (count_before (history, generation), history->n_samples - 1);

  if (after > 0 && generation - history->samples[after - 1].generation <
                       history->samples[after].generation - generation)
    return after - 1;
  return after;
}

GBytes *
viv_population_history_to_csv (const VivPopulationHistory *history)
{
  GString *csv = g_string_new ("generation,population\n");

  for (size_t i = 0; i < history->n_samples; i++)
    {
      g_autofree char *population = life_count_to_string (history->samples[i].population);

      g_string_append_printf (csv, "%" PRId64 ",%s\n", history->samples[i].generation, population);
    }
  return g_string_free_to_bytes (csv);
}
