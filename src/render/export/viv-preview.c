#include "viv-preview.h"

#include <string.h>

#include "viv-frames.h"

#define MAX_WIDTH 700
#define MAX_HEIGHT 480
#define MAX_PIXELS_IN_ALL 16000000
#define N_CHANNELS 3

/* Averages each square of @factor × @factor pixels. */
typedef struct
{
  const VivScene *scene;
  const LifeMonitor *monitor;
  uint32_t factor;
  uint32_t width;
  uint32_t *sums; /* of the row of squares under way */
  uint8_t *pixels;
} Reducer;

static uint32_t
divide_up (uint32_t dividend, uint32_t divisor)
{
  return (dividend + divisor - 1) / divisor;
}

static gboolean
add_row (const uint32_t *inks, uint32_t y, gpointer data, GError **error)
{
  const Reducer *self = data;
  const VivScene *scene = self->scene;
  const uint32_t n_rows = y % self->factor + 1;

  for (uint32_t x = 0; x < scene->width; x++)
    for (uint32_t channel = 0; channel < N_CHANNELS; channel++)
      self->sums[x / self->factor * N_CHANNELS + channel] +=
          viv_scene_get_colour (scene, inks[x]) >> (16 - 8 * channel) & 0xff;
  if (n_rows < self->factor && y + 1 < scene->height)
    return TRUE;

  uint8_t *row = &self->pixels[(size_t) (y / self->factor) * self->width * N_CHANNELS];

  for (uint32_t x = 0, i = 0; x < scene->width; x += self->factor)
    for (uint32_t channel = 0; channel < N_CHANNELS; channel++, i++)
      row[i] = (uint8_t) (self->sums[i] / (n_rows * MIN (self->factor, scene->width - x)));
  memset (self->sums, 0, sizeof *self->sums * self->width * N_CHANNELS);
  return life_monitor_report (self->monitor, VIV_FRAMES_SHARE, error);
}

static gboolean
record_still (VivFrames *frames,
              const LifeBoard *board,
              const VivExportOptions *options,
              GError **error)
{
  const LifeRect area = viv_scene_choose_area (board, options);

  frames->frames = g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  g_ptr_array_add (frames->frames, life_pattern_ref (board->pattern));
  return viv_scene_init (&frames->scene, board->rule, &area, options, &viv_image_limits, error);
}

VivPreview *
viv_preview_new (const LifeBoard *board,
                 VivExportFormat format,
                 const VivExportOptions *options,
                 const LifeMonitor *monitor,
                 GError **error)
{
  g_auto (VivFrames) frames = { 0 };

  if (format == VIV_EXPORT_GIF ? !viv_frames_record (&frames, board, options, monitor, error)
                               : !record_still (&frames, board, options, error))
    return NULL;

  g_autoptr (VivIcons) icons =
      viv_scene_take_up_icons (&frames.scene, board->rule, &options->palette);
  const VivScene *scene = &frames.scene;
  const uint32_t factor =
      MAX (divide_up (scene->width, MAX_WIDTH), divide_up (scene->height, MAX_HEIGHT));
  g_autoptr (VivPreview) self = g_new (VivPreview, 1);

  *self = (VivPreview){
    .width = scene->width,
    .height = scene->height,
    .cell_size = scene->cell_size,
    .n_frames = frames.frames->len,
    .delay = frames.delay,
    .loops = frames.loops,
    .image_width = divide_up (scene->width, factor),
    .image_height = divide_up (scene->height, factor),
    .images = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
  };

  const size_t n_pixels = (size_t) self->image_width * self->image_height;
  const uint32_t n_images = (uint32_t) MIN (self->n_frames, MAX_PIXELS_IN_ALL / n_pixels);
  g_autofree uint32_t *sums = g_new0 (uint32_t, (size_t) self->image_width * N_CHANNELS);

  for (uint32_t i = 0; i < n_images; i++)
    {
      const uint32_t frame = i * self->n_frames / n_images;
      Reducer reducer = { scene,  monitor,
                          factor, self->image_width,
                          sums,   g_malloc (n_pixels * N_CHANNELS) };

      g_ptr_array_add (self->images, g_bytes_new_take (reducer.pixels, n_pixels * N_CHANNELS));
      if (!viv_scene_paint (scene, frames.frames->pdata[frame], viv_frames_get_pan (&frames, frame),
                            add_row, &reducer, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
viv_preview_free (VivPreview *preview)
{
  g_ptr_array_unref (preview->images);
  g_free (preview);
}
