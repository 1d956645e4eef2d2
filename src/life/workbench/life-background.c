#include "life-background.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-stepper.h"

/* One generation at full height, on its way to being kept. */
typedef struct
{
  const LifeBackground *background;
  LifeColumn *columns;
  uint64_t *words;
} Frame;

static void
set_bit (Frame *frame, int32_t strip, int32_t row, uint64_t bit)
{
  if (strip < 0 || strip >= frame->background->n_strips)
    return;

  LifeColumn *column = &frame->columns[strip];

  column->top = column->end == 0 ? row : MIN (column->top, row);
  column->end = MAX (column->end, row + 1);
  frame->words[(size_t) strip * (size_t) frame->background->n_rows + (size_t) row] |= bit;
}

static gboolean
add_cell (LifePoint cell, uint8_t state, gpointer data)
{
  Frame *frame = data;
  const LifeSpot spot = life_background_locate (frame->background, cell);

  set_bit (frame, spot.strip, spot.row, spot.bit);
  if (spot.bit == 2)
    set_bit (frame, spot.strip - 1, spot.row, UINT64_C (1) << 63);
  else if (spot.bit == UINT64_C (1) << LIFE_STRIP_WIDTH)
    set_bit (frame, spot.strip + 1, spot.row, 1);
  return TRUE;
}

/* Leaves the frame's words empty again, and returns the bytes that it took. */
static uint64_t
keep_frame (Frame *frame)
{
  uint64_t bytes = 0;

  for (int32_t strip = 0; strip < frame->background->n_strips; strip++)
    {
      LifeColumn *column = &frame->columns[strip];
      uint64_t *rows =
          frame->words + (size_t) strip * (size_t) frame->background->n_rows + column->top;
      const size_t size = (size_t) (column->end - column->top) * sizeof *rows;

      column->rows = g_memdup2 (rows, size);
      memset (rows, 0, size);
      bytes += size;
    }
  return bytes;
}

LifeBackground *
life_background_new (const LifeBoard *board,
                     const LifeRect *field,
                     uint32_t generations,
                     const LifeMonitor *monitor,
                     GError **error)
{
  if (MAX (life_rect_width (field), life_rect_height (field)) > LIFE_MAX_FIELD_SIDE)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("The area to map, with all that it can reach, is more than %d cells across"),
                   LIFE_MAX_FIELD_SIDE);
      return NULL;
    }

  g_autoptr (LifeBackground) self = g_new0 (LifeBackground, 1);
  g_autoptr (LifeStepper) stepper = life_stepper_new (life_engine_choose_steady (board->rule), 1);
  g_auto (LifeBoard) future = { 0 };

  self->field = *field;
  self->n_strips = (int32_t) (life_rect_width (field) / LIFE_STRIP_WIDTH + 1);
  self->n_rows = (int32_t) life_rect_height (field);
  self->generations = generations;

  const size_t n_words = (size_t) self->n_strips * (size_t) self->n_rows;
  const size_t n_columns = (size_t) self->n_strips * (generations + 1);

  /* The words are first those of the frame, and later those of a trial. */
  uint64_t bytes = n_words * sizeof (uint64_t) + n_columns * sizeof (LifeColumn);

  if (!life_lease_cover (&self->lease, bytes, error))
    return NULL;

  g_autofree uint64_t *words = g_new0 (uint64_t, n_words);

  self->columns = g_new0 (LifeColumn, n_columns);
  life_board_set (&future, board);
  for (uint32_t done = 0; done <= generations; done++)
    {
      Frame frame = { self, self->columns + (size_t) done * (size_t) self->n_strips, words };

      if (!life_monitor_report (monitor, 0, error) ||
          (done > 0 && !life_stepper_advance (stepper, &future, 1, NULL, error)))
        return NULL;

      life_pattern_foreach_cell (future.pattern, field, add_cell, &frame);
      bytes += keep_frame (&frame);
      if (!life_lease_cover (&self->lease, bytes, error))
        return NULL;
    }

  self->population = life_pattern_get_population (future.pattern);
  return g_steal_pointer (&self);
}

void
life_background_free (LifeBackground *background)
{
  const size_t n_columns = (size_t) background->n_strips * (background->generations + 1);

  for (size_t i = 0; background->columns != NULL && i < n_columns; i++)
    g_free (background->columns[i].rows);
  g_free (background->columns);
  life_lease_clear (&background->lease);
  g_free (background);
}
