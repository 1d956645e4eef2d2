/* Saves or copies a picture of the board, or of the selection, as it is when the dialog opens. */

#pragma once

#include "viv-editor.h"

void viv_export_dialog_show (GtkWidget *page, VivEditor *editor);
