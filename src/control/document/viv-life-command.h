/* Everything that can be done to a Life document, as plain data that crosses to the worker. */

#pragma once

#include <gio/gio.h>

#include "life-edit.h"
#include "viv-undo-state.h"

#define VIV_LIFE_ERROR (viv_life_error_quark ())

typedef enum
{
  VIV_LIFE_ERROR_UNSAVED,    /* ask the user, then send the command again with force */
  VIV_LIFE_ERROR_NEEDS_FILE, /* ask the user where to save */
  VIV_LIFE_ERROR_REFUSED,    /* the message says why */
} VivLifeError;

GQuark viv_life_error_quark (void);

/* Each comment names the fields that the verb reads. */
typedef enum
{
  VIV_LIFE_SYNC, /* nothing: it finishes when all before it has */

  VIV_LIFE_TICK,  /* count generations, again and again for a frame's time if force */
  VIV_LIFE_STEP,  /* count generations */
  VIV_LIFE_BACK,  /* count generations, as far as the start */
  VIV_LIFE_GO_TO, /* generation count, past or future */
  VIV_LIFE_RESET,
  VIV_LIFE_UNDO,
  VIV_LIFE_REDO,

  VIV_LIFE_PAINT,       /* clears mask, then sets pattern */
  VIV_LIFE_FLOOD,       /* from point, with state */
  VIV_LIFE_RANDOM_FILL, /* the selection, or else area: density, symmetry; count is the seed */
  VIV_LIFE_CLEAR,
  VIV_LIFE_SET_RULE,     /* rule */
  VIV_LIFE_SET_METADATA, /* words, text */

  VIV_LIFE_SELECT,        /* mask, which may be NULL; select_mode */
  VIV_LIFE_SELECT_OBJECT, /* point, select_mode */
  VIV_LIFE_SELECT_ALL,
  VIV_LIFE_MOVE,    /* by point */
  VIV_LIFE_COPY,    /* gives RLE, of the whole board if nothing is selected */
  VIV_LIFE_CUT,     /* gives RLE */
  VIV_LIFE_EXTRACT, /* gives the same as a board; on a grid the size of the selection if force */
  VIV_LIFE_DELETE,
  VIV_LIFE_CROP,
  VIV_LIFE_INVERT, /* to state */

  /* These two act on the floating paste, or else on the selection. */
  VIV_LIFE_TRANSFORM, /* transform */
  VIV_LIFE_EVOLVE,

  VIV_LIFE_FLOAT, /* promise; gives the text's rule if it is not the board's */
  VIV_LIFE_PLACE, /* at point, paste_mode; it stays in hand if force */
  VIV_LIFE_DROP_FLOATING,

  /* These three refuse to replace unsaved work, unless force. */
  VIV_LIFE_NEW,
  VIV_LIFE_LOAD,    /* file, or else promise; text, if any, replaces the name */
  VIV_LIFE_RECOVER, /* file */
  VIV_LIFE_SAVE,    /* file, or NULL for the document's own */

  VIV_LIFE_N_VERBS,
} VivLifeVerb;

typedef enum
{
  VIV_SELECT_REPLACE,
  VIV_SELECT_ADD,
  VIV_SELECT_SUBTRACT,
} VivSelectMode;

typedef enum
{
  VIV_PASTE_OR,
  VIV_PASTE_COPY,
  VIV_PASTE_XOR,
} VivPasteMode;

/* The text of a pattern, which may come later: a paste keeps its place in the queue while the
 * clipboard is being read. It is a GAsyncQueue that gets one GBytes. */
typedef GAsyncQueue VivPromise;

/* @bytes is NULL to fulfil it later. Release it with g_async_queue_unref(). */
VivPromise *viv_promise_new (GBytes *bytes);
void viv_promise_fulfil (VivPromise *promise, GBytes *bytes);

/* Blocks until the text comes or the monitor cancels. Returns a new reference. */
GBytes *viv_promise_wait (VivPromise *promise, const LifeMonitor *monitor, GError **error);

/* Patterns may be in any store. */
typedef struct
{
  VivLifeVerb verb;
  uint32_t gesture; /* commands in a row with the same one, if not 0, are one undo step */
  gboolean force;
  int64_t count;
  LifePoint point;
  LifeRect area;
  uint8_t state;
  double density;
  LifeSymmetry symmetry;
  LifeTransform transform;
  VivSelectMode select_mode;
  VivPasteMode paste_mode;
  VivMetadataField metadata;
  char *text;
  LifePattern *pattern;
  LifePattern *mask;
  LifeRule *rule;
  GFile *file;
  VivPromise *promise;
} VivLifeCommand;

/* The copy has references of its own. */
VivLifeCommand *viv_life_command_copy (const VivLifeCommand *command);
void viv_life_command_free (VivLifeCommand *command);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivLifeCommand, viv_life_command_free)
