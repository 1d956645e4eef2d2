/* The recovery file: unsaved work, as a key file that holds boards in macrocell. Besides the board
 * on show it keeps the start and the edits, so that a drawing survives being run. */

#pragma once

#include "life-pattern-file.h"

#define LIFE_RECOVERY_VERSION 2

typedef struct
{
  LifeBoard board;   /* the generation, the rule from then on, and the new cells */
  LifePattern *mask; /* the cells that are replaced, or NULL for all of them */
} LifeRecoveryEdit;

/* Owns its parts. Start from { 0 }. */
typedef struct
{
  LifePatternFile *start; /* it bears the metadata */
  GArray *edits;          /* LifeRecoveryEdit, by generation; NULL if there are none */
  LifeBoard shown;
  GFile *file; /* where the work came from, or NULL */
  char *etag;  /* of that file, or NULL */
  gboolean can_save_over;
  gboolean modified;
} LifeRecovery;

void life_recovery_clear (LifeRecovery *recovery);

/* Adds an edit after the others, with references of its own. @mask may be NULL. */
void life_recovery_add_edit (LifeRecovery *recovery, const LifeBoard *board, LifePattern *mask);
uint32_t life_recovery_count_edits (const LifeRecovery *recovery);

/* Atomic. Blocks. */
gboolean life_recovery_save (const LifeRecovery *recovery, GFile *file, GError **error);

/* A file from a later version gives LIFE_ERROR_UNSUPPORTED, and a damaged one LIFE_ERROR_INVALID.
 */
gboolean life_recovery_load (LifeRecovery *recovery,
                             LifeStore *store,
                             GFile *file,
                             const LifeMonitor *monitor,
                             GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeRecovery, life_recovery_clear)
