/* One recovery file, and the lock that tells other runs that it is in use. Its calls touch the
 * disk. */

#pragma once

#include "viv-life-snapshot.h"

typedef struct VivRecoverySlot VivRecoverySlot;

/* A name that no other run has. Nothing is made until the first write. */
VivRecoverySlot *viv_recovery_slot_new (const char *folder);

/* Locks the newest file that no run holds, or returns NULL. */
VivRecoverySlot *viv_recovery_slot_claim_orphan (const char *folder);

VivRecoverySlot *viv_recovery_slot_ref (VivRecoverySlot *slot);
void viv_recovery_slot_unref (VivRecoverySlot *slot);

const char *viv_recovery_slot_get_path (const VivRecoverySlot *slot);

gboolean
viv_recovery_slot_write (VivRecoverySlot *slot, const VivLifeSnapshot *snapshot, GError **error);
void viv_recovery_slot_erase (VivRecoverySlot *slot);

/* Renames the file so that it is not tried again. Returns where it is now; free with g_free(). */
char *viv_recovery_slot_set_aside (VivRecoverySlot *slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivRecoverySlot, viv_recovery_slot_unref)
