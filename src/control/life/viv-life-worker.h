/* Keeps a document off the main thread. Commands go to it through one queue, and come back in the
 * same order on the main context. It borrows a thread from GLib's shared ones only while it has
 * commands, and no other document's work can keep it from getting one.
 *
 * No command is dropped, with one exception: slow work that a later command makes pointless gives
 * way to it. A tick gives way to anything, a seek to an edit, and a load to another load. */

#pragma once

#include "viv-document.h"

typedef struct
{
  VivLifeCommand *command;
  gpointer tag;
  VivDocumentOutcome outcome;
  VivLifeSnapshot *snapshot; /* NULL if the worker was freed first */
} VivLifeResult;

typedef struct
{
  void (*finished) (VivLifeResult *result, gpointer data);
  void (*progressed) (VivLifeVerb verb, double fraction, gpointer data); /* only once it is slow */
  gpointer data;
} VivLifeListener;

typedef struct VivLifeWorker VivLifeWorker;

/* Takes over @document. */
VivLifeWorker *viv_life_worker_new (VivDocument *document, const VivLifeListener *listener);

/* Cancels all but saves and the steps that they follow, and waits for the thread. */
void viv_life_worker_free (VivLifeWorker *worker);

void viv_life_worker_push (VivLifeWorker *worker, const VivLifeCommand *command, gpointer tag);
void viv_life_worker_interrupt (VivLifeWorker *worker, VivUrgency urgency);

/* @command is not run, and comes back in its turn with @error, which is taken over. */
void viv_life_worker_refuse (VivLifeWorker *worker,
                             const VivLifeCommand *command,
                             gpointer tag,
                             GError *error);

/* Gives the commands that no save follows a moment to finish, and then cancels them. Each edit
 * gets a share of another, from when its turn comes. */
void viv_life_worker_wind_down (VivLifeWorker *worker);

/* Commands that have not come back yet: ticks, and the others. */
uint32_t viv_life_worker_count_ticks (const VivLifeWorker *worker);
uint32_t viv_life_worker_count_commands (const VivLifeWorker *worker);
