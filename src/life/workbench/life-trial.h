/* Runs a background with a piece added, and works only where that makes a difference. */

#pragma once

#include "life-background.h"
#include "life-cells.h"

/* The field reaches this much further than a piece's influence can. */
#define LIFE_TRIAL_MARGIN 8

typedef struct LifeTrial LifeTrial;

/* @rule has two states and a table, and does not alternate. @background outlives the trial. */
LifeTrial *life_trial_new (const LifeBackground *background, const LifeRule *rule);
void life_trial_free (LifeTrial *trial);

/* Begins again, with @cells added at @corner in @generation, where none of them is alive. */
void
life_trial_start (LifeTrial *trial, const GArray *cells, LifePoint corner, uint32_t generation);

/* Runs on to a generation that the background has. The functions below tell of that one. */
void life_trial_advance (LifeTrial *trial, uint32_t target);
uint32_t life_trial_get_generation (const LifeTrial *trial);

/* Whether each of @cells, moved to @corner, is alive or dead as its state says. */
gboolean life_trial_matches (const LifeTrial *trial, const GArray *cells, LifePoint corner);

/* The cells that are alive only in the trial, and only in the background. */
void life_trial_count (const LifeTrial *trial, uint64_t *gained, uint64_t *lost);

/* The live cells in and about the difference: in state 2 if gained, and otherwise 1. */
GArray *life_trial_list_cells (const LifeTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTrial, life_trial_free)
