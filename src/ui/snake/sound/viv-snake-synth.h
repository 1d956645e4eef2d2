/* Snake's sounds, each computed from a few notes. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* Samples a second. */
#define VIV_SNAKE_SOUND_RATE 44100

/* Eating climbs a scale, a step for each food on the way to a bonus. */
#define VIV_SNAKE_N_BITES 5

typedef enum
{
  VIV_SNAKE_SOUND_BITE, /* the lowest of them */
  VIV_SNAKE_SOUND_BONUS = VIV_SNAKE_N_BITES,
  VIV_SNAKE_SOUND_POISON,
  VIV_SNAKE_SOUND_COUNT,
  VIV_SNAKE_SOUND_GO,
  VIV_SNAKE_SOUND_CRASH,
  VIV_SNAKE_SOUND_WIN,
  VIV_SNAKE_N_SOUNDS,
} VivSnakeSound;

/* One channel of int16_t. The sound begins with the first sample. */
GBytes *viv_snake_synthesise (VivSnakeSound sound);
