/* The past of a board, from which any generation can be computed again.
 *
 * A timeline is a chain of eras, newest first. The oldest begins with a whole board, and each of
 * the others with an edit. The chain is immutable, so undo steps share it and any thread may read
 * it. Each era also caches some of its boards as checkpoints, which may all be dropped. */

#pragma once

#include "viv-edit.h"

typedef struct VivTimeline VivTimeline;

/* Adds an era that begins with @board to what @past has before that generation. @before is the
 * pattern that @past has at that generation. Either may be NULL. For the store's writer. */
VivTimeline *
viv_timeline_new (VivTimeline *past, const LifePattern *before, const LifeBoard *board);

/* The same from an edit, which is whole if @past has nothing before it. */
VivTimeline *viv_timeline_new_from_edit (VivTimeline *past, const VivEdit *edit);

/* The same edits in @store, which the caller writes and checks. */
VivTimeline *viv_timeline_copy_to (VivTimeline *timeline, LifeStore *store);

VivTimeline *viv_timeline_ref (VivTimeline *timeline);
void viv_timeline_unref (VivTimeline *timeline);

/* Of the newest era: the edit that began it, its generation, and a number that no other era has. */
const VivEdit *viv_timeline_get_edit (const VivTimeline *timeline);
int64_t viv_timeline_get_generation (const VivTimeline *timeline);
uint64_t viv_timeline_get_revision (const VivTimeline *timeline);

/* Sets @board to the one that began the newest era, or returns FALSE if that was dropped. */
gboolean viv_timeline_dup_board (VivTimeline *timeline, LifeBoard *board);

const LifeBoard *viv_timeline_get_start (const VivTimeline *timeline);

/* These return no new reference, and NULL if there is no such era: the timeline without its newest
 * era, as far as the era of @generation, and as far as the era after that one. */
VivTimeline *viv_timeline_get_past (const VivTimeline *timeline);
VivTimeline *viv_timeline_find_era (VivTimeline *timeline, int64_t generation);
VivTimeline *viv_timeline_find_next_era (VivTimeline *timeline, int64_t generation);

/* The rest is for the writer. */

/* The latest board known at or before @generation, which is not before the start. */
const LifeBoard *viv_timeline_find_checkpoint (VivTimeline *timeline, int64_t generation);

/* @board follows from the beginning of the newest era. */
void viv_timeline_add_checkpoint (VivTimeline *timeline, const LifeBoard *board);

typedef gboolean (*VivKeepFunc) (int64_t generation, gpointer data);

/* Drops the checkpoints that @keep does not want. It adds each era to @seen, and stops at one that
 * is there already. */
void viv_timeline_filter_checkpoints (VivTimeline *timeline,
                                      GHashTable *seen,
                                      VivKeepFunc keep,
                                      gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivTimeline, viv_timeline_unref)
