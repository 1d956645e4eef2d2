/* Rectangles are made as trees. The other shapes are drawn as runs, one row at a time. */

#include "life-shape.h"

#include "life-builder.h"
#include "life-tree.h"

/* An edge cuts all the nodes of one level at the same offset. So a node's cells follow from which
 * of the four edges cut it, and a level has no more than 16 distinct nodes. */
typedef struct
{
  LifeStore *store;
  LifeRect rect;
  LifeNode made[LIFE_MAX_LEVEL + 1][16];
} Rectangle;

static LifeNode
make_rectangle (Rectangle *self, LifePoint corner, uint32_t level)
{
  int64_t span = (int64_t) ((UINT64_C (1) << level) - 1);
  LifeRect square = { corner.x, corner.y, corner.x + span, corner.y + span };
  const LifeRect *rect = &self->rect;

  if (!life_rect_intersect (&square, rect, NULL) || life_store_has_failed (self->store))
    return LIFE_NODE_EMPTY;

  LifeNode *node =
      &self->made[level][(rect->left > square.left) | (rect->top > square.top) << 1 |
                         (rect->right < square.right) << 2 | (rect->bottom < square.bottom) << 3];

  if (*node == LIFE_NODE_EMPTY && level == LIFE_LEAF_LEVEL)
    {
      LifeLeaf leaf;

      life_leaf_set_rect (&leaf, corner, rect);
      *node = life_store_make_leaf (self->store, &leaf);
    }
  else if (*node == LIFE_NODE_EMPTY)
    {
      LifeNode children[4];

      for (LifeQuadrant quadrant = LIFE_NW; quadrant <= LIFE_SE; quadrant++)
        children[quadrant] =
            make_rectangle (self, life_tree_child_corner (corner, level, quadrant), level - 1);
      *node = life_store_make_node (self->store, level, children);
    }
  return *node;
}

LifePattern *
life_shape_rectangle (LifeStore *store, const LifeRect *rect)
{
  if (!life_rect_encloses (&LIFE_RECT_ALL, rect))
    return life_tree_refuse (store);

  Rectangle self = { store, *rect };
  uint32_t level = life_tree_level_for (rect);
  LifeRect root = life_tree_root_rect (level);

  return life_pattern_new (store, make_rectangle (&self, (LifePoint){ root.left, root.top }, level),
                           level);
}

LifePattern *
life_shape_frame (LifeStore *store, const LifeRect *rect, uint32_t thickness)
{
  g_autoptr (LifePattern) whole = life_shape_rectangle (store, rect);

  if (life_store_has_failed (store) ||
      MIN (life_rect_width (rect), life_rect_height (rect)) <= 2 * (uint64_t) thickness)
    return g_steal_pointer (&whole);

  LifeRect inside = { rect->left + thickness, rect->top + thickness, rect->right - thickness,
                      rect->bottom - thickness };
  g_autoptr (LifePattern) hole = life_shape_rectangle (store, &inside);

  return life_pattern_combine (whole, LIFE_COMBINE_SUBTRACT, hole);
}

/* Leaves out what is past the coordinate range. */
static void
draw_run (LifeBuilder *builder, int64_t left, int64_t right, int64_t y)
{
  LifeRect run;

  if (life_rect_intersect (&LIFE_RECT_ALL, &(LifeRect){ left, y, right, y }, &run))
    life_builder_set_run (builder, (LifePoint){ run.left, y }, life_rect_width (&run), 1);
}

/* For each row of a solid ellipse, the number of cells left out at either end: those whose centres
 * are outside it. However thin it is, it touches all four sides. Free with g_free(). */
static int64_t *
measure_ellipse (int64_t width, int64_t height)
{
  int64_t *insets = g_new0 (int64_t, height);
  int64_t inset = (width - 1) / 2;
  LifeWide radius = (LifeWide) width * height;

  for (int64_t y = 0; y < (height - 1) / 2; y++)
    {
      LifeWide dy = (LifeWide) (height - 1 - 2 * y) * width;

      for (; inset > 0; inset--)
        {
          LifeWide dx = (LifeWide) (width + 1 - 2 * inset) * height;

          if (dx * dx + dy * dy > radius * radius)
            break;
        }
      insets[y] = inset;
      insets[height - 1 - y] = inset;
    }
  return insets;
}

LifePattern *
life_shape_ellipse (LifeStore *store, const LifeRect *rect, uint32_t thickness)
{
  g_return_val_if_fail (thickness > 0, NULL);

  if (!life_rect_encloses (&LIFE_RECT_ALL, rect) ||
      MAX (life_rect_width (rect), life_rect_height (rect)) > LIFE_SHAPE_MAX_SIDE)
    return life_tree_refuse (store);

  int64_t width = (int64_t) life_rect_width (rect);
  int64_t height = (int64_t) life_rect_height (rect);
  int64_t rim = thickness;

  if ((uint64_t) MIN (width * height, 2 * (width + height) * rim) > LIFE_SHAPE_MAX_AREA)
    return life_tree_refuse (store);

  gboolean solid = MIN (width, height) <= 2 * rim;
  g_autofree int64_t *outer = measure_ellipse (width, height);
  g_autofree int64_t *inner = solid ? NULL : measure_ellipse (width - 2 * rim, height - 2 * rim);
  g_autoptr (LifeBuilder) builder = life_builder_new (store);

  for (int64_t y = 0; y < height; y++)
    {
      int64_t hole = (width + 1) / 2;

      /* The thinnest rim that has no gaps reaches to the ends of the rows above and below. */
      if (!solid && y >= rim && y < height - rim)
        hole = MAX (MAX (outer[y - 1], outer[y + 1]),
                    rim == 1 ? outer[y] + 1 : MAX (outer[y] + 1, rim + inner[y - rim]));
      draw_run (builder, rect->left + outer[y], rect->left + hole - 1, rect->top + y);
      draw_run (builder, rect->right - hole + 1, rect->right - outer[y], rect->top + y);
    }
  return life_builder_finish (builder);
}

typedef struct
{
  int64_t left;
  int64_t right;
} Span;

/* For each row of a line one cell wide, from the top, its cells. Free with g_free(). */
static Span *
measure_line (LifePoint upper, LifePoint lower)
{
  int64_t dx = ABS (lower.x - upper.x);
  int64_t dy = lower.y - upper.y;
  int64_t n_steps = MAX (1, MAX (dx, dy));
  Span *spans = g_new0 (Span, dy + 1);
  int64_t last_row = -1;

  for (int64_t step = 0; step <= n_steps; step++)
    {
      int64_t across = (2 * step * dx + n_steps) / (2 * n_steps);
      int64_t row = (2 * step * dy + n_steps) / (2 * n_steps);
      int64_t x = lower.x < upper.x ? upper.x - across : upper.x + across;

      if (row != last_row)
        spans[row] = (Span){ x, x };
      spans[row] = (Span){ MIN (spans[row].left, x), MAX (spans[row].right, x) };
      last_row = row;
    }
  return spans;
}

/* A brush is convex and a line has no gaps, so the track has one run in each row. */
static void
draw_line (LifeBuilder *builder, LifePoint from, LifePoint to, int64_t size)
{
  LifePoint upper = from.y <= to.y ? from : to;
  LifePoint lower = from.y <= to.y ? to : from;
  int64_t n_rows = lower.y - upper.y + 1;
  int64_t before = (size - 1) / 2;
  int64_t after = size / 2;
  g_autofree Span *line = measure_line (upper, lower);
  g_autofree int64_t *insets = measure_ellipse (size, size);

  for (int64_t y = 0; y < n_rows + size - 1; y++)
    {
      Span track = { INT64_MAX, INT64_MIN };

      for (int64_t row = MAX (0, y - size + 1); row <= MIN (y, n_rows - 1); row++)
        {
          track.left = MIN (track.left, line[row].left - before + insets[y - row]);
          track.right = MAX (track.right, line[row].right + after - insets[y - row]);
        }
      draw_run (builder, track.left, track.right, upper.y - before + y);
    }
}

/* A horizontal or vertical line is a rectangle with the brush's shape at each end. */
static LifePattern *
make_straight_line (LifeStore *store, LifePoint from, LifePoint to, int64_t size)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  LifeRect body = life_rect_from_corners (from, to);
  gboolean level = from.y == to.y;

  draw_line (builder, from, from, size);
  draw_line (builder, to, to, size);
  *(level ? &body.top : &body.left) -= (size - 1) / 2;
  *(level ? &body.bottom : &body.right) += size / 2;
  life_rect_intersect (&LIFE_RECT_ALL, &(LifeRect){ body.left, body.top, body.right, body.bottom },
                       &body);

  g_autoptr (LifePattern) ends = life_builder_finish (builder);
  g_autoptr (LifePattern) middle = life_shape_rectangle (store, &body);

  return life_pattern_combine (ends, LIFE_COMBINE_OR, middle);
}

static uint64_t
line_length (LifePoint from, LifePoint to)
{
  LifeRect box = life_rect_from_corners (from, to);

  return MAX (life_rect_width (&box), life_rect_height (&box));
}

LifePattern *
life_shape_line (LifeStore *store, LifePoint from, LifePoint to, uint32_t size)
{
  g_return_val_if_fail (size > 0, NULL);

  if (size > LIFE_SHAPE_MAX_BRUSH || !life_rect_contains (&LIFE_RECT_ALL, from) ||
      !life_rect_contains (&LIFE_RECT_ALL, to))
    return life_tree_refuse (store);
  if (from.x == to.x || from.y == to.y)
    return make_straight_line (store, from, to, size);
  if (line_length (from, to) > MIN (LIFE_SHAPE_MAX_SIDE, LIFE_SHAPE_MAX_AREA / size))
    return life_tree_refuse (store);

  g_autoptr (LifeBuilder) builder = life_builder_new (store);

  draw_line (builder, from, to, size);
  return life_builder_finish (builder);
}

/* Where an edge of a polygon meets a row. */
typedef struct
{
  LifePoint point;
  int32_t winding;
} Crossing;

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  LifePoint p = ((const Crossing *) a)->point;
  LifePoint q = ((const Crossing *) b)->point;

  if (p.y != q.y)
    return p.y < q.y ? -1 : 1;
  return (p.x > q.x) - (p.x < q.x);
}

/* The lower end is left out, so that a corner between two edges is counted once. */
static void
add_crossings (GArray *crossings, LifePoint from, LifePoint to)
{
  LifePoint upper = from.y <= to.y ? from : to;
  LifePoint lower = from.y <= to.y ? to : from;
  g_autofree Span *line = measure_line (upper, lower);

  for (int64_t y = upper.y; y < lower.y; y++)
    {
      Crossing crossing = { { line[y - upper.y].left, y }, from.y < to.y ? 1 : -1 };

      g_array_append_val (crossings, crossing);
    }
}

/* Fills by the non-zero rule, so a lasso that goes round twice leaves no hole. */
static void
fill_crossings (LifeBuilder *builder, GArray *crossings)
{
  int32_t winding = 0;

  g_array_sort (crossings, compare_crossings);
  for (guint i = 0; i + 1 < crossings->len; i++)
    {
      const Crossing *crossing = &g_array_index (crossings, Crossing, i);

      winding += crossing->winding;
      if (winding != 0)
        draw_run (builder, crossing[0].point.x, crossing[1].point.x, crossing->point.y);
    }
}

static gboolean
polygon_fits (const LifePoint *corners, size_t n_corners)
{
  LifeRect box = life_rect_from_corners (corners[0], corners[0]);
  LifeWide perimeter = 0;

  for (size_t i = 0; i < n_corners; i++)
    {
      perimeter += line_length (corners[i], corners[(i + 1) % n_corners]);
      box = (LifeRect){ MIN (box.left, corners[i].x), MIN (box.top, corners[i].y),
                        MAX (box.right, corners[i].x), MAX (box.bottom, corners[i].y) };
    }
  return perimeter <= LIFE_SHAPE_MAX_SIDE &&
         life_rect_width (&box) * life_rect_height (&box) <= LIFE_SHAPE_MAX_AREA;
}

LifePattern *
life_shape_polygon (LifeStore *store,
                    const LifePoint *corners,
                    size_t n_corners,
                    uint32_t block_level)
{
  g_return_val_if_fail (block_level < LIFE_MAX_LEVEL, NULL);

  if (n_corners == 0)
    return life_pattern_new_empty (store);

  g_autofree LifePoint *blocks = g_new0 (LifePoint, n_corners);

  for (size_t i = 0; i < n_corners; i++)
    blocks[i] = (LifePoint){ CLAMP (corners[i].x, -LIFE_LIMIT, LIFE_LIMIT - 1) >> block_level,
                             CLAMP (corners[i].y, -LIFE_LIMIT, LIFE_LIMIT - 1) >> block_level };
  if (!polygon_fits (blocks, n_corners))
    return life_tree_refuse (store);

  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));

  for (size_t i = 0; i < n_corners; i++)
    {
      draw_line (builder, blocks[i], blocks[(i + 1) % n_corners], 1);
      add_crossings (crossings, blocks[i], blocks[(i + 1) % n_corners]);
    }
  fill_crossings (builder, crossings);

  g_autoptr (LifePattern) small = life_builder_finish (builder);

  return life_tree_magnify (small, block_level);
}
