/* The plain stepper, which the others are tested against. */

#pragma once

#include "life-run.h"

typedef struct LifeIncremental LifeIncremental;

LifeIncremental *life_incremental_new (void);
void life_incremental_free (LifeIncremental *self);

void life_incremental_advance (LifeIncremental *self, LifeRun *run);
