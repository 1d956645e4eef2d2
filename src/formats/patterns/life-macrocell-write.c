#include <string.h>

#include "life-macrocell.h"
#include "life-memo.h"
#include "life-writer.h"

#define LEAVES_BETWEEN_POLLS 1024

/* No branch has this level, so it marks bitmaps among the lines that were written. */
#define BITMAP_KEY 0

typedef struct
{
  LifeWriter *writer;
  const LifeStore *store;
  gboolean multi_state;
  LifeMemo pairs; /* two of our nodes, to the number of the file's */
  LifeMemo lines; /* what a line holds, to its number */
  LifeNode n_lines;
  uint32_t n_leaves;
  double fraction;
  gboolean failed;
} Tree;

static LifeNode
add_branch (gpointer data, uint32_t level, const LifeNode children[4])
{
  Tree *tree = data;
  const LifeMemoKey key = { level, { children[0], children[1], children[2], children[3] } };
  LifeNode number = LIFE_NODE_EMPTY;
  char line[64];

  if ((children[0] | children[1] | children[2] | children[3]) == 0 ||
      life_memo_find (&tree->lines, &key, &number))
    return number;

  char *end = life_writer_format_number (line, level);

  for (uint32_t i = 0; i < 4; i++)
    {
      *end++ = ' ';
      end = life_writer_format_number (end, children[i]);
    }
  *end++ = '\n';

  g_string_append_len (tree->writer->text, line, end - line);
  return life_memo_add (&tree->lines, &key, ++tree->n_lines);
}

static LifeNode
add_bitmap (Tree *tree, const LifeLeaf *leaf, uint32_t x, uint32_t y)
{
  uint64_t bits = 0;
  LifeNode number = LIFE_NODE_EMPTY;
  char line[LIFE_MACROCELL_BITMAP_SIDE * (LIFE_MACROCELL_BITMAP_SIDE + 1) + 1];
  char *end = line;

  for (uint32_t row = 0; row < LIFE_MACROCELL_BITMAP_SIDE; row++)
    bits |= (uint64_t) (uint8_t) (leaf->planes[0][y + row] >> x)
            << row * LIFE_MACROCELL_BITMAP_SIDE;

  const LifeMemoKey key = { BITMAP_KEY, { (uint32_t) bits, (uint32_t) (bits >> 32) } };

  if (bits == 0 || life_memo_find (&tree->lines, &key, &number))
    return number;

  for (; bits != 0; bits >>= LIFE_MACROCELL_BITMAP_SIDE)
    {
      for (uint32_t row = (uint8_t) bits; row != 0; row >>= 1)
        *end++ = (row & 1) != 0 ? '*' : '.';
      *end++ = '$';
    }
  *end++ = '\n';

  g_string_append_len (tree->writer->text, line, end - line);
  return life_memo_add (&tree->lines, &key, ++tree->n_lines);
}

/* Returns the number of a square within @leaf, or at level 0 the state of a cell. */
static LifeNode
add_square (Tree *tree, const LifeLeaf *leaf, uint32_t level, uint32_t x, uint32_t y)
{
  LifeNode children[4];

  if (level == 0)
    {
      uint32_t state = 0;

      for (uint32_t plane = 0; plane < leaf->n_planes; plane++)
        state |= (leaf->planes[plane][y] >> x & 1) << plane;
      return state;
    }

  if (level == LIFE_MACROCELL_BITMAP_LEVEL && !tree->multi_state)
    return add_bitmap (tree, leaf, x, y);

  for (uint32_t i = 0; i < 4; i++)
    children[i] =
        add_square (tree, leaf, level - 1, x + (i % 2 << level) / 2, y + (i / 2 << level) / 2);
  return add_branch (tree, level, children);
}

static LifeNode
add_leaf (Tree *tree, LifeNode node, LifeNode below)
{
  LifeLeaf own;
  LifeLeaf next;

  if (++tree->n_leaves % LEAVES_BETWEEN_POLLS == 0)
    tree->failed = !life_writer_poll (tree->writer, tree->fraction);

  life_store_read_leaf (tree->store, node, &own);
  life_store_read_leaf (tree->store, below, &next);

  for (; own.n_planes < next.n_planes; own.n_planes++)
    memset (own.planes[own.n_planes], 0, sizeof own.planes[0]);

  for (uint32_t plane = 0; plane < own.n_planes; plane++)
    {
      uint32_t *rows = own.planes[plane];

      memmove (rows, rows + 1, (LIFE_LEAF_SIDE - 1) * sizeof *rows);
      rows[LIFE_LEAF_SIDE - 1] = plane < next.n_planes ? next.planes[plane][0] : 0;
    }

  return add_square (tree, &own, LIFE_LEAF_LEVEL, 0, 0);
}

/* The file's node for all but the first row of @node, and the first row of @below. It is @share of
 * the whole job. */
static LifeNode
add_pair (Tree *tree, uint32_t level, LifeNode node, LifeNode below, double share)
{
  const LifeMemoKey key = { level, { node, below } };
  const double fraction = tree->fraction + share;
  LifeNode number = LIFE_NODE_EMPTY;

  if ((node | below) != 0 && !tree->failed && !life_store_has_failed (tree->pairs.store) &&
      !life_memo_find (&tree->pairs, &key, &number))
    {
      if (level == LIFE_LEAF_LEVEL)
        number = add_leaf (tree, node, below);
      else
        {
          const LifeNode *own = life_store_get_children (tree->store, node);
          const LifeNode *next = life_store_get_children (tree->store, below);
          LifeNode children[4];

          for (uint32_t i = 0; i < 4; i++)
            children[i] =
                add_pair (tree, level - 1, own[i], i < 2 ? own[i + 2] : next[i - 2], share / 4);
          number = add_branch (tree, level, children);
        }
      life_memo_add (&tree->pairs, &key, number);
    }

  tree->fraction = fraction;
  return number;
}

gboolean
life_macrocell_write (LifeWriter *writer)
{
  const LifeBoard *board = &writer->pattern_file->board;
  g_autoptr (LifeStore) scratch = life_store_new (0);
  Tree tree = {
    .writer = writer,
    .store = life_pattern_get_store (board->pattern),
    .multi_state =
        life_rule_get_n_states (board->rule) > 2 || life_rule_is_generations (board->rule),
    .pairs = { .store = scratch },
    .lines = { .store = scratch },
  };
  LifeFrame own = { life_pattern_get_level (board->pattern) - 1 };
  LifeFrame file = own;

  g_string_append_printf (writer->text, "[M2] (Vivarium)\n#R %s\n",
                          life_rule_get_text (board->rule));
  if (board->generation != 0)
    g_string_append_printf (writer->text, "#G %" G_GINT64_FORMAT "\n", board->generation);
  life_writer_add_all_metadata (writer);

  life_frame_put (&own, 1, 1,
                  life_store_get_children (tree.store, life_pattern_get_root (board->pattern)));
  for (uint32_t row = 0; row < 3; row++)
    for (uint32_t column = 1; column < 3; column++)
      file.nodes[row][column] = add_pair (&tree, own.level, own.nodes[row][column],
                                          own.nodes[row + 1][column], row > 0 ? 0.25 : 0);
  life_frame_join (&file, add_branch, &tree);
  life_writer_add_rule_file (writer, LIFE_RULE_COMMENT);

  life_memo_clear (&tree.pairs);
  life_memo_clear (&tree.lines);
  return !tree.failed && life_store_check (scratch, writer->error);
}
