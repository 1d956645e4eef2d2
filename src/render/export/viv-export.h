/* Pictures of a board. All of this blocks, and only reads the board, so any thread may call it.
 * A picture that is too large fails with LIFE_ERROR_LIMIT, and the message gives its size. */

#pragma once

#include "viv-export-options.h"

typedef enum
{
  VIV_EXPORT_PNG,
  VIV_EXPORT_SVG,
  VIV_EXPORT_GIF, /* fails with LIFE_ERROR_UNSUPPORTED unless HAVE_GIF */
} VivExportFormat;

/* Tells the format from a file name's extension. Fails with LIFE_ERROR_UNSUPPORTED. */
gboolean viv_export_format_for_name (const char *name, VivExportFormat *format, GError **error);

/* The contents of a file. */
GBytes *viv_export_to_bytes (const LifeBoard *board,
                             VivExportFormat format,
                             const VivExportOptions *options,
                             const LifeMonitor *monitor,
                             GError **error);

/* An opaque CAIRO_FORMAT_ARGB32 image, for the clipboard. Free with cairo_surface_destroy(). */
cairo_surface_t *viv_export_to_surface (const LifeBoard *board,
                                        const VivExportOptions *options,
                                        const LifeMonitor *monitor,
                                        GError **error);
