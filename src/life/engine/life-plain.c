/* The plain engine, which runs any rule from its family's definition of a cell's next state.
 *
 * It works a leaf at a time: it reads the leaf and a margin as wide as the rule's range into an
 * array of bytes, and asks the rule about each cell. Only leaves within range of a stirred leaf are
 * examined. At first every leaf with a cell in it is stirred, and after that those that changed. */

#include "life-engine-private.h"
#include "life-leaf.h"
#include "life-patch.h"
#include "life-seams.h"
#include "life-store-private.h"

#define SIDE LIFE_LEAF_SIDE

/* An entry in the set of leaves to examine, and its patch, with room for both to double. */
#define LEAF_COST (4 * (sizeof (LifePoint) + sizeof (LifePatch)))

typedef struct
{
  LifeRun *run;
  const LifeRule *rule;
  int64_t range;
  LifeSeams seams;
  GHashTable *due; /* the corners of the leaves to examine */
  GArray *patches; /* of the leaves that changed */
  LifeRect window; /* the leaf in hand and its margin */
  ptrdiff_t stride;
  uint8_t *cells; /* of the window */
} Plain;

/* A deadline is no reason to abandon a generation. */
static gboolean
may_go_on (Plain *self)
{
  life_run_poll (self->run, 0);
  return self->run->error == NULL;
}

static LifeRect
grow (const LifeRect *rect, int64_t margin)
{
  return (LifeRect){ rect->left - margin, rect->top - margin, rect->right + margin,
                     rect->bottom + margin };
}

static LifeRect
get_window (const Plain *self, LifePoint corner)
{
  return grow (&(LifeRect){ corner.x, corner.y, corner.x + SIDE - 1, corner.y + SIDE - 1 },
               self->range);
}

static void
add_due_area (Plain *self, const LifeRect *area)
{
  LifeRect part;

  if (!life_rect_intersect (area, &self->seams.rect, &part))
    return;

  for (int64_t y = part.top & -SIDE; y <= part.bottom; y += SIDE)
    for (int64_t x = part.left & -SIDE; x <= part.right; x += SIDE)
      {
        const LifePoint corner = { x, y };

        if (!g_hash_table_contains (self->due, &corner))
          g_hash_table_add (self->due, g_memdup2 (&corner, sizeof corner));
      }
}

typedef void (*GhostFunc) (Plain *self, LifePoint ghost, LifePoint cell);

/* Visits the places in the window that are off the grid and show a cell across a joined edge. */
static void
foreach_ghost (Plain *self, GhostFunc func)
{
  const LifeRect *grid = &self->seams.rect;
  LifeRect inside;
  LifeRect part;
  LifePoint cell;

  if (!self->seams.joined || life_rect_encloses (grid, &self->window) ||
      !life_rect_intersect (grid, &self->window, &inside))
    return;

  inside = grow (&inside, self->range);
  life_rect_intersect (&inside, &self->window, &part);
  for (int64_t y = part.top; y <= part.bottom; y++)
    for (int64_t x = part.left; x <= part.right; x++)
      if (!life_rect_contains (grid, (LifePoint){ x, y }) &&
          life_topology_resolve (&self->seams.topology, (LifePoint){ x, y }, &cell))
        func (self, (LifePoint){ x, y }, cell);
}

static void
add_due_ghost (Plain *self, LifePoint ghost, LifePoint cell)
{
  add_due_area (self, &(LifeRect){ cell.x, cell.y, cell.x, cell.y });
}

static gboolean
stir (LifePoint corner, const LifeLeaf *unused, gpointer data)
{
  Plain *self = data;

  self->window = get_window (self, corner);
  add_due_area (self, &self->window);
  foreach_ghost (self, add_due_ghost);

  life_store_afford (self->run->store, g_hash_table_size (self->due) * LEAF_COST);
  return life_run_check (self->run) && may_go_on (self);
}

static gboolean
find_due (Plain *self, gboolean from_scratch)
{
  g_hash_table_remove_all (self->due);

  /* At a twisted corner, a cell may see another that does not see it. */
  for (uint32_t i = 0; i < self->seams.n_corners; i++)
    {
      const LifePoint ghost = self->seams.corner_ghosts[i];

      add_due_area (self, &(LifeRect){ ghost.x - 1, ghost.y - 1, ghost.x + 1, ghost.y + 1 });
    }

  if (from_scratch)
    return life_pattern_foreach_leaf (self->run->board->pattern, NULL, stir, self);

  for (guint i = 0; i < self->patches->len; i++)
    if (!stir (g_array_index (self->patches, LifePatch, i).corner, NULL, self))
      return FALSE;
  return TRUE;
}

static uint8_t *
locate (const Plain *self, LifePoint point)
{
  return &self->cells[(point.y - self->window.top) * self->stride + (point.x - self->window.left)];
}

static gboolean
read_cell (LifePoint point, uint8_t state, gpointer data)
{
  *locate (data, point) = state;
  return TRUE;
}

static void
read_ghost (Plain *self, LifePoint ghost, LifePoint cell)
{
  if (life_rect_contains (&LIFE_RECT_ALL, cell))
    *locate (self, ghost) = life_pattern_get_cell (self->run->board->pattern, cell);
}

static gboolean
examine (Plain *self, LifePoint corner)
{
  const LifeBoard *board = self->run->board;
  LifeLeaf leaf = { .n_planes = g_bit_storage (life_rule_get_n_states (self->rule) - 1) };
  gboolean changed = FALSE;

  self->window = get_window (self, corner);
  memset (self->cells, 0, (size_t) (self->stride * self->stride));
  life_pattern_foreach_cell (board->pattern, &self->window, read_cell, self);
  foreach_ghost (self, read_ghost);

  for (int32_t y = 0; y < SIDE && may_go_on (self); y++)
    for (int32_t x = 0; x < SIDE; x++)
      {
        const LifePoint at = { corner.x + x, corner.y + y };
        const LifeNeighbourhood cells = { locate (self, at), self->stride, at, board->generation };

        if (!life_rect_contains (&self->seams.rect, at))
          continue;

        const uint32_t state = life_rule_next_state (self->rule, &cells);

        changed |= state != *cells.centre;
        for (uint32_t plane = 0; plane < leaf.n_planes; plane++)
          leaf.planes[plane][y] |= (state >> plane & 1) << x;
      }

  if (changed && !life_rect_contains (&LIFE_RECT_ALL, corner))
    life_store_fail (self->run->store, LIFE_ERROR_LIMIT);
  else if (changed)
    g_array_append_vals (self->patches,
                         &(LifePatch){ corner, life_store_make_leaf (self->run->store, &leaf) }, 1);
  return life_run_check (self->run) && self->run->error == NULL;
}

static gboolean
step (Plain *self)
{
  LifeRun *run = self->run;
  GHashTableIter iter;
  gpointer corner;

  g_array_set_size (self->patches, 0);
  g_hash_table_iter_init (&iter, self->due);
  while (g_hash_table_iter_next (&iter, &corner, NULL))
    if (!examine (self, *(LifePoint *) corner))
      return FALSE;

  LifePattern *next = life_pattern_patch (run->board->pattern, LIFE_LEAF_LEVEL,
                                          (LifePatch *) self->patches->data, self->patches->len);
  const gboolean is_final =
      life_rule_alternates (self->rule) ? life_pattern_is_empty (next) : self->patches->len == 0;

  return life_run_commit (run, next, is_final ? run->target : run->board->generation + 1);
}

static void
advance (gpointer unused, LifeRun *run)
{
  const LifeRule *rule = run->board->rule;
  const int64_t range = life_rule_get_range (rule);
  const int64_t start = run->board->generation;
  const ptrdiff_t stride = SIDE + 2 * range;
  g_autoptr (GHashTable) due =
      g_hash_table_new_full (life_corner_hash, life_corner_equal, g_free, NULL);
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (LifePatch));
  g_autofree uint8_t *cells = g_malloc ((size_t) (stride * stride));
  Plain self = {
    run, rule, range, .due = due, .patches = patches, .stride = stride, .cells = cells
  };

  life_seams_init (&self.seams, life_rule_get_topology (rule));

  /* If the rule alternates, what stayed the same in one generation may change in the next. */
  while (find_due (&self, run->board->generation == start || life_rule_alternates (rule)) &&
         step (&self) && run->board->generation < run->target && life_run_poll (run, 0))
    life_store_tidy (run->store);
}

const LifeEngine life_engine_plain = {
  .name = "plain",
  .is_steady = TRUE,
  .slowness = 100,
  .supports = life_engine_supports_all,
  .advance = advance,
};
