/* The first generations of a small pattern, for a thumbnail to play in a loop. */

#pragma once

#include "life-board.h"

typedef struct
{
  GPtrArray *frames; /* of LifePattern; just one if there is nothing to play */
  LifeRect bounds;   /* of them all */
} VivThumbnailLoop;

/* Blocks, and only reads @board. The frames end when the pattern is as it began, has died, or has
 * spread to about twice its size. */
VivThumbnailLoop *
viv_thumbnail_loop_new (const LifeBoard *board, const LifeMonitor *monitor, GError **error);
void viv_thumbnail_loop_free (VivThumbnailLoop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivThumbnailLoop, viv_thumbnail_loop_free)
