/* The past of a board, from which any generation can be computed again.
 *
 * A timeline is a chain of eras, newest first. An era begins with an edit, and all of its later
 * generations follow from that board. The chain is immutable, so undo steps share it. Each era
 * also caches some of its generations as checkpoints; only the store's writer touches those. */

#pragma once

#include "life-board.h"

typedef struct VivTimeline VivTimeline;

/* Adds an era that begins with @board to what @past has before that generation. @past may be NULL.
 */
VivTimeline *viv_timeline_new (VivTimeline *past, const LifeBoard *board);
VivTimeline *viv_timeline_ref (VivTimeline *timeline);
void viv_timeline_unref (VivTimeline *timeline);

/* The board that began the newest era, and a number that no other era has. */
const LifeBoard *viv_timeline_get_board (const VivTimeline *timeline);
uint64_t viv_timeline_get_revision (const VivTimeline *timeline);

const LifeBoard *viv_timeline_get_start (const VivTimeline *timeline);

/* The timeline without its newest era, or NULL. Not a new reference. */
VivTimeline *viv_timeline_get_past (const VivTimeline *timeline);

/* The timeline as far as the era of @generation, or NULL if that is before the start. Not a new
 * reference. */
VivTimeline *viv_timeline_find_era (VivTimeline *timeline, int64_t generation);

/* The rest is about the newest era, and is for the writer. */

/* The latest board known at or before @generation. */
const LifeBoard *viv_timeline_find_checkpoint (const VivTimeline *timeline, int64_t generation);
void viv_timeline_add_checkpoint (VivTimeline *timeline, const LifeBoard *board);

/* Of every era. */
void viv_timeline_drop_checkpoints (VivTimeline *timeline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivTimeline, viv_timeline_unref)
