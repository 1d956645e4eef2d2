/* A name in the recovery folder, and the lock that tells other runs that it is in use. A name whose
 * lock is free was left by a run that has ended. These calls touch the disk. */

#pragma once

#include "viv-life-snapshot.h"

/* What a slot holds. Each kind has a suffix of its own. */
typedef enum
{
  VIV_SLOT_EMPTY,
  VIV_SLOT_WORK, /* unsaved work: it comes back even if no list names it */
  VIV_SLOT_COPY, /* a board that has no file, but is not unsaved work either */
  VIV_SLOT_LIST, /* the list of tabs */
} VivSlotKind;

typedef struct VivRecoverySlot VivRecoverySlot;

/* @id is NULL for one that no other run has. Nothing is made until a claim or a write. */
VivRecoverySlot *viv_recovery_slot_new (const char *folder, const char *id);
VivRecoverySlot *viv_recovery_slot_ref (VivRecoverySlot *slot);
void viv_recovery_slot_unref (VivRecoverySlot *slot);

/* Locks all slots of @kind that no run holds, and returns them oldest first. */
GPtrArray *viv_recovery_slots_claim (const char *folder, VivSlotKind kind);

/* Deletes the temporary files and locks of runs that were killed. */
void viv_recovery_slots_sweep (const char *folder);

const char *viv_recovery_slot_get_folder (const VivRecoverySlot *slot);
const char *viv_recovery_slot_get_id (const VivRecoverySlot *slot);
GFile *viv_recovery_slot_dup_file (const VivRecoverySlot *slot, VivSlotKind kind);

/* Returns FALSE if another run holds it. */
gboolean viv_recovery_slot_claim (VivRecoverySlot *slot);

/* Each is atomic. A board of one kind replaces that of the other. */
gboolean viv_recovery_slot_write_board (VivRecoverySlot *slot,
                                        VivSlotKind kind,
                                        const VivLifeSnapshot *snapshot,
                                        GError **error);
gboolean viv_recovery_slot_write_list (VivRecoverySlot *slot, GBytes *list, GError **error);

void viv_recovery_slot_erase (VivRecoverySlot *slot);

/* Turns a copy into work, which is kept and offered even if no list names it. */
void viv_recovery_slot_keep_copy (VivRecoverySlot *slot);

/* Renames the file so that it is not tried again. Returns where it is now; free with g_free(). */
char *viv_recovery_slot_set_aside (VivRecoverySlot *slot, VivSlotKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivRecoverySlot, viv_recovery_slot_unref)
