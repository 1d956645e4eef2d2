/* The placement map: where a still life takes part in what happens and comes out whole, and what a
 * spaceship leaves on each lane and timing. */

#pragma once

#include "life-board.h"
#include "life-cells.h"

#define LIFE_MAX_PLACEMENT_GENERATIONS 10000
#define LIFE_MAX_PIECE_SIDE 256

typedef enum
{
  LIFE_OUTCOME_CLEAN, /* no cell is left that would not have been there */
  LIFE_OUTCOME_SHIP,  /* a spaceship is among those that are */
  LIFE_OUTCOME_OTHER,
  LIFE_N_OUTCOMES,
} LifeOutcome;

typedef struct
{
  GArray *cells;        /* the piece, turned or in another phase; normalised */
  LifePoint corner;     /* its top left */
  uint64_t distance;    /* from where the piece is held, in no particular unit */
  LifeCount population; /* at the end, if the whole board was mapped */

  LifeOutcome outcome;
  uint64_t debris; /* new cells that belong neither to the piece nor to a spaceship */

  /* Of a spaceship alone. */
  gboolean is_ship;
  int32_t lane;
  int32_t timing; /* generations ahead of the ship as it is held */
  GStrv products; /* an apgcode for each new object, sorted; NULL if they have not settled */
} LifePlacement;

/* @placement is lent for the call. */
typedef void (*LifePlacementFunc) (const LifePlacement *placement, gpointer data);

typedef struct
{
  LifeBoard board;
  LifePattern *piece;
  const LifeRule *piece_rule; /* that its states are meant for; NULL for the board's */
  uint32_t generations;

  /* The piece's origin is held at @at. A still life's centre is tried from @reach cells before that
   * to just under @reach after it, and a ship on as many lanes to each side. */
  LifePoint at;
  int32_t reach; /* 0 for everywhere, which takes only a still life and gives no outcomes */
} LifePlacementQuery;

/* Only reads the patterns, so any thread may call it. Calls @found for each placement that starts
 * with no live cell within two of its own, and makes the last generation differ from the board and
 * the piece run apart; the nearest first. A still life must also be whole: in just that
 * generation if the whole board is mapped, and otherwise both shortly before and after it. Of the
 * timings on a lane that leave the same objects, only the nearest is given.
 *
 * Fails with LIFE_ERROR_INVALID if the piece is of neither kind, and with LIFE_ERROR_UNSUPPORTED
 * under a rule or on a grid that cannot be mapped. */
gboolean life_placement_map (const LifePlacementQuery *query,
                             LifePlacementFunc found,
                             gpointer data,
                             const LifeMonitor *monitor,
                             GError **error);

/* The cell that life_rect_centre() gives for its bounds. */
LifePoint life_placement_get_centre (const LifePlacement *placement);

/* The best first: what has settled, then by least debris, then a ship before none, then by
 * distance. */
int life_placement_compare (const LifePlacement *a, const LifePlacement *b);

LifePlacement *life_placement_copy (const LifePlacement *placement);
void life_placement_free (LifePlacement *placement);
