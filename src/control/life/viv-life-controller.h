/* The Life game as the widgets see it: commands go in, and snapshots come out.
 *
 * Properties:
 *   "snapshot"       the state on show
 *   "step"           the generations in one step; "speed" is in steps a second
 *   "step-exponent"  at full speed, two to this power of steps are taken at once
 *   "progress"       of a slow command, from 0 to 1; below 0 when there is none
 *
 * Signals after each command, in this order and each only if it applies, after notify::snapshot:
 *   "loaded" ()                                   another document has taken the last one's place
 *   "generation" (gint64 generation)
 *   "cells-changed" (LifePattern *before, LifePattern *after)
 *   "notice" (const char *text, gboolean offer_undo)
 *   "failed" (GError *)                           of a command that was sent with no callback
 *   "settled" ()                                  no command is waiting, ticks aside */

#pragma once

#include "viv-controller.h"
#include "viv-life-snapshot.h"
#include "viv-verbs.h"

/* Any "speed" above this is as fast as possible. */
#define VIV_LIFE_MAX_PACED_SPEED 10000.0
#define VIV_LIFE_MAX_STEP_EXPONENT 60

#define VIV_TYPE_LIFE_CONTROLLER (viv_life_controller_get_type ())
G_DECLARE_FINAL_TYPE (VivLifeController, viv_life_controller, VIV, LIFE_CONTROLLER, VivController)

/* An empty board. @clock may be NULL for the real one. */
VivLifeController *viv_life_controller_new (VivClock *clock);

/* The controller owns these until the next snapshot. The selection is NULL if there is none. */
VivLifeSnapshot *viv_life_controller_get_snapshot (VivLifeController *self);
const LifeBoard *viv_life_controller_get_board (VivLifeController *self);
LifePattern *viv_life_controller_get_selection (VivLifeController *self);

int64_t viv_life_controller_get_step (VivLifeController *self);
LifeRect viv_life_controller_get_grid (VivLifeController *self);

/* Queues a copy of @command. One that moves through time or replaces the document pauses a run. */
void viv_life_controller_send (VivLifeController *self, const VivLifeCommand *command);

/* The same, with a callback that runs while the command's own snapshot is on show. @clip, which may
 * be NULL, gets a reference to what a copy or a cut gives. */
void viv_life_controller_send_async (VivLifeController *self,
                                     const VivLifeCommand *command,
                                     GAsyncReadyCallback callback,
                                     gpointer data);
gboolean viv_life_controller_send_finish (VivLifeController *self,
                                          GAsyncResult *result,
                                          VivClip **clip,
                                          GError **error);

/* For VIV_LIFE_EXTRACT. */
gboolean viv_life_controller_extract_finish (VivLifeController *self,
                                             GAsyncResult *result,
                                             LifeBoard *board,
                                             GError **error);

/* The command of such a result, which owns it. */
const VivLifeCommand *viv_life_controller_get_command (GAsyncResult *result);

/* For the commands of one stroke or drag. */
uint32_t viv_life_controller_begin_gesture (VivLifeController *self);

/* Whether any command but a tick has yet to come back. */
gboolean viv_life_controller_is_busy (VivLifeController *self);

/* These two count edits that are still in the queue, which the snapshot does not. Ask the first one
 * again after a save: a stroke drawn during the save is not in the file. */
gboolean viv_life_controller_has_unsaved_work (VivLifeController *self);
gboolean viv_life_controller_is_untouched (VivLifeController *self);

/* Whether all commands have come back, even the ticks. */
gboolean viv_life_controller_is_idle (VivLifeController *self);

/* While ticks are held a run waits, as it does for a slow step. */
void viv_life_controller_hold_ticks (VivLifeController *self, gboolean held);

/* The verb that "progress" is about. */
VivLifeVerb viv_life_controller_get_slow_verb (VivLifeController *self);

/* Pauses, and cancels every command that takes time. The board stays as it is shown. */
void viv_life_controller_cancel (VivLifeController *self);

/* Pauses, and cancels all that is slow, except saves and the steps that they follow. */
void viv_life_controller_wind_down (VivLifeController *self);
