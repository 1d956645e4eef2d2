/* Population against generation, in bounded memory. When it is full it is thinned evenly, keeping
 * the peaks and troughs. Every sample is one that was recorded, never an average. */

#pragma once

#include "life-basics.h"

#define VIV_POPULATION_HISTORY_CAPACITY 8192

typedef struct
{
  int64_t generation;
  LifeCount population;
} VivPopulationSample;

typedef struct VivPopulationHistory VivPopulationHistory;

VivPopulationHistory *viv_population_history_new (void);
void viv_population_history_free (VivPopulationHistory *history);

/* Drops the samples of @generation and later. */
void viv_population_history_forget (VivPopulationHistory *history, int64_t generation);

/* Adds a sample, or replaces the one of that generation. Adding at the end is fastest. */
void viv_population_history_record (VivPopulationHistory *history,
                                    int64_t generation,
                                    LifeCount population);

/* In order of generation. The history owns them, until it next changes. */
const VivPopulationSample *viv_population_history_get_samples (const VivPopulationHistory *history,
                                                               size_t *n_samples);

/* The index of the sample nearest to @generation. The history is not empty. */
size_t viv_population_history_find (const VivPopulationHistory *history, int64_t generation);

/* The header "generation,population", then a line for each sample. */
GBytes *viv_population_history_to_csv (const VivPopulationHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivPopulationHistory, viv_population_history_free)
