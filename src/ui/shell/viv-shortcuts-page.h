/* A table of shortcuts as a page of the shortcuts window. GTK's own window for this does not fit a
 * narrow screen. */

#pragma once

#include <adwaita.h>

#include "viv-shortcut.h"

AdwPreferencesPage *
viv_shortcuts_page_new (const char *title, const char *icon_name, const VivShortcut *table);
