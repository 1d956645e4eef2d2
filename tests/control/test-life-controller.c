#include <sys/stat.h>

#include "document-testing.h"
#include "fake-clock.h"
#include "life-pattern-file.h"
#include "scratch.h"
#include "viv-life-controller-private.h"
#include "viv-speed.h"

#define SECOND G_TIME_SPAN_SECOND

/* It never settles, and no engine can leap over it. */
#define CHAOS "x = 4, y = 3, rule = B2/S\n2o$3bo$b2o!"

typedef struct
{
  FakeClock *clock;
  VivLifeController *life;
  VivController *base;
  GString *log;
} Fixture;

static void
log_state (VivController *controller, GParamSpec *pspec, GString *log)
{
  g_autofree char *name =
      g_enum_to_string (VIV_TYPE_STATE, (int) viv_controller_get_state (controller));

  g_string_append_printf (log, "%s ", name + strlen ("VIV_STATE_"));
}

static void
log_generation (VivLifeController *controller, int64_t generation, GString *log)
{
  g_string_append_printf (log, "generation=%" G_GINT64_FORMAT " ", generation);
}

static void
log_cells (VivLifeController *controller, LifePattern *before, LifePattern *after, GString *log)
{
  g_string_append_printf (log, "cells=%u>%u ", (guint) life_pattern_get_population (before),
                          (guint) life_pattern_get_population (after));
}

static void
log_loaded (VivLifeController *controller, GString *log)
{
  g_string_append (log, "loaded ");
}

static void
log_failed (VivLifeController *controller, const GError *error, GString *log)
{
  g_string_append (log, "failed ");
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->clock = fake_clock_new ();
  f->life = viv_life_controller_new (VIV_CLOCK (f->clock));
  f->base = VIV_CONTROLLER (f->life);
  f->log = g_string_new (NULL);
  load_text (f->life, data);
  g_signal_connect (f->life, "notify::state", G_CALLBACK (log_state), f->log);
  g_signal_connect (f->life, "generation", G_CALLBACK (log_generation), f->log);
  g_signal_connect (f->life, "cells-changed", G_CALLBACK (log_cells), f->log);
  g_signal_connect (f->life, "loaded", G_CALLBACK (log_loaded), f->log);
  g_signal_connect (f->life, "failed", G_CALLBACK (log_failed), f->log);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->life);
  g_assert_finalize_object (f->clock);
  g_string_free (f->log, TRUE);
}

#define assert_log(f, expected)                                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    settle ((f)->life);                                                                            \
    g_assert_cmpstr ((f)->log->str, ==, expected);                                                 \
    g_string_truncate ((f)->log, 0);                                                               \
  }                                                                                                \
  G_STMT_END

static int64_t
get_generation (const Fixture *f)
{
  settle (f->life);
  return viv_life_controller_get_board (f->life)->generation;
}

/* In slices, so that the worker always keeps up. */
static void
run_for (const Fixture *f, int64_t time)
{
  for (int64_t passed = 0; passed < time; passed += SECOND / 200)
    {
      fake_clock_advance (f->clock, SECOND / 200);
      settle (f->life);
    }
}

static void
test_signals (Fixture *f, gconstpointer data)
{
  viv_controller_set_speed (f->base, 10);
  viv_controller_start (f->base);
  viv_controller_start (f->base);
  assert_log (f, "RUNNING ");
  run_for (f, SECOND / 5);
  assert_log (f, "generation=1 cells=5>6 generation=2 cells=6>7 ");

  viv_controller_pause (f->base);
  g_assert_cmpuint (fake_clock_count_alarms (f->clock), ==, 0);
  run_for (f, SECOND);
  assert_log (f, "PAUSED ");

  viv_controller_step (f->base);
  assert_log (f, "generation=3 cells=7>9 ");
  send_cell (f->life, 50, 50, 0);
  send_cell (f->life, 50, 50, 0);
  assert_log (f, "cells=9>10 ");
  viv_controller_restart (f->base);
  assert_log (f, "READY generation=0 cells=10>5 ");
  load_text (f->life, "2o$2o!");
  assert_log (f, "loaded cells=5>4 ");

  /* A still life moves through time with no cell changing. */
  viv_controller_step (f->base);
  assert_log (f, "PAUSED generation=1 ");
}

static void
test_pace (Fixture *f, gconstpointer data)
{
  g_assert_cmpfloat (viv_controller_get_speed (f->base), ==, 15);
  viv_controller_start (f->base);
  run_for (f, 10 * SECOND);
  g_assert_cmpint (get_generation (f), ==, 150);

  fake_clock_stall (f->clock, 60 * SECOND);
  g_assert_cmpint (get_generation (f), ==, 151);

  viv_controller_set_speed (f->base, 1000);
  run_for (f, 3 * SECOND);
  g_assert_cmpint (get_generation (f), >=, 151 + 2999);
  g_assert_cmpint (get_generation (f), <=, 151 + 3000);
}

static void
test_speed_levels (Fixture *f, gconstpointer data)
{
  for (int32_t level = -1; level <= VIV_MAX_SPEED_LEVEL + 1; level++)
    {
      viv_speed_set_level (f->life, level);
      g_assert_cmpint (viv_speed_get_level (f->life), ==, CLAMP (level, 0, VIV_MAX_SPEED_LEVEL));
    }

  viv_speed_set_level (f->life, VIV_N_PACED_SPEEDS + 10);
  viv_controller_start (f->base);
  fake_clock_advance (f->clock, SECOND / 50);
  g_assert_cmpint (get_generation (f), >, 0);
  g_assert_cmpint (get_generation (f) % 1024, ==, 0);
}

static void
test_order_of_input (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder_new (), "saved.rle", NULL);
  g_autoptr (LifeStore) store = life_store_new (0);

  for (int i = 0; i < 37; i++)
    viv_controller_step (f->base);
  SEND (f->life, VIV_LIFE_SAVE, .save.file = file);
  viv_controller_step (f->base);
  SEND (f->life, VIV_LIFE_CLEAR);

  /* Even going away at once does not lose the save. */
  g_object_run_dispose (G_OBJECT (f->life));

  g_autoptr (LifePatternFile) saved = life_pattern_file_load (store, file, NULL, NULL);
  g_auto (LifeBoard) expected =
      test_board_new (test_pattern_from_rows (store, (LifePoint){ 0, 0 }, ".OO$OO$.O"), "B3/S23");

  test_board_advance_naively (&expected, 37);
  g_assert_cmpint (saved->board.generation, ==, 37);
  test_assert_same_cells (saved->board.pattern, expected.pattern);
}

static void
on_saved (GObject *controller, GAsyncResult *result, gpointer n_calls)
{
  g_assert_false (viv_life_controller_get_snapshot (VIV_LIFE_CONTROLLER (controller))->modified);
  g_assert_true (viv_life_controller_has_unsaved_work (VIV_LIFE_CONTROLLER (controller)));
  ++*(int *) n_calls;
}

static void
test_stroke_during_save (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder_new (), "a.rle", NULL);
  int n_calls = 0;

  viv_life_controller_send_async (f->life, &(VivLifeCommand){ VIV_LIFE_SAVE, .save.file = file },
                                  on_saved, &n_calls);
  g_assert_false (viv_life_controller_has_unsaved_work (f->life));
  send_cell (f->life, 50, 50, 0);
  while (n_calls == 0)
    g_main_context_iteration (NULL, TRUE);
  settle (f->life);
  g_assert_true (viv_life_controller_get_snapshot (f->life)->modified);
}

static void
await_progress (const Fixture *f)
{
  double progress = -1;

  while (g_object_get (f->life, "progress", &progress, NULL), progress < 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (viv_life_controller_get_slow_verb (f->life), ==, VIV_LIFE_GO_TO);
}

static void
test_edit_cancels_long_step (Fixture *f, gconstpointer data)
{
  SEND (f->life, VIV_LIFE_GO_TO, .generation = INT64_C (1) << 40);
  await_progress (f);
  send_cell (f->life, -50, -50, 0);
  assert_log (f, "cells=5>6 ");
  g_assert_cmpint (get_generation (f), ==, 0);
}

static void
test_cancel (Fixture *f, gconstpointer data)
{
  double progress = 0;

  SEND (f->life, VIV_LIFE_GO_TO, .generation = INT64_C (1) << 40);
  await_progress (f);
  viv_life_controller_cancel (f->life);
  assert_log (f, "");
  g_object_get (f->life, "progress", &progress, NULL);
  g_assert_cmpfloat (progress, <, 0);
}

static void
test_save_outlives_cancelled_step (Fixture *f, gconstpointer data)
{
  void (*const endings[]) (VivLifeController *) = { viv_life_controller_cancel,
                                                    viv_life_controller_wind_down };

  for (size_t i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder_new (), "a.rle", NULL);

      SEND (f->life, VIV_LIFE_GO_TO, .generation = INT64_C (1) << 40);
      SEND (f->life, VIV_LIFE_SAVE, .save.file = file);
      endings[i](f->life);
      assert_log (f, "");
      g_assert_true (g_file_query_exists (file, NULL));
    }
}

/* A save to a pipe lasts until the pipe is read. */
static void
test_edits_outlast_a_slow_save (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) pipe = g_file_new_build_filename (scratch_folder_new (), "a.rle", NULL);
  g_autoptr (GAsyncQueue) blinker = promise_text ("3o!");
  g_autofree char *saved = NULL;

  g_assert_no_errno (mkfifo (g_file_peek_path (pipe), 0600));
  SEND (f->life, VIV_LIFE_SAVE, .save = { pipe, TRUE });
  SEND (f->life, VIV_LIFE_FLOAT, .promise = blinker);
  SEND (f->life, VIV_LIFE_PLACE, .place.at = { 100, 100 });
  viv_life_controller_wind_down (f->life);
  g_usleep (SECOND * 6 / 10); /* longer than the grace */
  g_assert_true (g_file_load_contents (pipe, NULL, &saved, NULL, NULL, NULL));
  assert_log (f, "cells=5>8 ");
}

static void
test_pause_ends_huge_tick (Fixture *f, gconstpointer data)
{
  viv_speed_set_level (f->life, VIV_N_PACED_SPEEDS + 40);
  viv_controller_start (f->base);
  fake_clock_advance (f->clock, SECOND);
  viv_controller_pause (f->base);
  assert_log (f, "RUNNING PAUSED ");
}

static void
test_limit_stops_run (Fixture *f, gconstpointer data)
{
  viv_controller_start (f->base);
  run_for (f, SECOND);
  assert_log (f, "RUNNING generation=4611686018427387904 PAUSED failed ");
}

static void
test_paste_keeps_its_turn (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncQueue) promise = viv_promise_new (NULL);
  g_autoptr (GBytes) blinker = g_bytes_new_static ("3o!", 3);

  SEND (f->life, VIV_LIFE_FLOAT, .promise = promise);
  SEND (f->life, VIV_LIFE_PLACE, .place.at = { 100, 100 });
  viv_controller_step (f->base);
  viv_promise_fulfil (promise, blinker);
  assert_log (f, "PAUSED cells=5>8 generation=1 cells=8>9 ");
}

static void
test_nothing_after_dispose (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  viv_life_controller_send_async (
      f->life, &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = INT64_C (1) << 40 }, keep_result,
      &result);
  viv_controller_step (f->base);
  viv_controller_resume (f->base);
  g_string_truncate (f->log, 0);

  g_object_run_dispose (G_OBJECT (f->life));
  g_assert_cmpuint (fake_clock_count_alarms (f->clock), ==, 0);
  fake_clock_advance (f->clock, 10 * SECOND);
  await_result (&result);
  g_assert_false (viv_life_controller_send_finish (f->life, result, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
  g_assert_false (g_main_context_pending (NULL));
  g_assert_cmpstr (f->log->str, ==, "");
}

static void
test_run_and_stroke_are_one_step_each (Fixture *f, gconstpointer data)
{
  const uint32_t stroke = viv_life_controller_begin_gesture (f->life);

  viv_controller_set_speed (f->base, 10);
  viv_controller_start (f->base);
  run_for (f, SECOND);
  for (int64_t i = 0; i < 3; i++)
    {
      send_cell (f->life, 100 * (i + 1), 0, stroke);
      run_for (f, SECOND / 10);
    }

  SEND (f->life, VIV_LIFE_UNDO);
  g_assert_cmpint (get_generation (f), ==, 10);
  g_assert_cmpint (viv_controller_get_state (f->base), ==, VIV_STATE_PAUSED);
  SEND (f->life, VIV_LIFE_UNDO);
  g_assert_cmpint (get_generation (f), ==, 0);
  g_assert_false (viv_life_controller_get_snapshot (f->life)->n_undo_steps > 0);
}

static void
test_reserved (Fixture *f, gconstpointer data)
{
  const uint32_t script = viv_life_controller_begin_gesture (f->life);

  viv_life_controller_reserve (f->life, script);
  send_cell (f->life, 100, 0, script);
  send_cell (f->life, 200, 0, 0);
  SEND (f->life, VIV_LIFE_UNDO);
  SEND (f->life, VIV_LIFE_STEP, .count = 1);
  SEND (f->life, VIV_LIFE_SYNC);
  send_cell (f->life, 300, 0, script);
  settle (f->life);
  g_assert_cmpstr (f->log->str, ==, "cells=5>6 failed failed failed cells=6>7 ");

  viv_controller_start (f->base);
  run_for (f, SECOND);
  g_assert_cmpint (get_generation (f), ==, 0);
  g_assert_cmpint (viv_controller_get_state (f->base), ==, VIV_STATE_PAUSED);

  g_string_truncate (f->log, 0);
  viv_life_controller_reserve (f->life, 0);
  SEND (f->life, VIV_LIFE_UNDO);
  settle (f->life);
  g_assert_cmpstr (f->log->str, ==, "cells=7>5 ");
}

static void
unset_other (gpointer alarms)
{
  g_assert_true (viv_alarm_is_set (((VivAlarm **) alarms)[1]));
  viv_alarm_set (((VivAlarm **) alarms)[1], VIV_CLOCK_NEVER);
}

/* As when a pause and a tick come due in one turn of the main loop. */
static void
test_alarm_unset_at_last_moment (void)
{
  g_autoptr (VivClock) clock = viv_clock_new ();
  VivAlarm *alarms[2];

  for (size_t i = 0; i < G_N_ELEMENTS (alarms); i++)
    {
      alarms[i] = viv_alarm_new (clock, unset_other, alarms);
      viv_alarm_set (alarms[i], 0);
    }

  g_main_context_iteration (NULL, FALSE);
  for (size_t i = 0; i < G_N_ELEMENTS (alarms); i++)
    {
      g_assert_false (viv_alarm_is_set (alarms[i]));
      viv_alarm_free (alarms[i]);
    }
}

int
main (int argc, char **argv)
{
  const struct
  {
    const char *path;
    const char *pattern;
    void (*test) (Fixture *f, gconstpointer data);
  } tests[] = {
    { "/life-controller/signals", R_PENTOMINO, test_signals },
    { "/life-controller/pace", GLIDER, test_pace },
    { "/life-controller/speed-levels", GLIDER, test_speed_levels },
    { "/life-controller/order-of-input", R_PENTOMINO, test_order_of_input },
    { "/life-controller/edit-cancels-long-step", CHAOS, test_edit_cancels_long_step },
    { "/life-controller/stroke-during-save", GLIDER, test_stroke_during_save },
    { "/life-controller/cancel", CHAOS, test_cancel },
    { "/life-controller/save-outlives-cancelled-step", CHAOS, test_save_outlives_cancelled_step },
    { "/life-controller/pause-ends-huge-tick", CHAOS, test_pause_ends_huge_tick },
    { "/life-controller/limit-stops-run", "#CXRLE Gen=4611686018427387903\nx = 2, y = 2\n2o$2o!",
      test_limit_stops_run },
    { "/life-controller/edits-outlast-a-slow-save", R_PENTOMINO, test_edits_outlast_a_slow_save },
    { "/life-controller/paste-keeps-its-turn", R_PENTOMINO, test_paste_keeps_its_turn },
    { "/life-controller/nothing-after-dispose", CHAOS, test_nothing_after_dispose },
    { "/life-controller/undo-steps", GLIDER, test_run_and_stroke_are_one_step_each },
    { "/life-controller/reserved", GLIDER, test_reserved },
  };

  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].pattern, set_up, tests[i].test, tear_down);
  g_test_add_func ("/clock/alarm-unset-at-last-moment", test_alarm_unset_at_last_moment);
  return g_test_run ();
}
