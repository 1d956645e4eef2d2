/* Cut, copy and paste. Each takes its turn in the controller's queue at the key press. */

#pragma once

#include "viv-editor.h"

void viv_life_clipboard_copy (VivEditor *editor, gboolean cut);
void viv_life_clipboard_paste (VivEditor *editor);
