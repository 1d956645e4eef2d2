/* The functions of an engine. A new engine fills this table, and has a row in life-engine.h. */

#pragma once

#include "life-engine.h"
#include "life-run.h"

typedef struct
{
  const LifeKernel *kernel;
  uint32_t n_threads; /* 0 for one on each core */
} LifeEngineSetup;

struct LifeEngine
{
  const char *name;
  gboolean uses_kernels; /* so a run needs a program */

  /* It keeps an even pace on any pattern, and hands back soon after a run's deadline with at least
   * a generation done. The first such engine that supports a rule sets the pace for "auto". */
  gboolean is_steady;
  uint32_t
      slowness; /* a rough multiple of the time that tiles take on a busy area, or 0 for none */

  /* Asked only of rules that can run. It may leave @error unset, for the usual message. */
  gboolean (*supports) (const LifeRule *rule, GError **error);

  /* Cheap: caches and threads come with the work. NULL in an engine that keeps nothing. */
  gpointer (*create) (const LifeEngineSetup *setup);
  void (*destroy) (gpointer self);

  /* Goes on to the run's target. The board has no cells off its grid or in states it lacks. */
  void (*advance) (gpointer self, LifeRun *run);

  /* Frees what is kept for the next run. May be NULL. */
  void (*forget) (gpointer self);
};

/* An engine with its state. Start from { 0 }. */
typedef struct
{
  const LifeEngine *engine;
  gpointer state;
} LifeEngineInstance;

/* Makes @instance one of @engine, unless it is already. */
void life_engine_instance_set (LifeEngineInstance *instance,
                               const LifeEngine *engine,
                               const LifeEngineSetup *setup);
void life_engine_instance_clear (LifeEngineInstance *instance);

/* Two common values of supports(). */
gboolean life_engine_supports_all (const LifeRule *rule, GError **error);
gboolean life_engine_supports_tables (const LifeRule *rule, GError **error);
