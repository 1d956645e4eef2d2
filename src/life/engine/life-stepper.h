/* A stepper advances boards with one engine, and holds what the engine keeps between calls. */

#pragma once

#include "life-board.h"
#include "life-engine.h"

typedef struct LifeStepper LifeStepper;

/* Cheap: caches and threads come with the work. @n_threads is 0 for one on each core. */
LifeStepper *life_stepper_new (const LifeEngine *engine, uint32_t n_threads);
void life_stepper_free (LifeStepper *stepper);

/* Advances @board in place. The caller is the writer of its store, which may be collected. Going on
 * from the last result is faster than starting afresh, but any board may follow any other.
 * After a failure or a cancellation, @board is the last generation that was completed. Cells off
 * the grid, or in states that the rule lacks, count as dead. */
gboolean life_stepper_advance (LifeStepper *stepper,
                               LifeBoard *board,
                               uint64_t generations,
                               const LifeMonitor *monitor,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeStepper, life_stepper_free)
