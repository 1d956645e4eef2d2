/* What the tests of the Life controller and its document share. */

#pragma once

#include "life-testing.h"
#include "viv-document.h"
#include "viv-life-controller.h"

#define GLIDER "bo$2bo$3o!"
#define R_PENTOMINO "b2o$2o$bo!"

/* Runs a command, given as the fields of one, and asserts that it succeeds. */
#define DO(document, ...) document_do (document, &(VivLifeCommand){ __VA_ARGS__ })
#define SEND(controller, ...)                                                                      \
  viv_life_controller_send (controller, &(VivLifeCommand){ __VA_ARGS__ })

void document_do (VivDocument *document, const VivLifeCommand *command);

/* A sum over the rows of a two-state pattern's leaves, in which an empty row counts as 0. */
uint64_t hash_row (LifePoint start, uint32_t cells);
uint64_t hash_pattern (const LifePattern *pattern);

/* A promise that is already kept. */
VivPromise *promise_text (const char *text);

/* Runs the main context until every command so far has come back. */
void settle (VivLifeController *controller);

void load_text (VivLifeController *controller, const char *text);

/* Sends a stroke of one live cell. */
void send_cell (VivLifeController *controller, int64_t x, int64_t y, uint32_t gesture);

/* For a callback that keeps a reference to its result in a GAsyncResult *, and waiting for that. */
void keep_result (GObject *source, GAsyncResult *result, gpointer slot);
void await_result (GAsyncResult *const *slot);
