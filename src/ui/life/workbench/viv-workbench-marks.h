/* Draws the placement map and the lanes over the board, in the sheet's coordinates. */

#pragma once

#include "viv-editor.h"

/* A widget that shows one mark. */
GtkWidget *viv_outcome_mark_new (LifeOutcome outcome);

void viv_workbench_snapshot_map (VivEditor *editor, GtkSnapshot *snapshot);

/* @lanes is of LifeLane. */
void viv_workbench_snapshot_lanes (VivEditor *editor, const GArray *lanes, GtkSnapshot *snapshot);
