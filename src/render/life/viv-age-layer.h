/* What the units in view remember of the frames that were shown: how long each has been alive, or
 * whether it ever was. It is the size of the view, so its cost does not depend on the pattern. */

#pragma once

#include "viv-damage.h"
#include "viv-sampler.h"

#define VIV_MAX_AGE 24

typedef enum
{
  VIV_COLOURING_PLAIN,
  VIV_COLOURING_AGE,    /* a unit holds the frames that it has been alive, up to VIV_MAX_AGE */
  VIV_COLOURING_TRAILS, /* a unit holds 1 once it has been alive */
} VivColouring;

/* Start from { 0 }. */
typedef struct
{
  VivColouring colouring;
  VivSheet sheet;
  cairo_rectangle_int_t units;
  uint8_t *values; /* row by row */
  int64_t generation;
  LifePattern *pattern; /* the last that was sampled */
} VivAgeLayer;

/* Forgets everything. The caller redraws. */
void viv_age_layer_reset (VivAgeLayer *layer, VivColouring colouring);

/* Takes in a frame, for the area of @damage, and reports what that changes. */
void viv_age_layer_update (VivAgeLayer *layer,
                           VivSampler *sampler,
                           const VivSheet *sheet,
                           LifePattern *pattern,
                           int64_t generation,
                           const VivDamage *damage);

/* Like viv_sampler_sample(). */
uint8_t *viv_age_layer_sample (const VivAgeLayer *layer, const cairo_rectangle_int_t *units);
