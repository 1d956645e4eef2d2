#include "viv-export.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "viv-scene.h"

#define OPAQUE 0xff000000
#define ROWS_PER_REPORT 64

typedef struct
{
  VivScene scene;
  cairo_surface_t *surface;
  const LifeMonitor *monitor;
  double share; /* of the whole job */
} Painting;

typedef struct
{
  GByteArray *array;
  const LifeMonitor *monitor;
  GError *error;
} Encoding;

gboolean
viv_export_format_for_name (const char *name, VivExportFormat *format, GError **error)
{
  static const char *const extensions[] = {
    [VIV_EXPORT_PNG] = ".png",
    [VIV_EXPORT_SVG] = ".svg",
    [VIV_EXPORT_GIF] = ".gif",
  };
  const char *extension = strrchr (name, '.');

  for (size_t i = 0; extension != NULL && i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (extension, extensions[i]) == 0)
      {
        *format = i;
        return TRUE;
      }

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                       _ ("The name of a picture must end in .png, .svg or .gif."));
  return FALSE;
}

cairo_status_t
viv_export_append (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
viv_export_check_cairo (cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return TRUE;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY, _ ("The picture could not be made: %s"),
               cairo_status_to_string (status));
  return FALSE;
}

static gboolean
put_row (const uint32_t *inks, uint32_t y, gpointer data, GError **error)
{
  const Painting *self = data;
  uint32_t *pixels = (gpointer) (cairo_image_surface_get_data (self->surface) +
                                 (size_t) y * cairo_image_surface_get_stride (self->surface));

  for (uint32_t x = 0; x < self->scene.width; x++)
    pixels[x] = OPAQUE | viv_scene_get_colour (&self->scene, inks[x]);
  return y % ROWS_PER_REPORT != 0 ||
         life_monitor_report (self->monitor, self->share * y / self->scene.height, error);
}

static cairo_surface_t *
paint_image (Painting *self,
             const LifeBoard *board,
             const VivExportOptions *options,
             GError **error)
{
  LifeRect area = viv_scene_choose_area (board, options);

  if (!viv_scene_init (&self->scene, board->rule, &area, options, &viv_image_limits, error))
    return NULL;

  g_autoptr (VivIcons) icons =
      viv_scene_take_up_icons (&self->scene, board->rule, &options->palette);

  self->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) self->scene.width,
                                              (int) self->scene.height);
  cairo_surface_flush (self->surface);
  if (!viv_export_check_cairo (cairo_surface_status (self->surface), error) ||
      !viv_scene_paint (&self->scene, board->pattern, (LifePoint){ 0 }, put_row, self, error))
    {
      cairo_surface_destroy (self->surface);
      return NULL;
    }
  cairo_surface_mark_dirty (self->surface);
  return self->surface;
}

cairo_surface_t *
viv_export_to_surface (const LifeBoard *board,
                       const VivExportOptions *options,
                       const LifeMonitor *monitor,
                       GError **error)
{
  g_return_val_if_fail (options->cell_size <= VIV_EXPORT_MAX_CELL_SIZE, NULL);

  return paint_image (&(Painting){ .monitor = monitor, .share = 1 }, board, options, error);
}

/* Cairo does not say how far it has come, but each write is a chance to cancel. */
static cairo_status_t
write_png (void *data, const unsigned char *bytes, unsigned int length)
{
  Encoding *self = data;

  if (self->error != NULL || !life_monitor_report (self->monitor, 0.5, &self->error))
    return CAIRO_STATUS_WRITE_ERROR;
  return viv_export_append (self->array, bytes, length);
}

static GBytes *
export_png (const LifeBoard *board,
            const VivExportOptions *options,
            const LifeMonitor *monitor,
            GError **error)
{
  cairo_surface_t *surface =
      paint_image (&(Painting){ .monitor = monitor, .share = 0.5 }, board, options, error);

  if (surface == NULL)
    return NULL;

  g_autoptr (GByteArray) array = g_byte_array_new ();
  Encoding encoding = { array, monitor };
  cairo_status_t status = cairo_surface_write_to_png_stream (surface, write_png, &encoding);

  cairo_surface_destroy (surface);
  if (encoding.error != NULL)
    {
      g_propagate_error (error, encoding.error);
      return NULL;
    }
  if (!viv_export_check_cairo (status, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&array));
}

GBytes *
viv_export_to_bytes (const LifeBoard *board,
                     VivExportFormat format,
                     const VivExportOptions *options,
                     const LifeMonitor *monitor,
                     GError **error)
{
  g_return_val_if_fail (options->cell_size <= VIV_EXPORT_MAX_CELL_SIZE, NULL);
  g_return_val_if_fail (options->n_frames <= VIV_EXPORT_MAX_FRAMES, NULL);
  g_return_val_if_fail (options->frame_rate <= VIV_EXPORT_MAX_FRAME_RATE, NULL);

  switch (format)
    {
    case VIV_EXPORT_PNG:
      return export_png (board, options, monitor, error);
    case VIV_EXPORT_SVG:
      return viv_export_svg (board, options, monitor, error);
    case VIV_EXPORT_GIF:
      return viv_export_gif (board, options, monitor, error);
    default:
      g_return_val_if_reached (NULL);
    }
}
