/* The files of a zip archive. A pattern opens in a tab, and any other file is shown as text. */

#pragma once

#include <adwaita.h>

#include "viv-session.h"

#define VIV_TYPE_ARCHIVE_LIST (viv_archive_list_get_type ())
G_DECLARE_FINAL_TYPE (VivArchiveList, viv_archive_list, VIV, ARCHIVE_LIST, AdwBin)

/* Shows the list in a dialog over @parent. */
void
viv_archive_list_show (GtkWidget *parent, VivSession *session, GFile *file, LifeArchive *archive);
