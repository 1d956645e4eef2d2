#include "life-engine-private.h"

#include <glib/gi18n-lib.h>

#define ADDRESS(engine) &(engine),

static const LifeEngine *const engines[] = { LIFE_ENGINES (ADDRESS) NULL };

const LifeEngine *const *
life_engine_list (void)
{
  return engines;
}

const LifeEngine *
life_engine_find (const char *name)
{
  const LifeEngine *const *engine = engines;

  while (*engine != NULL && g_ascii_strcasecmp (name, (*engine)->name) != 0)
    engine++;
  return *engine;
}

const char *
life_engine_get_name (const LifeEngine *engine)
{
  return engine->name;
}

gboolean
life_engine_supports (const LifeEngine *engine, const LifeRule *rule, GError **error)
{
  if (!life_rule_can (rule, LIFE_ABILITY_RUN, error))
    return FALSE;
  if (engine->supports (rule, error))
    return TRUE;

  if (error != NULL && *error == NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 /* Translators: the name of an algorithm, such as "tiles", then a rule. */
                 _ ("The engine “%s” cannot run the rule %s"), engine->name,
                 life_rule_get_text (rule));
  return FALSE;
}

const LifeEngine *
life_engine_choose_steady (const LifeRule *rule)
{
  for (const LifeEngine *const *engine = engines; *engine != NULL; engine++)
    if ((*engine)->is_steady && life_engine_supports (*engine, rule, NULL))
      return *engine;

  /* The rule cannot run at all, as a stepper will say. */
  return LIFE_ENGINE_PLAIN;
}

void
life_engine_instance_set (LifeEngineInstance *instance,
                          const LifeEngine *engine,
                          const LifeEngineSetup *setup)
{
  if (instance->engine == engine)
    return;

  life_engine_instance_clear (instance);
  *instance =
      (LifeEngineInstance){ engine, engine->create != NULL ? engine->create (setup) : NULL };
}

void
life_engine_instance_clear (LifeEngineInstance *instance)
{
  if (instance->state != NULL)
    instance->engine->destroy (instance->state);
  *instance = (LifeEngineInstance){ 0 };
}

gboolean
life_engine_supports_all (const LifeRule *rule, GError **error)
{
  return TRUE;
}

gboolean
life_engine_supports_tables (const LifeRule *rule, GError **error)
{
  return life_rule_get_table (rule, 0) != NULL;
}
