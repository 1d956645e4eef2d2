/* The analysis jobs and the population log, on a real Life controller. */

#include "analysis-testing.h"
#include "fake-clock.h"
#include "viv-analysis-job.h"
#include "viv-object-name.h"
#include "viv-population-log.h"

typedef struct
{
  FakeClock *clock;
  VivLifeController *controller;
  VivAnalysisJob *identity;
  VivAnalysisJob *census;
  VivPopulationLog *log;
} Fixture;

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
set_up (Fixture *f, gconstpointer data)
{
  f->clock = fake_clock_new ();
  f->controller = viv_life_controller_new (VIV_CLOCK (f->clock));
  f->identity = viv_analysis_job_new (f->controller, VIV_QUESTION_IDENTITY);
  f->census = viv_analysis_job_new (f->controller, VIV_QUESTION_CENSUS);
  f->log = viv_population_log_new (f->controller);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->log);
  g_assert_finalize_object (f->census);
  g_assert_finalize_object (f->identity);
  g_assert_finalize_object (f->controller);
  g_assert_finalize_object (f->clock);
}

static void
wait_for_controller (const Fixture *f)
{
  WAIT_UNTIL (!viv_life_controller_is_busy (f->controller) && !g_main_context_pending (NULL));
}

static void
perform (const Fixture *f, VivLifeCommand command)
{
  viv_life_controller_send (f->controller, &command);
  wait_for_controller (f);
}

static void
go_to (const Fixture *f, int64_t generation)
{
  perform (f, (VivLifeCommand){ VIV_LIFE_GO_TO, .generation = generation });
}

static void
paint (const Fixture *f, int64_t x, int64_t y, const char *rows)
{
  g_auto (LifeBoard) board = board_at (x, y, rows, "B3/S23");

  perform (f, (VivLifeCommand){ VIV_LIFE_PAINT, .paint.cells = board.pattern,
                                .paint.mask = board.pattern });
}

static void
ask (VivAnalysisJob *analysis)
{
  viv_analysis_job_start (analysis);
  g_assert_cmpint (viv_analysis_job_get_state (analysis), ==, VIV_ANALYSIS_JOB_BUSY);
  WAIT_UNTIL (viv_analysis_job_get_state (analysis) != VIV_ANALYSIS_JOB_BUSY);
}

static void
test_board_or_selection (Fixture *f, gconstpointer data)
{
  g_auto (LifeBoard) mask = board_at (0, 0, "OOO$OOO$OOO", "B3/S23");

  ask (f->identity);
  g_assert_error ((GError *) viv_analysis_job_get_error (f->identity), VIV_LIFE_ERROR,
                  VIV_LIFE_ERROR_REFUSED);

  paint (f, 0, 0, GLIDER);
  paint (f, -20, 0, BLOCK);
  ask (f->identity);
  g_assert_cmpint (viv_analysis_job_get_identity (f->identity)->kind, ==, LIFE_KIND_SETTLES);
  g_assert_false (viv_analysis_job_is_of_selection (f->identity));

  perform (f, (VivLifeCommand){ VIV_LIFE_SELECT, .select.mask = mask.pattern });
  ask (f->identity);
  g_assert_cmpstr (viv_analysis_job_get_identity (f->identity)->apgcode, ==, "xq4_153");
  g_assert_true (viv_analysis_job_is_of_selection (f->identity));
}

static void
test_answer_lasts_until_an_edit (Fixture *f, gconstpointer data)
{
  paint (f, 0, 0, GLIDER);
  ask (f->identity);
  go_to (f, 100);
  go_to (f, 7);
  g_assert_cmpint (viv_analysis_job_get_state (f->identity), ==, VIV_ANALYSIS_JOB_ANSWERED);

  paint (f, 50, 0, BLOCK);
  g_assert_cmpint (viv_analysis_job_get_state (f->identity), ==, VIV_ANALYSIS_JOB_IDLE);
  g_assert_null (viv_analysis_job_get_identity (f->identity));
}

static void
test_cancel (Fixture *f, gconstpointer data)
{
  paint (f, 0, 0, GOSPER_GUN);
  viv_analysis_job_start (f->census);
  viv_analysis_job_cancel (f->census);
  g_assert_cmpint (viv_analysis_job_get_state (f->census), ==, VIV_ANALYSIS_JOB_IDLE);

  viv_analysis_job_start (f->census);
  perform (f, (VivLifeCommand){ VIV_LIFE_CLEAR });
  g_assert_cmpint (viv_analysis_job_get_state (f->census), ==, VIV_ANALYSIS_JOB_IDLE);

  paint (f, 0, 0, BI_BLOCK);
  ask (f->census);
  g_assert_cmpuint (viv_analysis_job_get_census (f->census)->entries->len, ==, 1);
}

static void
assert_selects_gliders (const Fixture *f)
{
  const LifeCensus *census = viv_analysis_job_get_census (f->census);
  const LifeCensusEntry *gliders = g_ptr_array_index (census->entries, 1);
  const LifeBoard *board;

  g_assert_cmpstr (viv_name_object (census->board.rule, gliders->apgcode), ==, "Glider");
  viv_analysis_job_select_entry (f->census, 1);
  wait_for_controller (f);

  g_assert_true (viv_analysis_job_get_census (f->census) == census);
  board = viv_life_controller_get_board (f->controller);
  g_assert_cmpint (board->generation, ==, 1103);
  test_assert_same_cells (board->pattern, census->board.pattern);
  test_assert_same_cells (viv_life_controller_get_selection (f->controller), gliders->cells);
  g_assert_cmpuint ((uint64_t) life_pattern_get_population (gliders->cells), ==, 30);
}

static void
test_select_entry (Fixture *f, gconstpointer data)
{
  paint (f, 0, 0, R_PENTOMINO);
  ask (f->census);
  assert_selects_gliders (f);
  go_to (f, 5000);
  assert_selects_gliders (f);
}

static void
test_select_entry_past_an_edit (Fixture *f, gconstpointer data)
{
  paint (f, 0, 0, R_PENTOMINO);
  go_to (f, 50);
  paint (f, 500, 0, BLOCK);
  go_to (f, 20);
  ask (f->census);
  assert_selects_gliders (f);

  /* The message that offers Undo lasts only while that is one step. */
  viv_life_controller_send (f->controller, &(VivLifeCommand){ VIV_LIFE_UNDO });
  go_to (f, 20);
  g_assert_cmpint (
      viv_timeline_get_generation (viv_life_controller_get_snapshot (f->controller)->now.timeline),
      ==, 50);
}

static void
assert_log (const Fixture *f, const char *expected)
{
  size_t n_samples;
  const VivPopulationSample *samples =
      viv_population_history_get_samples (viv_population_log_get_history (f->log), &n_samples);
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t i = 0; i < n_samples; i++)
    g_string_append_printf (text, "%s%d:%d", i > 0 ? " " : "", (int) samples[i].generation,
                            (int) samples[i].population);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_log_follows_edits (Fixture *f, gconstpointer data)
{
  assert_log (f, "0:0");
  paint (f, 0, 0, R_PENTOMINO);
  for (int generation = 1; generation <= 4; generation++)
    go_to (f, generation);
  assert_log (f, "0:5 1:6 2:7 3:9 4:8");

  go_to (f, 2);
  assert_log (f, "0:5 1:6 2:7 3:9 4:8");
  paint (f, 50, 0, BLOCK);
  assert_log (f, "0:5 1:6 2:11");
  go_to (f, 4);
  assert_log (f, "0:5 1:6 2:11 4:12");

  perform (f, (VivLifeCommand){ VIV_LIFE_UNDO });
  perform (f, (VivLifeCommand){ VIV_LIFE_UNDO });
  assert_log (f, "0:5 1:6 2:7");

  viv_controller_restart (VIV_CONTROLLER (f->controller));
  wait_for_controller (f);
  assert_log (f, "0:5");

  go_to (f, 3);
  perform (f, (VivLifeCommand){ VIV_LIFE_NEW, .load.discard_changes = TRUE });
  assert_log (f, "0:0");
}

static void
test_running_drops_the_future (Fixture *f, gconstpointer data)
{
  VivController *controller = VIV_CONTROLLER (f->controller);

  paint (f, 0, 0, R_PENTOMINO);
  go_to (f, 100);
  go_to (f, 1);
  assert_log (f, "0:5 1:6 100:121");

  viv_controller_set_speed (controller, 1);
  viv_controller_toggle (controller);
  fake_clock_advance (f->clock, G_USEC_PER_SEC);
  WAIT_UNTIL (viv_life_controller_get_board (f->controller)->generation == 2);
  assert_log (f, "0:5 1:6 2:7");
}

static void
count_change (guint *n_changes)
{
  ++*n_changes;
}

static void
test_survey_fills_jumps (Fixture *f, gconstpointer data)
{
  guint n_changes = 0;

  paint (f, 0, 0, R_PENTOMINO);
  go_to (f, 3);
  paint (f, 50, 0, BLOCK);
  go_to (f, 6);
  assert_log (f, "0:5 3:13 6:16");

  g_signal_connect_swapped (f->log, "changed", G_CALLBACK (count_change), &n_changes);
  viv_population_log_set_watched (f->log, TRUE);
  WAIT_UNTIL (n_changes > 0);
  assert_log (f, "0:5 1:6 2:7 3:13 4:12 5:13 6:16");

  perform (f, (VivLifeCommand){ VIV_LIFE_SELECT_ALL });
  g_assert_cmpuint (n_changes, ==, 1);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/analysis-job/board-or-selection", test_board_or_selection);
  add ("/analysis-job/answer-lasts-until-an-edit", test_answer_lasts_until_an_edit);
  add ("/analysis-job/cancel", test_cancel);
  add ("/analysis-job/select-entry", test_select_entry);
  add ("/analysis-job/select-entry-past-an-edit", test_select_entry_past_an_edit);
  add ("/population-log/follows-edits", test_log_follows_edits);
  add ("/population-log/running-drops-the-future", test_running_drops_the_future);
  add ("/population-log/survey-fills-jumps", test_survey_fills_jumps);
  return g_test_run ();
}
