/* Where a board's cells are going to be. */

#pragma once

#include "life-board.h"

#define LIFE_MAX_LOOK_AHEAD 1000

/* All are in a store of their own. Start from { 0 }. */
typedef struct
{
  LifePattern *trail;   /* in state 1, each cell that is alive at any time, first and last too */
  LifePattern *remains; /* the live cells of the last generation */
  LifePattern *lost;    /* the still lifes and oscillators of the first that do not survive */
} LifeLookAhead;

/* The cells that can affect @area within @generations. */
LifeRect
life_look_ahead_find_cone (const LifeRule *rule, const LifeRect *area, uint32_t generations);

/* Only reads @board, so any thread may call it. The results are cut to @area, or whole if that is
 * NULL. Cells too far away to reach @area in time are not read, so pass the part on show. */
gboolean life_look_ahead (const LifeBoard *board,
                          uint32_t generations,
                          const LifeRect *area,
                          LifeLookAhead *result,
                          const LifeMonitor *monitor,
                          GError **error);

void life_look_ahead_clear (LifeLookAhead *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeLookAhead, life_look_ahead_clear)
