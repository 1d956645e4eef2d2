/* The mouse, touch and dropped text on the Life board. */

#pragma once

#include "viv-editor.h"

/* Adds event controllers to the editor's canvas. They stop when the editor is gone. */
void viv_life_pointer_attach (VivEditor *editor);
