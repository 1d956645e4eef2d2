/* The look-ahead as a side job that follows the pointer: one computation at a time, and then the
 * latest request, so that results keep coming however fast requests do.
 *
 * Signal: "changed" (). */

#pragma once

#include <gio/gio.h>

#include "life-look-ahead.h"
#include "viv-life-command.h"

typedef struct
{
  LifeBoard board;
  LifePattern *floating; /* placed on the board first, unless NULL */
  LifePoint floating_at;
  VivPasteMode paste_mode;
  uint32_t generations;
  LifeRect area;
} VivLookAheadJobRequest;

/* The board that the job runs, in a store of its own: the light cone of the request's area, with
 * the paste placed. Nothing outside the cone is read. */
gboolean viv_look_ahead_job_make_board (const VivLookAheadJobRequest *request,
                                        LifeBoard *board,
                                        GError **error);

#define VIV_TYPE_LOOK_AHEAD_JOB (viv_look_ahead_job_get_type ())
G_DECLARE_FINAL_TYPE (VivLookAheadJob, viv_look_ahead_job, VIV, LOOK_AHEAD_JOB, GObject)

VivLookAheadJob *viv_look_ahead_job_new (void);

/* Copies @request. NULL cancels the job and clears the result. */
void viv_look_ahead_job_request (VivLookAheadJob *self, const VivLookAheadJobRequest *request);

/* Its patterns are NULL while there is none. */
const LifeLookAhead *viv_look_ahead_job_get_result (VivLookAheadJob *self);
