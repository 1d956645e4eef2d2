/* The one table of policy for commands. A new verb is a handler and a row in viv-verb-table.c. */

#pragma once

#include "viv-life-command.h"

/* How much a command, or the user, may interrupt. */
typedef enum
{
  VIV_URGENCY_NONE,
  VIV_URGENCY_PAUSE,   /* ends ticks */
  VIV_URGENCY_EDIT,    /* and seeks */
  VIV_URGENCY_REPLACE, /* and loads */
  VIV_URGENCY_CANCEL,  /* and whatever else takes time, even a save */
} VivUrgency;

typedef enum
{
  VIV_UNDO_STEP,    /* a change is a step, or joins that of its gesture */
  VIV_UNDO_RESTART, /* the same, and the loss of later edits is meant, so it gets no notice */
  VIV_UNDO_RUN,     /* joins the step of its run, whatever strokes came between */
  VIV_UNDO_NONE,    /* moves through the history or replaces it */
  VIV_UNDO_SKIP,    /* leaves the history as it is */
} VivUndoPolicy;

/* What sending the command does to a run. */
typedef enum
{
  VIV_RUN_CONTINUES,
  VIV_RUN_PAUSES,
  VIV_RUN_ENDS, /* the controller is ready again */
} VivRunPolicy;

/* What an edit does to the cells that the name, author and comments describe. */
typedef enum
{
  VIV_METADATA_NARROWS,  /* those that it erases are no longer described */
  VIV_METADATA_RESTORES, /* the same, and those that it puts back are described again */
  VIV_METADATA_FOLLOWS,  /* they move, and are still described */
  VIV_METADATA_REPLACED, /* the handler brings metadata of its own */
} VivMetadataPolicy;

typedef struct VivDocument VivDocument;
typedef struct VivDocumentCall VivDocumentCall;
typedef void VivDocumentHandler (VivDocument *document, const VivDocumentCall *call);

/* For a payload with pointers in it. */
typedef struct
{
  void (*acquire) (VivLifeCommand *command);
  void (*release) (VivLifeCommand *command);
} VivPayloadFuncs;

typedef struct
{
  VivDocumentHandler *handler;
  VivUndoPolicy undo;
  VivUrgency urgency;      /* towards the commands before it */
  VivUrgency cancelled_by; /* the least urgency that it gives way to */
  VivRunPolicy run;
  const VivPayloadFuncs *payload; /* NULL for plain data */
  VivMetadataPolicy metadata;
  gboolean must_finish; /* cancelled only while under way, and not when the document closes */
} VivVerbPolicy;

const VivVerbPolicy *viv_verb_get_policy (VivLifeVerb verb);

/* The copy has references of its own. */
VivLifeCommand *viv_life_command_copy (const VivLifeCommand *command);
void viv_life_command_free (VivLifeCommand *command);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivLifeCommand, viv_life_command_free)
