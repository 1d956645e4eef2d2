/* An object has been emitted if it stands clear of all others, does not keep pace with the engine,
 * and is found much later just where its course takes it. The last tells it from a glider or a
 * block that the engine is yet to use up. */

#include "life-emitter.h"

#include <string.h>

#include "life-clusters.h"
#include "life-edit.h"

#define MAX_CELLS 200000

/* The periods looked for beyond those of the emissions: of what the start left lying about, and of
 * objects that lie close together. A gun's own oscillators stay, so there only ships matter. */
#define STRAY_SHIP_PERIOD 4
#define STRAY_PERIOD 30

typedef struct
{
  LifeSearch *search;
  const LifeIdentity *identity;
  uint64_t max_period;
  LifeBoard now;
  LifeBoard later;
} Watch;

static void
watch_clear (Watch *watch)
{
  life_board_clear (&watch->now);
  life_board_clear (&watch->later);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Watch, watch_clear)

static gboolean
is_emitted (const Watch *watch, GArray *cluster)
{
  const LifePoint pace = watch->identity->displacement;
  const int64_t period = (int64_t) watch->identity->period;
  LifePoint corner;
  g_autoptr (LifeCycle) cycle =
      life_cells_find_cycle (watch->search, cluster, watch->max_period, &corner);

  if (cycle == NULL || (cycle->displacement.x * period == pace.x * (int64_t) cycle->period &&
                        cycle->displacement.y * period == pace.y * (int64_t) cycle->period))
    return FALSE;
  return life_cycle_is_found (cycle, corner, watch->later.generation - watch->now.generation,
                              watch->later.pattern);
}

static LifePattern *
isolate (const Watch *watch)
{
  g_autoptr (GArray) cells = life_cells_from_pattern (watch->now.pattern);
  g_autoptr (GPtrArray) clusters = life_cells_cluster (cells, LIFE_CONTACT_REACH);
  g_autoptr (GArray) kept = life_cells_new ();

  for (guint i = 0; i < clusters->len && life_search_go_on (watch->search); i++)
    {
      GArray *cluster = g_ptr_array_index (clusters, i);

      if (!is_emitted (watch, cluster))
        g_array_append_vals (kept, cluster->data, cluster->len);
    }
  return life_cells_to_pattern (kept, watch->search->store);
}

static gboolean
advance (Watch *watch, LifeBoard *board, uint64_t generations)
{
  return life_search_advance (watch->search, watch->search->board_stepper, board, generations);
}

/* The first number in an apgcode is the period, except in that of a still life. */
static uint64_t
get_period (const LifeEmission *emission)
{
  return emission->kind == LIFE_KIND_STILL_LIFE
             ? 1
             : g_ascii_strtoull (emission->apgcode + strcspn (emission->apgcode, "0123456789"),
                                 NULL, 10);
}

LifeCycle *
life_emitter_find (LifeSearch *search, const LifeIdentity *identity, gboolean all_phases)
{
  const uint64_t lead = (uint64_t) (identity->horizon - search->start.generation);
  g_auto (Watch) watch = { search, identity,
                           life_identity_moves (identity) ? STRAY_PERIOD : STRAY_SHIP_PERIOD };

  for (guint i = 0; i < identity->emissions->len; i++)
    watch.max_period =
        MAX (watch.max_period, get_period (&g_array_index (identity->emissions, LifeEmission, i)));

  life_board_set (&watch.now, &search->start);
  if (life_rule_alternates (watch.now.rule) || !advance (&watch, &watch.now, lead) ||
      life_pattern_get_population (watch.now.pattern) > MAX_CELLS)
    return NULL;
  life_board_set (&watch.later, &watch.now);
  if (!advance (&watch, &watch.later, lead))
    return NULL;

  g_autoptr (LifeCycle) cycle = life_cycle_new (&watch.now);

  for (uint64_t age = 0; age < identity->period; age++)
    {
      const gboolean is_wanted = all_phases || age == 0 || identity->period % age == 0;

      g_ptr_array_add (cycle->phases,
                       is_wanted ? isolate (&watch) : life_pattern_new_empty (search->store));
      if (!advance (&watch, &watch.now, 1) || !advance (&watch, &watch.later, 1))
        return NULL;
    }

  g_autoptr (LifePattern) last = isolate (&watch);
  g_autoptr (LifePattern) first = life_pattern_translate (
      g_ptr_array_index (cycle->phases, 0), identity->displacement.x, identity->displacement.y);

  cycle->period = identity->period;
  cycle->displacement = identity->displacement;
  if (!life_search_go_on (search) || !life_pattern_equal (first, last) ||
      !life_pattern_get_bounds (first, &cycle->reach))
    return NULL;
  return g_steal_pointer (&cycle);
}
