/* Cut, copy and paste. Within the app the clipboard passes a clip; other programs get RLE. */

#pragma once

#include "viv-editor.h"

void viv_life_clipboard_copy (VivEditor *editor, gboolean cut);
void viv_life_clipboard_paste (VivEditor *editor);

/* The pattern on the clipboard, once any copy that is under way has put it there. Release it with
 * g_async_queue_unref(). */
VivPromise *viv_life_clipboard_read (GdkClipboard *clipboard);
