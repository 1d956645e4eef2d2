/* What the worker hands to the main thread after each command. Immutable; any thread may hold one.
 */

#pragma once

#include <gio/gio.h>

#include "viv-undo-state.h"

typedef struct
{
  VivUndoState now;
  LifeCount population;    /* of live cells, without marks */
  LifePattern *floating;   /* the paste in hand, about the origin; or NULL */
  LifeRule *floating_rule; /* the rule that it named; or NULL */
  GFile *file;             /* where the document came from or was saved; or NULL */
  char *etag;              /* of that file, as it was then; or NULL */
  gboolean can_save_over;
  uint64_t serial;    /* changes when another document takes this one's place */
  gboolean modified;  /* by edits; running is not work, as it can be done again */
  gboolean untouched; /* empty, with no file, metadata or history */
  uint32_t n_undo_steps;
  gboolean can_redo;
} VivLifeSnapshot;

#define VIV_TYPE_LIFE_SNAPSHOT (viv_life_snapshot_get_type ())
GType viv_life_snapshot_get_type (void);

/* A copy of @fields, with references of its own. */
VivLifeSnapshot *viv_life_snapshot_new (const VivLifeSnapshot *fields);
VivLifeSnapshot *viv_life_snapshot_ref (VivLifeSnapshot *snapshot);
void viv_life_snapshot_unref (VivLifeSnapshot *snapshot);

/* The file's name, else the pattern's, else "Untitled". Free with g_free(). */
char *viv_life_snapshot_dup_title (const VivLifeSnapshot *snapshot);

/* The rule and grid that the paste in hand is for, or NULL if the board has them. A paste that
 * names no grid is content with the board's. A new reference. */
LifeRule *viv_life_snapshot_dup_offered_rule (const VivLifeSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivLifeSnapshot, viv_life_snapshot_unref)
