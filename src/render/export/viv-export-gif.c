#include "config.h"

#include <glib/gi18n-lib.h>

#include "viv-frames.h"

#if HAVE_GIF

#include <gif_lib.h>
#include <string.h>

#include "viv-gif-colours.h"

typedef struct
{
  const VivFrames *frames;
  GifFileType *file;
  VivGifColours *colours;
  uint8_t *pixels;  /* of the latest frame */
  LifeRect changed; /* from the frame before; inside out if nothing has */
} Encoder;

static int
append (GifFileType *file, const GifByteType *data, int length)
{
  g_byte_array_append (file->UserData, data, length);
  return length;
}

static gboolean
check (gboolean done, int code, GError **error)
{
  if (!done)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY, _ ("The picture could not be made: %s"),
                 GifErrorString (code) != NULL ? GifErrorString (code) : "");
  return done;
}

static gboolean
put_header (Encoder *self)
{
  static const GifByteType for_ever[] = { 1, 0, 0 };
  static const char looping[] = "NETSCAPE2.0";
  const VivScene *scene = &self->frames->scene;
  const VivGifColours *table = self->colours;
  int depth = GifBitSize ((int) table->n_colours);
  GifColorType colours[VIV_GIF_MAX_COLOURS] = { 0 };
  ColorMapObject map = { .ColorCount = 1 << depth, .BitsPerPixel = depth, .Colors = colours };

  for (uint32_t i = 0; i < table->n_colours; i++)
    {
      VivColour colour = table->colours[i];

      colours[i] = (GifColorType){ colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff };
    }

  EGifSetGifVersion (self->file, true);
  return EGifPutScreenDesc (self->file, (int) scene->width, (int) scene->height, 8, 0, &map) &&
         EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock (self->file, (int) strlen (looping), looping) &&
         EGifPutExtensionBlock (self->file, sizeof for_ever, for_ever) &&
         EGifPutExtensionTrailer (self->file);
}

static gboolean
note_colours (const uint32_t *inks, uint32_t y, gpointer data, GError **error)
{
  const Encoder *self = data;

  for (uint32_t x = 0; x < self->frames->scene.width; x++)
    viv_gif_colours_add (self->colours, inks[x]);
  return TRUE;
}

static gboolean
update_row (const uint32_t *inks, uint32_t y, gpointer data, GError **error)
{
  Encoder *self = data;
  uint32_t width = self->frames->scene.width;
  uint8_t *pixels = &self->pixels[(size_t) y * width];
  LifeRect changed = self->changed;

  for (uint32_t x = 0; x < width; x++)
    if (pixels[x] != viv_gif_colours_find (self->colours, inks[x]))
      {
        pixels[x] = viv_gif_colours_find (self->colours, inks[x]);
        changed = (LifeRect){ MIN (changed.left, x), MIN (changed.top, y), MAX (changed.right, x),
                              MAX (changed.bottom, y) };
      }
  self->changed = changed;
  return TRUE;
}

/* Only what has changed is written, over the frame before. */
static gboolean
put_frame (Encoder *self, uint32_t frame)
{
  const VivFrames *frames = self->frames;
  const VivScene *scene = &frames->scene;
  GraphicsControlBlock control = {
    .DisposalMode = DISPOSE_DO_NOT,
    .DelayTime = (int) frames->delay,
    .TransparentColor = NO_TRANSPARENT_COLOR,
  };
  GifByteType extension[4];
  LifeRect *part = &self->changed;

  *part = frame == 0 ? (LifeRect){ 0, 0, scene->width - 1, scene->height - 1 }
                     : (LifeRect){ scene->width, scene->height, -1, -1 };
  viv_scene_paint (scene, g_ptr_array_index (frames->frames, frame),
                   viv_frames_get_pan (frames, frame), update_row, self, NULL);
  if (part->right < 0)
    *part = (LifeRect){ 0 };

  int width = (int) life_rect_width (part);
  gboolean done = EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE,
                                    (int) EGifGCBToExtension (&control, extension), extension) &&
                  EGifPutImageDesc (self->file, (int) part->left, (int) part->top, width,
                                    (int) life_rect_height (part), false, NULL);

  for (int64_t y = part->top; done && y <= part->bottom; y++)
    done = EGifPutLine (self->file, &self->pixels[y * scene->width + part->left], width);
  return done;
}

static gboolean
put_frames (Encoder *self, const LifeMonitor *monitor, GError **error)
{
  uint32_t n_frames = self->frames->frames->len;
  gboolean done = put_header (self);

  for (uint32_t frame = 0; done && frame < n_frames; frame++)
    {
      if (!life_monitor_report (
              monitor, VIV_FRAMES_SHARE + (1 - VIV_FRAMES_SHARE) * frame / n_frames, error))
        return FALSE;
      done = put_frame (self, frame);
    }
  return check (done, self->file->Error, error);
}

GBytes *
viv_export_gif (const LifeBoard *board,
                const VivExportOptions *options,
                const LifeMonitor *monitor,
                GError **error)
{
  g_auto (VivFrames) frames = { 0 };

  if (!viv_frames_record (&frames, board, options, monitor, error))
    return NULL;

  g_autoptr (GByteArray) array = g_byte_array_new ();
  g_autofree uint8_t *pixels = g_new0 (uint8_t, (size_t) frames.scene.width * frames.scene.height);
  g_autoptr (VivIcons) icons =
      viv_scene_take_up_icons (&frames.scene, board->rule, &options->palette);
  g_auto (VivGifColours) colours = { 0 };
  int code = 0;
  Encoder self = { &frames, EGifOpen (array, append, &code), &colours, pixels };

  viv_gif_colours_init (&colours, &frames.scene);
  if (options->overlay.draw != NULL)
    viv_scene_paint (&frames.scene, frames.frames->pdata[0], (LifePoint){ 0, 0 }, note_colours,
                     &self, NULL);
  if (!check (self.file != NULL, code, error))
    return NULL;

  gboolean done = put_frames (&self, monitor, error);
  gboolean closed = EGifCloseFile (self.file, &code);

  if (!done || !check (closed, code, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&array));
}

#else

GBytes *
viv_export_gif (const LifeBoard *board,
                const VivExportOptions *options,
                const LifeMonitor *monitor,
                GError **error)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                       _ ("This copy of Vivarium was built without GIF support."));
  return NULL;
}

#endif
