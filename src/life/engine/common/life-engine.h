/* Engines are the algorithms that a stepper can use. All of them give the same cells. */

#pragma once

#include "life-rule.h"

typedef struct LifeEngine LifeEngine;

/* The fastest for the general case come first. */
/* clang-format off */
#define LIFE_ENGINES(ROW) \
  ROW (life_engine_auto) \
  ROW (life_engine_tiles) \
  ROW (life_engine_range) \
  ROW (life_engine_hashlife) \
  ROW (life_engine_incremental) \
  ROW (life_engine_plain)
/* clang-format on */

#define LIFE_ENGINE_DECLARE(engine) extern const LifeEngine engine;

LIFE_ENGINES (LIFE_ENGINE_DECLARE)

#define LIFE_ENGINE_AUTO (&life_engine_auto)
#define LIFE_ENGINE_TILES (&life_engine_tiles)
#define LIFE_ENGINE_RANGE (&life_engine_range)
#define LIFE_ENGINE_HASHLIFE (&life_engine_hashlife)
#define LIFE_ENGINE_INCREMENTAL (&life_engine_incremental)
#define LIFE_ENGINE_PLAIN (&life_engine_plain)

/* Ends with NULL. */
const LifeEngine *const *life_engine_list (void);

/* Ignores case. Returns NULL for an unknown name. */
const LifeEngine *life_engine_find (const char *name);

const char *life_engine_get_name (const LifeEngine *engine);

/* Whether @engine runs @rule on its grid. The error gives the reason. */
gboolean life_engine_supports (const LifeEngine *engine, const LifeRule *rule, GError **error);

/* The best engine for taking @rule a generation at a time. */
const LifeEngine *life_engine_choose_steady (const LifeRule *rule);
