/* Draws the placement map and the lanes over the board, in the sheet's coordinates. */

#pragma once

#include "viv-editor.h"

/* Each outcome has a shape as well as a colour. A mark is hollow where the piece must be turned. */
void viv_paint_outcome (
    cairo_t *cr, LifeOutcome outcome, double x, double y, double radius, gboolean hollow);

/* A widget that shows one mark. */
GtkWidget *viv_outcome_mark_new (LifeOutcome outcome);

void viv_workbench_snapshot_map (VivEditor *editor, GtkSnapshot *snapshot);

/* @lanes is of LifeLane. */
void viv_workbench_snapshot_lanes (VivEditor *editor, const GArray *lanes, GtkSnapshot *snapshot);
