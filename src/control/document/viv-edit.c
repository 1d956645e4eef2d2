#include "viv-edit.h"

#include "life-edit.h"

/* An edit that changes more nodes than this is kept as a whole board, which is quicker to make and
 * not much larger. */
#define MAX_CHANGED_NODES 8192

typedef struct
{
  LifeStore *store;
  uint32_t n_changed;
} Comparison;

static LifeNode
compare_leaves (LifeStore *store, LifeNode a, LifeNode b)
{
  LifeLeaf first;
  LifeLeaf second;
  LifeLeaf mask = { 1 };

  life_store_read_leaf (store, a, &first);
  life_store_read_leaf (store, b, &second);
  for (uint32_t p = 0; p < MAX (first.n_planes, second.n_planes); p++)
    for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
      mask.planes[0][y] |= (p < first.n_planes ? first.planes[p][y] : 0) ^
                           (p < second.n_planes ? second.planes[p][y] : 0);
  return life_store_make_leaf (store, &mask);
}

static LifeNode
compare_nodes (Comparison *comparison, LifeNode a, LifeNode b, uint32_t level)
{
  LifeStore *store = comparison->store;
  LifeNode children[4];

  if (a == b || comparison->n_changed++ >= MAX_CHANGED_NODES)
    return LIFE_NODE_EMPTY;
  if (level == LIFE_LEAF_LEVEL)
    return compare_leaves (store, a, b);

  for (uint32_t i = 0; i < 4; i++)
    children[i] = compare_nodes (comparison, life_store_get_children (store, a)[i],
                                 life_store_get_children (store, b)[i], level - 1);
  return life_store_make_node (store, level, children);
}

/* The mask of the cells whose states differ, or NULL if there are too many. */
static LifePattern *
find_changes (const LifePattern *a, const LifePattern *b)
{
  const uint32_t level = MAX (life_pattern_get_level (a), life_pattern_get_level (b));
  Comparison comparison = { life_pattern_get_store (b) };
  const LifeNode root = compare_nodes (&comparison, life_pattern_get_root_at (a, level),
                                       life_pattern_get_root_at (b, level), level);

  if (comparison.n_changed > MAX_CHANGED_NODES)
    return NULL;
  return life_pattern_new (comparison.store, root, level);
}

void
viv_edit_init (VivEdit *edit,
               const VivEdit *earlier,
               const LifePattern *before,
               const LifeBoard *after)
{
  g_autoptr (LifePattern) changes = NULL;

  *edit = (VivEdit){ 0 };
  life_board_set (&edit->board, after);
  if (before != NULL && (earlier == NULL || earlier->mask != NULL))
    changes = find_changes (before, after->pattern);
  if (changes == NULL ||
      life_pattern_get_population (changes) > life_pattern_get_population (after->pattern) / 2)
    return;

  edit->mask = life_pattern_combine (changes, LIFE_COMBINE_OR, earlier ? earlier->mask : changes);
  life_board_take_pattern (&edit->board,
                           life_pattern_combine (after->pattern, LIFE_COMBINE_AND, edit->mask));
}

void
viv_edit_clear (VivEdit *edit)
{
  life_board_clear (&edit->board);
  g_clear_pointer (&edit->mask, life_pattern_unref);
}

void
viv_edit_apply (const VivEdit *edit, LifeBoard *board)
{
  g_autoptr (LifePattern) kept =
      edit->mask != NULL ? life_pattern_combine (board->pattern, LIFE_COMBINE_SUBTRACT, edit->mask)
                         : life_pattern_new_empty (life_pattern_get_store (board->pattern));

  life_board_set (board, &edit->board);
  life_board_take_pattern (board,
                           life_pattern_combine (kept, LIFE_COMBINE_OR, edit->board.pattern));
}
