#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#include "cli-common.h"
#include "viv-script.h"

typedef struct
{
  char *const *answers; /* those that are left; may be NULL */
  gboolean finished;
  GError *error;
} Run;

static const char *
take_answer (Run *run)
{
  return run->answers != NULL && *run->answers != NULL ? *run->answers++ : NULL;
}

/* With no answer left, what the script suggests will do. */
static void
answer_question (VivScript *script, const VivScriptMessage *request, Run *run)
{
  const char *answer = take_answer (run);
  const char *suggestion = viv_script_message_get_text (request, 1);

  if (answer == NULL && g_str_equal (request->name, "getstring") && *suggestion != '\0')
    answer = suggestion;

  g_autofree char *question = viv_script_message_dup_label (request, 0);
  g_autofree char *complaint = g_strdup_printf (_ ("There is no --answer for “%s”"), question);

  viv_script_answer (script, answer ? VIV_SCRIPT_OK : VIV_SCRIPT_FAILED,
                     answer ? answer : complaint);
}

/* The script works in its own folder, and the answer is meant from this one. */
static void
answer_with_path (VivScript *script, Run *run)
{
  const char *answer = take_answer (run);
  g_autofree char *path = answer && *answer ? g_canonicalize_filename (answer, NULL) : NULL;

  viv_script_answer (script, VIV_SCRIPT_OK, path);
}

static void
on_request (VivScript *script, const VivScriptMessage *request, Run *run)
{
  static const char *const messages[] = { "show", "error", "note", "warn", NULL };

  if (g_strv_contains (messages, request->name))
    {
      g_autofree char *text = viv_script_message_dup_label (request, 0);

      if (*text != '\0')
        g_print ("%s\n", text);
      fflush (stdout);
      viv_script_answer (script, VIV_SCRIPT_OK, NULL);
    }
  else if (g_str_has_suffix (request->name, "dialog"))
    answer_with_path (script, run);
  else
    answer_question (script, request, run);
}

static void
on_finished (VivScript *script, const GError *error, Run *run)
{
  run->finished = TRUE;
  run->error = error ? g_error_copy (error) : NULL;
}

static gboolean
on_signal (gpointer script)
{
  viv_script_stop (script);
  return G_SOURCE_CONTINUE;
}

static gboolean
wait_for_script (VivScript *script, char *const *answers, GError **error)
{
  const guint interrupt = g_unix_signal_add (SIGINT, on_signal, script);
  const guint terminate = g_unix_signal_add (SIGTERM, on_signal, script);
  Run run = { answers };

  g_signal_connect (script, "request", G_CALLBACK (on_request), &run);
  g_signal_connect (script, "finished", G_CALLBACK (on_finished), &run);
  while (!run.finished)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (interrupt);
  g_source_remove (terminate);
  if (run.error == NULL)
    return TRUE;
  g_propagate_error (error, run.error);
  return FALSE;
}

/* A traceback keeps its lines. */
static CliStatus
fail (const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_FAILED))
    return cli_fail (error);

  g_printerr ("%s\n", error->message);
  return CLI_STATUS_BAD_INPUT;
}

CliStatus
cli_script (int argc, char **argv)
{
  g_autofree char *input_path = NULL;
  g_autofree char *output_path = NULL;
  g_auto (GStrv) answers = NULL;
  const GOptionEntry entries[] = {
    { "input", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &input_path,
      N_ ("The pattern that the script starts with"), N_ ("FILE") },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &output_path,
      N_ ("Save the pattern that the script ends with"), N_ ("FILE") },
    { "answer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &answers,
      N_ ("The answer to the script’s next question; may be repeated"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) input = NULL;
  g_autoptr (LifePatternFile) trial = life_pattern_file_new (NULL);
  g_autoptr (GError) error = NULL;
  const char *path;

  if (!cli_parse_options (&argc, &argv, _ ("Run a Python script written for Golly"), entries,
                          &path))
    return CLI_STATUS_WRONG_CALL;

  /* The output's name is checked first, so that a long script does not run in vain. */
  if (output_path != NULL && !life_pattern_file_set_format_for_name (trial, output_path, &error))
    return cli_wrong_call ("%s", error->message);

  g_autoptr (GFile) output = output_path ? cli_file_new (output_path) : NULL;

  if (output != NULL && !life_pattern_file_check_encoding (output, NULL, &error))
    return cli_fail_on_file (output_path, error);

  input = input_path ? cli_load (store, input_path, NULL) : NULL;
  if (input_path != NULL && input == NULL)
    return CLI_STATUS_BAD_INPUT;

  g_autoptr (GFile) file = cli_file_new (path);
  g_autoptr (VivScript) script = viv_script_start (&(VivScriptSource){ file }, NULL, input);

  if (!wait_for_script (script, answers, &error))
    return fail (error);
  if (output_path == NULL)
    return CLI_STATUS_OK;

  g_autoptr (LifePatternFile) result = viv_script_dup_result (script);

  result->format = trial->format;
  result->compressed = trial->compressed;
  return cli_save (result, output_path);
}
