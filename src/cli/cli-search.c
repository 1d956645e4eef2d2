#include <glib/gi18n.h>

#include "cli-common.h"
#include "cli-objects.h"
#include "life-rule-search.h"
#include "life-soup-search.h"
#include "life-thread-pool.h"

static void
report_set_aside (const LifeSoupCensus *census)
{
  const LifeSoupSource *source = life_soup_search_get_source (census->search);
  g_autofree char *count = life_count_to_string (census->n_set_aside);
  g_autoptr (GString) notice = g_string_new (NULL);

  g_string_printf (
      notice,
      /* Translators: a list of the soups follows. */
      g_dngettext (NULL, "%s soup did not settle, and is not counted:",
                   "%s soups did not settle, and are not counted:", (gulong) census->n_set_aside),
      count);
  for (uint64_t i = 0; i < MIN (census->n_set_aside, LIFE_SOUP_MAX_LISTED); i++)
    {
      g_autofree char *text = life_soup_source_dup_text (source, census->set_aside[i]);

      g_string_append_printf (notice, " %s", text);
    }
  if (census->n_set_aside > LIFE_SOUP_MAX_LISTED)
    g_string_append (notice, " …");
  cli_notice (notice->str);
}

static void
print_census (LifeSoupSearch *search)
{
  g_autoptr (LifeSoupCensus) census = life_soup_search_take_census (search);

  for (guint i = 0; i < census->tallies->len; i++)
    {
      const LifeSoupTally *tally = &g_array_index (census->tallies, LifeSoupTally, i);

      cli_print_objects (life_soup_search_get_source (search)->rule, tally->apgcode, tally->count);
    }
  if (census->n_set_aside > 0)
    report_set_aside (census);
}

static CliStatus
refuse_symmetry (const char *name)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const LifeSoupSymmetry *known = life_soup_list_symmetries (); known->name != NULL; known++)
    g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", known->name);
  return cli_wrong_call (_ ("There is no symmetry “%s”. These are known: %s"), name, names->str);
}

CliStatus
cli_search (int argc, char **argv)
{
  g_autofree char *soups = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *rule_text = NULL;
  g_autofree char *symmetry_name = NULL;
  g_autofree char *threads = NULL;
  const GOptionEntry entries[] = {
    { "soups", 0, 0, G_OPTION_ARG_STRING, (gpointer) &soups, N_ ("How many soups to run"), "N" },
    /* As bytes, so that the same seed gives the same soups in any locale. */
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed,
      N_ ("The text that the soups are made from"), N_ ("TEXT") },
    { "rule", 'r', 0, G_OPTION_ARG_STRING, (gpointer) &rule_text,
      N_ ("The rule, if it is not B3/S23"), N_ ("RULE") },
    { "symmetry", 0, 0, G_OPTION_ARG_STRING, (gpointer) &symmetry_name,
      N_ ("Catagolue’s name for the soups’ symmetry, if it is not C1"), N_ ("NAME") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, (gpointer) &threads,
      N_ ("How many threads to use (default: one for each core)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (LifeRule) rule = NULL;
  g_autoptr (LifeSoupSearch) search = NULL;
  g_autoptr (GError) error = NULL;
  const LifeSoupSymmetry *symmetry;
  uint64_t n_soups = 0;
  uint64_t n_threads = 0;
  CliProgress progress;

  if (!cli_parse_options (&argc, &argv, _ ("Run random soups, and count the objects they leave"),
                          entries, NULL) ||
      !cli_parse_number ("--soups", soups, 1, LIFE_LIMIT, &n_soups) ||
      !cli_parse_number ("--threads", threads, 1, LIFE_MAX_THREADS, &n_threads))
    return CLI_STATUS_WRONG_CALL;
  if (soups == NULL || seed == NULL)
    return cli_wrong_call ("%s", _ ("Give both --soups and --seed"));

  symmetry = life_soup_find_symmetry (symmetry_name != NULL ? symmetry_name : "C1");
  if (symmetry == NULL)
    return refuse_symmetry (symmetry_name);

  rule =
      life_rule_search (&(LifeRuleSearch){ 0 }, rule_text != NULL ? rule_text : "B3/S23", &error);
  if (rule == NULL)
    return cli_wrong_call ("--rule %s: %s", rule_text, error->message);

  search = life_soup_search_new (rule, seed, symmetry, &error);
  if (search == NULL)
    return cli_fail (error);

  life_soup_search_run (search, n_soups, (uint32_t) n_threads,
                        cli_progress_begin (&progress, _ ("Running")), &error);
  cli_progress_end (&progress);
  if (error != NULL)
    return cli_fail (error);

  print_census (search);
  return CLI_STATUS_OK;
}
