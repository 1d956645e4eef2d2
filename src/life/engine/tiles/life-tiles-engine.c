#include "life-engine-private.h"
#include "life-families.h"
#include "life-tiles.h"

static gboolean
supports (const LifeRule *rule, GError **error)
{
  return life_engine_supports_tables (rule, error) ||
         life_rule_get_data (rule, &life_family_history) != NULL;
}

static gpointer
create (const LifeEngineSetup *setup)
{
  return life_tiles_new (setup->kernel, setup->n_threads);
}

static void
destroy (gpointer self)
{
  life_tiles_free (self);
}

static void
advance (gpointer self, LifeRun *run)
{
  run->pace = life_tiles_advance (self, run);
}

static void
forget (gpointer self)
{
  life_tiles_forget (self);
}

const LifeEngine life_engine_tiles = {
  .name = "tiles",
  .uses_kernels = TRUE,
  .is_steady = TRUE,
  .supports = supports,
  .create = create,
  .destroy = destroy,
  .advance = advance,
  .forget = forget,
};
