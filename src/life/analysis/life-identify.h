/* Tells what a pattern is, by running it. */

#pragma once

#include "life-board.h"
#include "life-effort.h"
#include "life-kind.h"

/* Start from { 0 }. */
typedef struct
{
  LifeKind kind;

  /* Of still lifes, oscillators and spaceships; otherwise zero. */
  uint64_t period;
  LifePoint displacement; /* in one period */
  double heat;            /* the mean number of cells that change in a generation */
  char *apgcode;

  /* Of the rest: the board's generation when it died, settled or was given up on, and the number
   * of cells that it had then. */
  int64_t generation;
  LifeCount population;
} LifeIdentity;

/* A few seconds. */
#define LIFE_IDENTIFY_EFFORT ((LifeEffort){ 1000000, 3 * G_USEC_PER_SEC, g_get_monotonic_time })

/* Only reads @board, so any thread may call it. Running out of effort or memory is no error, but
 * LIFE_KIND_UNKNOWN. Fails with LIFE_ERROR_UNSUPPORTED if the rule does not allow it. */
gboolean life_identify (const LifeBoard *board,
                        LifeEffort effort,
                        LifeIdentity *identity,
                        const LifeMonitor *monitor,
                        GError **error);

void life_identity_clear (LifeIdentity *identity);

/* Whether it is a still life, an oscillator or a spaceship. */
gboolean life_identity_is_periodic (const LifeIdentity *identity);

/* A spaceship's speed: "c/4 diagonal", "2c/5 orthogonal", "(2,1)c/6 oblique". The first is in
 * English, and the second translated. Free with g_free(). */
char *life_identity_format_speed (const LifeIdentity *identity);
char *life_identity_describe_speed (const LifeIdentity *identity);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeIdentity, life_identity_clear)
