/* Spaceships, oscillators and still lifes that each repeat by themselves, and so have a past. */

#pragma once

#include "life-board.h"

#define LIFE_MAX_FORMATION_CELLS 20000

/* Gives the cells of @board as they are @generations later, or earlier if that is negative, had
 * each object been alone. The result is in the board's store, which the caller writes. @met is set
 * if the objects, run together, would not get from the one time to the other.
 *
 * Fails with LIFE_ERROR_INVALID if some of the cells do not repeat. */
LifePattern *life_formation_shift (const LifeBoard *board,
                                   int64_t generations,
                                   gboolean *met,
                                   const LifeMonitor *monitor,
                                   GError **error);

/* The line that a spaceship follows. */
typedef struct
{
  LifePoint cell; /* near the ship, so that doubles are exact enough anywhere on the plane */
  double x;       /* from there to the ship's middle, averaged over a period */
  double y;
  LifePoint displacement;
  uint64_t period;
} LifeLane;

/* A LifeLane for each spaceship, in reading order. Only reads @board. It gives up sooner than
 * life_formation_shift() does, and then fails as that does. */
GArray *
life_formation_find_lanes (const LifeBoard *board, const LifeMonitor *monitor, GError **error);

typedef enum
{
  LIFE_COURSE_SAME,     /* @generations is how far the second ship is ahead */
  LIFE_COURSE_OPPOSITE, /* how long until they are level; negative if they have been */
  LIFE_COURSE_CROSSING, /* how much sooner the second is at the crossing; no @lanes */
} LifeCourse;

typedef struct
{
  LifeCourse course;
  double lanes; /* to the first ship's right; for diagonal ships, in half diagonals */
  double generations;
} LifeLaneOffset;

LifeLaneOffset life_lane_compare (const LifeLane *first, const LifeLane *second);
