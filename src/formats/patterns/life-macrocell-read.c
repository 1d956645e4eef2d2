#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-macrocell.h"
#include "life-memo.h"
#include "life-reader.h"

#define LEAVES_BETWEEN_REPORTS 2048
#define LONGEST_NUMBER_SHOWN 30

typedef struct
{
  uint8_t level;
  uint8_t is_bitmap;
  uint8_t is_empty;
  uint8_t is_used;
  union
  {
    LifeNode children[4]; /* node numbers, 0 for all that is empty; at level 1, states */
    uint8_t rows[LIFE_MACROCELL_BITMAP_SIDE];
  };
} FileNode;

typedef struct
{
  LifeReader *reader;
  GArray *nodes; /* of FileNode, by number */
  const char *last_line;
  LifeMemo memo;
  uint32_t n_leaves;
  gboolean cancelled;
} Tree;

static FileNode *
get_node (const Tree *tree, LifeNode number)
{
  return &g_array_index (tree->nodes, FileNode, number);
}

static gboolean
is_node_line (const LifeLine *line)
{
  uint32_t n_letters = 0;

  if (strchr (".*$0123456789", *line->start) == NULL || life_line_is_blank (line))
    return FALSE;

  /* A damaged node counts, so that it is reported and not taken for prose. */
  for (const char *at = line->start; at < line->end; at++)
    n_letters += g_ascii_isalpha (*at);
  return n_letters <= 1 && (g_ascii_isdigit (*line->start) ||
                            memchr (line->start, '$', (size_t) (line->end - line->start)) != NULL);
}

static gboolean
read_bitmap (LifeReader *reader, const LifeLine *line, FileNode *node)
{
  uint32_t x = 0;
  uint32_t y = 0;

  node->level = LIFE_MACROCELL_BITMAP_LEVEL;
  node->is_bitmap = TRUE;

  for (const char *at = line->start; at < line->end; at++)
    if (*at == '$')
      {
        x = 0;
        y++;
      }
    else if (*at == '.')
      x++;
    else if (*at != '*')
      return life_reader_fail_character (reader, at);
    else if (MAX (x, y) >= LIFE_MACROCELL_BITMAP_SIDE)
      return life_reader_fail (reader, at, LIFE_ERROR_INVALID,
                               _ ("The cell lies outside its square of 8 by 8"));
    else
      node->rows[y] |= (uint8_t) (1U << x++);
  return TRUE;
}

static int
measure_number (const char *place)
{
  return (int) MIN (strspn (place, "0123456789"), LONGEST_NUMBER_SHOWN);
}

static gboolean
take_child (Tree *tree, const char *place, int64_t number, uint32_t level, LifeNode *child)
{
  if (level == 1)
    {
      *child = (LifeNode) MIN (number, UINT32_MAX);
      return life_reader_map_state (tree->reader, place, child);
    }

  if (number >= tree->nodes->len)
    return life_reader_fail (tree->reader, place, LIFE_ERROR_INVALID,
                             _ ("Node %.*s is used before it is defined"), measure_number (place),
                             place);

  FileNode *node = get_node (tree, (LifeNode) number);

  if (number != 0 && node->level != level - 1)
    return life_reader_fail (tree->reader, place, LIFE_ERROR_INVALID,
                             _ ("Node %.*s is of the wrong size for this one"),
                             measure_number (place), place);

  node->is_used = TRUE;
  *child = node->is_empty ? LIFE_NODE_EMPTY : (LifeNode) number;
  return TRUE;
}

static gboolean
read_branch (Tree *tree, const LifeLine *line, FileNode *node)
{
  int64_t number = 0;
  const char *at = life_text_read_integer (line->start, &number);

  if (number < 1 || number > LIFE_MACROCELL_MAX_LEVEL)
    return life_reader_fail (tree->reader, line->start, LIFE_ERROR_LIMIT,
                             _ ("The tree’s depth is outside the limits of 1 and %d levels"),
                             LIFE_MACROCELL_MAX_LEVEL);

  node->level = (uint8_t) number;
  for (uint32_t i = 0; i < 4; i++)
    {
      const char *place = life_text_skip_spaces (at);

      if (!g_ascii_isdigit (*place))
        return life_reader_fail_character (tree->reader, place);

      at = life_text_read_integer (place, &number);
      if (!take_child (tree, place, number, node->level, &node->children[i]))
        return FALSE;
    }

  return at == line->end || life_reader_fail_character (tree->reader, life_text_skip_spaces (at));
}

static gboolean
read_node (LifeReader *reader, const LifeLine *line, gpointer data)
{
  Tree *tree = data;
  FileNode node = { 0 };

  if (!life_reader_settle_rule (reader) ||
      !(g_ascii_isdigit (*line->start) ? read_branch (tree, line, &node)
                                       : read_bitmap (reader, line, &node)))
    return FALSE;

  if (tree->nodes->len * sizeof node > life_store_get_budget (reader->store))
    life_store_fail (reader->store, LIFE_ERROR_MEMORY);

  node.is_empty = (node.children[0] | node.children[1] | node.children[2] | node.children[3]) == 0;
  g_array_append_val (tree->nodes, node);
  tree->last_line = line->start;
  return TRUE;
}

static void
draw_cell (LifeLeaf *leaf, int32_t x, int32_t y, uint32_t state)
{
  if (MIN (x, y) < 0 || MAX (x, y) >= LIFE_LEAF_SIDE)
    return;

  for (uint32_t plane = 0; state >> plane != 0; plane++)
    leaf->planes[plane][y] |= (state >> plane & 1) << x;
}

/* Draws a node no larger than a leaf with its corner at (@x, @y), as far as it lies on @leaf. */
static void
draw (const Tree *tree, LifeNode number, int32_t x, int32_t y, LifeLeaf *leaf)
{
  const FileNode *node = get_node (tree, number);
  const int32_t side = 1 << node->level;

  if (number == LIFE_NODE_EMPTY || MAX (x, y) >= LIFE_LEAF_SIDE || MIN (x, y) + side <= 0)
    return;

  if (node->is_bitmap)
    for (int32_t row = MAX (y, 0); row < MIN (y + side, LIFE_LEAF_SIDE); row++)
      leaf->planes[0][row] |= (uint32_t) ((uint64_t) node->rows[row - y] << (x + side) >> side);
  else
    for (int32_t i = 0; i < 4; i++)
      if (node->level == 1)
        draw_cell (leaf, x + i % 2, y + i / 2, node->children[i]);
      else
        draw (tree, node->children[i], x + i % 2 * side / 2, y + i / 2 * side / 2, leaf);
}

static void
clear_leaf (const Tree *tree, LifeLeaf *leaf)
{
  leaf->n_planes =
      g_bit_storage (life_rule_get_n_states (tree->reader->pattern_file->board.rule) - 1);
  memset (leaf->planes, 0, leaf->n_planes * sizeof leaf->planes[0]);
}

static LifeNode
make_leaf (Tree *tree, LifeNode above, LifeNode number)
{
  LifeReader *reader = tree->reader;
  LifeLeaf leaf;

  if (++tree->n_leaves % LEAVES_BETWEEN_REPORTS == 0)
    tree->cancelled = !life_monitor_report (reader->monitor, 1, reader->error);

  clear_leaf (tree, &leaf);
  draw (tree, above, 0, 1 - LIFE_LEAF_SIDE, &leaf);
  draw (tree, number, 0, 1, &leaf);
  return life_store_make_leaf (reader->store, &leaf);
}

/* Our node for the last row of @above and all but the last row of @number. */
static LifeNode
lower (Tree *tree, uint32_t level, LifeNode above, LifeNode number)
{
  const LifeMemoKey key = { level, { above, number } };
  LifeNode children[4];
  LifeNode result = LIFE_NODE_EMPTY;

  if ((above | number) == 0 || tree->cancelled || life_store_has_failed (tree->reader->store) ||
      life_memo_find (&tree->memo, &key, &result))
    return result;

  if (level == LIFE_LEAF_LEVEL)
    return life_memo_add (&tree->memo, &key, make_leaf (tree, above, number));

  const LifeNode *upper = get_node (tree, above)->children;
  const LifeNode *own = get_node (tree, number)->children;

  for (uint32_t i = 0; i < 4; i++)
    children[i] = lower (tree, level - 1, i < 2 ? upper[i + 2] : own[i - 2], own[i]);
  return life_memo_add (&tree->memo, &key,
                        life_store_make_node (tree->reader->store, level, children));
}

static LifeNode
join_in_store (gpointer store, uint32_t level, const LifeNode children[4])
{
  return life_store_make_node (store, level, children);
}

static LifeFrame
frame_small_root (Tree *tree, LifeNode root)
{
  const int32_t half = (1 << get_node (tree, root)->level) / 2;
  LifeFrame frame = { LIFE_LEAF_LEVEL };
  LifeNode leaves[4];
  LifeLeaf leaf;

  for (int32_t i = 0; i < 4; i++)
    {
      clear_leaf (tree, &leaf);
      draw (tree, root, (1 - i % 2) * LIFE_LEAF_SIDE - half,
            (1 - i / 2) * LIFE_LEAF_SIDE - half + 1, &leaf);
      leaves[i] = life_store_make_leaf (tree->reader->store, &leaf);
    }

  life_frame_put (&frame, 1, 1, leaves);
  return frame;
}

static LifeFrame
frame_large_root (Tree *tree, const FileNode *root)
{
  LifeFrame file = { MIN (root->level, LIFE_MAX_LEVEL) - 1U };
  LifeFrame frame = file;

  if (root->level <= LIFE_MAX_LEVEL)
    life_frame_put (&file, 1, 1, root->children);
  else
    for (uint32_t i = 0; i < 4; i++)
      life_frame_put (&file, i / 2 * 2, i % 2 * 2, get_node (tree, root->children[i])->children);

  for (uint32_t column = 0; column < 4; column++)
    {
      for (uint32_t row = 0; row < 4; row++)
        frame.nodes[row][column] = lower (
            tree, frame.level, row > 0 ? file.nodes[row - 1][column] : 0, file.nodes[row][column]);

      if (file.nodes[3][column] != LIFE_NODE_EMPTY)
        life_store_fail (tree->reader->store, LIFE_ERROR_LIMIT);
    }
  return frame;
}

/* The last node is the whole pattern, so any other that nothing uses holds cells that are lost. */
static gboolean
check_unused (const Tree *tree, LifeNode root)
{
  const GString *comments = tree->reader->metadata[LIFE_METADATA_COMMENTS];
  const gboolean is_timeline = comments != NULL && strstr (comments->str, "FRAMES") != NULL;
  gboolean has_unused = FALSE;

  for (LifeNode number = 1; number < root; number++)
    {
      const FileNode *node = get_node (tree, number);

      if (node->is_used || node->is_empty)
        continue;
      if (node->level >= get_node (tree, root)->level && !is_timeline)
        return life_reader_fail (tree->reader, tree->last_line, LIFE_ERROR_INVALID,
                                 _ ("The last node does not hold the others; the file is cut off"));
      has_unused = TRUE;
    }

  if (has_unused)
    life_reader_notice (tree->reader, TRUE,
                        _ ("Parts of the file lie outside its last tree, and were left out."));
  return TRUE;
}

static gboolean
read_macrocell (LifeReader *reader)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, TRUE, sizeof (FileNode));
  Tree tree = { reader, g_array_set_size (nodes, 1), .memo = { .store = reader->store } };

  reader->at = strchrnul (reader->at, '\n');
  if (!life_reader_read_lines (reader, is_node_line, read_node, &tree))
    return FALSE;

  const LifeNode root = nodes->len - 1;

  if (reader->stopped)
    return FALSE;
  if (root == LIFE_NODE_EMPTY || !check_unused (&tree, root))
    return root == LIFE_NODE_EMPTY;

  const LifeFrame frame = get_node (&tree, root)->level <= LIFE_LEAF_LEVEL
                              ? frame_small_root (&tree, root)
                              : frame_large_root (&tree, get_node (&tree, root));
  const uint32_t level = life_frame_get_root_level (&frame);

  life_memo_clear (&tree.memo);
  if (tree.cancelled)
    return FALSE;
  if (level > LIFE_MAX_LEVEL)
    return life_reader_fail_range (reader, tree.last_line);

  reader->pattern_file->board.pattern = life_pattern_new (
      reader->store, life_frame_join (&frame, join_in_store, reader->store), level);
  return TRUE;
}

const LifeFormat life_format_macrocell = {
  .name = "Macrocell",
  .suffixes = { ".mc" },
  .mime_type = "application/x-life-macrocell",
  .holds = LIFE_HOLDS_POSITION | LIFE_HOLDS_GENERATION | LIFE_HOLDS_METADATA |
           LIFE_HOLDS_ALL_RULES | LIFE_HOLDS_TREE,
  .signature = "[M2]",
  .generation_label = 'G',
  .read = read_macrocell,
  .write = life_macrocell_write,
};
