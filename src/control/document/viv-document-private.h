#pragma once

#include "life-pattern-file.h"
#include "life-stepper.h"
#include "viv-document.h"
#include "viv-history.h"

struct VivDocument
{
  LifeStore *store;
  LifeStepper *stepper;
  VivUndoState now;
  const VivUndoState *before; /* the command in hand */
  LifePattern *floating;
  LifeRule *floating_rule;  /* that the paste named, or NULL */
  LifePattern *overwritten; /* a handler sets this mask if cells alive under it are new ones */
  LifePattern *inverted;    /* the track so far of the invert brush's latest gesture */
  uint32_t inverting_gesture;

  LifeHolder *holder;
  gboolean has_no_caches;
  uint64_t least_pinned; /* what the store was down to when it last had nothing more to drop */
  uint64_t n_generations_run;

  VivHistory history;
  uint32_t last_gesture;
  uint32_t last_run; /* apart, so that ticks do not split a stroke, nor a stroke a run */

  uint64_t serial;
  VivUndoState saved; /* has no timeline if the work is in no file at all */
  GFile *file;
  char *etag; /* of the file when it was read or written, or NULL */
  gboolean can_save_over;
  const LifeFormat *format;
  gboolean compressed;
};

/* One command being carried out. */
struct VivDocumentCall
{
  const VivLifeCommand *command;
  const LifeMonitor *monitor;
  VivDocumentOutcome *outcome;
  GError **error;
};

/* viv-document-time.c */
VivDocumentHandler viv_document_advance, viv_document_step, viv_document_back, viv_document_go_to,
    viv_document_reset, viv_document_discard_later_edits, viv_document_undo, viv_document_redo;

/* Shows generation @target of the timeline, which is not before its start. */
void viv_document_travel (VivDocument *document, const VivDocumentCall *call, int64_t target);

/* viv-document-memory.c. These may replace the stepper and collect the store. */

/* A LifeSpareFunc. */
gboolean viv_document_spare (LifeSpare what, gpointer data);

/* Lets in a thread that is waiting to free some of the document's memory. */
void viv_document_make_way (VivDocument *document);

/* Returns whether @error, which may be NULL, was a lack of memory, and there is now more than the
 * @room_before that the work began with. */
gboolean viv_document_make_room (VivDocument *document, const GError *error, uint64_t room_before);

void viv_document_keep_to_share (VivDocument *document);

/* viv-document-draw.c */
VivDocumentHandler viv_document_draw, viv_document_select_polygon;

/* viv-document-edit.c */
VivDocumentHandler viv_document_paint, viv_document_flood, viv_document_random_fill,
    viv_document_clear, viv_document_set_rule;

/* viv-document-marks.c */
VivDocumentHandler viv_document_to_history, viv_document_to_plain, viv_document_clear_envelope;

/* viv-document-metadata.c */
VivDocumentHandler viv_document_set_metadata;

/* viv-document-rule.c */
VivDocumentHandler viv_document_redefine_rule;

/* Puts @rule, if it is from a file, in place of every other version of it on the timeline, and
 * computes the board again. */
void
viv_document_redefine (VivDocument *document, const VivDocumentCall *call, const LifeRule *rule);

/* If @pattern_file is only a rule, or brings an unknown one, installs that and adds a notice. The
 * second takes only a rule, and also uses it. */
gboolean viv_document_install_rule (const VivDocumentCall *call, LifePatternFile *pattern_file);
void viv_document_take_pasted_rule (VivDocument *document,
                                    const VivDocumentCall *call,
                                    LifePatternFile *pattern_file);

/* viv-document-mirror.c */
VivDocumentHandler viv_document_mirror;

/* viv-document-selection.c */
VivDocumentHandler viv_document_select, viv_document_select_object, viv_document_select_all,
    viv_document_move, viv_document_copy, viv_document_cut, viv_document_extract,
    viv_document_delete, viv_document_crop, viv_document_invert, viv_document_transform_selection,
    viv_document_evolve_selection, viv_document_shift_selection;

/* The objects of @part, each @generations on by itself, or NULL. Warns if they would have met. */
LifePattern *viv_document_shift_objects (const VivDocumentCall *call,
                                         const LifeBoard *part,
                                         int64_t generations);

/* viv-document-paste.c */
VivDocumentHandler viv_document_float, viv_document_paste, viv_document_use_paste_rule,
    viv_document_place, viv_document_drop_floating, viv_document_transform, viv_document_evolve,
    viv_document_shift, viv_document_swap_floating;

/* The paste in hand, in the states that it would be placed in; or NULL. */
LifePattern *viv_document_convert_floating (VivDocument *document);

/* viv-document-file.c */
VivDocumentHandler viv_document_start_new, viv_document_load, viv_document_recover,
    viv_document_duplicate, viv_document_reload, viv_document_save;

/* Begins a timeline at @board, with nothing selected. */
void viv_document_start_from (VivDocument *document, const LifeBoard *board);

/* Records the board as an edit on the timeline. */
void viv_document_begin_era (VivDocument *document);

/* Makes @pattern, less what is off the grid, the board: an edit. It takes over the reference. */
void viv_document_take_edit (VivDocument *document, LifePattern *pattern);

/* Makes the board @held over @under, and selects @selection. Refuses if @held is off the grid. */
gboolean viv_document_lay (VivDocument *document,
                           LifePattern *under,
                           LifePattern *held,
                           LifePattern *selection,
                           GError **error);

/* Makes @pattern_file the document, with no history. @file may be NULL. */
void viv_document_adopt (VivDocument *document, const LifePatternFile *pattern_file, GFile *file);

/* Opens a pattern that is in no file. A clip is unsaved work, as it may have been cut. */
void viv_document_open_promise (VivDocument *document,
                                const VivDocumentCall *call,
                                VivPromise *promise,
                                const char *name);

void viv_document_change_rule (VivDocument *document, const VivDocumentCall *call, LifeRule *rule);

/* Gives the board, as it is now, the file's name, author and comments. */
void viv_document_take_metadata (VivDocument *document, const LifePatternFile *pattern_file);

/* After each command, drops the metadata if its cells have gone. */
void viv_document_update_metadata (VivDocument *document,
                                   const VivVerbPolicy *policy,
                                   const VivUndoState *before);

/* Passes sentences on to the user. */
void viv_document_pass_notices (const VivDocumentCall *call, const GPtrArray *notices);

LifeRect viv_document_get_grid (const VivDocument *document);
gboolean viv_document_is_modified (const VivDocument *document);
gboolean viv_document_is_untouched (const VivDocument *document);
void viv_document_refuse (GError **error, const char *message);

/* @cells after the call's transform, which is about @mask. That is not empty. NULL on an error. */
LifePattern *viv_document_turn (const VivDocument *document,
                                const VivDocumentCall *call,
                                LifePattern *cells,
                                LifePattern *mask);
