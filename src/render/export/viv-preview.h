/* A small copy of the picture or animation that an export would give. */

#pragma once

#include "viv-export.h"

typedef struct
{
  /* Of the export itself, with all that the options left open decided. */
  uint32_t width;
  uint32_t height;
  uint32_t cell_size;
  uint32_t n_frames;
  uint32_t delay; /* between frames, in hundredths of a second */
  gboolean loops;

  /* A long animation has fewer images than frames, evenly spaced. */
  uint32_t image_width;
  uint32_t image_height;
  GPtrArray *images; /* of GBytes: rows of red, green and blue bytes, with no padding */
} VivPreview;

/* Blocks, and fails as the export would. An SVG is previewed within the limits of a PNG. */
VivPreview *viv_preview_new (const LifeBoard *board,
                             VivExportFormat format,
                             const VivExportOptions *options,
                             const LifeMonitor *monitor,
                             GError **error);
void viv_preview_free (VivPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivPreview, viv_preview_free)
