#include "life-hexagonal.h"

#include <glib/gi18n-lib.h>

#include "life-builder.h"

typedef struct
{
  LifeTransform transform;
  LifePoint centre;
  LifeRect bounds; /* of the image, about the origin */
  LifeBuilder *builder;
} Turning;

static LifePoint
find_image (const Turning *turning, LifePoint cell)
{
  const int64_t x = cell.x - turning->centre.x;
  const int64_t y = cell.y - turning->centre.y;
  const LifePoint images[LIFE_N_TRANSFORMS] = {
    [LIFE_TRANSFORM_IDENTITY] = { x, y },    [LIFE_TRANSFORM_CLOCKWISE] = { x - y, x },
    [LIFE_TRANSFORM_HALF_TURN] = { -x, -y }, [LIFE_TRANSFORM_ANTICLOCKWISE] = { y, y - x },
    [LIFE_TRANSFORM_FLIP_X] = { y - x, y },  [LIFE_TRANSFORM_FLIP_Y] = { x - y, -y },
    [LIFE_TRANSFORM_TRANSPOSE] = { y, x },   [LIFE_TRANSFORM_ANTITRANSPOSE] = { -y, -x },
  };

  return images[turning->transform];
}

static gboolean
measure_cell (LifePoint cell, uint8_t state, gpointer data)
{
  Turning *turning = data;
  const LifePoint image = find_image (turning, cell);
  const LifeRect old = turning->bounds;

  turning->bounds = (LifeRect){ MIN (old.left, image.x), MIN (old.top, image.y),
                                MAX (old.right, image.x), MAX (old.bottom, image.y) };
  return TRUE;
}

static gboolean
move_cell (LifePoint cell, uint8_t state, gpointer data)
{
  const Turning *turning = data;

  life_builder_set_cell (turning->builder, find_image (turning, cell), state);
  return TRUE;
}

LifePattern *
life_hexagonal_transform (LifePattern *pattern,
                          LifeTransform transform,
                          LifePattern *mask,
                          GError **error)
{
  LifeRect frame = { 0 };

  life_pattern_get_bounds (mask, &frame);
  if (life_pattern_get_population (mask) > LIFE_MAX_HEXAGONAL_CELLS ||
      MAX (life_rect_width (&frame), life_rect_height (&frame)) > LIFE_LIMIT / 2)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("That is too large to turn or flip on hexagons"));
      return NULL;
    }

  g_autoptr (LifeBuilder) builder = life_builder_new (life_pattern_get_store (pattern));
  Turning turning = {
    transform, life_rect_centre (&frame), { INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN }, builder
  };

  life_pattern_foreach_cell (mask, NULL, measure_cell, &turning);
  life_pattern_foreach_cell (pattern, NULL, move_cell, &turning);

  g_autoptr (LifePattern) image = life_builder_finish (builder);
  const LifePoint middle = life_rect_centre (&turning.bounds);

  return life_pattern_translate (image, turning.centre.x - middle.x, turning.centre.y - middle.y);
}
