/* What the parts of the placement map share while one is made. */

#pragma once

#include "life-clusters.h"
#include "life-placement.h"
#include "life-trial.h"

#define LIFE_MAX_TIMING 16
#define LIFE_MAX_JUDGED_CELLS 1024

/* A still life near the pointer is watched for this many generations past the last. */
#define LIFE_CONFIRMATION 64

/* A ship has been sent out if it is still on its course this many generations past the last. */
#define LIFE_FLIGHT 512

typedef struct
{
  const LifePlacementQuery *query;
  LifePlacementFunc found;
  gpointer data;
  const LifeMonitor *monitor;

  LifeSearch *search;
  LifeCycle *cycle; /* of the piece */
  LifePoint corner; /* where the cycle lies on the board */
  LifeRect area;    /* holds every cell of every placement, and those within two */
  LifeBackground *background;
  LifeTrial *trial;
  GHashTable *ships;    /* normalised cells to whether they are a spaceship */
  GHashTable *products; /* normalised cells to a GStrv, or NULL */
  LifeLease lease;

  /* For following ships: all of the board that can reach one, and what becomes of that with the
   * piece of the present trial. The second has no pattern until it is needed. */
  LifeBoard surroundings;
  LifeBoard future;
} LifeMapper;

static inline LifePoint
life_mapper_add (LifePoint a, LifePoint b)
{
  return (LifePoint){ a.x + b.x, a.y + b.y };
}

static inline LifeRect
life_mapper_grow (const LifeRect *rect, int64_t by)
{
  return (LifeRect){ rect->left - by, rect->top - by, rect->right + by, rect->bottom + by };
}

/* life-mapper-outcome.c. These tell of the generation that the trial has reached. */

/* Whether it is as if @cells at @corner had merely been laid over the background. */
gboolean
life_mapper_changes_nothing (const LifeMapper *self, const GArray *cells, LifePoint corner);

/* Sets the outcome, and returns the objects that have a new cell. A still life is left out. With
 * @follows, which is slow, a ship that is going to crash counts as debris. */
GArray *life_mapper_judge (LifeMapper *self, LifePlacement *placement, gboolean follows);

/* Starts the trial with the piece of @placement. */
void life_mapper_start (LifeMapper *self, const LifePlacement *placement, uint32_t generation);

/* The mapper owns the result. What would settle only later is not named, since by then it might
 * have run into the rest of the board. */
GStrv life_mapper_name_products (LifeMapper *self, GArray *cells);

/* life-mapper-still-life.c */
gboolean life_mapper_map_still_life (LifeMapper *self, GError **error);

/* life-mapper-ship.c */
gboolean life_mapper_map_ship (LifeMapper *self, GError **error);
