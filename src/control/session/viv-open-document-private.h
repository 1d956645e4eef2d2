/* What the session and recovery know of a document.
 *
 * Signals: "changed" (), when anything that recovery records may have; and "load-finished"
 * (VivLoadReason as an int, GFile *, const char *title, GError *), whose error is NULL on success
 * and whose file and title are NULL unless a file was asked for. */

#pragma once

#include "viv-open-document.h"
#include "viv-recovery-slot.h"

typedef enum
{
  VIV_LOAD_OPEN,    /* the user asked for it */
  VIV_LOAD_REOPEN,  /* from its file, for a tab that has come back */
  VIV_LOAD_RECOVER, /* from its slot */
} VivLoadReason;

/* Where a document is backed up. */
typedef struct
{
  VivRecoverySlot *slot;
  VivSlotKind kind;          /* what the slot holds, once the write under way has ended */
  VivLifeSnapshot *snapshot; /* the one that it holds; NULL if it is empty or has not been read */
} VivBackup;

/* It copies @entry, and holds a reference to @slot. @clock may be NULL. */
VivOpenDocument *viv_open_document_new (VivClock *clock,
                                        const LifeTabEntry *entry,
                                        VivRecoverySlot *slot,
                                        VivSlotKind kind);

const LifeTabEntry *viv_open_document_get_entry (VivOpenDocument *self);
VivBackup *viv_open_document_get_backup (VivOpenDocument *self);

/* Sends a command that replaces the board. @file, which it reads, and @title may be NULL. */
void viv_open_document_load (VivOpenDocument *self,
                             const VivLifeCommand *command,
                             GFile *file,
                             const char *title);

/* Frees the controller. It is loaded again from the slot, or else from the file. */
void viv_open_document_unload (VivOpenDocument *self);

/* A placeholder is there only because the window needs a tab. Untouched, it is not kept. */
void viv_open_document_mark_placeholder (VivOpenDocument *self);
gboolean viv_open_document_is_placeholder (VivOpenDocument *self);

/* Cancels slow work for quitting, and remembers the generation that it was on its way back to. */
void viv_open_document_wind_down (VivOpenDocument *self);
