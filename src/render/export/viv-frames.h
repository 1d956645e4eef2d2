/* The generations that an animation shows, and where its camera is for each. */

#pragma once

#include "viv-scene.h"

/* Start from { 0 }. */
typedef struct
{
  VivScene scene;
  GPtrArray *frames; /* of LifePattern, in a store of their own */
  LifePoint travel;  /* the cells that the camera moves in all, to follow a spaceship */
  uint32_t delay;    /* between frames, in hundredths of a second */
  gboolean loops;    /* the first frame follows from the last */
} VivFrames;

/* Reports the first VIV_FRAMES_SHARE of the progress. */
#define VIV_FRAMES_SHARE 0.3

gboolean viv_frames_record (VivFrames *frames,
                            const LifeBoard *board,
                            const VivExportOptions *options,
                            const LifeMonitor *monitor,
                            GError **error);

/* In pixels, for viv_scene_paint(). */
LifePoint viv_frames_get_pan (const VivFrames *frames, uint32_t frame);

void viv_frames_clear (VivFrames *frames);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivFrames, viv_frames_clear)
