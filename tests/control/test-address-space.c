/* Under a limit on address space, work that does not fit fails with a message. A sanitizer cannot
 * run under such a limit. */

#include <sys/resource.h>

#include "document-testing.h"
#include "viv-analysis-job.h"

#define ADDRESS_LIMIT (192 * LIFE_MIB)

/* A square of 2^@level cells, tiled with one leaf. */
static char *
make_tiling (const char *leaf, uint32_t level)
{
  GString *text = g_string_new ("[M2]\n#R B3/S23\n");

  g_string_append_printf (text, "%s\n", leaf);
  for (uint32_t i = 1; i + 3 <= level; i++)
    g_string_append_printf (text, "%u %u %u %u %u\n", i + 3, i, i, i, i);
  return g_string_free (text, FALSE);
}

static void
test_run_count_and_identify (void)
{
  g_autoptr (VivLifeController) tab = viv_life_controller_new (NULL);
  g_autoptr (VivAnalysisJob) census = viv_analysis_job_new (tab, VIV_QUESTION_CENSUS);
  g_autoptr (VivAnalysisJob) identity = viv_analysis_job_new (tab, VIV_QUESTION_IDENTITY);
  g_autofree char *gliders = make_tiling (".*$..*$***$", 15);

  load_text (tab, gliders);
  viv_controller_start (VIV_CONTROLLER (tab));
  viv_analysis_job_start (census);
  viv_analysis_job_start (identity);
  while (viv_analysis_job_get_state (census) == VIV_ANALYSIS_JOB_BUSY ||
         viv_analysis_job_get_state (identity) == VIV_ANALYSIS_JOB_BUSY)
    g_main_context_iteration (NULL, TRUE);

  g_assert_error (viv_analysis_job_get_error (census), LIFE_ERROR, LIFE_ERROR_MEMORY);

  /* The document is none the worse. */
  viv_controller_pause (VIV_CONTROLLER (tab));
  SEND (tab, VIV_LIFE_GO_TO, .generation = 4000);
  settle (tab);
  g_assert_cmpint (viv_life_controller_get_board (tab)->generation, ==, 4000);
  g_assert_true (life_pattern_get_population (viv_life_controller_get_board (tab)->pattern) ==
                 (LifeCount) 5 << 24);
}

int
main (int argc, char **argv)
{
  g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ ADDRESS_LIMIT, ADDRESS_LIMIT }));
  life_memory_prepare_process ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/run-count-and-identify", test_run_count_and_identify);
  return g_test_run ();
}
