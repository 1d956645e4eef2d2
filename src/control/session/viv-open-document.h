/* One of the session's documents, which the window shows as a tab: a controller, and the title,
 * view and file that go with it. One that comes back from an earlier run has no controller, and has
 * read nothing, until it is first asked for one.
 *
 * Properties: "controller" (NULL until then), "title", "modified", "loading", "file-state" (a
 * VivFileState, as an int), "rule-fault" and "follow", which alone can be set. */

#pragma once

#include "life-tab-list.h"
#include "viv-file-watch.h"

#define VIV_TYPE_OPEN_DOCUMENT (viv_open_document_get_type ())
G_DECLARE_FINAL_TYPE (VivOpenDocument, viv_open_document, VIV, OPEN_DOCUMENT, GObject)

/* Starts loading if need be. Commands can be sent at once, and take their turn after the load. */
VivLifeController *viv_open_document_get_controller (VivOpenDocument *self);

/* NULL if it has none yet. */
VivLifeController *viv_open_document_peek_controller (VivOpenDocument *self);

const char *viv_open_document_get_title (VivOpenDocument *self);
GFile *viv_open_document_get_file (VivOpenDocument *self); /* may be NULL */
gboolean viv_open_document_get_modified (VivOpenDocument *self);
gboolean viv_open_document_get_loading (VivOpenDocument *self);
VivFileState viv_open_document_get_file_state (VivOpenDocument *self);

/* Whether it is empty, has no file, and nothing has been done to it. */
gboolean viv_open_document_is_blank (VivOpenDocument *self);

const LifeTabSettings *viv_open_document_get_settings (VivOpenDocument *self);
void viv_open_document_set_settings (VivOpenDocument *self, const LifeTabSettings *settings);

const LifeViewPlace *viv_open_document_get_place (VivOpenDocument *self);
void viv_open_document_set_place (VivOpenDocument *self, const LifeViewPlace *place);

/* Looks whether another program has changed its file. */
void viv_open_document_check_file (VivOpenDocument *self);

/* Looks whether its rule file has changed, or can now be found. The fault is why that file cannot
 * be used, or NULL. */
void viv_open_document_check_rule (VivOpenDocument *self);
const char *viv_open_document_get_rule_fault (VivOpenDocument *self);
