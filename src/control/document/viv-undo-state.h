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

/* What the metadata is about: see viv-document-metadata.c. */
typedef struct
{
  LifePattern *cells;                         /* NULL for the whole board */
  gboolean standalone[VIV_N_METADATA_FIELDS]; /* written on an empty board, so about no cells */
  int64_t erased_at;                          /* the generation of the edit that erased them */
  gboolean before_erasure;
  char *other_side[VIV_N_METADATA_FIELDS]; /* GRefString or NULL: the text across that edit */
} VivSubject;

/* Owns a reference to each of its parts. Start from { 0 }. */
typedef struct
{
  LifeBoard board;
  LifePattern *selection; /* a mask, or NULL; never empty */
  LifePoint moved;        /* how far the selection has been moved since it was made */
  VivLayers layers;
  VivTimeline *timeline;
  int64_t last_generation;               /* the furthest that the timeline has been */
  char *metadata[VIV_N_METADATA_FIELDS]; /* GRefString, never NULL */
  VivSubject subject;
} VivUndoState;

void viv_undo_state_set (VivUndoState *state, const VivUndoState *source);
void viv_undo_state_clear (VivUndoState *state);

/* Takes over the reference, which may be NULL, and forgets the layers. */
void viv_undo_state_take_selection (VivUndoState *state, LifePattern *selection);

/* @text may be NULL. */
void viv_undo_state_set_metadata (VivUndoState *state, VivMetadataField which, const char *text);

/* A document of @board that bears the state's metadata. */
LifePatternFile *viv_undo_state_to_pattern_file (const VivUndoState *state, const LifeBoard *board);

/* Whether both have had the same edits and bear the same metadata, whatever their generations. */
gboolean viv_undo_state_same_work (const VivUndoState *a, const VivUndoState *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivUndoState, viv_undo_state_clear)
