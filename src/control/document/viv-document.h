/* The Life document, and what each command does to it. It is the one writer of its store. It has no
 * threads or signals of its own, and its calls block: the controller keeps it on a worker. */

#pragma once

#include "viv-life-snapshot.h"
#include "viv-verbs.h"

/* Start from { 0 }. */
typedef struct
{
  GError *error;
  VivClip *clip; /* what the verb gives: this, or a board */
  LifeBoard board;
  char *notice; /* for the user */
  gboolean offer_undo;
} VivDocumentOutcome;

void viv_document_outcome_clear (VivDocumentOutcome *outcome);

/* An empty board under B3/S23. @budget is as for life_store_new(). */
VivDocument *viv_document_new (uint64_t budget);
void viv_document_free (VivDocument *document);

/* A command that fails changes nothing, except that a run keeps its last good generation. */
void viv_document_execute (VivDocument *document,
                           const VivLifeCommand *command,
                           const LifeMonitor *monitor,
                           VivDocumentOutcome *outcome);

/* Collects garbage and thins out checkpoints. It may take a while, so it is apart. */
void viv_document_tidy (VivDocument *document);

/* All the generations that it has computed, those computed again included. */
uint64_t viv_document_count_generations_run (const VivDocument *document);

/* A new reference. */
VivLifeSnapshot *viv_document_snapshot (VivDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivDocument, viv_document_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivDocumentOutcome, viv_document_outcome_clear)
