/* Tells what a pattern is, by running it. */

#pragma once

#include "life-board.h"
#include "life-effort.h"
#include "life-identity.h"

/* A few seconds. */
#define LIFE_IDENTIFY_EFFORT ((LifeEffort){ 1000000, 3 * G_USEC_PER_SEC, g_get_monotonic_time })

/* Only reads @board, so any thread may call it. Running out of effort or memory is no error, but
 * LIFE_KIND_UNKNOWN. Fails with LIFE_ERROR_UNSUPPORTED if the rule does not allow it. */
gboolean life_identify (const LifeBoard *board,
                        LifeEffort effort,
                        LifeIdentity *identity,
                        const LifeMonitor *monitor,
                        GError **error);
