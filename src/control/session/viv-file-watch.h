/* Tells when a controller's file is no longer the one that it read or wrote, by comparing etags.
 *
 * Signal: "changed" (), when the state has. */

#pragma once

#include "viv-life-controller.h"

typedef enum
{
  VIV_FILE_UNCHANGED, /* or there is no file */
  VIV_FILE_CHANGED,
  VIV_FILE_DELETED,
} VivFileState;

#define VIV_TYPE_FILE_WATCH (viv_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (VivFileWatch, viv_file_watch, VIV, FILE_WATCH, GObject)

VivFileWatch *viv_file_watch_new (VivLifeController *controller);

VivFileState viv_file_watch_get_state (VivFileWatch *self);

/* Looks at the file now. Not every file system reports changes. */
void viv_file_watch_check (VivFileWatch *self);
