/* A cell is known by a hash of its surroundings. The cells of a stream or a trail look alike, but
 * those of an engine are rare, so each rare cell votes for the way to where it is found again. */

#include "life-drift.h"

#include "life-cells.h"

#define RADIUS 4
#define MAX_CELLS 100000

/* An engine may have a few parts that are alike. */
#define MAX_ALIKE 4

/* A candidate needs this share of the votes that the likeliest one has. */
#define LEAST_SHARE 0.25

typedef struct
{
  uint64_t look;
  LifePoint point;
  gboolean is_after;
} Sighting;

typedef struct
{
  LifePoint drift;
  guint n_votes;
} Candidate;

static gboolean
add_to_look (LifePoint point, uint8_t state, gpointer data)
{
  Sighting *sighting = data;
  const uint64_t place =
      (uint64_t) ((point.y - sighting->point.y + 16) * 32 + point.x - sighting->point.x);
  const uint64_t mixed = place * UINT64_C (0x9E3779B97F4A7C15);

  sighting->look += (mixed ^ mixed >> 29) * UINT64_C (0xBF58476D1CE4E5B9) >> 7;
  return TRUE;
}

static void
add_sightings (GArray *sightings, const LifePattern *pattern, gboolean is_after)
{
  g_autoptr (GArray) cells = life_cells_from_pattern (pattern);

  for (guint i = 0; i < cells->len; i++)
    {
      const LifePoint at = life_cells_at (cells, i)->point;
      const LifeRect around = { at.x - RADIUS, at.y - RADIUS, at.x + RADIUS, at.y + RADIUS };
      Sighting sighting = { 0, at, is_after };

      life_pattern_foreach_cell (pattern, &around, add_to_look, &sighting);
      g_array_append_val (sightings, sighting);
    }
}

static int
compare_looks (gconstpointer a, gconstpointer b)
{
  const Sighting *first = a;
  const Sighting *second = b;

  return (first->look > second->look) - (first->look < second->look);
}

static int
compare_votes (gconstpointer a, gconstpointer b)
{
  return (int) ((const Candidate *) b)->n_votes - (int) ((const Candidate *) a)->n_votes;
}

/* Returns sorted LifePoints. */
static GArray *
collect_votes (GArray *sightings)
{
  GArray *votes = g_array_new (FALSE, FALSE, sizeof (LifePoint));
  const Sighting *all = (const Sighting *) sightings->data;

  g_array_sort (sightings, compare_looks);
  for (guint first = 0, end = 0; first < sightings->len; first = end)
    {
      while (end < sightings->len && all[end].look == all[first].look)
        end++;

      for (guint i = first; i < end && end - first <= 2 * MAX_ALIKE; i++)
        for (guint j = first; j < end; j++)
          if (!all[i].is_after && all[j].is_after)
            {
              const LifePoint vote = { all[j].point.x - all[i].point.x,
                                       all[j].point.y - all[i].point.y };

              g_array_append_val (votes, vote);
            }
    }
  g_array_sort (votes, life_point_compare);
  return votes;
}

guint
life_drift_guess (const LifePattern *before,
                  const LifePattern *after,
                  LifePoint drifts[LIFE_MAX_DRIFTS])
{
  g_autoptr (GArray) sightings = g_array_new (FALSE, FALSE, sizeof (Sighting));
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  gboolean has_rest = FALSE;
  guint n = 0;

  if (life_pattern_get_population (before) + life_pattern_get_population (after) <= MAX_CELLS)
    {
      add_sightings (sightings, before, FALSE);
      add_sightings (sightings, after, TRUE);
    }

  g_autoptr (GArray) votes = collect_votes (sightings);

  for (guint i = 0; i < votes->len; i++)
    {
      const LifePoint *vote = &g_array_index (votes, LifePoint, i);

      if (i == 0 || life_point_compare (vote, vote - 1) != 0)
        g_array_append_vals (candidates, &(Candidate){ *vote }, 1);
      g_array_index (candidates, Candidate, candidates->len - 1).n_votes++;
    }
  g_array_sort (candidates, compare_votes);

  const Candidate *ranked = (const Candidate *) candidates->data;

  for (; n < MIN (candidates->len, LIFE_MAX_DRIFTS - 1) &&
         ranked[n].n_votes >= LEAST_SHARE * ranked[0].n_votes;
       n++)
    {
      drifts[n] = ranked[n].drift;
      has_rest = has_rest || (drifts[n].x == 0 && drifts[n].y == 0);
    }
  if (!has_rest)
    drifts[n++] = (LifePoint){ 0, 0 };
  return n;
}
