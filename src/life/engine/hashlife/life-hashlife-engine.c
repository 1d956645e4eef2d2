#include <glib/gi18n-lib.h>

#include "life-engine-private.h"
#include "life-hashlife.h"

static gboolean
supports (const LifeRule *rule, GError **error)
{
  if (life_rule_get_topology (rule)->kind == LIFE_GRID_UNBOUNDED)
    return life_rule_get_range (rule) == 1;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
               /* Translators: %s is a rule, such as "B3/S23:T100,100". */
               _ ("HashLife cannot run on a bounded grid such as that of %s"),
               life_rule_get_text (rule));
  return FALSE;
}

static gpointer
create (const LifeEngineSetup *setup)
{
  return life_hashlife_new (setup->kernel, setup->n_threads);
}

static void
destroy (gpointer self)
{
  life_hashlife_free (self);
}

static void
advance (gpointer self, LifeRun *run)
{
  life_hashlife_begin (self, run);
  while (run->board->generation < run->target && run->error == NULL)
    life_hashlife_step (self, run);
  life_hashlife_end (self);
}

const LifeEngine life_engine_hashlife = {
  .name = "hashlife",
  .uses_kernels = TRUE,
  .supports = supports,
  .create = create,
  .destroy = destroy,
  .advance = advance,
};
