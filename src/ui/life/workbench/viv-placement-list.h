/* The controls of the placement map: a count that opens the ranked list, and a button for the next
 * placement. They hide while the map is empty. */

#pragma once

#include "viv-editor.h"

GtkWidget *viv_placement_list_new (VivEditor *editor);
