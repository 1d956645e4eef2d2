/* What a pattern has been found to be. */

#pragma once

#include "life-basics.h"
#include "life-emission.h"

/* Start from { 0 }. */
typedef struct
{
  LifeKind kind;

  /* Of still lifes, oscillators and spaceships, and the first two of guns and puffers. */
  uint64_t period;
  LifePoint displacement; /* in one period */
  double heat;            /* the mean number of cells that change in a generation */
  char *apgcode;

  /* Of the rest: the board's generation when it died, settled or was given up on, and the number
   * of cells that it had then. A gun or puffer has only the generation, by which it grows evenly.
   */
  int64_t generation;
  LifeCount population;

  GArray *emissions; /* of a gun or puffer: LifeEmission, the commonest first; empty for a wick */
  int64_t horizon;   /* unless it is unknown: from this generation on it does nothing new */
} LifeIdentity;

void life_identity_clear (LifeIdentity *identity);

/* Whether it is a still life, an oscillator or a spaceship. */
gboolean life_identity_is_periodic (const LifeIdentity *identity);

/* Whether it is a gun or a puffer; and whether it is a puffer that leaves nothing but ships. */
gboolean life_identity_grows (const LifeIdentity *identity);
gboolean life_identity_is_rake (const LifeIdentity *identity);

gboolean life_identity_moves (const LifeIdentity *identity);

/* The speed of one that moves: "c/4 diagonal", "2c/5 orthogonal", "(2,1)c/6 oblique". The first is
 * in English, and the second translated. Free with g_free(). */
char *life_identity_format_speed (const LifeIdentity *identity);
char *life_identity_describe_speed (const LifeIdentity *identity);

/* What one that grows emits in a period: "4 xs4_33, 1 xq4_153", or "wick". Free with g_free(). */
char *life_identity_format_emissions (const LifeIdentity *identity);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeIdentity, life_identity_clear)
