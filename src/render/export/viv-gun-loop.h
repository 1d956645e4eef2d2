/* A gun never repeats, since its stream grows; but what a fixed window shows of it does. */

#pragma once

#include "life-board.h"
#include "life-identity.h"

/* Room round a gun's cells for its sparks and for the start of its stream. */
LifeRect viv_gun_loop_choose_window (const LifeRect *bounds);

/* Runs @board, which is @gun, for whole periods until what @window shows repeats. If it does not,
 * or if that fails or is cancelled, it returns FALSE and leaves @board alone. The caller writes the
 * store. */
gboolean viv_gun_loop_reach (LifeBoard *board,
                             const LifeIdentity *gun,
                             const LifeRect *window,
                             const LifeMonitor *monitor);
