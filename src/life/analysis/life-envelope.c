#include "life-envelope.h"

#include <glib/gi18n-lib.h>

#include "life-builder.h"

/* About 200 MB. */
#define MAX_TILES (1U << 20)
#define LEAVES_PER_REPORT 4096

/* As large as a leaf, and aligned like one. */
typedef struct
{
  LifePoint corner;
  uint32_t rows[LIFE_LEAF_SIDE];
} Tile;

/* With its place in the list and the table. */
#define TILE_COST (sizeof (Tile) + 64)

struct LifeEnvelope
{
  LifeLease lease;
  GPtrArray *tiles;
  GHashTable *by_corner;
  Tile *recent;    /* neighbours are mostly in one tile */
  guint n_emptied; /* the tiles before this one have no cells left */
};

typedef struct
{
  LifeEnvelope *envelope;
  uint64_t n_leaves;
  double fraction;
  const LifeMonitor *monitor;
  GError **error;
} Recording;

static guint
hash_corner (gconstpointer key)
{
  const LifePoint *corner = key;

  return (guint) (corner->x >> LIFE_LEAF_LEVEL) * 2654435761U +
         (guint) (corner->y >> LIFE_LEAF_LEVEL);
}

static gboolean
corners_equal (gconstpointer a, gconstpointer b)
{
  const LifePoint *first = a;
  const LifePoint *second = b;

  return first->x == second->x && first->y == second->y;
}

LifeEnvelope *
life_envelope_new (void)
{
  LifeEnvelope *envelope = g_new0 (LifeEnvelope, 1);

  envelope->tiles = g_ptr_array_new_with_free_func (g_free);
  envelope->by_corner = g_hash_table_new (hash_corner, corners_equal);
  return envelope;
}

void
life_envelope_free (LifeEnvelope *envelope)
{
  g_hash_table_unref (envelope->by_corner);
  g_ptr_array_unref (envelope->tiles);
  life_lease_clear (&envelope->lease);
  g_free (envelope);
}

static gboolean
add_leaf (LifePoint corner, const LifeLeaf *leaf, gpointer data)
{
  Recording *recording = data;
  LifeEnvelope *envelope = recording->envelope;
  Tile *tile = g_hash_table_lookup (envelope->by_corner, &corner);

  if (tile == NULL)
    {
      if (envelope->tiles->len == MAX_TILES)
        {
          g_set_error_literal (recording->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                               _ ("The pattern covers too many cells to follow"));
          return FALSE;
        }
      if (!life_lease_cover (&envelope->lease, envelope->tiles->len * TILE_COST, recording->error))
        return FALSE;

      tile = g_new0 (Tile, 1);
      tile->corner = corner;
      g_ptr_array_add (envelope->tiles, tile);
      g_hash_table_add (envelope->by_corner, tile);
    }

  for (uint32_t plane = 0; plane < leaf->n_planes; plane++)
    for (int y = 0; y < LIFE_LEAF_SIDE; y++)
      tile->rows[y] |= leaf->planes[plane][y];

  return ++recording->n_leaves % LEAVES_PER_REPORT != 0 ||
         life_monitor_report (recording->monitor, recording->fraction, recording->error);
}

gboolean
life_envelope_record (LifeEnvelope *envelope,
                      LifeStepper *stepper,
                      LifeBoard *board,
                      uint64_t generations,
                      const LifeRect *area,
                      const LifeMonitor *monitor,
                      GError **error)
{
  Recording recording = { .envelope = envelope, .monitor = monitor, .error = error };

  for (uint64_t done = 0;; done++)
    {
      recording.fraction = (double) done / (double) (generations + 1);
      if (!life_monitor_report (monitor, recording.fraction, error) ||
          !life_pattern_foreach_leaf (board->pattern, area, add_leaf, &recording))
        return FALSE;
      if (done == generations)
        return TRUE;
      if (!life_stepper_advance (stepper, board, 1, monitor, error))
        return FALSE;
    }
}

gboolean
life_envelope_take (LifeEnvelope *envelope, LifePoint point)
{
  const int64_t within = LIFE_LEAF_SIDE - 1;
  const LifePoint corner = { point.x & ~within, point.y & ~within };
  const uint32_t bit = 1U << (point.x & within);
  uint32_t *row;

  if (envelope->recent == NULL || !corners_equal (&envelope->recent->corner, &corner))
    envelope->recent = g_hash_table_lookup (envelope->by_corner, &corner);
  if (envelope->recent == NULL)
    return FALSE;

  row = &envelope->recent->rows[point.y & within];
  if ((*row & bit) == 0)
    return FALSE;

  *row &= ~bit;
  return TRUE;
}

gboolean
life_envelope_take_any (LifeEnvelope *envelope, LifePoint *point)
{
  for (; envelope->n_emptied < envelope->tiles->len; envelope->n_emptied++)
    {
      const Tile *tile = g_ptr_array_index (envelope->tiles, envelope->n_emptied);

      for (int y = 0; y < LIFE_LEAF_SIDE; y++)
        if (tile->rows[y] != 0)
          {
            *point =
                (LifePoint){ tile->corner.x + __builtin_ctz (tile->rows[y]), tile->corner.y + y };
            return life_envelope_take (envelope, *point);
          }
    }
  return FALSE;
}

static void
build_row (LifeBuilder *builder, LifePoint start, uint64_t bits)
{
  while (bits != 0)
    {
      const int x = __builtin_ctzll (bits);
      const int length = __builtin_ctzll (~(bits >> x));

      life_builder_set_run (builder, (LifePoint){ start.x + x, start.y }, (uint64_t) length, 1);
      bits &= UINT64_MAX << (x + length);
    }
}

LifePattern *
life_envelope_to_pattern (const LifeEnvelope *envelope, LifeStore *store)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (store);

  for (guint i = 0; i < envelope->tiles->len; i++)
    {
      const Tile *tile = g_ptr_array_index (envelope->tiles, i);

      for (int y = 0; y < LIFE_LEAF_SIDE; y++)
        build_row (builder, (LifePoint){ tile->corner.x, tile->corner.y + y }, tile->rows[y]);
    }
  return life_builder_finish (builder);
}
