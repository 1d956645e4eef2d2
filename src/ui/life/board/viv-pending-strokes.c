#include "viv-pending-strokes.h"

#include "life-builder.h"

/* A change to the board: the cells of the mask are cleared, and then the others set. */
typedef struct
{
  LifePattern *mask;
  LifePattern *cells;
} Change;

struct VivPendingStrokes
{
  VivLifeController *controller;
  VivLifeView *view;
  LifeStore *store;
  Change pending;
  Change preview;
};

static void
change_clear (Change *change)
{
  g_clear_pointer (&change->mask, life_pattern_unref);
  g_clear_pointer (&change->cells, life_pattern_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, change_clear)

static Change
change_new (LifePattern *mask, uint8_t state)
{
  return (Change){ life_pattern_ref (mask),
                   state ? life_pattern_recolour (mask, state)
                         : life_pattern_new_empty (life_pattern_get_store (mask)) };
}

static Change
change_copy (const Change *change)
{
  return change->mask
             ? (Change){ life_pattern_ref (change->mask), life_pattern_ref (change->cells) }
             : (Change){ 0 };
}

/* Either may be no change at all. */
static Change
change_compose (const Change *first, const Change *second)
{
  if (first->mask == NULL || second->mask == NULL)
    return change_copy (first->mask ? first : second);

  g_autoptr (LifePattern) kept =
      life_pattern_combine (first->cells, LIFE_COMBINE_SUBTRACT, second->mask);

  return (Change){ life_pattern_combine (first->mask, LIFE_COMBINE_OR, second->mask),
                   life_pattern_combine (kept, LIFE_COMBINE_OR, second->cells) };
}

static void
show (VivPendingStrokes *strokes)
{
  g_auto (Change) all = change_compose (&strokes->pending, &strokes->preview);

  viv_life_view_set_layer (strokes->view, VIV_LAYER_ERASED, all.mask);
  viv_life_view_set_layer (strokes->view, VIV_LAYER_STROKES, all.cells);

  /* A preview that is too large shows as nothing; painting it reports why. */
  life_store_check (strokes->store, NULL);
  life_store_tidy (strokes->store);
}

VivPendingStrokes *
viv_pending_strokes_new (VivLifeController *controller, VivLifeView *view)
{
  VivPendingStrokes *strokes = g_new0 (VivPendingStrokes, 1);

  *strokes = (VivPendingStrokes){ controller, view, life_store_new (0) };
  return strokes;
}

void
viv_pending_strokes_free (VivPendingStrokes *strokes)
{
  change_clear (&strokes->pending);
  change_clear (&strokes->preview);
  life_store_unref (strokes->store);
  g_free (strokes);
}

LifeStore *
viv_pending_strokes_get_store (const VivPendingStrokes *strokes)
{
  return strokes->store;
}

uint8_t
viv_pending_strokes_get_cell (const VivPendingStrokes *strokes, LifePoint point)
{
  const gboolean pending =
      strokes->pending.mask != NULL && life_pattern_get_cell (strokes->pending.mask, point) != 0;

  return life_pattern_get_cell (pending
                                    ? strokes->pending.cells
                                    : viv_life_controller_get_board (strokes->controller)->pattern,
                                point);
}

static gboolean
apply (VivPendingStrokes *strokes, const Change *change, uint32_t gesture, GError **error)
{
  if (!life_store_check (strokes->store, error))
    return FALSE;

  g_auto (Change) earlier = strokes->pending;

  strokes->pending = change_compose (&earlier, change);
  viv_life_controller_send (strokes->controller,
                            &(VivLifeCommand){ VIV_LIFE_PAINT, gesture, .paint.mask = change->mask,
                                               .paint.cells = change->cells });
  show (strokes);
  return TRUE;
}

gboolean
viv_pending_strokes_paint (
    VivPendingStrokes *strokes, LifePattern *mask, uint8_t state, uint32_t gesture, GError **error)
{
  g_auto (Change) change = change_new (mask, state);

  return apply (strokes, &change, gesture, error);
}

typedef struct
{
  const VivPendingStrokes *strokes;
  LifeBuilder *born;
  uint8_t state;
} Inversion;

static gboolean
invert_cell (LifePoint point, uint8_t unused, gpointer data)
{
  const Inversion *inversion = data;

  if (viv_pending_strokes_get_cell (inversion->strokes, point) == 0)
    life_builder_set_cell (inversion->born, point, inversion->state);
  return TRUE;
}

gboolean
viv_pending_strokes_invert (
    VivPendingStrokes *strokes, LifePattern *mask, uint8_t state, uint32_t gesture, GError **error)
{
  Inversion inversion = { strokes, life_builder_new (strokes->store), state };

  life_pattern_foreach_cell (mask, NULL, invert_cell, &inversion);

  g_auto (Change) change = { life_pattern_ref (mask), life_builder_finish (inversion.born) };

  life_builder_free (inversion.born);
  return apply (strokes, &change, gesture, error);
}

void
viv_pending_strokes_preview (VivPendingStrokes *strokes, LifePattern *mask, uint8_t state)
{
  change_clear (&strokes->preview);
  if (mask != NULL)
    strokes->preview = change_new (mask, state);
  show (strokes);
}

void
viv_pending_strokes_settle (VivPendingStrokes *strokes)
{
  change_clear (&strokes->pending);
  show (strokes);
}
