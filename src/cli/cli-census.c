#include <glib/gi18n.h>

#include "cli-common.h"
#include "cli-effort.h"
#include "cli-objects.h"
#include "life-census.h"

static void
print_census (const LifeCensus *census)
{
  g_autofree char *generation = life_count_to_string ((LifeCount) census->board.generation);
  g_autofree char *notice = g_strdup_printf (
      census->entries->len > 0 ? _ ("Settles at generation %s") : _ ("Dies at generation %s"),
      generation);

  cli_notice (notice);
  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = g_ptr_array_index (census->entries, i);

      cli_print_objects (census->board.rule, entry->apgcode, entry->count);
    }
}

static void
explain_growth (const LifeIdentity *identity, GError **error)
{
  g_autofree char *period = life_count_to_string (identity->period);
  g_autofree char *emissions = life_identity_format_emissions (identity);
  g_autofree char *speed =
      life_identity_moves (identity) ? life_identity_describe_speed (identity) : NULL;

  g_clear_error (error);
  if (speed == NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 /* Translators: the second %s is a list of counts and codes, like "1 xq4_153". */
                 _ ("The pattern never settles: it is a gun of period %s that emits %s"), period,
                 emissions);
  else
    g_set_error (
        error, LIFE_ERROR, LIFE_ERROR_LIMIT,
        /* Translators: a number, a speed like "c/2 orthogonal", and a list like "2 xs4_33". */
        _ ("The pattern never settles: it is a puffer of period %s and speed %s that emits %s"),
        period, speed, emissions);
}

CliStatus
cli_census (int argc, char **argv)
{
  g_auto (CliEffortOptions) options = { 0 };
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file = NULL;
  g_autoptr (LifeCensus) census = NULL;
  g_auto (LifeIdentity) identity = { 0 };
  g_autoptr (GError) error = NULL;
  LifeEffort effort = { 0 };
  CliProgress progress;
  const char *path;

  cli_effort_options_init (&options);
  if (!cli_parse_options (&argc, &argv, _ ("Run a pattern until it settles, and count its objects"),
                          options.entries, &path) ||
      !cli_effort_options_read (&options, &effort))
    return CLI_STATUS_WRONG_CALL;

  pattern_file = cli_load (store, path, NULL);
  if (pattern_file == NULL)
    return CLI_STATUS_BAD_INPUT;

  if (effort.generations == 0)
    effort = life_census_get_usual_effort (&pattern_file->board);
  census = life_census_take_or_identify (&pattern_file->board, effort, &identity,
                                         cli_progress_begin (&progress, _ ("Running")), &error);
  cli_progress_end (&progress);
  if (life_identity_grows (&identity))
    explain_growth (&identity, &error);
  if (census == NULL)
    return cli_fail (error);

  print_census (census);
  return CLI_STATUS_OK;
}
