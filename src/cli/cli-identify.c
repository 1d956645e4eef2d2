#include <glib/gi18n.h>
#include <inttypes.h>

#include "cli-common.h"
#include "cli-effort.h"
#include "life-traits.h"
#include "viv-object-name.h"

static const char *const KIND_NAMES[] = {
  [LIFE_KIND_UNKNOWN] = "unknown",
  [LIFE_KIND_STILL_LIFE] = "still-life",
  [LIFE_KIND_OSCILLATOR] = "oscillator",
  [LIFE_KIND_SPACESHIP] = "spaceship",
  [LIFE_KIND_DIES] = "dies",
  [LIFE_KIND_SETTLES] = "settles",
  [LIFE_KIND_GUN] = "gun",
  [LIFE_KIND_PUFFER] = "puffer",
};

static void
print_fraction (const char *key, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("%s: %s\n", key, g_ascii_formatd (text, sizeof text, "%.2f", value));
}

static void
print_details (const LifeIdentity *identity, const LifeRule *rule)
{
  const char *name = viv_name_object (rule, identity->apgcode);

  if (life_identity_moves (identity))
    {
      g_autofree char *speed = life_identity_format_speed (identity);

      g_print ("speed: %s\n", speed);
    }
  if (life_identity_grows (identity))
    {
      g_autofree char *emissions = life_identity_format_emissions (identity);

      g_print ("emits: %s\ngeneration: %" PRId64 "\n", emissions, identity->generation);
      return;
    }

  print_fraction ("heat", identity->heat);
  if (name != NULL)
    g_print ("name: %s\n", name);
}

static void
print_traits (const LifeTraits *traits)
{
  if (traits->mod != 0)
    g_print ("mod: %" PRIu64 "\n", traits->mod);
  if (traits->has_volatility)
    print_fraction ("volatility", traits->volatility);
  if (traits->period_map != NULL)
    print_fraction ("strict-volatility", traits->strict_volatility);
  if (traits->min_rule != NULL)
    g_print ("min-rule: %s\nmax-rule: %s\n", life_rule_get_transitions_text (traits->min_rule),
             life_rule_get_transitions_text (traits->max_rule));
}

static void
print_identity (const LifeIdentity *identity, const LifeRule *rule, gboolean details)
{
  g_autofree char *population = life_count_to_string (identity->population);

  g_print ("kind: %s\n", KIND_NAMES[identity->kind]);
  if (identity->period != 0)
    {
      g_print ("period: %" PRIu64 "\ndisplacement: %" PRId64 " %" PRId64 "\n", identity->period,
               identity->displacement.x, identity->displacement.y);
      if (identity->apgcode != NULL)
        g_print ("apgcode: %s\n", identity->apgcode);
      if (details)
        print_details (identity, rule);
      return;
    }

  g_print ("generation: %" PRId64 "\n", identity->generation);
  if (details)
    g_print ("population: %s\n", population);
}

CliStatus
cli_identify (int argc, char **argv)
{
  g_auto (CliEffortOptions) options = { 0 };
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file = NULL;
  g_auto (LifeIdentity) identity = { 0 };
  g_auto (LifeTraits) traits = { 0 };
  g_autoptr (GError) error = NULL;
  LifeEffort effort = LIFE_IDENTIFY_EFFORT;
  gboolean details = FALSE;
  CliProgress progress;
  const char *path;

  cli_effort_options_init (&options);
  options.entries[2] =
      (GOptionEntry){ "details", .arg_data = &details,
                      .description = N_ ("Also print the speed, mod, range of rules and more") };
  if (!cli_parse_options (&argc, &argv, _ ("Tell what a pattern is, or how it ends"),
                          options.entries, &path) ||
      !cli_effort_options_read (&options, &effort))
    return CLI_STATUS_WRONG_CALL;

  pattern_file = cli_load (store, path, NULL);
  if (pattern_file == NULL)
    return CLI_STATUS_BAD_INPUT;

  const LifeMonitor *monitor = cli_progress_begin (&progress, _ ("Running"));

  if (life_identify (&pattern_file->board, effort, &identity, monitor, &error) && details)
    life_traits_measure (&pattern_file->board, &identity, effort, &traits, monitor, &error);
  cli_progress_end (&progress);
  if (error != NULL)
    return cli_fail (error);

  print_identity (&identity, pattern_file->board.rule, details);
  print_traits (&traits);
  return CLI_STATUS_OK;
}
