/* Finds the lanes of the spaceships that are in hand or selected, as a side job.
 *
 * Signal: "changed" (). */

#pragma once

#include "life-formation.h"
#include "viv-life-snapshot.h"

#define VIV_TYPE_LANES_JOB (viv_lanes_job_get_type ())
G_DECLARE_FINAL_TYPE (VivLanesJob, viv_lanes_job, VIV, LANES_JOB, GObject)

VivLanesJob *viv_lanes_job_new (void);

/* NULL cancels the job and clears the result. */
void viv_lanes_job_request (VivLanesJob *self, VivLifeSnapshot *snapshot);

/* Of LifeLane, or NULL if there are none. Those of a paste are about its origin. */
const GArray *viv_lanes_job_get_lanes (VivLanesJob *self);
