/* All that undo brings back. Its parts are immutable and shared, so a copy costs a few references.
 */

#pragma once

#include "life-pattern-file.h"
#include "viv-timeline.h"

typedef enum
{
  VIV_METADATA_NAME,
  VIV_METADATA_AUTHOR,
  VIV_METADATA_COMMENTS,
  VIV_N_METADATA_FIELDS,
} VivMetadataField;

/* The selected cells and the rest of the board, kept apart since they were placed or first moved.
 * A selection can so be nudged across other cells without collecting them. */
typedef struct
{
  LifePattern *held;
  LifePattern *under;
  LifePattern *whole; /* the layers count only while the board is this */
} VivLayers;

/* Owns a reference to each of its parts. Start from { 0 }. */
typedef struct
{
  LifeBoard board;
  LifePattern *selection; /* a mask, or NULL; never empty */
  VivLayers layers;
  VivTimeline *timeline;
  int64_t last_generation;               /* the furthest that the timeline has been */
  char *metadata[VIV_N_METADATA_FIELDS]; /* GRefString, never NULL */
} VivUndoState;

void viv_undo_state_set (VivUndoState *state, const VivUndoState *source);
void viv_undo_state_clear (VivUndoState *state);

/* Takes over the reference, which may be NULL, and forgets the layers. */
void viv_undo_state_take_selection (VivUndoState *state, LifePattern *selection);

/* @text may be NULL. */
void viv_undo_state_set_metadata (VivUndoState *state, VivMetadataField which, const char *text);

/* A document of @board that bears the state's words. */
LifePatternFile *viv_undo_state_to_pattern_file (const VivUndoState *state, const LifeBoard *board);

/* Whether both have had the same edits and bear the same words, whatever their generations. */
gboolean viv_undo_state_same_work (const VivUndoState *a, const VivUndoState *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivUndoState, viv_undo_state_clear)
