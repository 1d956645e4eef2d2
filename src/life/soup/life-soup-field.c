/* A step is four generations. A tile is stepped only if something within four cells of it changed
 * in the step before, so ash of period 1, 2 or 4 costs nothing. */

#include "life-soup-field.h"

#include "life-cells.h"

#define SIDE LIFE_SOUP_SIDE
#define MARGIN LIFE_SOUP_MARGIN

/* Cells this far apart share a neighbour. */
#define REACH 2

#define N_BUCKETS 4096
#define TILE_COST (sizeof (LifeSoupTile) + 6 * sizeof (gpointer))

/* A cell, counted from the first that the tile owns. */
typedef struct
{
  LifeSoupTile *tile;
  int32_t x;
  int32_t y;
} Spot;

struct LifeSoupField
{
  LifeSoupTile nothing;
  LifeCircuit circuit;
  LifeSoupKernel *kernel;
  LifeLease lease;

  GPtrArray *tiles; /* those from n_tiles on are spare */
  guint n_tiles;
  LifeSoupTile *buckets[N_BUCKETS];

  GPtrArray *awake; /* longer than the list of tiles, as is the next */
  GPtrArray *stepped;
  guint n_awake;
  uint32_t step;
  int64_t population;

  guint n_drained; /* tiles with none of the envelope left */
  GArray *spots;
};

LifeSoupKernel *const *
life_soup_list_kernels (void)
{
#ifdef __x86_64__
  static LifeSoupKernel *const kernels[] = { life_soup_kernel_avx512, life_soup_kernel_avx2,
                                             life_soup_kernel_portable, NULL };

  return kernels + !__builtin_cpu_supports ("avx512vl") + !__builtin_cpu_supports ("avx2");
#else
  static LifeSoupKernel *const kernels[] = { life_soup_kernel_portable, NULL };

  return kernels;
#endif
}

gboolean
life_soup_field_supports (const LifeRule *rule)
{
  return life_rule_get_table (rule, 0) != NULL && life_rule_get_n_states (rule) == 2 &&
         !life_rule_alternates (rule);
}

LifeSoupField *
life_soup_field_new (const LifeRule *rule, LifeSoupKernel *kernel)
{
  LifeSoupField *field = g_aligned_alloc0 (1, sizeof (LifeSoupField), alignof (LifeSoupField));

  life_circuit_init (&field->circuit, life_rule_get_table (rule, 0));
  field->kernel = kernel;
  field->tiles = g_ptr_array_new_with_free_func (g_aligned_free);
  field->awake = g_ptr_array_new ();
  field->stepped = g_ptr_array_new ();
  field->spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  return field;
}

void
life_soup_field_free (LifeSoupField *field)
{
  g_ptr_array_unref (field->tiles);
  g_ptr_array_unref (field->awake);
  g_ptr_array_unref (field->stepped);
  g_array_unref (field->spots);
  life_lease_clear (&field->lease);
  g_aligned_free (field);
}

static inline uint32_t *
get_row (LifeSoupPlane *plane, int32_t y)
{
  return &plane->rows[(uint32_t) y % MARGIN][(uint32_t) y / MARGIN + 1];
}

static LifeSoupTile **
get_bucket (LifeSoupField *field, LifePoint place)
{
  return &field->buckets[(uint64_t) (place.x + 67 * place.y) % N_BUCKETS];
}

static LifeSoupTile *
find_tile (LifeSoupField *field, LifePoint place)
{
  LifeSoupTile *tile = *get_bucket (field, place);

  while (tile != NULL && (tile->place.x != place.x || tile->place.y != place.y))
    tile = tile->next_in_bucket;
  return tile;
}

static LifeSoupTile *
find_or_add_tile (LifeSoupField *field, LifePoint place)
{
  LifeSoupTile **bucket = get_bucket (field, place);
  LifeSoupTile *tile = find_tile (field, place);

  if (tile != NULL)
    return tile;

  if (field->n_tiles == field->tiles->len)
    {
      g_ptr_array_add (field->tiles, g_aligned_alloc (1, sizeof *tile, alignof (LifeSoupTile)));
      g_ptr_array_set_size (field->awake, (int) field->tiles->len + 1);
      g_ptr_array_set_size (field->stepped, (int) field->tiles->len + 1);
    }

  tile = g_ptr_array_index (field->tiles, field->n_tiles++);
  *tile =
      (LifeSoupTile){ .linked = 1 << LIFE_SOUP_SELF, .place = place, .next_in_bucket = *bucket };
  for (int i = 0; i < LIFE_SOUP_AROUND; i++)
    tile->around[i] = i == LIFE_SOUP_SELF ? tile : &field->nothing;
  *bucket = tile;
  return tile;
}

/* Tiles that are not linked have never had a cell within sight of each other. */
static void
link_tiles (LifeSoupField *field, LifeSoupTile *tile, uint32_t directions)
{
  for (; directions != 0; directions &= directions - 1)
    {
      const int way = __builtin_ctz (directions);
      const int back = LIFE_SOUP_AROUND - 1 - way;
      LifeSoupTile *other = find_or_add_tile (
          field, (LifePoint){ tile->place.x + way % 3 - 1, tile->place.y + way / 3 - 1 });

      tile->around[way] = other;
      tile->linked |= 1U << way;
      other->around[back] = tile;
      other->linked |= 1U << back;
    }
}

static inline void
wake_around (LifeSoupField *field, LifeSoupTile *tile, uint32_t directions)
{
  if (G_UNLIKELY ((directions & ~tile->linked) != 0))
    link_tiles (field, tile, directions & ~tile->linked);

  gpointer *awake = field->awake->pdata;
  const uint32_t step = field->step;
  guint n_awake = field->n_awake;

  /* Branchless, because whether a tile is listed already is unpredictable. */
  for (; directions != 0; directions &= directions - 1)
    {
      LifeSoupTile *other = tile->around[__builtin_ctz (directions)];

      awake[n_awake] = other;
      n_awake += other->awake_in != step;
      other->awake_in = step;
    }
  field->n_awake = n_awake;
}

static int64_t
divide_down (int64_t coordinate)
{
  return (coordinate < 0 ? coordinate - (SIDE - 1) : coordinate) / SIDE;
}

void
life_soup_field_load (LifeSoupField *field, const GArray *cells)
{
  for (guint i = 0; i < field->n_tiles; i++)
    *get_bucket (field, ((LifeSoupTile *) field->tiles->pdata[i])->place) = NULL;
  field->n_tiles = field->n_awake = 0;
  field->population = 0;
  field->step = 1;

  for (guint i = 0; i < cells->len; i++)
    {
      const LifePoint point = life_cells_at (cells, i)->point;
      const LifePoint place = { divide_down (point.x), divide_down (point.y) };
      LifeSoupTile *tile = find_or_add_tile (field, place);
      uint32_t *row = get_row (&tile->cells, (int32_t) (point.y - place.y * SIDE));
      const uint32_t bit = 1U << (point.x - place.x * SIDE + MARGIN);

      tile->population += (*row & bit) == 0;
      field->population += (*row & bit) == 0;
      *row |= bit;
    }

  for (guint i = 0, n_filled = field->n_tiles; i < n_filled; i++)
    wake_around (field, field->tiles->pdata[i], (1U << LIFE_SOUP_AROUND) - 1);
}

static gboolean
run (LifeSoupField *field, uint32_t generations, gboolean watch, GError **error)
{
  for (uint32_t done = 0; done < generations; done += LIFE_SOUP_STRIDE)
    {
      GPtrArray *stepped = field->awake;
      const guint n_stepped = field->n_awake;

      field->population +=
          field->kernel (&field->circuit, (LifeSoupTile *const *) stepped->pdata, n_stepped, watch);

      field->awake = field->stepped;
      field->stepped = stepped;
      field->n_awake = 0;
      field->step++;
      for (guint i = 0; i < n_stepped; i++)
        {
          LifeSoupTile *tile = g_ptr_array_index (stepped, i);

          wake_around (field, tile, tile->disturbed);
        }
    }
  return life_lease_cover (&field->lease, field->tiles->len * TILE_COST, error);
}

gboolean
life_soup_field_advance (LifeSoupField *field, uint32_t generations, GError **error)
{
  return run (field, generations, FALSE, error);
}

gboolean
life_soup_field_watch (LifeSoupField *field, uint32_t lead, uint32_t window, GError **error)
{
  /* One step shows all the phases of a tile that sleeps. */
  for (guint i = 0; i < field->n_tiles; i++)
    {
      LifeSoupTile *tile = g_ptr_array_index (field->tiles, i);

      tile->envelope = field->nothing.cells;
      wake_around (field, tile, 1U << LIFE_SOUP_SELF);
    }
  if (!run (field, lead, TRUE, error))
    return FALSE;

  for (guint i = 0; i < field->n_tiles; i++)
    {
      LifeSoupTile *tile = g_ptr_array_index (field->tiles, i);

      tile->kept = tile->cells;
    }
  field->n_drained = 0;
  return run (field, window, TRUE, error);
}

uint64_t
life_soup_field_get_population (const LifeSoupField *field)
{
  return (uint64_t) field->population;
}

/* Moves the cells of the envelope that are among @columns of a row onto the list of spots. */
static inline void
take_spots (LifeSoupField *field, LifeSoupTile *tile, int32_t y, uint32_t columns)
{
  uint32_t *row = get_row (&tile->envelope, y);
  uint32_t found = *row & columns;

  for (*row ^= found; found != 0; found &= found - 1)
    {
      const Spot spot = { tile, __builtin_ctz (found) - MARGIN, y };

      g_array_append_val (field->spots, spot);
    }
}

/* Goes by place, since no link is made for a cell that is alive only between steps. */
static LifeSoupTile *
find_neighbour (LifeSoupField *field, const LifeSoupTile *tile, int dx, int dy)
{
  LifeSoupTile *other = find_tile (field, (LifePoint){ tile->place.x + dx, tile->place.y + dy });

  return other != NULL ? other : &field->nothing;
}

static void
spread (LifeSoupField *field, Spot spot)
{
  const uint32_t columns = ((1U << (2 * REACH + 1)) - 1) << (spot.x + MARGIN - REACH);

  for (int32_t y = spot.y - REACH; y <= spot.y + REACH; y++)
    {
      const int dy = (y >= SIDE) - (y < 0);
      const int32_t row = y - dy * SIDE;

      take_spots (field, dy == 0 ? spot.tile : find_neighbour (field, spot.tile, 0, dy), row,
                  columns);
      if (spot.x < REACH)
        take_spots (field, find_neighbour (field, spot.tile, -1, dy), row, columns << SIDE);
      else if (spot.x >= SIDE - REACH)
        take_spots (field, find_neighbour (field, spot.tile, 1, dy), row, columns >> SIDE);
    }
}

/* Starts the list of spots with any cell of the envelope that was alive in the kept generation. */
static gboolean
take_seed (LifeSoupField *field)
{
  g_array_set_size (field->spots, 0);
  for (; field->n_drained < field->n_tiles; field->n_drained++)
    {
      LifeSoupTile *tile = g_ptr_array_index (field->tiles, field->n_drained);

      for (int32_t y = 0; y < SIDE; y++)
        {
          const uint32_t row = *get_row (&tile->envelope, y) & *get_row (&tile->kept, y);

          if (row != 0)
            {
              take_spots (field, tile, y, row & -row);
              return TRUE;
            }
        }
    }
  return FALSE;
}

gboolean
life_soup_field_take_cluster (LifeSoupField *field, GArray *cells)
{
  g_array_set_size (cells, 0);
  if (!take_seed (field))
    return FALSE;

  for (guint i = 0; i < field->spots->len; i++)
    {
      const Spot spot = g_array_index (field->spots, Spot, i);
      const LifePoint place = spot.tile->place;

      if ((*get_row (&spot.tile->kept, spot.y) >> (spot.x + MARGIN) & 1) != 0)
        life_cells_add (cells, (LifePoint){ place.x * SIDE + spot.x, place.y * SIDE + spot.y }, 1);
      spread (field, spot);
    }
  return TRUE;
}
