/* Shows, and plays, what an export would give. */

#pragma once

#include <gtk/gtk.h>

#include "viv-preview.h"

#define VIV_TYPE_EXPORT_PREVIEW (viv_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (VivExportPreview, viv_export_preview, VIV, EXPORT_PREVIEW, GtkBox)

/* The last picture stays until the next comes. */
void viv_export_preview_show_waiting (VivExportPreview *self, const char *text);
void viv_export_preview_show (VivExportPreview *self, const VivPreview *preview, gboolean animated);
void viv_export_preview_show_error (VivExportPreview *self, const char *message);
