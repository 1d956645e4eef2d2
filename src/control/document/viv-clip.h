/* Copied cells, as the tree that they were copied from. Immutable; any thread may hold one. */

#pragma once

#include "viv-undo-state.h"

typedef struct VivClip VivClip;

#define VIV_TYPE_CLIP (viv_clip_get_type ())
GType viv_clip_get_type (void);

/* @cells are part of the state's board. If they are all of it, its metadata comes too. */
VivClip *viv_clip_new (const VivUndoState *state, LifePattern *cells);
VivClip *viv_clip_ref (VivClip *clip);
void viv_clip_unref (VivClip *clip);

const LifeBoard *viv_clip_get_board (const VivClip *clip);

/* As if it had been read into @store, which the caller writes. */
LifePatternFile *viv_clip_read (const VivClip *clip, LifeStore *store, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivClip, viv_clip_unref)
