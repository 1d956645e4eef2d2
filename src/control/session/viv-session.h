/* What the application holds for Life: the open documents in the order of their tabs, the library,
 * rule files and recovery. The window shows what is here, so opening a document is all it takes to
 * get a tab.
 *
 * Property: "current", the document on show. Once there has been one, there always is.
 *
 * Signals:
 *   "added" (VivOpenDocument *, guint position)
 *   "removed" (VivOpenDocument *)
 *   "duplicated" (VivOpenDocument *)   its copy has been added, and is current
 *   "file-opened" (GFile *)
 *   "archive-opened" (GFile *, LifeArchive *)   it has more in it than one pattern and its rules
 *   "replay-opened" (GFile *)          it is no pattern, but a Snake replay
 *   "recovered" ()                     the current document's unsaved work has been read back
 *   "open-failed" (const char *title, gboolean recovering, GError *)   a file's title, or NULL
 *   "backup-failed" (GError *)         writing unsaved work has begun to fail */

#pragma once

#include "life-archive.h"
#include "viv-library.h"
#include "viv-open-document.h"

#define VIV_TYPE_SESSION (viv_session_get_type ())
G_DECLARE_FINAL_TYPE (VivSession, viv_session, VIV, SESSION, GObject)

/* The library, rules and recovery are folders within @folder. @clock may be NULL for the real one.
 */
VivSession *viv_session_new (VivClock *clock, const char *folder);

VivLibrary *viv_session_get_library (VivSession *self);

/* What new documents start with. */
void viv_session_set_defaults (VivSession *self, const LifeTabSettings *defaults);

/* Brings back the tabs of the last run, and any other unsaved work. Call it before anything is
 * opened; later calls do nothing. A tab is loaded only when its controller is asked for. */
void viv_session_restore (VivSession *self);

/* Opens a placeholder with the library's welcome pattern, if nothing else is open. */
void viv_session_welcome (VivSession *self);

/* Unsaved work that another run has left since, or that could not be opened before. */
gboolean viv_session_can_recover (VivSession *self);
void viv_session_recover (VivSession *self);

/* The session owns the documents that all of these return. */
uint32_t viv_session_get_n_documents (VivSession *self);
VivOpenDocument *viv_session_get_nth (VivSession *self, uint32_t position);
uint32_t viv_session_get_position (VivSession *self, VivOpenDocument *document);
VivOpenDocument *viv_session_get_current (VivSession *self);
void viv_session_set_current (VivSession *self, VivOpenDocument *document);
void viv_session_move (VivSession *self, VivOpenDocument *document, uint32_t position);

/* Adds an empty document under the current one's rule, and makes it current. */
VivOpenDocument *viv_session_open_blank (VivSession *self);

/* Each of these makes a document current: a new one, unless the current one is blank or, for a
 * file, one has it open already. If loading fails, the new one goes again. @name replaces the
 * pattern's own, unless it is NULL. A zip file gives NULL, and is opened once it has been listed.
 */
VivOpenDocument *viv_session_open_file (VivSession *self, GFile *file);
VivOpenDocument *viv_session_open_member (VivSession *self, GFile *archive, const char *member);
VivOpenDocument *viv_session_open_text (VivSession *self, const char *text, const char *name);
VivOpenDocument *viv_session_open_promise (VivSession *self, VivPromise *text, const char *name);
VivOpenDocument *
viv_session_open_board (VivSession *self, const LifeBoard *board, const char *name);

/* Adds a copy of @original after it, with its view and speed but no file, and makes it current. It
 * waits for the commands that @original has been sent. */
void viv_session_duplicate (VivSession *self, VivOpenDocument *original);

/* Asks nothing. A blank document takes the place of the last one. */
void viv_session_close (VivSession *self, VivOpenDocument *document);

/* Brings back the document that was last closed, as it was then. */
gboolean viv_session_can_reopen (VivSession *self);
void viv_session_reopen (VivSession *self);

/* For quitting: cancels slow work, finishes saves and records every document. It fails if unsaved
 * work could not be written. */
void viv_session_flush_async (VivSession *self, GAsyncReadyCallback callback, gpointer data);
gboolean viv_session_flush_finish (VivSession *self, GAsyncResult *result, GError **error);
