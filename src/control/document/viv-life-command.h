/* Everything that can be done to a Life document, as plain data that crosses to the worker. */

#pragma once

#include <gio/gio.h>

#include "life-figure.h"
#include "viv-life-snapshot.h"
#include "viv-promise.h"

#define VIV_LIFE_ERROR (viv_life_error_quark ())

typedef enum
{
  VIV_LIFE_ERROR_UNSAVED,      /* ask the user, then send it again with discard_changes */
  VIV_LIFE_ERROR_NEEDS_FILE,   /* ask the user where to save */
  VIV_LIFE_ERROR_REFUSED,      /* the message says why */
  VIV_LIFE_ERROR_FILE_CHANGED, /* by another program: offer to reload, overwrite or save as */
} VivLifeError;

GQuark viv_life_error_quark (void);

/* Each comment starts with the verb's member of VivLifeCommand, if it has one. viv-verb-table.c has
 * a row for each verb. */
typedef enum
{
  VIV_LIFE_SYNC, /* finishes when all before it has */

  VIV_LIFE_TICK,   /* tick */
  VIV_LIFE_STEP,   /* count */
  VIV_LIFE_BACK,   /* count: as far as the start */
  VIV_LIFE_GO_TO,  /* generation: past or future */
  VIV_LIFE_FOLLOW, /* generation: the same, to keep up with another document; no undo step */
  VIV_LIFE_RESET,
  VIV_LIFE_DISCARD_LATER_EDITS,
  VIV_LIFE_UNDO,
  VIV_LIFE_REDO,

  VIV_LIFE_PAINT,       /* paint */
  VIV_LIFE_DRAW,        /* draw */
  VIV_LIFE_FLOOD,       /* flood */
  VIV_LIFE_RANDOM_FILL, /* random_fill */
  VIV_LIFE_CLEAR,
  VIV_LIFE_SET_RULE,      /* rule */
  VIV_LIFE_REDEFINE_RULE, /* rule: as its file has it now, at all generations; no undo step */
  VIV_LIFE_TO_HISTORY,
  VIV_LIFE_TO_PLAIN,
  VIV_LIFE_CLEAR_ENVELOPE,
  VIV_LIFE_SET_METADATA, /* metadata */

  VIV_LIFE_SELECT,         /* select */
  VIV_LIFE_SELECT_POLYGON, /* polygon */
  VIV_LIFE_SELECT_OBJECT,  /* select_object */
  VIV_LIFE_SELECT_ALL,
  VIV_LIFE_MOVE,    /* offset */
  VIV_LIFE_COPY,    /* gives a clip, of the whole board if nothing is selected */
  VIV_LIFE_CUT,     /* gives a clip */
  VIV_LIFE_EXTRACT, /* extract: gives the same as a board */
  VIV_LIFE_DELETE,
  VIV_LIFE_CROP,
  VIV_LIFE_INVERT, /* state */

  /* These three act on the floating paste, or else on the selection. */
  VIV_LIFE_TRANSFORM, /* transform, as_drawn */
  VIV_LIFE_EVOLVE,
  VIV_LIFE_SHIFT, /* count: each object by itself, and back in time if it is negative */

  VIV_LIFE_FLOAT,          /* promise */
  VIV_LIFE_PASTE,          /* promise: the same, but an untouched document opens it */
  VIV_LIFE_USE_PASTE_RULE, /* the one that the snapshot offers */
  VIV_LIFE_PLACE,          /* place */
  VIV_LIFE_SWAP_FLOATING,  /* cells: the paste in hand, turned or in another phase */
  VIV_LIFE_DROP_FLOATING,

  VIV_LIFE_NEW,       /* load, with no source */
  VIV_LIFE_LOAD,      /* load */
  VIV_LIFE_RECOVER,   /* load, from a recovery file */
  VIV_LIFE_DUPLICATE, /* source: becomes a copy of that document, with its past but no file */
  VIV_LIFE_RELOAD,    /* reads its file again, as an undo step */
  VIV_LIFE_MIRROR,    /* mirror: takes on the state of a script's copy, as an undo step */
  VIV_LIFE_SAVE,      /* save */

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

typedef struct
{
  int64_t count;
  gboolean fill_frame; /* repeats the step for a frame's time */
} VivTickPayload;

typedef struct
{
  LifePattern *mask;  /* is cleared */
  LifePattern *cells; /* and then these are set */
} VivPaintPayload;

typedef struct
{
  LifeFigure figure;
  uint8_t state;
  gboolean invert; /* kills live cells and sets dead ones, each cell once in a gesture */
} VivDrawPayload;

typedef struct
{
  LifePoint start;
  uint8_t state;
} VivFloodPayload;

typedef struct
{
  LifeRect area; /* used if nothing is selected */
  double density;
  LifeSymmetry symmetry;
  uint32_t seed;
} VivRandomFillPayload;

typedef struct
{
  VivMetadataField field;
  char *text;
} VivMetadataPayload;

typedef struct
{
  LifePattern *mask; /* NULL for no cells */
  VivSelectMode mode;
} VivSelectPayload;

typedef struct
{
  GArray *corners;      /* of LifePoint; not changed once it is sent */
  uint32_t block_level; /* see life_shape_polygon() */
  VivSelectMode mode;
} VivPolygonPayload;

typedef struct
{
  LifePoint point;
  VivSelectMode mode;
} VivSelectObjectPayload;

typedef struct
{
  gboolean as_grid; /* centres it on a bounded grid the size of the selection */
  char *name;       /* for the sender to find again in the result; may be NULL */
} VivExtractPayload;

typedef struct
{
  LifePoint at;
  VivPasteMode mode;
  gboolean keep_in_hand;
} VivPlacePayload;

typedef struct
{
  GFile *file;
  char *member;             /* the pattern's name within that file, if it is an archive */
  VivPromise *promise;      /* read if there is no file */
  char *name;               /* replaces the pattern's own, unless NULL */
  gboolean discard_changes; /* without it, unsaved work is VIV_LIFE_ERROR_UNSAVED */
} VivLoadPayload;

typedef struct
{
  GFile *file;        /* NULL for the document's own */
  gboolean overwrite; /* its own file, even if another program has changed it */
} VivSavePayload;

typedef struct
{
  VivLifeSnapshot *source;
  uint64_t unedited_from; /* the timeline's revision, if the source has only run since; else 0 */
  gboolean with_past;     /* without it, an edited source begins a new timeline */
  gboolean replaced;      /* it is another pattern, so saving must ask before it takes the file */
} VivMirrorPayload;

/* Patterns may be in any store. */
typedef struct
{
  VivLifeVerb verb;
  uint32_t gesture; /* commands in a row with the same one, if not 0, are one undo step */
  union
  {
    VivDrawPayload draw; /* the largest is first, so that an initializer zeroes all */
    VivRandomFillPayload random_fill;
    VivTickPayload tick;
    int64_t count;
    int64_t generation;
    VivPaintPayload paint;
    VivFloodPayload flood;
    LifeRule *rule;
    VivMetadataPayload metadata;
    VivSelectPayload select;
    VivPolygonPayload polygon;
    VivSelectObjectPayload select_object;
    LifePoint offset;
    VivExtractPayload extract;
    uint8_t state;
    struct
    {
      LifeTransform transform;
      gboolean as_drawn; /* on hexagons, if the rule has them */
    };
    VivPromise *promise;
    VivPlacePayload place;
    GArray *cells; /* of LifeListedCell; not changed once it is sent */
    VivLoadPayload load;
    VivLifeSnapshot *source;
    VivMirrorPayload mirror;
    VivSavePayload save;
  };
} VivLifeCommand;
