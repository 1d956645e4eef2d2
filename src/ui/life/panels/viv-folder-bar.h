/* The folders of patterns that the user has added to the library, and the bar that says which one
 * is on show. The setting "library-folders" lists them.
 *
 * Signal: "moved" (), when another folder is on show, or none. */

#pragma once

#include <gtk/gtk.h>

#include "viv-library-entry.h"

#define VIV_TYPE_FOLDER_BAR (viv_folder_bar_get_type ())
G_DECLARE_FINAL_TYPE (VivFolderBar, viv_folder_bar, VIV, FOLDER_BAR, GtkBox)

/* A VivLibraryEntry for each folder and for all that is in it. The bar owns the model. */
GListModel *viv_folder_bar_get_entries (VivFolderBar *self);

/* NULL outside the folders. */
GFile *viv_folder_bar_get_folder (VivFolderBar *self);

/* Going into one of the added folders from outside lists it afresh. @folder may be NULL. */
void viv_folder_bar_go (VivFolderBar *self, GFile *folder);

/* Asks for a folder, adds it, and goes there. */
void viv_folder_bar_choose (VivFolderBar *self);
