#include "viv-snake-confetti.h"

#include <math.h>

#include "viv-compat.h"

#define N_PIECES 70
#define DURATION 2600000

struct _VivSnakeConfetti
{
  GtkWidget parent_instance;

  int64_t thrown_at;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (VivSnakeConfetti, viv_snake_confetti, GTK_TYPE_WIDGET)

static double
get_age (const VivSnakeConfetti *self)
{
  return (double) (g_get_monotonic_time () - self->thrown_at) / DURATION;
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  VivSnakeConfetti *self = VIV_SNAKE_CONFETTI (widget);

  gtk_widget_queue_draw (widget);
  if (get_age (self) >= 1)
    self->tick_id = 0;

  return self->tick_id != 0;
}

static void
viv_snake_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA colours[] = {
    { 0.96F, 0.76F, 0.07F, 1 }, { 0.18F, 0.76F, 0.49F, 1 }, { 0.93F, 0.2F, 0.23F, 1 },
    { 0.38F, 0.63F, 0.92F, 1 }, { 0.75F, 0.38F, 0.8F, 1 },
  };
  const VivSnakeConfetti *self = VIV_SNAKE_CONFETTI (widget);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (size_t i = 0; self->tick_id != 0 && i < N_PIECES; i++)
    {
      /* Each takes half of the time to fall. */
      const double fall = 2 * get_age (self) - g_rand_double (random);
      const double turn = 2 * G_PI * g_rand_double (random) + 9 * fall;
      const double x = g_rand_double (random) * gtk_widget_get_width (widget) + 12 * sin (turn);
      const double y = fall * (gtk_widget_get_height (widget) + 20) - 10;
      const double width = 2 + 6 * fabs (cos (turn));

      gtk_snapshot_append_color (
          snapshot, &colours[i % G_N_ELEMENTS (colours)],
          &GRAPHENE_RECT_INIT ((float) (x - width / 2), (float) y, (float) width, 7));
    }
}

static void
viv_snake_confetti_class_init (VivSnakeConfettiClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = viv_snake_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
viv_snake_confetti_init (VivSnakeConfetti *self)
{
}

void
viv_snake_confetti_throw (VivSnakeConfetti *self)
{
  g_return_if_fail (VIV_IS_SNAKE_CONFETTI (self));

  self->thrown_at = g_get_monotonic_time ();
  if (self->tick_id == 0 && !viv_compat_get_reduced_motion (GTK_WIDGET (self)))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}
