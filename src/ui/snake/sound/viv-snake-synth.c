#include "viv-snake-synth.h"

#include <math.h>

#define MAX_NOTES 7
#define VOLUME 0.22

/* In seconds: long enough not to click. */
#define ATTACK 0.002

typedef struct
{
  double start; /* in seconds */
  double length;
  double pitch; /* a MIDI note: 69 is 440 Hz */
  double slide; /* semitones, over the length */
  double noise; /* from 0, a pure tone, to 1 */
} Note;

/* Each ends with a note of no length. */
static const Note tunes[VIV_SNAKE_N_SOUNDS][MAX_NOTES + 1] = {
  [VIV_SNAKE_SOUND_BITE] = { { 0, 0.09, 72, 2 } },
  [VIV_SNAKE_SOUND_BITE + 1] = { { 0, 0.09, 74, 2 } },
  [VIV_SNAKE_SOUND_BITE + 2] = { { 0, 0.09, 76, 2 } },
  [VIV_SNAKE_SOUND_BITE + 3] = { { 0, 0.09, 79, 2 } },
  [VIV_SNAKE_SOUND_BITE + 4] = { { 0, 0.09, 81, 2 } },
  [VIV_SNAKE_SOUND_BONUS] = { { 0, 0.1, 88 }, { 0.055, 0.1, 91 }, { 0.11, 0.22, 96 } },
  [VIV_SNAKE_SOUND_POISON] = { { 0, 0.24, 62, -7 }, { 0, 0.24, 61, -7 } },
  [VIV_SNAKE_SOUND_COUNT] = { { 0, 0.12, 69 } },
  [VIV_SNAKE_SOUND_GO] = { { 0, 0.28, 81 } },
  [VIV_SNAKE_SOUND_CRASH] = { { 0, 0.42, 50, -14 }, { 0, 0.16, 50, 0, 1 } },
  [VIV_SNAKE_SOUND_WIN] = { { 0, 0.16, 72 },
                            { 0.11, 0.16, 76 },
                            { 0.22, 0.16, 79 },
                            { 0.33, 0.2, 84 },
                            { 0.5, 0.12, 79 },
                            { 0.61, 0.5, 84 },
                            { 0.61, 0.5, 76 } },
};

static size_t
count_samples (double seconds)
{
  return (size_t) (seconds * VIV_SNAKE_SOUND_RATE);
}

/* A sine with a little of its third harmonic, which sounds like a soft square wave. */
static void
add_note (int16_t *samples, const Note *note, GRand *random)
{
  const size_t n_samples = count_samples (note->length);
  const double slide = exp2 (note->slide / 12 / (double) n_samples);
  double step = 2 * G_PI * 440 * exp2 ((note->pitch - 69) / 12) / VIV_SNAKE_SOUND_RATE;
  double phase = 0;
  double hiss = 0;

  for (size_t i = 0; i < n_samples; i++)
    {
      const double left = 1 - (double) i / (double) n_samples;
      const double level = MIN ((double) i / (ATTACK * VIV_SNAKE_SOUND_RATE), 1) * left * left;
      const double tone = sin (phase) + 0.22 * sin (3 * phase);

      hiss += 0.25 * (g_rand_double_range (random, -2, 2) - hiss);
      samples[i] = (int16_t) (samples[i] +
                              INT16_MAX * VOLUME * level * (tone + note->noise * (hiss - tone)));
      phase += step;
      step *= slide;
    }
}

GBytes *
viv_snake_synthesise (VivSnakeSound sound)
{
  g_return_val_if_fail (sound < VIV_SNAKE_N_SOUNDS, NULL);

  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  size_t n_samples = 0;

  for (const Note *note = tunes[sound]; note->length > 0; note++)
    n_samples = MAX (n_samples, count_samples (note->start) + count_samples (note->length));

  int16_t *samples = g_new0 (int16_t, n_samples);

  for (const Note *note = tunes[sound]; note->length > 0; note++)
    add_note (samples + count_samples (note->start), note, random);

  return g_bytes_new_take (samples, n_samples * sizeof *samples);
}
