/* The workbench from above: its side jobs, its warning and its command. */

#include <glib/gstdio.h>
#include <string.h>

#include "viv-document.h"
#include "viv-lanes-job.h"
#include "viv-placement-job.h"

#define GLIDER "bo$2bo$3o!"
#define BLOCK "2o$2o!"
#define EATER "2o$obo$2bo$2b2o!"

/* Returns whether the command gave a notice. */
static gboolean
execute (VivDocument *document, const VivLifeCommand *command)
{
  g_auto (VivDocumentOutcome) outcome = { 0 };

  viv_document_execute (document, command, NULL, &outcome);
  g_assert_no_error (outcome.error);
  return outcome.notice != NULL;
}

/* The first pattern opens, and the second floats. */
static void
paste (VivDocument *document, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GAsyncQueue) promise = viv_promise_new (bytes);

  execute (document, &(VivLifeCommand){ VIV_LIFE_PASTE, .promise = promise });
}

static void
test_wanted_object (gconstpointer block)
{
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autoptr (VivPlacementJob) job = viv_placement_job_new ();

  paste (document, block);
  paste (document, GLIDER);

  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);

  /* The first is abandoned, and none of its results may come through. */
  viv_placement_job_start (job, snapshot, (LifePoint){ -9, -7 }, 60);
  viv_placement_job_start (job, snapshot, (LifePoint){ -8, -8 }, 80);
  while (viv_placement_job_is_running (job))
    g_main_context_iteration (NULL, TRUE);

  viv_placement_job_set_wanted (job, "BEEH ");

  const GPtrArray *placements = viv_placement_job_get_placements (job);

  g_assert_cmpuint (placements->len, ==, 2);

  g_autofree char *text = viv_placement_job_describe (job, g_ptr_array_index (placements, 0));

  g_assert_cmpstr (text, ==, "4 × Beehive");
  viv_placement_job_set_wanted (job, "xq4_153");
  g_assert_cmpuint (viv_placement_job_get_placements (job)->len, ==, 0);
}

static void
test_parting_gliders (void)
{
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autoptr (VivLanesJob) job = viv_lanes_job_new ();

  paste (document, "3o$o$bo18$21bo$22bo$20b3o!");
  execute (document, &(VivLifeCommand){ VIV_LIFE_SELECT_ALL });

  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);

  viv_lanes_job_request (job, snapshot);
  while (viv_lanes_job_get_lanes (job) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (viv_lanes_job_get_lanes (job)->len, ==, 2);

  g_assert_false (execute (document, &(VivLifeCommand){ VIV_LIFE_SHIFT, .count = -10 }));
  g_assert_true (execute (document, &(VivLifeCommand){ VIV_LIFE_SHIFT, .count = -100 }));
}

static void
test_command (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *board = g_build_filename (folder, "board.rle", NULL);
  g_autofree char *object = g_build_filename (folder, "object.rle", NULL);
  g_autofree char *output = NULL;
  const char *argv[] = { VIVARIUM_CLI, "place",         board, "--object",
                         object,       "--generations", "40",  NULL };
  int status;

  g_file_set_contents (board, "#CXRLE Pos=0,0\nx = 3, y = 3\n" GLIDER, -1, NULL);
  g_file_set_contents (object, EATER, -1, NULL);
  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  /* The eater as it is usually drawn, on the glider's lane, and alone at the end. */
  g_assert_nonnull (strstr (output, "6 6 " EATER " 7\n"));
  g_assert_true (g_regex_match_simple ("^(-?\\d+ -?\\d+ [0-9bo$]+! \\d+\\n)+$", output, 0, 0));

  g_remove (board);
  g_remove (object);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/placing/wanted-object/plain", BLOCK, test_wanted_object);
  g_test_add_data_func ("/placing/wanted-object/history",
                        "x = 2, y = 2, rule = LifeHistory\n" BLOCK, test_wanted_object);
  g_test_add_func ("/placing/parting-gliders", test_parting_gliders);
  g_test_add_func ("/placing/command", test_command);
  return g_test_run ();
}
