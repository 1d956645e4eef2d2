/* Says what the colours of the look-ahead and the marks of the map mean, and how the lanes of the
 * selected spaceships lie. It lists only what is on show, and hides when that is nothing. */

#pragma once

#include "viv-editor.h"
#include "viv-lanes-job.h"

GtkWidget *viv_legend_new (VivEditor *editor, VivLanesJob *lanes_job);
