#include "viv-gun-loop.h"

#include "life-edit.h"
#include "life-stepper.h"
#include "viv-export-options.h"

#define MIN_MARGIN 8
#define MAX_GENERATIONS (4 * VIV_EXPORT_MAX_FRAMES)

/* The sum of the populations that are stepped, which bounds the time spent on what is no gun. */
#define MAX_WORK 200000000

/* A puffer's ash repeats too, but its front does not grow evenly with the ash's short period. */
#define MIN_GENERATIONS_CHECKED 256
#define MIN_PERIODS_CHECKED 2

typedef struct
{
  LifeStepper *stepper;
  LifeBoard board;
  const LifeRect *window;
  const LifeMonitor *monitor;
} Watch;

LifeRect
viv_gun_loop_choose_window (const LifeRect *bounds)
{
  const int64_t margin =
      (int64_t) MAX (MIN_MARGIN, MAX (life_rect_width (bounds), life_rect_height (bounds)) / 8);
  LifeRect window = { bounds->left - margin, bounds->top - margin, bounds->right + margin,
                      bounds->bottom + margin };

  life_rect_intersect (&window, &LIFE_RECT_ALL, &window);
  return window;
}

/* Returns what the window shows @generations later, or NULL on failure. */
static LifePattern *
look_later (Watch *self, uint32_t generations)
{
  if (!life_stepper_advance (self->stepper, &self->board, generations, self->monitor, NULL) ||
      !life_monitor_report (self->monitor, 0, NULL))
    return NULL;
  return life_pattern_clip (self->board.pattern, self->window);
}

/* Brent's search for a cycle in what the window shows. Returns its length, or 0. */
static uint32_t
find_period (Watch *self)
{
  g_autoptr (LifePattern) mark = life_pattern_clip (self->board.pattern, self->window);
  LifeCount work = 0;
  uint32_t marked_at = 0;

  for (uint32_t generation = 1; generation <= MAX_GENERATIONS && work < MAX_WORK; generation++)
    {
      g_autoptr (LifePattern) seen = look_later (self, 1);

      if (seen == NULL)
        return 0;
      if (life_pattern_equal (seen, mark))
        return generation - marked_at;

      work += life_pattern_get_population (self->board.pattern);
      if (generation >= 2 * marked_at)
        {
          life_pattern_unref (mark);
          mark = g_steal_pointer (&seen);
          marked_at = generation;
        }
    }
  return 0;
}

static gboolean
emits_evenly (Watch *self, uint32_t period)
{
  g_autoptr (LifePattern) first = life_pattern_clip (self->board.pattern, self->window);
  LifeCount growth = 0;

  for (uint32_t i = 0; i < MIN_PERIODS_CHECKED || i * period < MIN_GENERATIONS_CHECKED; i++)
    {
      const LifeCount before = life_pattern_get_population (self->board.pattern);
      g_autoptr (LifePattern) seen = look_later (self, period);
      const LifeCount after = life_pattern_get_population (self->board.pattern);

      if (seen == NULL || !life_pattern_equal (seen, first) || after <= before ||
          (i > 0 && after - before != growth))
        return FALSE;
      growth = after - before;
    }
  return TRUE;
}

uint32_t
viv_gun_loop_find (LifeBoard *board, const LifeRect *window, const LifeMonitor *monitor)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  Watch self = { stepper, { 0 }, window, monitor };

  life_board_set (&self.board, board);

  const uint32_t period = find_period (&self);

  /* Ships change their population over four generations, whatever the gun's period. */
  const gboolean is_gun =
      period > 2 && period <= VIV_EXPORT_MAX_FRAMES && emits_evenly (&self, 4 * period);

  /* The loop starts in the phase that the board was in. */
  const uint32_t lag =
      is_gun ? period - (uint32_t) ((self.board.generation - board->generation) % period) : 0;
  const gboolean found = is_gun && life_stepper_advance (stepper, &self.board, lag, monitor, NULL);

  if (found)
    life_board_set (board, &self.board);
  life_board_clear (&self.board);
  return found ? period : 0;
}
