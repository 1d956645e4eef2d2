#include "config.h"

#include "viv-snake-speaker.h"

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

struct VivSnakeSpeaker
{
  pa_glib_mainloop *loop;
  pa_context *context;
  pa_stream *upload;
  GBytes *samples;        /* of the upload */
  VivSnakeSound n_cached; /* they go up one at a time, in order */
};

static void upload_next (VivSnakeSpeaker *self);

static char *
name_sound (VivSnakeSound sound)
{
  return g_strdup_printf (APP_ID ".snake-%u", sound);
}

static void
drop_upload (VivSnakeSpeaker *self)
{
  if (self->upload != NULL)
    pa_stream_set_state_callback (self->upload, NULL, NULL);
  g_clear_pointer (&self->upload, pa_stream_unref);
  g_clear_pointer (&self->samples, g_bytes_unref);
}

static void
on_upload_changed (pa_stream *stream, void *data)
{
  VivSnakeSpeaker *self = data;

  if (pa_stream_get_state (stream) == PA_STREAM_READY)
    {
      pa_stream_write (stream, g_bytes_get_data (self->samples, NULL),
                       g_bytes_get_size (self->samples), NULL, 0, PA_SEEK_RELATIVE);
      pa_stream_finish_upload (stream);
    }
  else if (pa_stream_get_state (stream) == PA_STREAM_TERMINATED)
    {
      self->n_cached++;
      upload_next (self);
    }
}

static void
upload_next (VivSnakeSpeaker *self)
{
  static const pa_sample_spec format = { PA_SAMPLE_S16NE, VIV_SNAKE_SOUND_RATE, 1 };
  g_autofree char *name = name_sound (self->n_cached);

  drop_upload (self);
  if (self->n_cached == VIV_SNAKE_N_SOUNDS)
    return;

  self->upload = pa_stream_new (self->context, name, &format, NULL);
  if (self->upload == NULL)
    return;

  self->samples = viv_snake_synthesise (self->n_cached);
  pa_stream_set_state_callback (self->upload, on_upload_changed, self);
  pa_stream_connect_upload (self->upload, g_bytes_get_size (self->samples));
}

static void
on_context_changed (pa_context *context, void *data)
{
  if (pa_context_get_state (context) == PA_CONTEXT_READY)
    upload_next (data);
}

static void
disconnect (VivSnakeSpeaker *self)
{
  drop_upload (self);
  self->n_cached = 0;
  if (self->context != NULL)
    pa_context_disconnect (self->context);
  g_clear_pointer (&self->context, pa_context_unref);
}

VivSnakeSpeaker *
viv_snake_speaker_new (void)
{
  VivSnakeSpeaker *self = g_new0 (VivSnakeSpeaker, 1);

  self->loop = pa_glib_mainloop_new (NULL);

  return self;
}

void
viv_snake_speaker_free (VivSnakeSpeaker *self)
{
  disconnect (self);
  pa_glib_mainloop_free (self->loop);
  g_free (self);
}

void
viv_snake_speaker_connect (VivSnakeSpeaker *self)
{
  if (self->context != NULL && PA_CONTEXT_IS_GOOD (pa_context_get_state (self->context)))
    return;

  disconnect (self);
  self->context = pa_context_new (pa_glib_mainloop_get_api (self->loop), "Vivarium");
  if (self->context == NULL)
    return;

  pa_context_set_state_callback (self->context, on_context_changed, self);
  pa_context_connect (self->context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL);
}

void
viv_snake_speaker_play (VivSnakeSpeaker *self, VivSnakeSound sound)
{
  if (sound >= self->n_cached)
    return;

  g_autofree char *name = name_sound (sound);
  pa_proplist *properties = pa_proplist_new ();

  /* A cached sound would otherwise count as an alert, and have the alerts' volume. */
  pa_proplist_sets (properties, PA_PROP_MEDIA_ROLE, "game");
  pa_proplist_sets (properties, PA_PROP_APPLICATION_ID, APP_ID);

  pa_operation *operation = pa_context_play_sample_with_proplist (
      self->context, name, NULL, PA_VOLUME_INVALID, properties, NULL, NULL);

  g_clear_pointer (&operation, pa_operation_unref);
  pa_proplist_free (properties);
}
