/* The choice between tiles and HashLife. */

#pragma once

#include "life-hashlife.h"
#include "life-tiles.h"

/* What has been learnt about the work at hand. Start from { 0 }. Times are in microseconds. */
typedef struct
{
  gboolean on_hashlife;
  double tiles_pace; /* the time of a generation on tiles: measured, or else a guess */
  double trend;      /* its change in each generation */
  int64_t paced_at;  /* the generation that it was measured around */
  double n_tiles;    /* when they were last counted */
  int64_t counted_at;
  double hashlife_pace; /* in its last step, until tiles have been measured against that */
  double spent;         /* on both */
  double stint;         /* on this one, since the last switch */
  double credit;        /* the time that HashLife may yet lose against tiles */
  double next_check;    /* the length of the stint at which the other stepper is thought of again */
} LifeAuto;

void life_auto_advance (LifeAuto *self, LifeTiles *tiles, LifeHashlife *hashlife, LifeRun *run);
