#include "viv-pending-strokes.h"

#include "life-builder.h"
#include "life-leaf.h"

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
  if (state == 1)
    return (Change){ life_pattern_ref (mask), life_pattern_ref (mask) };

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

  /* A figure that cannot be drawn shows as nothing, and the document reports why. */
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

static void
add_change (VivPendingStrokes *strokes, const Change *change)
{
  g_auto (Change) earlier = strokes->pending;

  strokes->pending = change_compose (&earlier, change);
  show (strokes);
}

static Change
sketch (const VivPendingStrokes *strokes, const LifeFigure *figure, uint8_t state)
{
  g_autoptr (LifePattern) mask = life_figure_sketch (figure, strokes->store);

  return change_new (mask, state);
}

void
viv_pending_strokes_paint (VivPendingStrokes *strokes,
                           const LifeFigure *figure,
                           uint8_t state,
                           uint32_t gesture)
{
  viv_life_controller_send (
      strokes->controller, &(VivLifeCommand){ VIV_LIFE_DRAW, gesture, .draw = { *figure, state } });

  g_auto (Change) change = sketch (strokes, figure, state);

  change_clear (&strokes->preview);
  add_change (strokes, &change);
}

typedef struct
{
  const LifePattern *board;
  LifeBuilder *builder;
} Excerpt;

static gboolean
copy_leaf (LifePoint corner, const LifeLeaf *leaf, gpointer builder)
{
  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    life_builder_set_mask (builder, (LifePoint){ corner.x, corner.y + y },
                           life_leaf_get_occupied (leaf, y), 1);
  return TRUE;
}

static gboolean
copy_leaf_under (LifePoint corner, const LifeLeaf *unused, gpointer data)
{
  const Excerpt *excerpt = data;
  const LifeRect area = life_rect_from_corners (corner, corner);

  return life_pattern_foreach_leaf (excerpt->board, &area, copy_leaf, excerpt->builder);
}

/* The cells of @mask that the user sees as dead. Only the leaves under it are read, because the
 * board is in another store and may be huge. */
static LifePattern *
find_dead (const VivPendingStrokes *strokes, LifePattern *mask)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (strokes->store);
  Excerpt excerpt = { viv_life_controller_get_board (strokes->controller)->pattern, builder };

  life_pattern_foreach_leaf (mask, NULL, copy_leaf_under, &excerpt);

  g_auto (Change) board = { life_pattern_ref (mask), life_builder_finish (builder) };
  g_auto (Change) seen = change_compose (&board, &strokes->pending);

  return life_pattern_combine (mask, LIFE_COMBINE_SUBTRACT, seen.cells);
}

void
viv_pending_strokes_invert (VivPendingStrokes *strokes,
                            const LifeFigure *figure,
                            uint8_t state,
                            uint32_t gesture,
                            LifePattern **visited)
{
  viv_life_controller_send (
      strokes->controller,
      &(VivLifeCommand){ VIV_LIFE_DRAW, gesture, .draw = { *figure, state, .invert = TRUE } });

  /* Blocks cannot show an inversion, so a large one appears only when the board has it. */
  if (!life_figure_is_small (figure))
    return;

  g_autoptr (LifePattern) track = life_figure_draw (figure, strokes->store);
  g_autoptr (LifePattern) earlier = *visited ? *visited : life_pattern_new_empty (strokes->store);
  g_autoptr (LifePattern) fresh = life_pattern_combine (track, LIFE_COMBINE_SUBTRACT, earlier);
  g_autoptr (LifePattern) dead = find_dead (strokes, fresh);
  g_auto (Change) change = { life_pattern_ref (fresh), life_pattern_recolour (dead, state) };

  *visited = life_pattern_combine (earlier, LIFE_COMBINE_OR, track);
  add_change (strokes, &change);
}

void
viv_pending_strokes_preview (VivPendingStrokes *strokes, const LifeFigure *figure, uint8_t state)
{
  change_clear (&strokes->preview);
  if (figure != NULL)
    strokes->preview = sketch (strokes, figure, state);
  show (strokes);
}

void
viv_pending_strokes_settle (VivPendingStrokes *strokes)
{
  change_clear (&strokes->pending);
  show (strokes);
}
