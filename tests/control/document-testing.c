#include "document-testing.h"

#include <string.h>

void
document_do (VivDocument *document, const VivLifeCommand *command)
{
  g_auto (VivDocumentOutcome) outcome = { 0 };

  viv_document_execute (document, command, NULL, &outcome);
  g_assert_no_error (outcome.error);
  viv_document_tidy (document);
}

uint64_t
hash_row (LifePoint start, uint32_t cells)
{
  const uint64_t place = (uint64_t) start.y << 32 ^ (uint32_t) start.x;
  const uint64_t mixed = (place * UINT64_C (0x9e3779b97f4a7c15) | 1) * cells;

  return (mixed ^ mixed >> 29) * UINT64_C (0xd6e8feb86659fd93);
}

static gboolean
hash_leaf (LifePoint corner, const LifeLeaf *leaf, gpointer hash)
{
  for (int y = 0; y < LIFE_LEAF_SIDE; y++)
    *(uint64_t *) hash += hash_row ((LifePoint){ corner.x, corner.y + y }, leaf->planes[0][y]);
  return TRUE;
}

uint64_t
hash_pattern (const LifePattern *pattern)
{
  uint64_t hash = 0;

  life_pattern_foreach_leaf (pattern, NULL, hash_leaf, &hash);
  return hash;
}

VivPromise *
promise_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return viv_promise_new (bytes);
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

void
await_result (GAsyncResult *const *slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Time has no say here: a tick that is under way is waited for, not interrupted. */
void
settle (VivLifeController *controller)
{
  while (!viv_life_controller_is_idle (controller))
    g_main_context_iteration (NULL, TRUE);
}

void
load_text (VivLifeController *controller, const char *text)
{
  g_autoptr (GAsyncQueue) promise = promise_text (text);

  SEND (controller, VIV_LIFE_LOAD, .load.promise = promise, .load.discard_changes = TRUE);
  settle (controller);
}

void
send_cell (VivLifeController *controller, int64_t x, int64_t y, uint32_t gesture)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) cell = test_pattern_from_rows (store, (LifePoint){ x, y }, "O");

  SEND (controller, VIV_LIFE_PAINT, gesture, .paint.cells = cell, .paint.mask = cell);
}
