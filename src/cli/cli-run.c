#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli-common.h"
#include "life-live-cells.h"
#include "life-marks.h"
#include "life-rule-search.h"
#include "life-stepper.h"

#define MOST_THREADS 1024
#define MOST_MEMORY_MIB (UINT64_C (1) << 30)

typedef struct
{
  const char *input;
  char *output;
  LifeRule *rule;
  const LifeEngine *engine;
  uint64_t generations;
  uint64_t n_threads;
  uint64_t memory_mib;
} Request;

static void
request_clear (Request *request)
{
  g_free (request->output);
  g_clear_pointer (&request->rule, life_rule_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
parse_engine (const char *name, const LifeEngine **engine)
{
  g_autoptr (GString) names = g_string_new (NULL);

  *engine = name != NULL ? life_engine_find (name) : LIFE_ENGINE_AUTO;
  if (*engine != NULL)
    return TRUE;

  for (const LifeEngine *const *known = life_engine_list (); *known != NULL; known++)
    g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", life_engine_get_name (*known));
  cli_wrong_call (_ ("There is no engine “%s”; choose one of %s"), name, names->str);
  return FALSE;
}

static gboolean
parse_rule (const char *text, const char *input, LifeRule **rule)
{
  g_autoptr (GFile) file = strcmp (input, "-") != 0 ? cli_file_new (input) : NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    return TRUE;

  *rule = life_rule_search (&(LifeRuleSearch){ .beside = file }, text, &error);
  if (*rule == NULL)
    cli_wrong_call ("--rule %s: %s", text, error->message);
  return *rule != NULL;
}

static gboolean
check_output_name (const char *name)
{
  g_autoptr (LifePatternFile) probe = life_pattern_file_new (NULL);
  g_autoptr (GError) error = NULL;

  if (name == NULL || life_pattern_file_set_format_for_name (probe, name, &error))
    return TRUE;

  cli_wrong_call ("--output %s: %s", name, error->message);
  return FALSE;
}

static gboolean
parse_request (int argc, char **argv, Request *request)
{
  g_autofree char *generations = NULL;
  g_autofree char *rule = NULL;
  g_autofree char *engine = NULL;
  g_autofree char *threads = NULL;
  g_autofree char *memory = NULL;
  g_autofree char *suffixes = life_formats_list_suffixes ();
  /* Translators: %s is a list such as “.rle, .mc”. */
  g_autofree char *output_help =
      g_strdup_printf (_ ("Save the result as one of %s, perhaps with .gz"), suffixes);
  const GOptionEntry entries[] = {
    { "generations", 'g', 0, G_OPTION_ARG_STRING, &generations,
      N_ ("How far to advance, such as 1000, 1e9 or 2^40 (default: 0)"), "N" },
    { "rule", 'r', 0, G_OPTION_ARG_STRING, &rule, N_ ("A rule to use in place of the file’s"),
      N_ ("RULE") },
    { "engine", 0, 0, G_OPTION_ARG_STRING, &engine,
      N_ ("auto (the default), tiles, range, hashlife, incremental or plain"), N_ ("NAME") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads,
      N_ ("How many threads to use (default: one for each core)"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_STRING, &memory, N_ ("The memory budget, in MiB"), "MIB" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output, output_help, N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  return cli_parse_options (&argc, &argv, _ ("Advance a pattern, and print or save the result"),
                            entries, &request->input) &&
         cli_parse_number ("--generations", generations, 0, LIFE_LIMIT, &request->generations) &&
         cli_parse_number ("--threads", threads, 1, MOST_THREADS, &request->n_threads) &&
         cli_parse_number ("--memory", memory, 1, MOST_MEMORY_MIB, &request->memory_mib) &&
         parse_engine (engine, &request->engine) &&
         parse_rule (rule, request->input, &request->rule) && check_output_name (request->output);
}

static gboolean
is_same_file (const char *input, const char *output)
{
  struct stat a;
  struct stat b;

  return (strcmp (input, "-") == 0 ? fstat (fileno (stdin), &a) : stat (input, &a)) == 0 &&
         stat (output, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

/* A format with two states gets the live cells of a History or Super pattern. */
static gboolean
drops_marks (const LifePatternFile *pattern_file)
{
  return life_rule_has_marks (pattern_file->board.rule) &&
         (pattern_file->format->holds & LIFE_HOLDS_ALL_RULES) == 0;
}

static gboolean
check_format (const LifePatternFile *pattern_file, GError **error)
{
  LifePatternFile written = *pattern_file;

  if (drops_marks (pattern_file))
    written.board.rule = life_rule_get_base (pattern_file->board.rule);
  return life_pattern_file_check_format (&written, error);
}

/* Refuses what it can before a long run, and not after it. */
static gboolean
prepare_output (LifePatternFile *pattern_file, const Request *request, GError **error)
{
  if (!life_pattern_file_can_save_over (pattern_file) &&
      is_same_file (request->input, request->output))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                           _ ("Saving over this file would lose part of it; choose another name"));
      return FALSE;
    }

  return life_pattern_file_set_format_for_name (pattern_file, request->output, error) &&
         check_format (pattern_file, error);
}

static gboolean
advance (LifeBoard *board, const Request *request, GError **error)
{
  g_autoptr (LifeStepper) stepper =
      life_stepper_new (request->engine, (uint32_t) request->n_threads);
  CliProgress progress;
  const gboolean success = life_stepper_advance (
      stepper, board, request->generations, cli_progress_begin (&progress, _ ("Running")), error);

  cli_progress_end (&progress);
  return success;
}

static void
print_board (const LifeBoard *board)
{
  g_autofree char *population = life_count_to_string (life_pattern_get_population (board->pattern));
  LifeRect bounds;

  g_print ("rule: %s\ngeneration: %" G_GINT64_FORMAT "\npopulation: %s\n",
           life_rule_get_text (board->rule), board->generation, population);

  if (life_pattern_get_bounds (board->pattern, &bounds))
    g_print ("bounds: %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT
             " %" G_GUINT64_FORMAT "\n",
             bounds.left, bounds.top, life_rect_width (&bounds), life_rect_height (&bounds));
  else
    g_print ("bounds: none\n");
}

static CliStatus
report (LifePatternFile *pattern_file, const char *output)
{
  LifeBoard *board = &pattern_file->board;
  LifeRule *base = life_rule_get_base (board->rule);
  g_autoptr (LifePattern) live = life_rule_has_marks (board->rule)
                                     ? life_pattern_convert (board->pattern, board->rule, base)
                                     : life_pattern_ref (board->pattern);
  g_autoptr (GError) error = NULL;

  if (!life_store_check (life_pattern_get_store (live), &error))
    return cli_fail (error);

  print_board (&(LifeBoard){ live, board->rule, board->generation });
  if (output == NULL)
    return CLI_STATUS_OK;

  if (drops_marks (pattern_file))
    {
      life_board_set (board, &(LifeBoard){ live, base, board->generation });
      cli_notice (_ ("This format holds two states, so only the live cells are saved."));
    }
  return cli_save (pattern_file, output);
}

static CliStatus
report_stop (const LifeBoard *board, const GError *error)
{
  g_autofree char *generation = life_count_to_string ((LifeCount) board->generation);
  g_autofree char *notice = g_strdup_printf (
      _ ("The run stopped early. The result is generation %s, the last good one."), generation);

  cli_fail (error);
  cli_notice (notice);
  return CLI_STATUS_BAD_INPUT;
}

CliStatus
cli_run (int argc, char **argv)
{
  g_auto (Request) request = { 0 };
  g_autoptr (GError) error = NULL;
  CliStatus status = CLI_STATUS_OK;

  if (!parse_request (argc, argv, &request))
    return CLI_STATUS_WRONG_CALL;

  g_autoptr (LifeStore) store = life_store_new (request.memory_mib << 20);
  g_autoptr (LifePatternFile) pattern_file = cli_load (store, request.input, request.rule);

  if (pattern_file == NULL)
    return CLI_STATUS_BAD_INPUT;

  if (request.output != NULL && !prepare_output (pattern_file, &request, &error))
    return cli_fail_on_file (request.output, error);

  if (!advance (&pattern_file->board, &request, &error))
    {
      if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED))
        return cli_fail (error);
      status = report_stop (&pattern_file->board, error);
    }

  if (report (pattern_file, request.output) != CLI_STATUS_OK)
    return CLI_STATUS_BAD_INPUT;
  return status;
}
