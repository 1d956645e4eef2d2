/* Seen from the engine, all else moves away in straight lines, and each stream fills the line
 * behind its end. What lies between the engine and the ends repeats. So something new can happen
 * only where an end meets the board as it now is, or another end's line; and once each has got past
 * all such places it can happen no more. Ends with one velocity are taken together. */

#include "life-horizon.h"

#include <math.h>

#include "life-cells.h"
#include "life-cycle.h"

/* For sparks, which stand out from a box that was measured at one moment. */
#define MARGIN 16

/* Watched in any case. */
#define LEAST_PERIODS 2

typedef struct
{
  LifeRect box;
  uint64_t period; /* a multiple of the engine's and of each member's */
  int64_t dx;      /* in that period, seen from the engine */
  int64_t dy;
} Fleet;

static uint64_t
find_common_multiple (uint64_t a, uint64_t b)
{
  return a / life_greatest_common_divisor (a, b) * b;
}

static void
set_period (Fleet *fleet, uint64_t period)
{
  fleet->dx *= (int64_t) (period / fleet->period);
  fleet->dy *= (int64_t) (period / fleet->period);
  fleet->period = period;
}

/* Gives them one period, unless that would be too long to watch. */
static gboolean
align (Fleet *a, Fleet *b)
{
  const uint64_t period = find_common_multiple (a->period, b->period);

  if (period > G_MAXINT32 / 4)
    return FALSE;

  set_period (a, period);
  set_period (b, period);
  return TRUE;
}

static gboolean
enlist (GArray *fleets, const LifeCourse *engine, const LifeCourse *end)
{
  Fleet own = { end->box, end->period, end->displacement.x, end->displacement.y };
  Fleet frame = { engine->box, engine->period, engine->displacement.x, engine->displacement.y };

  if (!align (&own, &frame))
    return FALSE;

  own.dx -= frame.dx;
  own.dy -= frame.dy;
  for (guint i = 0; i < fleets->len; i++)
    {
      Fleet *fleet = &g_array_index (fleets, Fleet, i);

      if (fleet->dx * (int64_t) own.period == own.dx * (int64_t) fleet->period &&
          fleet->dy * (int64_t) own.period == own.dy * (int64_t) fleet->period)
        {
          fleet->box = life_rect_unite (&fleet->box, &own.box);
          return align (fleet, &own);
        }
    }
  g_array_append_val (fleets, own);
  return own.dx != 0 || own.dy != 0;
}

/* The moves that bring @box close to @other, as the least and the greatest along each axis. */
static void
find_moves (const LifeRect *box, const LifeRect *other, double xs[2], double ys[2])
{
  xs[0] = (double) (other->left - box->right) - MARGIN;
  xs[1] = (double) (other->right - box->left) + MARGIN;
  ys[0] = (double) (other->top - box->bottom) - MARGIN;
  ys[1] = (double) (other->bottom - box->top) + MARGIN;
}

/* Until @fleet has left @other behind. */
static double
time_to_pass (const Fleet *fleet, const LifeRect *other)
{
  double xs[2];
  double ys[2];

  find_moves (&fleet->box, other, xs, ys);
  return (double) fleet->period *
         fmin (fleet->dx != 0 ? xs[fleet->dx > 0] / (double) fleet->dx : INFINITY,
               fleet->dy != 0 ? ys[fleet->dy > 0] / (double) fleet->dy : INFINITY);
}

/* On parallel lines the faster passes the slower, which then runs beside its stream for ever. That
 * repeats once it has gone a whole number of the stream's spacings. */
static double
time_on_parallels (const Fleet *a, const Fleet *b)
{
  const Fleet closing = { a->box, a->period, a->dx - b->dx, a->dy - b->dy };
  const uint64_t one = (uint64_t) (ABS (a->dx) + ABS (a->dy));
  const uint64_t other = (uint64_t) (ABS (b->dx) + ABS (b->dy));
  const uint64_t n_periods = MAX (one, other) / life_greatest_common_divisor (one, other);
  const gboolean same_way = a->dx * b->dx + a->dy * b->dy > 0;

  return fmax (time_to_pass (&closing, &b->box), 0) +
         (same_way ? (double) n_periods * (double) a->period : 0);
}

/* Until both are past the place where their lines cross, if that is ahead of both. */
static double
time_to_part (Fleet a, Fleet b)
{
  double latest[2] = { -INFINITY, -INFINITY };
  double xs[2];
  double ys[2];

  if (!align (&a, &b))
    return INFINITY;
  if (a.dx * b.dy == a.dy * b.dx)
    return time_on_parallels (&a, &b);

  const double cross = (double) (a.dx * b.dy - a.dy * b.dx);

  find_moves (&a.box, &b.box, xs, ys);
  for (int corner = 0; corner < 4; corner++)
    {
      const double x = xs[corner % 2];
      const double y = ys[corner / 2];

      latest[0] = fmax (latest[0], (x * (double) b.dy - y * (double) b.dx) / cross);
      latest[1] = fmax (latest[1], (x * (double) a.dy - y * (double) a.dx) / cross);
    }
  return fmin (latest[0], latest[1]) < 0 ? 0 : fmax (latest[0], latest[1]) * (double) a.period;
}

double
life_horizon_find (const LifeCourse *engine, const GArray *ends)
{
  g_autoptr (GArray) fleets = g_array_new (FALSE, FALSE, sizeof (Fleet));
  double horizon = 0;

  for (guint i = 0; i < ends->len; i++)
    if (!enlist (fleets, engine, &g_array_index (ends, LifeCourse, i)))
      return INFINITY;

  for (guint i = 0; i < fleets->len; i++)
    {
      const Fleet *fleet = &g_array_index (fleets, Fleet, i);
      double time = time_to_pass (fleet, &engine->box);

      for (guint j = 0; j < i; j++)
        time = fmax (time, time_to_part (*fleet, g_array_index (fleets, Fleet, j)));
      horizon = fmax (horizon, time + (double) fleet->period);
    }
  return horizon + LEAST_PERIODS * (double) engine->period;
}
