#include "life-figure.h"

#include "life-tree.h"

/* The work allowed for a preview: leaves if it is exact, else blocks along its outline. */
#define MAX_EXACT_LEAVES 12288
#define MAX_SKETCH_BLOCKS 24576

LifePattern *
life_figure_draw (const LifeFigure *figure, LifeStore *store)
{
  g_autoptr (LifePattern) shape = figure->shape (store, figure->from, figure->to, figure->size);

  return life_pattern_symmetrise (shape, figure->symmetry, &figure->symmetry_frame);
}

/* No less than the length of its outline, with that of its images. */
static LifeWide
measure_outline (const LifeFigure *figure)
{
  static const uint8_t n_images[] = {
    [LIFE_SYMMETRY_NONE] = 1,        [LIFE_SYMMETRY_MIRROR_X] = 2, [LIFE_SYMMETRY_MIRROR_Y] = 2,
    [LIFE_SYMMETRY_MIRROR_BOTH] = 4, [LIFE_SYMMETRY_ROTATE_2] = 2, [LIFE_SYMMETRY_ROTATE_4] = 4,
    [LIFE_SYMMETRY_FULL] = 8,
  };
  const LifeRect box = life_rect_from_corners (figure->from, figure->to);

  return 2 * ((LifeWide) life_rect_width (&box) + life_rect_height (&box)) *
         n_images[figure->symmetry];
}

gboolean
life_figure_is_small (const LifeFigure *figure)
{
  return measure_outline (figure) / LIFE_LEAF_SIDE * (1 + figure->size / LIFE_LEAF_SIDE) <=
         MAX_EXACT_LEAVES;
}

static LifePoint
to_block (LifePoint cell, uint32_t level)
{
  return (LifePoint){ cell.x >> level, cell.y >> level };
}

LifePattern *
life_figure_sketch (const LifeFigure *figure, LifeStore *store)
{
  if (life_figure_is_small (figure))
    return life_figure_draw (figure, store);

  /* Blocks smaller than a leaf would make as many leaves as the figure itself. */
  uint32_t level = LIFE_LEAF_LEVEL;

  while (measure_outline (figure) >> level > MAX_SKETCH_BLOCKS)
    level++;

  const LifeRect *frame = &figure->symmetry_frame;
  const LifeFigure reduced = {
    figure->shape,
    to_block (figure->from, level),
    to_block (figure->to, level),
    (uint32_t) MAX (1, (uint64_t) figure->size >> level),
    figure->symmetry,
    { frame->left >> level, frame->top >> level, frame->right >> level, frame->bottom >> level },
  };
  const LifeRect range = { -LIFE_LIMIT >> level, -LIFE_LIMIT >> level, (LIFE_LIMIT - 1) >> level,
                           (LIFE_LIMIT - 1) >> level };
  g_autoptr (LifePattern) blocks = life_figure_draw (&reduced, store);
  g_autoptr (LifePattern) in_range = life_pattern_clip (blocks, &range);

  return life_tree_magnify (in_range, level);
}
