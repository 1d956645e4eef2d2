/* One question about a Life controller's board, or about its selection if it has one, answered on a
 * thread. The answer lasts through runs and rewinds, and is dropped when the cells are edited.
 *
 * Signals: "changed" (), whenever the state has; "selected" (), when the objects of a census
 * entry have been. */

#pragma once

#include "life-census.h"
#include "life-traits.h"
#include "viv-life-controller.h"

typedef enum
{
  VIV_QUESTION_IDENTITY,
  VIV_QUESTION_CENSUS,
} VivQuestion;

typedef enum
{
  VIV_ANALYSIS_JOB_IDLE,
  VIV_ANALYSIS_JOB_BUSY,
  VIV_ANALYSIS_JOB_ANSWERED,
  VIV_ANALYSIS_JOB_FAILED,
} VivAnalysisJobState;

#define VIV_TYPE_ANALYSIS_JOB (viv_analysis_job_get_type ())
G_DECLARE_FINAL_TYPE (VivAnalysisJob, viv_analysis_job, VIV, ANALYSIS_JOB, GObject)

VivAnalysisJob *viv_analysis_job_new (VivLifeController *controller, VivQuestion question);

/* Why the board's rule does not allow the question, or NULL. "changed" is emitted for this too. */
const char *viv_analysis_job_get_refusal (VivAnalysisJob *self);

void viv_analysis_job_start (VivAnalysisJob *self);

/* Makes it idle. */
void viv_analysis_job_cancel (VivAnalysisJob *self);

VivAnalysisJobState viv_analysis_job_get_state (VivAnalysisJob *self);

/* The analysis job owns these until it next changes. Each is NULL where it does not apply. The
 * census of a gun or puffer is answered with its identity. */
const LifeIdentity *viv_analysis_job_get_identity (VivAnalysisJob *self);
const LifeTraits *viv_analysis_job_get_traits (VivAnalysisJob *self);
LifeCensus *viv_analysis_job_get_census (VivAnalysisJob *self);
const GError *viv_analysis_job_get_error (VivAnalysisJob *self);

/* What was asked about, unless it is idle. */
const LifeRule *viv_analysis_job_get_rule (VivAnalysisJob *self);
int64_t viv_analysis_job_get_generation (VivAnalysisJob *self);
gboolean viv_analysis_job_is_of_selection (VivAnalysisJob *self);

/* Takes the board to the generation of the census, and selects the objects of one entry there. */
void viv_analysis_job_select_entry (VivAnalysisJob *self, guint index);
