#include "viv-gun-loop.h"

#include "life-edit.h"
#include "life-stepper.h"

#define MIN_MARGIN 8

/* A window far larger than the gun takes longer to fill than the gun takes to identify. */
#define MAX_DOUBLINGS 8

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

gboolean
viv_gun_loop_reach (LifeBoard *board,
                    const LifeIdentity *gun,
                    const LifeRect *window,
                    const LifeMonitor *monitor)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  g_auto (LifeBoard) later = { 0 };
  uint64_t n_periods = (uint64_t) (gun->horizon - board->generation) / gun->period + 1;

  life_board_set (&later, board);
  for (int i = 0; i < MAX_DOUBLINGS; i++, n_periods *= 2)
    {
      if (!life_stepper_advance (stepper, &later, n_periods * gun->period, monitor, NULL))
        break;

      g_autoptr (LifePattern) before = life_pattern_clip (later.pattern, window);

      if (!life_stepper_advance (stepper, &later, gun->period, monitor, NULL))
        break;

      g_autoptr (LifePattern) after = life_pattern_clip (later.pattern, window);

      if (life_pattern_equal (before, after))
        {
          life_board_set (board, &later);
          return TRUE;
        }
    }
  return FALSE;
}
