/* A generation of some tiles.
 *
 * The rows that a change can reach are covered with bands of one height, and the bands of all the
 * tiles are stepped in one loop. So no branch depends on the cells: a wrong guess at one would cost
 * about as much as a band does. */

#include "life-kernel-private.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define HEIGHT LIFE_BAND_HEIGHT
#define N_VECTORS (HEIGHT / LANES)
#define MAX_BANDS (SIDE / HEIGHT)

/* How many bands or tiles ahead the cache is told of. */
#define AHEAD ((size_t) 4)

#define FOR_VECTORS(i) _Pragma ("GCC unroll 4") for (int32_t i = 0; (i) < N_VECTORS; (i)++)

/* The rows of @middle moved down by one, and moved up by one, with the gap filled from the vector
 * on that side. JOIN() takes the first lane of @first, and the others from @rest. */
#if LANES == 1
#define ROWS_ABOVE(before, middle) (before)
#define ROWS_BELOW(middle, after) (after)
#define JOIN(first, rest) (rest)
#elif LANES == 2
#define ROWS_ABOVE(before, middle) __builtin_shufflevector (before, middle, 1, 2)
#define ROWS_BELOW(middle, after) __builtin_shufflevector (middle, after, 1, 2)
#define JOIN(first, rest) __builtin_shufflevector (first, rest, 0, 3)
#elif LANES == 4
#define ROWS_ABOVE(before, middle) __builtin_shufflevector (before, middle, 3, 4, 5, 6)
#define ROWS_BELOW(middle, after) __builtin_shufflevector (middle, after, 1, 2, 3, 4)
#define JOIN(first, rest) __builtin_shufflevector (first, rest, 0, 5, 6, 7)
#else
#define ROWS_ABOVE(before, middle)                                                                 \
  __builtin_shufflevector (before, middle, 7, 8, 9, 10, 11, 12, 13, 14)
#define ROWS_BELOW(middle, after) __builtin_shufflevector (middle, after, 1, 2, 3, 4, 5, 6, 7, 8)
#define JOIN(first, rest) __builtin_shufflevector (first, rest, 0, 9, 10, 11, 12, 13, 14, 15)
#endif

/* A bit for each lane that has any of @bits set. */
INLINE uint64_t
test_lanes (Vector vector, uint64_t bits)
{
#if LANES == 8 && defined(__AVX512F__)
  return _mm512_test_epi64_mask ((__m512i) vector, _mm512_set1_epi64 ((int64_t) bits));
#elif LANES == 4 && defined(__AVX2__)
  if ((bits & (bits - 1)) == 0)
    return (uint32_t) _mm256_movemask_pd ((__m256d) (vector << __builtin_clzll (bits)));
  return (uint32_t) _mm256_movemask_pd ((__m256d) ((vector & bits) == 0)) ^ 15;
#else
  uint64_t lanes = 0;

#pragma GCC unroll 8
  for (uint32_t lane = 0; lane < LANES; lane++)
    lanes |= (uint64_t) ((vector[lane] & bits) != 0) << lane;
  return lanes;
#endif
}

typedef struct
{
  LifeTile *tile;
  int64_t top;
} Band;

/* Rows of cells, with what their neighbours above and below need of them. */
typedef struct
{
  Vector west;
  Vector cell;
  Vector east;
  Sum pair;
  Sum line;
} Rows;

/* From the same rows of three tiles side by side. */
INLINE Rows
make_rows (Vector in_west, Vector cell, Vector in_east)
{
  const Vector west = (cell + cell) | in_west >> 63;
  const Vector east = cell >> 1 | in_east << 63;

  return (Rows){ west, cell, east, add2 (west, east), add3 (west, east, cell) };
}

INLINE Rows
read_rows (const LifeTile *tile, uint32_t parity, int64_t y)
{
  return make_rows (load (tile->around[LIFE_TOWARD_W]->planes[0][parity] + y),
                    load (tile->planes[0][parity] + y),
                    load (tile->around[LIFE_TOWARD_E]->planes[0][parity] + y));
}

/* The rows from @y on, which may lie just above or below the tile, in the tile on @side. */
INLINE const uint64_t *
locate_rows (const LifeTile *tile, uint32_t parity, int64_t side, int64_t y)
{
  return &tile->around[side + 3 * (y >> LIFE_TILE_LEVEL)]->planes[0][parity][y & (SIDE - 1)];
}

/* The first lane of the vector at row @first, and the others from the one at @rest. */
INLINE Rows
read_outer_rows (const LifeTile *tile, uint32_t parity, int64_t first, int64_t rest)
{
  Vector sides[3];

#pragma GCC unroll 3
  for (int64_t i = 0; i < 3; i++)
    sides[i] = JOIN (load (locate_rows (tile, parity, LIFE_TOWARD_W + i, first)),
                     load (locate_rows (tile, parity, LIFE_TOWARD_W + i, rest)));
  return make_rows (sides[0], sides[1], sides[2]);
}

/* Tiles come in reading order, so what lies north and west is in the cache already. */
INLINE void
prefetch_rows (Band band, uint32_t parity)
{
  __builtin_prefetch (locate_rows (band.tile, parity, LIFE_TOWARD_E, band.top + HEIGHT));
  __builtin_prefetch (locate_rows (band.tile, parity, LIFE_TOWARD_SELF, band.top + HEIGHT));
#pragma GCC unroll 2
  for (int64_t y = 0; y < HEIGHT; y += 8)
    {
      __builtin_prefetch (&band.tile->around[LIFE_TOWARD_E]->planes[0][parity][band.top + y]);
      __builtin_prefetch (&band.tile->planes[0][!parity][band.top + y]);
    }
}

/* Gives Conway's @verdicts, or puts what a circuit reads on the scratch, from row @at. */
INLINE void
sweep (Task task, Band band, uint32_t parity, Vector *verdicts, LifeScratch *scratch, int32_t at)
{
  const int64_t end = band.top + HEIGHT;
  Rows before = read_outer_rows (band.tile, parity, end, band.top - LANES);
  const Rows last = LANES > 1 ? before : read_outer_rows (band.tile, parity, end, end);
  Rows rows = read_rows (band.tile, parity, band.top);

  if (task == PREPARE_ALL)
    {
      put_cells (scratch, at - LANES, before.west, before.cell, before.east);
      put_cells (scratch, at + HEIGHT, last.west, last.cell, last.east);
    }

  FOR_VECTORS (i)
    {
      const int32_t y = i * LANES;
      const Rows after =
          i + 1 < N_VECTORS ? read_rows (band.tile, parity, band.top + y + LANES) : last;
      const Sum above = { ROWS_ABOVE (before.line.ones, rows.line.ones),
                          ROWS_ABOVE (before.line.twos, rows.line.twos) };
      const Sum below = { ROWS_BELOW (rows.line.ones, after.line.ones),
                          ROWS_BELOW (rows.line.twos, after.line.twos) };

      if (task == STEP_CONWAY)
        verdicts[i] = conway (above, rows.pair, below, rows.cell);
      else
        count_neighbours (scratch, at + y, above, rows.pair, below);

      if (task == PREPARE_COUNTS)
        store (ROWS (scratch->centre) + at + y, rows.cell);
      if (task == PREPARE_ALL)
        put_cells (scratch, at + y, rows.west, rows.cell, rows.east);
      before = rows;
      rows = after;
    }
}

/* The changes in a band's vectors so far. */
typedef struct
{
  uint64_t rows;
  Vector columns;
} Changes;

INLINE void
note_changes (Changes *changes, int32_t i, Vector change)
{
  changes->rows |= test_lanes (change, UINT64_MAX) << i * LANES;
  changes->columns |= change;
}

INLINE void
report_changes (Band band, uint32_t parity, Changes changes)
{
  life_tile_add_change (band.tile, !parity, changes.rows << band.top,
                        test_lanes (changes.columns, 1) != 0,
                        test_lanes (changes.columns, UINT64_C (1) << 63) != 0);
}

/* Replaces rows, and returns the bits that changed. */
INLINE Vector
replace (uint64_t *rows, Vector vector)
{
  const Vector change = load (rows) ^ vector;

  store (rows, vector);
  return change;
}

INLINE void
finish_two_states (Band band, uint32_t parity, const Vector *verdicts)
{
  const LifeRim *rim = band.tile->rim;
  Changes changes = { 0 };

  FOR_VECTORS (i)
    {
      const int64_t y = band.top + (int64_t) i * LANES;
      uint64_t *const out = band.tile->planes[0][!parity] + y;
      Vector alive = verdicts[i];

      if (G_UNLIKELY (rim != NULL))
        alive = (alive & load (rim->inside + y)) | (load (out) & ~load (rim->inside + y));
      note_changes (&changes, i, replace (out, alive));
    }
  report_changes (band, parity, changes);
}

INLINE const uint64_t *
get_inside (const LifeScratch *scratch, const LifeTile *tile)
{
  return tile->rim != NULL ? tile->rim->inside : scratch->signals[LIFE_SIGNAL_ONE];
}

static void
finish_generations (const LifeScratch *scratch, Band band, uint32_t parity, const Vector *verdicts)
{
  const uint32_t n_planes = scratch->program->n_tile_planes;
  LifeTile *const tile = band.tile;
  const uint64_t *inside = get_inside (scratch, tile);
  uint64_t *const out = tile->planes[0][!parity];
  Changes changes = { 0 };

  for (int32_t i = 0; i < N_VECTORS; i++)
    {
      const int64_t y = band.top + (int64_t) i * LANES;
      const Vector mask = load (inside + y);
      Vector planes[LIFE_MAX_PLANES + 1];
      Vector change;

      planes[0] = load (tile->planes[0][parity] + y) & mask;
      for (uint32_t plane = 1; plane < n_planes; plane++)
        planes[plane] = load (tile->planes[plane][parity] + y);
      age (scratch->program, verdicts[i] & mask, planes);

      change = replace (out + y, planes[0] | (load (out + y) & ~mask));
      for (uint32_t plane = 1; plane < n_planes; plane++)
        change |= replace (tile->planes[plane][!parity] + y, planes[plane]);
      note_changes (&changes, i, change);
    }
  report_changes (band, parity, changes);
}

static void
finish_history (const LifeScratch *scratch, Band band, uint32_t parity, const Vector *verdicts)
{
  static const LifeRows harmless;
  LifeTile *const tile = band.tile;
  const uint64_t *inside = get_inside (scratch, tile);
  const uint64_t *deadly = tile->deadly != NULL ? tile->deadly : harmless;
  Changes changes = { 0 };

  for (int32_t i = 0; i < N_VECTORS; i++)
    {
      const int64_t y = band.top + (int64_t) i * LANES;
      const Vector mask = load (inside + y);
      Vector planes[4] = { { 0 },
                           load (tile->planes[1][parity] + y),
                           load (tile->planes[2][parity] + y),
                           load (tile->planes[3][parity] + y) };
      Vector change = { 0 };

      mark (verdicts[i] & mask, load (deadly + y), planes);
      planes[0] |= load (tile->planes[0][!parity] + y) & ~mask;
#pragma GCC unroll 4
      for (uint32_t plane = 0; plane < 4; plane++)
        change |= replace (tile->planes[plane][!parity] + y, planes[plane]);
      note_changes (&changes, i, change);
    }
  report_changes (band, parity, changes);
}

INLINE void
finish (const LifeScratch *scratch, Band band, uint32_t parity, const Vector *verdicts)
{
  if (scratch->program->n_states == 2)
    finish_two_states (band, parity, verdicts);
  else if (scratch->program->history_neighbours != 0)
    finish_history (scratch, band, parity, verdicts);
  else
    finish_generations (scratch, band, parity, verdicts);
}

INLINE void
step_conway (const LifeScratch *scratch, const Band *bands, size_t n, uint32_t parity)
{
  const gboolean has_two_states = scratch->program->n_states == 2;

  for (size_t i = 0; has_two_states && i < n; i++)
    {
      const Band band = bands[i];
      Vector verdicts[N_VECTORS];

      prefetch_rows (bands[MIN (i + AHEAD, n - 1)], parity);
      sweep (STEP_CONWAY, band, parity, verdicts, NULL, 0);
      finish_two_states (band, parity, verdicts);
    }

  for (size_t i = 0; !has_two_states && i < n; i++)
    {
      Vector verdicts[N_VECTORS];

      sweep (STEP_CONWAY, bands[i], parity, verdicts, NULL, 0);
      finish (scratch, bands[i], parity, verdicts);
    }
}

/* A circuit reads the rows above and below across two stores, and would have to wait for both. So
 * the scratch has room for two bands, and each is prepared a turn ahead. */
INLINE void
step_circuit (LifeScratch *scratch, const Band *bands, size_t n, uint32_t parity)
{
  const LifeCircuit *circuit = &scratch->program->circuits[parity];
  int32_t at = 0;

  for (size_t i = 0; n > 0 && i <= n; i++)
    {
      prefetch_rows (bands[MIN (i + AHEAD, n - 1)], parity);
      if (i < n && circuit->is_totalistic)
        sweep (PREPARE_COUNTS, bands[i], parity, NULL, scratch, at);
      else if (i < n)
        sweep (PREPARE_ALL, bands[i], parity, NULL, scratch, at);

      at = SIDE / 2 - at;
      if (i > 0)
        finish (scratch, bands[i - 1], parity, (const Vector *) run_band (scratch, circuit, at));
    }
}

/* The header of @near has come by now, and says where its neighbours' are. */
INLINE void
prefetch_headers (const LifeTile *far, const LifeTile *near)
{
  __builtin_prefetch (far->changes);
  __builtin_prefetch (&far->around[LIFE_TOWARD_SELF]);
  __builtin_prefetch (&far->fresh);
  __builtin_prefetch (near->around[LIFE_TOWARD_S]->changes);
  __builtin_prefetch (near->around[LIFE_TOWARD_SE]->changes);
}

/* The rows that the last changes, here and next door, can have an effect on. */
INLINE uint64_t
find_due_rows (LifeTile *tile, uint32_t parity)
{
  uint64_t changed[3];

  if (G_UNLIKELY (tile->fresh > 0))
    {
      tile->fresh--;
      return UINT64_MAX;
    }

#pragma GCC unroll 3
  for (size_t i = 0; i < 3; i++)
    {
      LifeTile *const *three = &tile->around[3 * i];

      changed[i] = three[0]->changes[parity].east | three[1]->changes[parity].rows |
                   three[2]->changes[parity].west;
    }
  return changed[0] >> 63 | changed[1] << 1 | changed[1] | changed[1] >> 1 | changed[2] << 63;
}

/* Returns the number of bands, but needs room for MAX_BANDS. The last may overlap the one before,
 * which does no harm. */
INLINE size_t
cover_rows (LifeTile *tile, uint64_t rows, Band *bands)
{
  size_t n = 0;

#pragma GCC unroll 8
  for (uint32_t i = 0; i < MAX_BANDS; i++)
    {
      const int32_t top = __builtin_ctzll (rows | UINT64_C (1) << (SIDE - HEIGHT)) & -LANES;

      bands[i] = (Band){ tile, top };
      n += rows != 0;
      rows &= UINT64_MAX << HEIGHT << top;
    }
  return n;
}

size_t
step_tiles (
    LifeScratch *scratch, LifeTile *const *tiles, size_t n, uint32_t parity, LifeTile **alarmed)
{
  Band bands[LIFE_MAX_TILES_AT_ONCE * MAX_BANDS];
  size_t n_bands = 0;
  size_t n_alarmed = 0;

  for (size_t i = 0; i < n; i++)
    {
      LifeTile *const tile = tiles[i];

      prefetch_headers (tiles[MIN (i + 2 * AHEAD, n - 1)], tiles[MIN (i + AHEAD, n - 1)]);
      n_bands += cover_rows (tile, find_due_rows (tile, parity), bands + n_bands);
      tile->changes[!parity] = (LifeChanges){ 0 };
    }

  if (scratch->program->circuits[parity].is_conway)
    step_conway (scratch, bands, n_bands, parity);
  else
    step_circuit (scratch, bands, n_bands, parity);

  for (size_t i = 0; i < n; i++)
    {
      LifeTile *const tile = tiles[i];
      const uint32_t reach = life_tile_get_reach (tile, !parity);

      tile->recent |= reach;
      tile->stale |= (uint8_t) ((reach != 0) << !parity);
      alarmed[n_alarmed] = tile;
      n_alarmed += (reach & tile->alarms) != 0;
    }
  return n_alarmed;
}
