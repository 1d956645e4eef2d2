/* A generation of a tile. */

#include "life-kernel-private.h"

/* The rows of @middle moved down by one, and moved up by one, with the gap filled from the vector
 * on that side. */
#if LANES == 1
#define ROWS_ABOVE(before, middle) (before)
#define ROWS_BELOW(middle, after) (after)
#elif LANES == 2
#define ROWS_ABOVE(before, middle) __builtin_shufflevector (before, middle, 1, 2)
#define ROWS_BELOW(middle, after) __builtin_shufflevector (middle, after, 1, 2)
#elif LANES == 4
#define ROWS_ABOVE(before, middle) __builtin_shufflevector (before, middle, 3, 4, 5, 6)
#define ROWS_BELOW(middle, after) __builtin_shufflevector (middle, after, 1, 2, 3, 4)
#else
#define ROWS_ABOVE(before, middle)                                                                 \
  __builtin_shufflevector (before, middle, 7, 8, 9, 10, 11, 12, 13, 14)
#define ROWS_BELOW(middle, after) __builtin_shufflevector (middle, after, 1, 2, 3, 4, 5, 6, 7, 8)
#endif

/* Rows of cells, with what their neighbours above and below need of them. */
typedef struct
{
  Vector west;
  Vector cell;
  Vector east;
  Sum pair;
  Sum line;
} Rows;

/* Three tiles side by side. */
typedef struct
{
  const uint64_t *west;
  const uint64_t *middle;
  const uint64_t *east;
} Source;

INLINE Source
get_source (const LifeTile *west, const LifeTile *middle, const LifeTile *east, uint32_t parity)
{
  return (Source){ west->planes[0][parity], middle->planes[0][parity], east->planes[0][parity] };
}

INLINE Rows
read_rows (Source source, int32_t y)
{
  const Vector cell = load (source.middle + y);
  const Vector west = (cell + cell) | load (source.west + y) >> 63;
  const Vector east = cell >> 1 | load (source.east + y) << 63;

  return (Rows){ west, cell, east, add2 (west, east), add3 (west, east, cell) };
}

/* Reads rows that may lie just above or below the tile. */
INLINE Rows
read_outer_rows (const LifeTile *tile, uint32_t parity, int32_t y)
{
  LifeTile *const *around = tile->neighbours;
  const gboolean inside = y >= 0 && y < SIDE;
  const uint32_t west = inside ? LIFE_TOWARD_W : y < 0 ? LIFE_TOWARD_NW : LIFE_TOWARD_SW;
  const LifeTile *const middles[] = { around[west + 1], tile };

  return read_rows (get_source (around[west], middles[inside], around[west + 2 - inside], parity),
                    y & (SIDE - 1));
}

/* The changes in the vectors so far. Their rows shift down from the top of each lane. */
typedef struct
{
  Vector rows;
  Vector columns;
} Changes;

INLINE void
note_changes (Changes *changes, Vector change)
{
  changes->rows = changes->rows >> LANES | ((change | -change) & UINT64_C (1) << 63);
  changes->columns |= change;
}

/* Replaces rows, and returns the bits that changed. */
INLINE Vector
replace (uint64_t *rows, Vector vector)
{
  const Vector change = load (rows) ^ vector;

  store (rows, vector);
  return change;
}

/* The rows to step, in whole vectors. */
typedef struct
{
  int32_t top;
  int32_t end;
} Span;

INLINE void
do_rows (Task task,
         LifeScratch *scratch,
         int32_t y,
         const Rows window[3],
         uint64_t *out,
         Changes *changes)
{
  const Sum above = { ROWS_ABOVE (window[0].line.ones, window[1].line.ones),
                      ROWS_ABOVE (window[0].line.twos, window[1].line.twos) };
  const Sum below = { ROWS_BELOW (window[1].line.ones, window[2].line.ones),
                      ROWS_BELOW (window[1].line.twos, window[2].line.twos) };
  const Vector verdict = conway (above, window[1].pair, below, window[1].cell);

  if (task == STEP_CONWAY)
    note_changes (changes, replace (out + y, verdict));
  else if (task == PREPARE_CONWAY)
    store (scratch->values[0] + y, verdict);
  else
    count_neighbours (scratch, y, above, window[1].pair, below);

  if (task == PREPARE_COUNTS)
    store (ROWS (scratch->centre) + y, window[1].cell);
  if (task == PREPARE_ALL)
    put_cells (scratch, y + LANES, window[2].west, window[2].cell, window[2].east);
}

/* Slides a window of three vectors down the span. On the scratch, the span starts at row 0. */
INLINE Changes
sweep (Task task, LifeScratch *scratch, LifeTile *tile, uint32_t parity, Span span)
{
  const Source source =
      get_source (tile->neighbours[LIFE_TOWARD_W], tile, tile->neighbours[LIFE_TOWARD_E], parity);
  uint64_t *const out = tile->planes[0][!parity] + span.top;
  const int32_t last = span.end - span.top - LANES;
  Rows window[3] = { read_outer_rows (tile, parity, span.top - LANES),
                     read_rows (source, span.top) };
  Changes changes = { { 0 } };

  for (int32_t i = 0; task == PREPARE_ALL && i < 2; i++)
    put_cells (scratch, (i - 1) * LANES, window[i].west, window[i].cell, window[i].east);

  for (int32_t y = 0; y < last; y += LANES)
    {
      window[2] = read_rows (source, span.top + y + LANES);
      do_rows (task, scratch, y, window, out, &changes);
      window[0] = window[1];
      window[1] = window[2];
    }

  window[2] = read_outer_rows (tile, parity, span.end);
  do_rows (task, scratch, last, window, out, &changes);
  return changes;
}

INLINE const uint64_t *
find_verdicts (LifeScratch *scratch, LifeTile *tile, uint32_t parity, Span span)
{
  const LifeCircuit *circuit = &scratch->program->circuits[parity];

  if (circuit->is_conway)
    {
      sweep (PREPARE_CONWAY, scratch, tile, parity, span);
      return scratch->values[0];
    }

  if (circuit->is_totalistic)
    sweep (PREPARE_COUNTS, scratch, tile, parity, span);
  else
    sweep (PREPARE_ALL, scratch, tile, parity, span);
  return run_circuit (scratch, circuit, span.end - span.top);
}

INLINE Changes
step_any_tile (LifeScratch *scratch, LifeTile *tile, uint32_t parity, Span span)
{
  const LifeProgram *program = scratch->program;
  const uint32_t n_planes = program->n_tile_planes;
  const uint64_t *inside =
      tile->rim != NULL ? tile->rim->inside : scratch->signals[LIFE_SIGNAL_ONE];
  const uint64_t *verdicts = find_verdicts (scratch, tile, parity, span);
  uint64_t *const out = tile->planes[0][!parity];
  Changes changes = { { 0 } };

  if (n_planes == 1 && tile->rim == NULL)
    {
      for (int32_t y = span.top; y < span.end; y += LANES)
        note_changes (&changes, replace (out + y, load (verdicts + y - span.top)));
      return changes;
    }

  for (int32_t y = span.top; y < span.end; y += LANES)
    {
      const Vector mask = load (inside + y);
      Vector alive = load (verdicts + y - span.top) & mask;
      Vector change = { 0 };

      if (n_planes > 1)
        {
          Vector planes[LIFE_MAX_PLANES + 1];

          planes[0] = load (tile->planes[0][parity] + y) & mask;
          for (uint32_t i = 1; i < n_planes; i++)
            planes[i] = load (tile->planes[i][parity] + y);
          age (program, alive, planes);
          for (uint32_t i = 1; i < n_planes; i++)
            change |= replace (tile->planes[i][!parity] + y, planes[i]);
          alive = planes[0];
        }
      note_changes (&changes, change | replace (out + y, alive | (load (out + y) & ~mask)));
    }
  return changes;
}

static Changes
step_history_tile (LifeScratch *scratch, LifeTile *tile, uint32_t parity, Span span)
{
  static const LifeRows harmless;
  const uint64_t *inside =
      tile->rim != NULL ? tile->rim->inside : scratch->signals[LIFE_SIGNAL_ONE];
  const uint64_t *deadly = tile->deadly != NULL ? tile->deadly : harmless;
  const uint64_t *verdicts = find_verdicts (scratch, tile, parity, span);
  Changes changes = { { 0 } };

  for (int32_t y = span.top; y < span.end; y += LANES)
    {
      const Vector mask = load (inside + y);
      Vector planes[4] = { { 0 },
                           load (tile->planes[1][parity] + y),
                           load (tile->planes[2][parity] + y),
                           load (tile->planes[3][parity] + y) };
      Vector change = { 0 };

      mark (load (verdicts + y - span.top) & mask, load (deadly + y), planes);
      planes[0] |= load (tile->planes[0][!parity] + y) & ~mask;
#pragma GCC unroll 4
      for (uint32_t i = 0; i < 4; i++)
        change |= replace (tile->planes[i][!parity] + y, planes[i]);
      note_changes (&changes, change);
    }
  return changes;
}

/* The rows that the last changes, here and next door, can have an effect on. */
INLINE Span
find_span (LifeTile *tile, uint32_t parity)
{
  uint64_t reached[LIFE_N_DIRECTIONS];
  uint64_t rows = tile->changed_rows[parity];

#pragma GCC unroll 8
  for (uint32_t d = 0; d < LIFE_N_DIRECTIONS; d++)
    reached[d] = tile->neighbours[d]->reach[parity] >> (7 - d) & 1;

  rows |= tile->neighbours[LIFE_TOWARD_W]->changed_rows[parity] & -reached[LIFE_TOWARD_W];
  rows |= tile->neighbours[LIFE_TOWARD_E]->changed_rows[parity] & -reached[LIFE_TOWARD_E];
  rows |= rows << 1 | rows >> 1;
  rows |= reached[LIFE_TOWARD_NW] | reached[LIFE_TOWARD_N] | reached[LIFE_TOWARD_NE];
  rows |= (reached[LIFE_TOWARD_SW] | reached[LIFE_TOWARD_S] | reached[LIFE_TOWARD_SE]) << 63;

  if (tile->fresh > 0)
    {
      tile->fresh--;
      return (Span){ 0, SIDE };
    }
  if (rows == 0)
    return (Span){ 0, 0 };
  return (Span){ __builtin_ctzll (rows) & -LANES, SIDE - (__builtin_clzll (rows) & -LANES) };
}

size_t
step_tiles (
    LifeScratch *scratch, LifeTile *const *tiles, size_t n, uint32_t parity, LifeTile **alarmed)
{
  const gboolean plain =
      scratch->program->circuits[parity].is_conway && scratch->program->n_states == 2;
  Span spans[LIFE_MAX_TILES_AT_ONCE];
  LifeTile *busy[LIFE_MAX_TILES_AT_ONCE];
  size_t n_busy = 0;
  size_t n_alarmed = 0;

  /* Apart from the stepping, these loads from all over memory can overlap. */
  for (size_t i = 0; i < n; i++)
    {
      busy[n_busy] = tiles[i];
      spans[n_busy] = find_span (tiles[i], parity);
      n_busy += spans[n_busy].end > 0;
      tiles[i]->changed_rows[!parity] = 0;
      tiles[i]->reach[!parity] = 0;
    }

  for (size_t i = 0; i < n_busy; i++)
    {
      LifeTile *const tile = busy[i];
      const Changes changes = plain && tile->rim == NULL
                                  ? sweep (STEP_CONWAY, scratch, tile, parity, spans[i])
                              : scratch->program->history_neighbours != 0
                                  ? step_history_tile (scratch, tile, parity, spans[i])
                                  : step_any_tile (scratch, tile, parity, spans[i]);
      uint64_t rows = 0;
      uint64_t columns = 0;

#pragma GCC unroll 8
      for (uint32_t lane = 0; lane < LANES; lane++)
        {
          rows |= changes.rows[lane] >> (LANES - 1 - lane);
          columns |= changes.columns[lane];
        }

      life_tile_add_change (tile, !parity, rows >> (SIDE - spans[i].end), columns);
      tile->stale |= (uint8_t) ((rows != 0) << !parity);
      alarmed[n_alarmed] = tile;
      n_alarmed += (tile->reach[!parity] & tile->alarms) != 0;
    }
  return n_alarmed;
}
