#include "life-field.h"

#include "life-patch.h"
#include "life-store-private.h"

#define SIDE LIFE_TILE_SIDE
#define HALF LIFE_LEAF_SIDE
#define MIN_TILES_TO_PRUNE 64

#define FOR_NEIGHBOURS(d)                                                                          \
  for (uint32_t d = 0; (d) < LIFE_N_DIRECTIONS; (d) += 1 + ((d) + 1 == LIFE_TOWARD_SELF))

/* The allocator's own, the hash table's and the lists'. */
#define TILE_OVERHEAD 160

static size_t
get_tile_size (const LifeProgram *program)
{
  return sizeof (LifeTile) + sizeof (LifeRows) * 2 * program->n_tile_planes;
}

uint64_t
life_field_get_cost (const LifeProgram *program, uint64_t n_tiles)
{
  const uint64_t leaf = (uint64_t) program->n_leaf_planes * LIFE_PLANE_COST +
                        (program->n_leaf_planes + 1) / 3 * LIFE_NODE_COST;

  return n_tiles * (get_tile_size (program) + TILE_OVERHEAD + 4 * leaf + 2 * LIFE_NODE_COST);
}

static void
free_tile (gpointer data)
{
  LifeTile *tile = data;

  g_free (tile->rim);
  g_free (tile->deadly);
  g_aligned_free (tile);
}

LifeField *
life_field_new (LifeProgram *program, LifePattern *pattern, uint32_t parity)
{
  LifeField *field = g_new0 (LifeField, 1);

  field->program = life_program_ref (program);
  life_seams_init (&field->seams, life_rule_get_topology (program->rule));
  field->tiles = g_hash_table_new_full (life_corner_hash, life_corner_equal, free_tile, NULL);
  field->blank = g_aligned_alloc0 (1, get_tile_size (program), alignof (LifeTile));
  memset (field->whole, 0xff, sizeof field->whole);
  field->awake = g_ptr_array_new ();
  field->patterns[parity] = life_pattern_ref (pattern);
  field->patterns[!parity] = life_pattern_new_empty (pattern->store);
  for (uint32_t i = 0; i < 2; i++)
    field->touched[i] = g_ptr_array_new ();
  return field;
}

void
life_field_free (LifeField *field)
{
  for (uint32_t i = 0; i < 2; i++)
    {
      life_pattern_unref (field->patterns[i]);
      g_ptr_array_unref (field->touched[i]);
    }
  g_ptr_array_unref (field->awake);
  g_hash_table_unref (field->tiles);
  free_tile (field->blank);
  life_program_unref (field->program);
  g_free (field);
}

static LifePoint
get_corner_toward (const LifeTile *tile, uint32_t direction)
{
  const int64_t place = direction;

  return (LifePoint){ tile->corner.x + (place % 3 - 1) * SIDE,
                      tile->corner.y + (place / 3 - 1) * SIDE };
}

static LifeRect
get_square (const LifeTile *tile, int64_t margin)
{
  return (LifeRect){ tile->corner.x - margin, tile->corner.y - margin,
                     tile->corner.x + SIDE - 1 + margin, tile->corner.y + SIDE - 1 + margin };
}

static void
add_rim (const LifeField *field, LifeTile *tile)
{
  const LifeRect square = get_square (tile, 0);
  LifeRect part;

  tile->rim = g_new0 (LifeRim, 1);
  if (field->seams.joined)
    tile->alarms |= LIFE_REACH_SELF;
  if (!life_rect_intersect (&square, &field->seams.rect, &part))
    return;

  for (int64_t y = part.top; y <= part.bottom; y++)
    tile->rim->inside[y - square.top] = UINT64_MAX >> (SIDE - life_rect_width (&part))
                                                          << (part.left - square.left);
}

static LifeTile *
add_tile (LifeField *field, LifePoint corner)
{
  LifeTile *tile = g_aligned_alloc0 (1, get_tile_size (field->program), alignof (LifeTile));
  LifeRect surroundings;

  tile->corner = corner;
  tile->around[LIFE_TOWARD_SELF] = tile;
  FOR_NEIGHBOURS (d)
    {
      const LifePoint beside = get_corner_toward (tile, d);
      LifeTile *neighbour = g_hash_table_lookup (field->tiles, &beside);

      tile->around[d] = neighbour != NULL ? neighbour : field->blank;
      tile->around[d]->around[8 - d] = tile;
      tile->alarms |= (uint16_t) (!tile->around[d]->awake << d);
    }

  surroundings = get_square (tile, 1);
  if (!life_rect_encloses (&field->seams.rect, &surroundings))
    add_rim (field, tile);
  if (!life_rect_contains (&LIFE_RECT_ALL, corner))
    tile->alarms |= LIFE_REACH_SELF;

  g_hash_table_add (field->tiles, tile);
  return tile;
}

static LifeTile *
find_tile (LifeField *field, LifePoint point)
{
  const LifePoint corner = { point.x & -SIDE, point.y & -SIDE };
  LifeTile *tile = field->last_found;

  if (tile == NULL || tile->corner.x != corner.x || tile->corner.y != corner.y)
    tile = g_hash_table_lookup (field->tiles, &corner);
  field->last_found = tile != NULL ? tile : add_tile (field, corner);
  return field->last_found;
}

static void
wake (LifeField *field, LifeTile *tile)
{
  if (tile->awake)
    return;

  tile->awake = TRUE;
  g_ptr_array_add (field->awake, tile);
  field->n_unsorted++;
  FOR_NEIGHBOURS (d)
    tile->around[d]->alarms &= ~(1U << (8 - d));

  for (uint32_t parity = 0; parity < 2; parity++)
    if ((tile->listed >> parity & 1) == 0)
      g_ptr_array_add (field->touched[parity], tile);
  tile->listed = 3;
}

static void
wake_neighbours (LifeField *field, LifeTile *tile, uint32_t reach)
{
  for (reach &= tile->alarms & ~LIFE_REACH_SELF; reach != 0; reach &= reach - 1)
    {
      const uint32_t d = (uint32_t) __builtin_ctz (reach);

      if (tile->around[d] == field->blank)
        add_tile (field, get_corner_toward (tile, d));
      wake (field, tile->around[d]);
    }
}

/* Notes a change that was not made by stepping, and wakes the tiles that it reaches. */
static void
disturb (LifeField *field, LifeTile *tile, uint32_t parity, uint64_t rows, uint64_t columns)
{
  life_tile_add_change (tile, parity, rows, (columns & 1) != 0, columns >> 63 != 0);

  const uint32_t reach = life_tile_get_reach (tile, parity);

  tile->recent |= reach | LIFE_REACH_SELF;
  wake (field, tile);
  wake_neighbours (field, tile, reach);
}

static void
set_ghost (LifeField *field, LifePoint ghost, uint32_t parity, gboolean alive)
{
  LifeTile *tile = find_tile (field, ghost);
  const int64_t y = ghost.y - tile->corner.y;
  const uint64_t bit = UINT64_C (1) << (ghost.x - tile->corner.x);
  uint64_t *row = &tile->planes[0][parity][y];

  *row = alive ? *row | bit : *row & ~bit;
  disturb (field, tile, parity, UINT64_C (1) << y, bit);
}

/* Updates the ghosts of the cells that @tile has on one side of the grid: left, top, right or
 * bottom. */
static void
show_side (LifeField *field, LifeTile *tile, uint32_t parity, uint32_t side)
{
  const LifeRect *rect = &field->seams.rect;
  const int64_t edge = ((int64_t[]){ rect->left, rect->top, rect->right, rect->bottom })[side];
  const gboolean is_row = side % 2 == 1;
  const uint64_t place = (uint64_t) edge - (uint64_t) (is_row ? tile->corner.y : tile->corner.x);
  const uint64_t *rows = tile->planes[0][parity];
  uint64_t cells = 0;
  uint64_t change;

  if (place >= SIDE)
    return;

  if (is_row)
    cells = rows[place] & tile->rim->inside[place];
  for (uint32_t y = 0; !is_row && y < SIDE; y++)
    cells |= ((rows[y] & tile->rim->inside[y]) >> place & 1) << y;

  change = cells ^ tile->rim->shown[parity][side];
  tile->rim->shown[parity][side] = cells;
  for (; change != 0; change &= change - 1)
    {
      const int32_t along = __builtin_ctzll (change);
      const LifePoint cell = is_row ? (LifePoint){ tile->corner.x + along, edge }
                                    : (LifePoint){ edge, tile->corner.y + along };
      LifePoint ghosts[LIFE_MAX_GHOSTS];

      for (uint32_t i = life_seams_find_ghosts (&field->seams, cell, ghosts); i-- > 0;)
        set_ghost (field, ghosts[i], parity, (cells >> along & 1) != 0);
    }
}

void
life_field_spread_change (LifeField *field, LifeTile *tile, uint32_t parity)
{
  wake_neighbours (field, tile, life_tile_get_reach (tile, parity));
  if (tile->rim != NULL && field->seams.joined)
    for (uint32_t side = 0; side < 4; side++)
      show_side (field, tile, parity, side);
}

static void
make_neighbours_deadly (LifeField *field, LifePoint boundary)
{
  for (uint32_t rest = field->program->history_neighbours; rest != 0; rest &= rest - 1)
    {
      const int32_t bit = __builtin_ctz (rest);
      const LifePoint cell = { boundary.x + bit % 3 - 1, boundary.y + bit / 3 - 1 };
      LifeTile *tile = find_tile (field, cell);

      if (tile->deadly == NULL)
        tile->deadly = g_new0 (uint64_t, SIDE);
      tile->deadly[cell.y - tile->corner.y] |= UINT64_C (1) << (cell.x - tile->corner.x);
    }
}

/* History's boundaries never change, so the cells beside them are found once, across seams too. */
static void
load_boundaries (LifeField *field, const LifeTile *tile, uint32_t parity)
{
  for (int32_t y = 0; y < SIDE; y++)
    for (uint64_t row = tile->planes[2][parity][y] & tile->planes[3][parity][y]; row != 0;
         row &= row - 1)
      {
        const LifePoint cell = { tile->corner.x + __builtin_ctzll (row), tile->corner.y + y };
        LifePoint ghosts[LIFE_MAX_GHOSTS];

        make_neighbours_deadly (field, cell);
        if (field->seams.joined)
          for (uint32_t i = life_seams_find_ghosts (&field->seams, cell, ghosts); i-- > 0;)
            make_neighbours_deadly (field, ghosts[i]);
      }
}

/* The tile counts as having been empty before, so that its cells are a change like any other. */
void
life_field_load_tile (LifeField *field, LifePoint corner, LifeNode node, uint32_t parity)
{
  const LifeStore *store = field->patterns[parity]->store;
  const gboolean has_states = field->program->n_states > 2;
  const gboolean is_history = field->program->history_neighbours != 0;
  LifeTile *tile = find_tile (field, corner);
  uint64_t *alive = tile->planes[0][parity];
  uint64_t rows = 0;
  uint64_t columns = 0;

  for (size_t quadrant = 0; quadrant < 4; quadrant++)
    {
      const size_t left = (quadrant & 1) * HALF;
      const size_t top = (quadrant >> 1) * HALF;
      LifeLeaf leaf;

      life_store_read_leaf (store, life_store_get_children (store, node)[quadrant], &leaf);
      for (uint32_t i = 0; has_states && i < leaf.n_planes; i++)
        for (uint32_t y = 0; y < HALF; y++)
          {
            tile->planes[i + 1][parity][top + y] |= (uint64_t) leaf.planes[i][y] << left;
            leaf.planes[0][y] &= i > 0 && !is_history ? ~leaf.planes[i][y] : UINT32_MAX;
          }
      for (uint32_t y = 0; y < HALF; y++)
        alive[top + y] |= (uint64_t) leaf.planes[0][y] << left;
    }

  for (uint32_t y = 0; y < SIDE; y++)
    {
      rows |= (uint64_t) (alive[y] != 0) << y;
      columns |= alive[y];
    }
  if (is_history)
    load_boundaries (field, tile, parity);
  tile->fresh = 2;
  tile->in_tree = (uint8_t) (1U << parity);
  disturb (field, tile, parity, rows, columns);
  life_field_spread_change (field, tile, parity);
}

static gboolean
is_disturbed (const LifeTile *tile)
{
  uint32_t reached = 0;

  if (tile->recent != 0)
    return TRUE;

  FOR_NEIGHBOURS (d)
    reached |= tile->around[d]->recent >> (8 - d);
  return (reached & 1) != 0;
}

static gboolean
is_needless (const LifeField *field, const LifeTile *tile)
{
  return !tile->awake && tile->in_tree == 0 && tile->deadly == NULL &&
         memcmp (tile->planes, field->blank->planes,
                 get_tile_size (field->program) - sizeof (LifeTile)) == 0;
}

static void
prune (LifeField *field)
{
  GHashTableIter iter;
  gpointer key;

  g_ptr_array_set_size (field->touched[0], 0);
  g_ptr_array_set_size (field->touched[1], 0);

  g_hash_table_iter_init (&iter, field->tiles);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      LifeTile *tile = key;

      if (is_needless (field, tile))
        {
          FOR_NEIGHBOURS (d)
            tile->around[d]->around[8 - d] = field->blank;
          g_hash_table_iter_remove (&iter);
          continue;
        }

      for (uint32_t parity = 0; parity < 2; parity++)
        if ((tile->listed >> parity & 1) != 0)
          g_ptr_array_add (field->touched[parity], tile);
    }

  field->last_found = NULL;
  field->n_tiles_kept = g_hash_table_size (field->tiles);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const LifePoint p = (*(LifeTile *const *) a)->corner;
  const LifePoint q = (*(LifeTile *const *) b)->corner;

  return p.y != q.y ? (p.y > q.y) - (p.y < q.y) : (p.x > q.x) - (p.x < q.x);
}

void
life_field_review (LifeField *field)
{
  LifeTile **tiles = (LifeTile **) field->awake->pdata;
  guint n_kept = 0;

  for (guint i = 0; i < field->awake->len; i++)
    {
      LifeTile *tile = tiles[i];

      if (is_disturbed (tile))
        {
          tiles[n_kept++] = tile;
          continue;
        }

      tile->awake = FALSE;
      FOR_NEIGHBOURS (d)
        tile->around[d]->alarms |= 1U << (8 - d);
    }

  for (guint i = 0; i < n_kept; i++)
    tiles[i]->recent = 0;
  g_ptr_array_set_size (field->awake, (gint) n_kept);

  /* In reading order, a tile's neighbours are still in the cache, and on the same thread. */
  if (field->n_unsorted > n_kept / 2)
    {
      g_ptr_array_sort (field->awake, compare_places);
      field->n_unsorted = 0;
    }

  if (g_hash_table_size (field->tiles) > field->n_tiles_kept * 3 / 2 + MIN_TILES_TO_PRUNE)
    prune (field);
}

static LifeNode
make_node (const LifeField *field, const LifeTile *tile, uint32_t parity)
{
  LifeStore *store = field->patterns[parity]->store;
  const uint32_t first = field->program->n_tile_planes - field->program->n_leaf_planes;
  const uint64_t *inside = tile->rim != NULL ? tile->rim->inside : field->whole;
  LifeNode leaves[4];
  LifeLeaf leaf;

  leaf.n_planes = field->program->n_leaf_planes;
  for (size_t quadrant = 0; quadrant < 4; quadrant++)
    {
      const size_t left = (quadrant & 1) * HALF;
      const size_t top = (quadrant >> 1) * HALF;

      for (uint32_t i = 0; i < leaf.n_planes; i++)
        for (uint32_t y = 0; y < HALF; y++)
          leaf.planes[i][y] =
              (uint32_t) ((tile->planes[first + i][parity][top + y] & inside[top + y]) >> left);
      leaves[quadrant] = life_store_make_leaf (store, &leaf);
    }
  return life_store_make_node (store, LIFE_TILE_LEVEL, leaves);
}

LifePattern *
life_field_get_pattern (LifeField *field, uint32_t parity)
{
  GPtrArray *touched = field->touched[parity];
  g_autofree LifePatch *patches = g_new (LifePatch, touched->len);
  g_autoptr (LifePattern) old = field->patterns[parity];
  const uint8_t bit = (uint8_t) (1U << parity);
  size_t n_patches = 0;
  guint n_kept = 0;

  for (guint i = 0; i < touched->len; i++)
    {
      LifeTile *tile = touched->pdata[i];

      if ((tile->stale & bit) != 0)
        {
          const LifeNode node = make_node (field, tile, parity);

          patches[n_patches++] = (LifePatch){ tile->corner, node };
          tile->in_tree = node != LIFE_NODE_EMPTY ? tile->in_tree | bit : tile->in_tree & ~bit;
          tile->stale &= ~bit;
        }

      if (tile->awake)
        touched->pdata[n_kept++] = tile;
      else
        tile->listed &= ~bit;
    }
  g_ptr_array_set_size (touched, (gint) n_kept);

  field->patterns[parity] = life_pattern_patch (old, LIFE_TILE_LEVEL, patches, n_patches);
  return life_pattern_ref (field->patterns[parity]);
}
