/* Operations on whole patterns. Each returns a new reference in the store of its first argument,
 * which the caller writes; see life-store.h for failure. Cost follows the distinct nodes touched.
 *
 * A mask is a pattern in which only "state 0 or not" matters. */

#pragma once

#include "life-pattern.h"

typedef enum
{
  LIFE_COMBINE_OR,       /* b where b is alive, else a */
  LIFE_COMBINE_AND,      /* a where b is alive */
  LIFE_COMBINE_SUBTRACT, /* a where b is dead */
  LIFE_COMBINE_XOR,      /* whichever is alive, where only one is */
  LIFE_COMBINE_UNLIKE,   /* a where b is in another state */
} LifeCombine;

/* The eight symmetries of the square, as seen with y downward. */
typedef enum
{
  LIFE_TRANSFORM_IDENTITY,
  LIFE_TRANSFORM_CLOCKWISE,
  LIFE_TRANSFORM_HALF_TURN,
  LIFE_TRANSFORM_ANTICLOCKWISE,
  LIFE_TRANSFORM_FLIP_X, /* left to right */
  LIFE_TRANSFORM_FLIP_Y, /* top to bottom */
  LIFE_TRANSFORM_TRANSPOSE,
  LIFE_TRANSFORM_ANTITRANSPOSE,
  LIFE_N_TRANSFORMS,
} LifeTransform;

typedef enum
{
  LIFE_SYMMETRY_NONE,
  LIFE_SYMMETRY_MIRROR_X, /* left and right alike */
  LIFE_SYMMETRY_MIRROR_Y,
  LIFE_SYMMETRY_MIRROR_BOTH,
  LIFE_SYMMETRY_ROTATE_2,
  LIFE_SYMMETRY_ROTATE_4,
  LIFE_SYMMETRY_FULL,
} LifeSymmetry;

/* @b may be in any store. */
LifePattern *life_pattern_combine (LifePattern *a, LifeCombine how, LifePattern *b);

LifePattern *life_pattern_clip (LifePattern *pattern, const LifeRect *area);

/* The cells of @area alone, in @store. The caller writes that, and only reads @pattern. */
LifePattern *
life_pattern_copy_area (const LifePattern *pattern, const LifeRect *area, LifeStore *store);

LifePattern *life_pattern_translate (LifePattern *pattern, int64_t dx, int64_t dy);

/* Every live cell of @mask in @state, which is not 0. */
LifePattern *life_pattern_recolour (LifePattern *mask, uint8_t state);

/* Without the cells whose state is @n_states or more. */
LifePattern *life_pattern_limit_states (LifePattern *pattern, uint32_t n_states);

/* Each cell in the state that @states, of 256 entries, gives for its own. State 0 stays. */
LifePattern *life_pattern_map_states (LifePattern *pattern, const uint8_t *states);

/* Turns or flips about the centre of @frame. Where that falls between cells, the rounding is such
 * that four turns, or a turn and its reverse, each about the last one's frame, change nothing. */
LifePattern *
life_pattern_transform (LifePattern *pattern, LifeTransform transform, const LifeRect *frame);

/* Where life_pattern_transform() puts @frame itself. Returns FALSE if that is out of range. */
gboolean life_rect_transform (const LifeRect *frame, LifeTransform transform, LifeRect *result);

/* The pattern together with its images about the centre of @frame. Its own cells keep their states.
 * Where a quarter turn would land between cells, the centre moves half a cell up or left. */
LifePattern *
life_pattern_symmetrise (LifePattern *pattern, LifeSymmetry symmetry, const LifeRect *frame);
