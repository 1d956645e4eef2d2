#include "life-engine-private.h"
#include "life-tiles.h"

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
  .supports = life_engine_supports_tables,
  .create = create,
  .destroy = destroy,
  .advance = advance,
  .forget = forget,
};
