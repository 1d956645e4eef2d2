/* The recovery file: unsaved work, as a key file that holds boards in macrocell. Besides the board
 * on show it keeps the start and the edits, so that a drawing survives being run. */

#pragma once

#include "life-pattern-file.h"

#define LIFE_RECOVERY_VERSION 1
#define LIFE_RECOVERY_MAX_EDITS 32

/* Owns its parts. Start from { 0 }. */
typedef struct
{
  LifePatternFile *start;                   /* it bears the words */
  LifeBoard edits[LIFE_RECOVERY_MAX_EDITS]; /* after the start, by generation */
  uint32_t n_edits;
  LifeBoard shown;
  GFile *file; /* where the work came from, or NULL */
} LifeRecovery;

void life_recovery_clear (LifeRecovery *recovery);

/* Atomic. Blocks. */
gboolean life_recovery_save (const LifeRecovery *recovery, const char *path, GError **error);

/* A file from a later version gives LIFE_ERROR_UNSUPPORTED, and a damaged one LIFE_ERROR_INVALID.
 */
gboolean life_recovery_load (LifeRecovery *recovery,
                             LifeStore *store,
                             GFile *file,
                             const LifeMonitor *monitor,
                             GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeRecovery, life_recovery_clear)
