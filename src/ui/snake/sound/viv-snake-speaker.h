/* Plays Snake's sounds through PulseAudio, or PipeWire in its place. They are put in the server's
 * cache beforehand, so that playing one is a single message. No call waits for the server, and
 * without one there is silence. */

#pragma once

#include "viv-snake-synth.h"

typedef struct VivSnakeSpeaker VivSnakeSpeaker;

VivSnakeSpeaker *viv_snake_speaker_new (void);
void viv_snake_speaker_free (VivSnakeSpeaker *self);

/* Begins to connect, unless it is connected or on its way. */
void viv_snake_speaker_connect (VivSnakeSpeaker *self);

/* A sound that cannot be played now is dropped, not played late. */
void viv_snake_speaker_play (VivSnakeSpeaker *self, VivSnakeSound sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivSnakeSpeaker, viv_snake_speaker_free)
