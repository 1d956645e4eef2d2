/* One cell in a given state, as the board shows it. */

#pragma once

#include "viv-editor.h"

/* It follows the colours of the editor's view. */
GtkWidget *viv_swatch_new (VivEditor *editor, uint8_t state);
