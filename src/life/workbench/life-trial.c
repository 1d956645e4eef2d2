/* A trial keeps the exclusive or of its board with the background, which is empty nearly
 * everywhere. Each strip knows which of its rows hold any. A step rebuilds the true cells of those
 * rows, applies the rule to whole words, and takes the background's next generation off again. So
 * the cost follows the disturbance and not the board, and a trial ends when none is left.
 *
 * A piece that breaks is not given up on, since reactions do rebuild what they have destroyed. */

#include "life-trial.h"

#include <string.h>

#include "life-circuit.h"

/* Two rows at once, which every 64-bit processor can do. */
typedef uint64_t Rows __attribute__ ((vector_size (16), aligned (8), may_alias));
#define ROWS_AT_ONCE 2
#define ROWS(words) (*(Rows *) (words))

#define FIRST_OWN_BIT UINT64_C (2)
#define LAST_OWN_BIT (UINT64_C (1) << LIFE_STRIP_WIDTH)

typedef struct
{
  int32_t top; /* of the rows that may differ, up to @end; both 0 if there are none */
  int32_t end;
  uint64_t any; /* the union of those rows */
  uint64_t *rows;
} Strip;

struct LifeTrial
{
  const LifeBackground *background;
  LifeCircuit circuit;
  uint32_t generation;
  Strip *strips;
  int32_t first; /* of the strips that may differ */
  int32_t last;
  uint64_t *words;

  /* Scratch, by row: the true cells, and the two bits of each one's sum with those beside it. */
  uint64_t *cells;
  uint64_t *ones;
  uint64_t *twos;
};

LifeTrial *
life_trial_new (const LifeBackground *background, const LifeRule *rule)
{
  LifeTrial *self = g_new0 (LifeTrial, 1);
  const size_t n_rows = (size_t) background->n_rows;

  self->background = background;
  life_circuit_init (&self->circuit, life_rule_get_table (rule, 0));
  self->strips = g_new0 (Strip, (size_t) background->n_strips);
  self->words = g_new0 (uint64_t, (size_t) background->n_strips * n_rows);
  self->cells = g_new0 (uint64_t, n_rows);
  self->ones = g_new0 (uint64_t, n_rows);
  self->twos = g_new0 (uint64_t, n_rows);
  self->last = -1;
  for (int32_t i = 0; i < background->n_strips; i++)
    self->strips[i].rows = self->words + (size_t) i * n_rows;
  return self;
}

void
life_trial_free (LifeTrial *trial)
{
  g_free (trial->strips);
  g_free (trial->words);
  g_free (trial->cells);
  g_free (trial->ones);
  g_free (trial->twos);
  g_free (trial);
}

static void
widen (LifeTrial *self, int32_t index, int32_t top, int32_t end)
{
  Strip *strip = &self->strips[index];

  strip->top = strip->end == 0 ? top : MIN (strip->top, top);
  strip->end = MAX (strip->end, end);
  self->first = MIN (self->first, index);
  self->last = MAX (self->last, index);
}

static void
toggle_column (uint64_t *rows, const LifeColumn *column, int32_t top, int32_t end, uint64_t mask)
{
  const int32_t stop = MIN (end, column->end);
  int32_t y = MAX (top, column->top);

  for (; y + ROWS_AT_ONCE <= stop; y += ROWS_AT_ONCE)
    ROWS (rows + y) ^= ROWS (column->rows + (y - column->top)) & mask;
  if (y < stop)
    rows[y] ^= column->rows[y - column->top] & mask;
}

static void
apply_conway (LifeTrial *self, uint64_t *next, int32_t top, int32_t end)
{
  const uint64_t *cells = self->cells;
  uint64_t *ones = self->ones;
  uint64_t *twos = self->twos;

  for (int32_t y = top - 1; y <= end; y += ROWS_AT_ONCE)
    {
      const Rows centre = ROWS (cells + y);
      const Rows sides = (centre << 1) ^ (centre >> 1);

      ROWS (ones + y) = sides ^ centre;
      ROWS (twos + y) = ((centre << 1) & (centre >> 1)) | (sides & centre);
    }

  /* A cell lives if its block of nine holds three, or four with itself. */
  for (int32_t y = top; y < end; y += ROWS_AT_ONCE)
    {
      const Rows outer_ones = ROWS (ones + y - 1) ^ ROWS (ones + y + 1);
      const Rows outer_twos = ROWS (twos + y - 1) ^ ROWS (twos + y + 1);
      const Rows odd = outer_ones ^ ROWS (ones + y);
      const Rows carry =
          (ROWS (ones + y - 1) & ROWS (ones + y + 1)) | (outer_ones & ROWS (ones + y));
      const Rows two = outer_twos ^ ROWS (twos + y);
      const Rows four =
          (ROWS (twos + y - 1) & ROWS (twos + y + 1)) | (outer_twos & ROWS (twos + y));
      const Rows has_two = two ^ carry;
      const Rows has_four = four ^ (two & carry);

      ROWS (next + y) =
          (odd ^ has_four) & (has_two ^ has_four) & (odd | ROWS (cells + y)) & LIFE_STRIP_OWN_BITS;
    }
}

static void
load_inputs (Rows *signals, const uint64_t *cells)
{
  memset (signals, 0, LIFE_N_INPUTS * sizeof *signals);
  signals[LIFE_SIGNAL_ONE] = ~signals[LIFE_SIGNAL_ZERO];
  for (int bit = 0; bit < LIFE_SIGNAL_COUNT; bit++)
    {
      const Rows row = ROWS (cells + 1 - bit / 3);
      Rows carry = bit % 3 == 0 ? row >> 1 : bit % 3 == 1 ? row : row << 1;

      signals[bit] = carry;
      for (int i = LIFE_SIGNAL_COUNT; 1U << bit != LIFE_RULE_CENTRE_BIT && i < LIFE_SIGNAL_ZERO;
           i++)
        {
          signals[i] ^= carry;
          carry &= ~signals[i];
        }
    }
}

static void
apply_circuit (LifeTrial *self, uint64_t *next, int32_t top, int32_t end)
{
  Rows signals[LIFE_MAX_SIGNALS];

  for (int32_t y = top; y < end; y += ROWS_AT_ONCE)
    {
      load_inputs (signals, self->cells + y);
      for (uint32_t i = 0; i < self->circuit.n_gates; i++)
        {
          const LifeGate *gate = &self->circuit.gates[i];
          const Rows a = signals[gate->a];
          const Rows b = signals[gate->b];

          signals[gate->out] = gate->kind == LIFE_GATE_AND       ? a & b
                               : gate->kind == LIFE_GATE_AND_NOT ? a & ~b
                               : gate->kind == LIFE_GATE_OR      ? a | b
                               : gate->kind == LIFE_GATE_XOR     ? a ^ b
                                                                 : a ^ ((a ^ b) & signals[gate->c]);
        }
      ROWS (next + y) = signals[self->circuit.output] & LIFE_STRIP_OWN_BITS;
    }
}

static void
step_strip (LifeTrial *self, int32_t index, uint32_t generation)
{
  Strip *strip = &self->strips[index];
  uint64_t *rows = strip->rows;
  int32_t top = strip->top - 1;
  int32_t end = strip->end + 1 + (strip->end - strip->top) % ROWS_AT_ONCE;
  Rows any = { 0 };

  memcpy (self->cells + top - 1, rows + top - 1, (size_t) (end - top + 2) * sizeof *rows);
  toggle_column (self->cells, life_background_get_column (self->background, generation, index),
                 top - 1, end + 1, ~UINT64_C (0));
  if (self->circuit.is_conway)
    apply_conway (self, rows, top, end);
  else
    apply_circuit (self, rows, top, end);
  toggle_column (rows, life_background_get_column (self->background, generation + 1, index), top,
                 end, LIFE_STRIP_OWN_BITS);

  for (int32_t y = top; y < end; y += ROWS_AT_ONCE)
    any |= ROWS (rows + y);
  strip->any = any[0] | any[1];
  if (strip->any == 0)
    top = end = 0;
  else
    {
      while (rows[top] == 0)
        top++;
      while (rows[end - 1] == 0)
        end--;
    }
  strip->top = top;
  strip->end = end;
}

/* Copies one edge of a strip's own cells into the next strip on that side. */
static void
share_edge (LifeTrial *self, int32_t index, int32_t side)
{
  const Strip *strip = &self->strips[index];
  const uint64_t edge = side < 0 ? FIRST_OWN_BIT : LAST_OWN_BIT;

  if ((strip->any & edge) == 0)
    return;

  uint64_t *beside = self->strips[index + side].rows;
  int32_t top = strip->top;
  int32_t end = strip->end;

  while ((strip->rows[top] & edge) == 0)
    top++;
  while ((strip->rows[end - 1] & edge) == 0)
    end--;
  for (int32_t y = top; y < end; y++)
    beside[y] |= side < 0 ? (strip->rows[y] & edge) << LIFE_STRIP_WIDTH
                          : (strip->rows[y] & edge) >> LIFE_STRIP_WIDTH;
  widen (self, index + side, top, end);
}

static void
share_edges (LifeTrial *self)
{
  for (int32_t i = self->first, last = self->last; i <= last; i++)
    {
      share_edge (self, i, -1);
      share_edge (self, i, 1);
    }

  while (self->first <= self->last && self->strips[self->first].end == 0)
    self->first++;
  while (self->first <= self->last && self->strips[self->last].end == 0)
    self->last--;
}

static LifeSpot
locate (const LifeTrial *self, const LifeListedCell *cell, LifePoint corner)
{
  return life_background_locate (self->background,
                                 (LifePoint){ corner.x + cell->point.x, corner.y + cell->point.y });
}

void
life_trial_start (LifeTrial *trial, const GArray *cells, LifePoint corner, uint32_t generation)
{
  for (int32_t i = trial->first; i <= trial->last; i++)
    {
      Strip *strip = &trial->strips[i];

      memset (strip->rows + strip->top, 0, (size_t) (strip->end - strip->top) * sizeof (uint64_t));
      *strip = (Strip){ .rows = strip->rows };
    }

  trial->first = INT32_MAX;
  trial->last = -1;
  for (guint i = 0; i < cells->len; i++)
    {
      const LifeSpot spot = locate (trial, life_cells_at (cells, i), corner);

      trial->strips[spot.strip].rows[spot.row] |= spot.bit;
      trial->strips[spot.strip].any |= spot.bit;
      widen (trial, spot.strip, spot.row, spot.row + 1);
    }
  trial->generation = generation;
}

void
life_trial_advance (LifeTrial *trial, uint32_t target)
{
  for (uint32_t generation = trial->generation; generation < target && trial->first <= trial->last;
       generation++)
    {
      share_edges (trial);
      for (int32_t i = trial->first; i <= trial->last; i++)
        if (trial->strips[i].end != 0)
          step_strip (trial, i, generation);
    }
  trial->generation = target;
}

uint32_t
life_trial_get_generation (const LifeTrial *trial)
{
  return trial->generation;
}

static uint64_t
get_background (const LifeTrial *self, int32_t strip, int32_t row)
{
  return life_column_get_row (
      life_background_get_column (self->background, self->generation, strip), row);
}

gboolean
life_trial_matches (const LifeTrial *trial, const GArray *cells, LifePoint corner)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const LifeSpot spot = locate (trial, life_cells_at (cells, i), corner);
      const uint64_t row =
          trial->strips[spot.strip].rows[spot.row] ^ get_background (trial, spot.strip, spot.row);

      if (((row & spot.bit) != 0) != (life_cells_at (cells, i)->state != 0))
        return FALSE;
    }
  return TRUE;
}

void
life_trial_count (const LifeTrial *trial, uint64_t *gained, uint64_t *lost)
{
  *gained = *lost = 0;
  for (int32_t i = trial->first; i <= trial->last; i++)
    for (int32_t y = trial->strips[i].top; y < trial->strips[i].end; y++)
      {
        const uint64_t difference = trial->strips[i].rows[y];
        const uint64_t background = get_background (trial, i, y);

        *gained += (uint64_t) __builtin_popcountll (difference & ~background);
        *lost += (uint64_t) __builtin_popcountll (difference & background);
      }
}

GArray *
life_trial_list_cells (const LifeTrial *trial)
{
  const LifeBackground *background = trial->background;
  GArray *cells = life_cells_new ();
  int32_t top = INT32_MAX;
  int32_t end = 0;

  for (int32_t i = trial->first; i <= trial->last; i++)
    if (trial->strips[i].end != 0)
      {
        top = MIN (top, trial->strips[i].top);
        end = MAX (end, trial->strips[i].end);
      }
  if (end == 0)
    return cells;

  end = MIN (end + LIFE_TRIAL_MARGIN, background->n_rows);
  for (int32_t i = MAX (trial->first - 1, 0); i < MIN (trial->last + 2, background->n_strips); i++)
    for (int32_t y = MAX (top - LIFE_TRIAL_MARGIN, 0); y < end; y++)
      {
        const uint64_t difference = trial->strips[i].rows[y];

        for (uint64_t row = (difference ^ get_background (trial, i, y)) & LIFE_STRIP_OWN_BITS;
             row != 0; row &= row - 1)
          life_cells_add (cells, life_background_get_point (background, i, y, row),
                          (row & -row & difference) != 0 ? 2 : 1);
      }
  return cells;
}
