/* A gun never repeats, since its stream grows; but what a fixed window shows of it does. */

#pragma once

#include "life-board.h"

/* Room round a gun's cells for its sparks and for the start of its stream. */
LifeRect viv_gun_loop_choose_window (const LifeRect *bounds);

/* If @board is a gun, runs it until its stream fills @window, and returns the period. Otherwise, or
 * if that fails or is cancelled, it returns 0 and leaves @board alone. The caller writes the store.
 */
uint32_t viv_gun_loop_find (LifeBoard *board, const LifeRect *window, const LifeMonitor *monitor);
