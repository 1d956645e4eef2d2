/* Asks how far to rewind or advance the paste in hand or the selection, and does it. */

#pragma once

#include "viv-editor.h"

void viv_shift_dialog_show (VivEditor *editor);
