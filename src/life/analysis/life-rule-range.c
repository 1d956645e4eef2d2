/* A block of cells can be new only if one of them differs from two generations before. So ash costs
 * next to nothing, and the time goes with the activity. */

#include "life-rule-range.h"

#include "life-edit.h"
#include "life-leaf.h"

/* A change in a leaf alters blocks one cell outside it, and those reach one cell further. */
#define RIM 2
#define SIDE (LIFE_LEAF_SIDE + 2 * RIM)

/* A leaf with its rim. Bit x of a row is the cell x from the left. */
typedef struct
{
  LifePoint corner;
  uint64_t alive[SIDE];
  uint64_t dying[SIDE];
} Patch;

typedef struct
{
  const LifePattern *pattern;
  gboolean seen[LIFE_RULE_TABLE_SIZE]; /* mirrored, which an isotropic rule ignores */
  gboolean collected[LIFE_RULE_TABLE_SIZE];
} Survey;

static gboolean
fill_patch (LifePoint corner, const LifeLeaf *leaf, gpointer data)
{
  Patch *patch = data;
  const int64_t dx = corner.x - patch->corner.x;
  const int64_t dy = corner.y - patch->corner.y;

  for (int64_t y = MAX (0, -dy); y < MIN (LIFE_LEAF_SIDE, SIDE - dy); y++)
    {
      uint64_t dying = 0;

      for (uint32_t plane = 1; plane < leaf->n_planes; plane++)
        dying |= leaf->planes[plane][y];

      const uint64_t alive = leaf->planes[0][y] & ~dying;

      patch->alive[y + dy] |= dx >= 0 ? alive << dx : alive >> -dx;
      patch->dying[y + dy] |= dx >= 0 ? dying << dx : dying >> -dx;
    }
  return TRUE;
}

static gboolean
survey_changes (LifePoint corner, const LifeLeaf *changes, gpointer data)
{
  Survey *survey = data;
  Patch patch = { { corner.x - RIM, corner.y - RIM } };
  uint64_t near[SIDE] = { 0 }; /* bit x is for the block whose left column is x */

  life_pattern_foreach_leaf (survey->pattern,
                             &(LifeRect){ patch.corner.x, patch.corner.y, patch.corner.x + SIDE - 1,
                                          patch.corner.y + SIDE - 1 },
                             fill_patch, &patch);

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    {
      const uint64_t row = life_leaf_get_occupied (changes, y);

      for (uint32_t i = y + RIM - 1; i <= y + RIM + 1; i++)
        near[i] |= row | row << 1 | row << 2;
    }

  for (uint32_t y = 1; y < SIDE - 1; y++)
    for (uint64_t rest = near[y] & ~(patch.dying[y] >> 1); rest != 0; rest &= rest - 1)
      {
        const int x = __builtin_ctzll (rest);

        survey->seen[(patch.alive[y - 1] >> x & 7) << 6 | (patch.alive[y] >> x & 7) << 3 |
                     (patch.alive[y + 1] >> x & 7)] = TRUE;
      }
  return TRUE;
}

/* Moves what has been seen to @met, and returns how many transitions are new there. */
static uint32_t
collect (Survey *survey, LifeIsotropic *met)
{
  uint32_t n_new = 0;

  for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE; block++)
    if (survey->seen[block] && !survey->collected[block])
      {
        uint8_t *has = &met->has[life_isotropic_classify (block)];

        n_new += !*has;
        *has = survey->collected[block] = TRUE;
      }
  return n_new;
}

static gboolean
is_at_edge (const LifeBoard *board)
{
  const LifeGround ground = life_ground_new (life_rule_get_topology (board->rule));
  LifeRect bounds;

  return ground.topology.kind != LIFE_GRID_UNBOUNDED &&
         life_pattern_get_bounds (board->pattern, &bounds) &&
         life_ground_is_at_edge (&ground, &bounds);
}

gboolean
life_rule_range_find (LifeSearch *search, const LifeBoard *board, int64_t until, LifeIsotropic *met)
{
  g_autoptr (LifePattern) previous = life_pattern_new_empty (search->store);
  g_autoptr (LifePattern) before_that = life_pattern_ref (previous);
  g_auto (LifeBoard) now = { 0 };
  Survey survey = { .seen[0] = TRUE };
  uint32_t n_met = 0;
  LifeIsotropic rule;

  if (!life_isotropic_read (&rule, board->rule, NULL) || rule.has[0])
    return FALSE;

  *met = (LifeIsotropic){ 0 };
  for (life_board_set (&now, board); now.generation < until && n_met < LIFE_N_ISOTROPIC;)
    {
      g_autoptr (LifePattern) changes =
          life_pattern_combine (now.pattern, LIFE_COMBINE_XOR, before_that);
      g_autoptr (LifePattern) aged =
          life_rule_get_n_states (now.rule) > 2
              ? life_pattern_combine (now.pattern, LIFE_COMBINE_UNLIKE, before_that)
              : NULL;

      survey.pattern = now.pattern;
      life_pattern_foreach_leaf (changes, NULL, survey_changes, &survey);
      if (aged != NULL)
        life_pattern_foreach_leaf (aged, NULL, survey_changes, &survey);
      n_met += collect (&survey, met);

      life_pattern_unref (before_that);
      before_that = g_steal_pointer (&previous);
      previous = life_pattern_ref (now.pattern);
      if (is_at_edge (&now) || !life_search_advance (search, search->object_stepper, &now, 1))
        return FALSE;
    }
  return life_search_go_on (search);
}
