/* Every generation of a two-state board, as bits, for many trials to share.
 *
 * The field is cut into upright strips. A word is one row of a strip: LIFE_STRIP_WIDTH cells of its
 * own, between copies of the nearest cell on each side, so that a strip can be stepped alone. */

#pragma once

#include "life-board.h"
#include "life-budget.h"

#define LIFE_STRIP_WIDTH 62
#define LIFE_STRIP_OWN_BITS (~UINT64_C (0) >> 2 << 1)
#define LIFE_MAX_FIELD_SIDE 32768

/* The rows of a strip from @top up to @end; all others are empty. */
typedef struct
{
  int32_t top;
  int32_t end;
  uint64_t *rows;
} LifeColumn;

typedef struct
{
  LifeRect field;
  int32_t n_strips;
  int32_t n_rows;
  uint32_t generations;
  LifeColumn *columns;  /* for each generation from 0, each strip */
  LifeCount population; /* of the last generation */
  LifeLease lease;
} LifeBackground;

/* Runs @board, whose store the caller writes, and keeps what falls in @field. */
LifeBackground *life_background_new (const LifeBoard *board,
                                     const LifeRect *field,
                                     uint32_t generations,
                                     const LifeMonitor *monitor,
                                     GError **error);
void life_background_free (LifeBackground *background);

static inline const LifeColumn *
life_background_get_column (const LifeBackground *background, uint32_t generation, int32_t strip)
{
  return &background->columns[(size_t) generation * (size_t) background->n_strips + (size_t) strip];
}

static inline uint64_t
life_column_get_row (const LifeColumn *column, int32_t row)
{
  return row >= column->top && row < column->end ? column->rows[row - column->top] : 0;
}

/* A cell of the field, as a bit of a word. */
typedef struct
{
  int32_t strip;
  int32_t row;
  uint64_t bit;
} LifeSpot;

static inline LifeSpot
life_background_locate (const LifeBackground *background, LifePoint cell)
{
  const int32_t x = (int32_t) (cell.x - background->field.left);

  return (LifeSpot){ x / LIFE_STRIP_WIDTH, (int32_t) (cell.y - background->field.top),
                     UINT64_C (2) << x % LIFE_STRIP_WIDTH };
}

/* The cell of the lowest bit of @word, which is not 0. */
static inline LifePoint
life_background_get_point (const LifeBackground *background,
                           int32_t strip,
                           int32_t row,
                           uint64_t word)
{
  return (LifePoint){ background->field.left + (int64_t) strip * LIFE_STRIP_WIDTH +
                          __builtin_ctzll (word) - 1,
                      background->field.top + row };
}

static inline gboolean
life_background_is_alive (const LifeBackground *background, uint32_t generation, LifePoint cell)
{
  const LifeSpot spot = life_background_locate (background, cell);

  return (life_column_get_row (life_background_get_column (background, generation, spot.strip),
                               spot.row) &
          spot.bit) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeBackground, life_background_free)
