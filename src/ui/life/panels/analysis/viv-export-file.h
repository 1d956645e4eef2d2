/* What every export to a file shares: asking where, writing, and saying how it went. */

#pragma once

#include "viv-compat.h"
#include "viv-job.h"
#include "viv-life-controller.h"

/* Suggests a name after the controller's document. @title and @type_name are translated. */
void viv_export_file_choose (GtkWidget *asker,
                             VivLifeController *controller,
                             const char *title,
                             const char *type_name,
                             const char *extension,
                             VivFileChosenFunc chosen);

/* Replaces @file atomically. */
void viv_export_file_write_async (GFile *file,
                                  GBytes *bytes,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);

/* Finishes the write, and tells the user of @widget. Returns FALSE, leaving the widget alone, if it
 * was cancelled. */
gboolean viv_export_file_report (GAsyncResult *result, GtkWidget *widget);
