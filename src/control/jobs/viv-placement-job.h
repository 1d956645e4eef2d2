/* The placement map as a side job, whose results come in as they are found.
 *
 * Signal: "changed" (), when anything that its getters return may have. */

#pragma once

#include "life-placement.h"
#include "viv-life-snapshot.h"

/* The map covers 64 × 64 positions, or 64 lanes. */
#define VIV_PLACEMENT_REACH 32

#define VIV_TYPE_PLACEMENT_JOB (viv_placement_job_get_type ())
G_DECLARE_FINAL_TYPE (VivPlacementJob, viv_placement_job, VIV, PLACEMENT_JOB, GObject)

VivPlacementJob *viv_placement_job_new (void);

/* Maps the paste of @snapshot, as held at @at. */
void viv_placement_job_start (VivPlacementJob *self,
                              VivLifeSnapshot *snapshot,
                              LifePoint at,
                              uint32_t generations);

/* Cancels the job, and forgets the map. */
void viv_placement_job_stop (VivPlacementJob *self);

/* What was last started, or NULL if it has been stopped. */
const LifePlacementQuery *viv_placement_job_get_query (VivPlacementJob *self);
gboolean viv_placement_job_is_running (VivPlacementJob *self);

/* Why there is no map, or NULL. */
const GError *viv_placement_job_get_error (VivPlacementJob *self);

/* Of LifePlacement: those that pass the filter, the best first. They last until "changed". */
const GPtrArray *viv_placement_job_get_placements (VivPlacementJob *self);

/* While the job runs, those of the map before, if it was of the same piece on the same board. */
const GPtrArray *viv_placement_job_get_earlier (VivPlacementJob *self);

/* Keeps only a spaceship's placements that leave an object whose name or apgcode @wanted matches.
 * "" keeps all. */
void viv_placement_job_set_wanted (VivPlacementJob *self, const char *wanted);
const char *viv_placement_job_get_wanted (VivPlacementJob *self);

/* What a placement of the map leaves, in words. Free with g_free(). */
char *viv_placement_job_describe (VivPlacementJob *self, const LifePlacement *placement);
