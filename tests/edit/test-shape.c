#include <math.h>

#include "edit-support.h"
#include "life-figure.h"

#define N_ROUNDS 150

static gboolean
take_cell (LifePoint point, uint8_t state, gpointer first)
{
  *(LifePoint *) first = point;
  return FALSE;
}

static void
assert_connected (LifePattern *shape)
{
  LifePoint first;

  g_assert_false (life_pattern_foreach_cell (shape, NULL, take_cell, &first));
  assert_same (life_shape_object (shape, first, 1), shape);
}

static void
test_rectangle_and_frame (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (LifeStore) store = life_store_new (0);

  for (uint32_t round = 0; round < N_ROUNDS; round++)
    {
      Sheet solid = { random_corner (rand) };
      Sheet frame = solid;
      LifeRect rect = sheet_random_rect (&solid, rand);
      int32_t thickness = g_rand_int_range (rand, 1, 12);

      for (int64_t y = rect.top; y <= rect.bottom; y++)
        for (int64_t x = rect.left; x <= rect.right; x++)
          {
            solid.cells[y - solid.corner.y][x - solid.corner.x] = 1;
            frame.cells[y - solid.corner.y][x - solid.corner.x] =
                MIN (x - rect.left, rect.right - x) < thickness ||
                MIN (y - rect.top, rect.bottom - y) < thickness;
          }
      assert_sheet (life_shape_rectangle (store, &rect), &solid);
      assert_sheet (life_shape_frame (store, &rect, thickness), &frame);
    }
}

static void
test_ellipse (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (LifeStore) store = life_store_new (0);

  for (uint32_t round = 0; round < N_ROUNDS; round++)
    {
      LifeRect rect = sheet_random_rect (&(Sheet){ random_corner (rand) }, rand);
      g_autoptr (LifePattern) ring = life_shape_ellipse (store, &rect, 1 + round % 4);
      g_autoptr (LifePattern) disc = life_shape_ellipse (store, &rect, UINT32_MAX);
      LifePoint centre = life_rect_centre (&rect);
      double width = life_rect_width (&rect);
      double height = life_rect_height (&rect);
      gboolean escaped = TRUE;

      assert_bounds (ring, &rect);
      assert_connected (ring);
      assert_same (life_pattern_symmetrise (ring, LIFE_SYMMETRY_MIRROR_BOTH, &rect), ring);
      g_assert_cmpfloat_with_epsilon ((double) life_pattern_get_population (disc),
                                      G_PI / 4 * width * height, (width + height) / 2);
      if (MIN (width, height) < 12)
        continue;

      g_autoptr (LifePattern) hole = life_shape_flood (ring, centre, &rect, &escaped);

      g_assert_cmpuint (life_pattern_get_cell (ring, centre), ==, 0);
      g_assert_false (escaped);
      assert_same (life_pattern_combine (ring, LIFE_COMBINE_OR, hole), disc);
    }
}

static void
test_circle_is_round (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);

  for (int64_t last = 0; last < 70; last++)
    {
      LifeRect square = { 0, 0, last, last };
      g_autoptr (LifePattern) circle = life_shape_ellipse (store, &square, 1 + last % 3);

      assert_same (life_pattern_transform (circle, LIFE_TRANSFORM_CLOCKWISE, &square), circle);
    }
}

typedef struct
{
  LifePattern *track;
  uint32_t size;
  LifePoint from;
  LifePoint to;
} Stroke;

static gboolean
dab (LifePoint point, uint8_t state, gpointer data)
{
  Stroke *stroke = data;
  g_autoptr (LifePattern) before = stroke->track;
  int64_t back = (stroke->size - 1) / 2;
  int64_t on = stroke->size / 2;
  LifeRect square = { point.x - back, point.y - back, point.x + on, point.y + on };
  g_autoptr (LifePattern) brush =
      life_shape_ellipse (life_pattern_get_store (before), &square, stroke->size);
  int64_t dx = stroke->to.x - stroke->from.x;
  int64_t dy = stroke->to.y - stroke->from.y;
  int64_t off_line = (point.x - stroke->from.x) * dy - (point.y - stroke->from.y) * dx;

  /* No more than half a cell from the true line. */
  g_assert_cmpint (2 * ABS (off_line), <=, MAX (ABS (dx), ABS (dy)));
  stroke->track = life_pattern_combine (before, LIFE_COMBINE_OR, brush);
  return TRUE;
}

static void
test_line (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (LifeStore) store = life_store_new (0);

  for (uint32_t round = 0; round < N_ROUNDS; round++)
    {
      LifePoint from = { -7, 5 };
      LifePoint to = from;

      to.x += round % 7 == 0 ? 0 : g_rand_int_range (rand, -50, 50);
      to.y += round % 5 == 0 ? 0 : g_rand_int_range (rand, -50, 50);

      LifeRect box = life_rect_from_corners (from, to);
      g_autoptr (LifePattern) thin = life_shape_line (store, from, to, 1);
      Stroke stroke = { life_pattern_new_empty (store), 1 + round % 12, from, to };

      assert_bounds (thin, &box);
      assert_connected (thin);
      g_assert_cmpuint (life_pattern_get_population (thin), ==,
                        MAX (life_rect_width (&box), life_rect_height (&box)));

      life_pattern_foreach_cell (thin, NULL, dab, &stroke);
      assert_same (life_shape_line (store, from, to, stroke.size), stroke.track);
      life_pattern_unref (stroke.track);
    }
}

static gboolean
winds_round (const LifePoint *corners, size_t n_corners, LifePoint point)
{
  double angle = 0;

  for (size_t i = 0; i < n_corners; i++)
    {
      LifePoint a = { corners[i].x - point.x, corners[i].y - point.y };
      LifePoint b = { corners[(i + 1) % n_corners].x - point.x,
                      corners[(i + 1) % n_corners].y - point.y };

      angle += atan2 (a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
    }
  return fabs (angle) > G_PI;
}

static void
test_polygon (void)
{
  static const uint32_t block_levels[] = { 0, 1, 3, 5, 6, 30, 57, 58, 60, 62 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (LifeStore) store = life_store_new (0);

  for (uint32_t round = 0; round < 60; round++)
    {
      uint32_t level = block_levels[round % G_N_ELEMENTS (block_levels)];
      int64_t side = INT64_C (1) << level;
      int32_t half = (int32_t) MIN (40, LIFE_LIMIT >> level);
      size_t n_corners = g_rand_int_range (rand, 1, 8);
      LifePoint blocks[8], corners[8];
      LifePattern *outline = life_pattern_new_empty (store);
      LifeCount n_blocks = 0;

      for (size_t i = 0; i < n_corners; i++)
        {
          blocks[i].x = g_rand_int_range (rand, -half, half);
          blocks[i].y = g_rand_int_range (rand, -half, half);
          corners[i] = (LifePoint){ blocks[i].x * side + side / 3, blocks[i].y * side + side / 2 };
        }
      for (size_t i = 0; i < n_corners; i++)
        {
          g_autoptr (LifePattern) before = outline;
          g_autoptr (LifePattern) edge =
              life_shape_line (store, blocks[i], blocks[(i + 1) % n_corners], 1);

          outline = life_pattern_combine (before, LIFE_COMBINE_OR, edge);
        }

      g_autoptr (LifePattern) polygon = life_shape_polygon (store, corners, n_corners, level);

      for (int64_t y = -half; y < half; y++)
        for (int64_t x = -half; x < half; x++)
          {
            gboolean inside = life_pattern_get_cell (outline, (LifePoint){ x, y }) != 0 ||
                              winds_round (blocks, n_corners, (LifePoint){ x, y });
            LifePoint cell = { x * side + side - 1, y * side };

            g_assert_cmpint (life_pattern_get_cell (polygon, cell), ==, inside);
            n_blocks += inside;
          }
      g_assert_true (life_pattern_get_population (polygon) == n_blocks * side * side);
      life_pattern_unref (outline);
    }
}

static void
test_soup (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);

  for (LifeSymmetry symmetry = 0; symmetry <= LIFE_SYMMETRY_FULL; symmetry++)
    for (int64_t odd = 0; odd < 2; odd++)
      {
        LifeRect rect = { -77, 13, 322 + odd, 312 + odd };
        LifeRect square = { -27, 13, 272 + odd, 312 + odd };
        const LifeRect *filled = symmetry >= LIFE_SYMMETRY_ROTATE_4 ? &square : &rect;
        g_autoptr (LifePattern) soup = life_shape_soup (store, &rect, 0.3, symmetry, 7);
        g_autoptr (LifePattern) other = life_shape_soup (store, &rect, 0.3, symmetry, 8);
        double area = (double) (life_rect_width (filled) * life_rect_height (filled));

        assert_bounds (soup, filled);
        assert_same (life_pattern_symmetrise (soup, symmetry, filled), soup);
        assert_same (life_shape_soup (store, &rect, 0.3, symmetry, 7), soup);
        g_assert_false (life_pattern_equal (soup, other));
        g_assert_cmpfloat_with_epsilon (life_pattern_get_population (soup) / area, 0.3, 0.015);
      }
}

/* The axes and the centre are where a symmetric soup would most easily go wrong. */
static void
test_soup_is_even (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);

  for (LifeSymmetry symmetry = 0; symmetry <= LIFE_SYMMETRY_FULL; symmetry++)
    for (int64_t side = 4; side <= 5; side++)
      {
        uint32_t counts[25] = { 0 };

        for (uint32_t seed = 0; seed < 400; seed++)
          {
            g_autoptr (LifePattern) soup = life_shape_soup (
                store, &(LifeRect){ 0, 0, side - 1, side - 1 }, 0.5, symmetry, seed);

            for (int64_t i = 0; i < side * side; i++)
              counts[i] += life_pattern_get_cell (soup, (LifePoint){ i % side, i / side });
          }
        for (int64_t i = 0; i < side * side; i++)
          g_assert_cmpfloat_with_epsilon (counts[i], 200.0, 45);
      }
}

/* A @reach of 0 is a flood. Returns whether it touched the edge of @limit. */
static gboolean
search_naively (const Sheet *sheet, LifePoint start, int64_t reach, LifeRect limit, Sheet *found)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (LifePoint));
  LifePoint corner = sheet->corner;
  uint8_t state = sheet->cells[start.y - corner.y][start.x - corner.x];
  int64_t hop = MAX (reach, 1);
  gboolean touched = FALSE;

  *found = (Sheet){ corner };
  g_array_append_val (stack, start);
  for (guint i = 0; i < stack->len; i++)
    {
      LifePoint p = g_array_index (stack, LifePoint, i);

      if (!life_rect_contains (&limit, p) || found->cells[p.y - corner.y][p.x - corner.x] != 0)
        continue;

      uint8_t here = sheet->cells[p.y - corner.y][p.x - corner.x];

      if (reach == 0 ? here != state : here == 0)
        continue;
      found->cells[p.y - corner.y][p.x - corner.x] = 1;
      touched |= p.x == limit.left || p.x == limit.right || p.y == limit.top || p.y == limit.bottom;
      for (int64_t dy = -hop; dy <= hop; dy++)
        for (int64_t dx = -hop; dx <= hop; dx++)
          if (reach > 0 || dx == 0 || dy == 0)
            g_array_append_vals (stack, &(LifePoint){ p.x + dx, p.y + dy }, 1);
    }
  return touched;
}

static void
test_flood_and_object (void)
{
  /* Near each kind of search's threshold, where the paths wind most. */
  static const double densities[] = { 0.38, 0.42, 0.18 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (LifeStore) store = life_store_new (0);

  for (uint32_t round = 0; round < 4 * N_ROUNDS; round++)
    {
      uint32_t reach = round % 3;
      Sheet sheet, expected;

      sheet_scatter (&sheet, rand, random_corner (rand), densities[reach]);

      g_autoptr (LifePattern) pattern = sheet_to_pattern (&sheet, store);
      LifeRect limit = reach == 0 ? sheet_random_rect (&sheet, rand) : sheet_get_rect (&sheet);
      LifePoint start = life_rect_centre (&limit);
      gboolean escaped = FALSE;

      if (reach > 0 && round % 10 != 0)
        life_pattern_foreach_cell (
            pattern, &(LifeRect){ start.x - 9, start.y, start.x, limit.bottom }, take_cell, &start);

      gboolean touched = search_naively (&sheet, start, reach, limit, &expected);

      assert_sheet (reach == 0 ? life_shape_flood (pattern, start, &limit, &escaped)
                               : life_shape_object (pattern, start, reach),
                    &expected);
      g_assert_cmpint (escaped, ==, reach == 0 && touched);
    }
}

static void
test_limits (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  const LifeRect all = LIFE_RECT_ALL;
  const LifePoint corners[] = { { all.left, all.top },
                                { all.right, all.top },
                                { all.right, all.bottom } };
  g_autoptr (LifePattern) edge = life_shape_line (store, corners[0], corners[1], 5);
  g_autoptr (LifePattern) full = life_shape_soup (store, &all, 1, LIFE_SYMMETRY_FULL, 0);

  g_assert_false (life_store_has_failed (store));
  assert_bounds (edge, &(LifeRect){ all.left, all.top, all.right, all.top + 2 });
  assert_bounds (full, &all);

  assert_refused (life_shape_line (store, corners[0], corners[2], 1));
  assert_refused (life_shape_line (store, corners[0], corners[0], LIFE_SHAPE_MAX_BRUSH + 1));
  assert_refused (life_shape_ellipse (store, &all, 1));
  assert_refused (life_shape_polygon (store, corners, G_N_ELEMENTS (corners), 0));
  assert_refused (life_shape_soup (store, &all, 0.5, LIFE_SYMMETRY_NONE, 0));
  assert_refused (life_shape_flood (edge, (LifePoint){ 0, 0 }, &all, NULL));
  assert_refused (life_shape_object (edge, corners[0], 2));
}

/* Work is counted as the memory of the nodes made. */
static void
test_sketch_is_bounded (void)
{
  for (int64_t reach = 10; reach < LIFE_LIMIT / 8; reach *= 7)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      const LifeFigure line = {
        life_shape_line, { -reach, 3 }, { reach / 3, reach }, 64, LIFE_SYMMETRY_FULL
      };
      g_autoptr (LifePattern) sketch = life_figure_sketch (&line, store);

      g_assert_true (life_store_check (store, NULL));
      g_assert_cmpuint (life_store_get_size (store), <, 8 << 20);
      g_assert_cmpuint (life_pattern_get_cell (sketch, line.from), ==, 1);
      g_assert_cmpuint (life_pattern_get_cell (sketch, line.to), ==, 1);
      if (life_figure_is_small (&line))
        assert_same (life_figure_draw (&line, store), sketch);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shape/rectangle-and-frame", test_rectangle_and_frame);
  g_test_add_func ("/shape/ellipse", test_ellipse);
  g_test_add_func ("/shape/circle-is-round", test_circle_is_round);
  g_test_add_func ("/shape/line", test_line);
  g_test_add_func ("/shape/polygon", test_polygon);
  g_test_add_func ("/shape/soup", test_soup);
  g_test_add_func ("/shape/soup-is-even", test_soup_is_even);
  g_test_add_func ("/shape/flood-and-object", test_flood_and_object);
  g_test_add_func ("/shape/sketch-is-bounded", test_sketch_is_bounded);
  g_test_add_func ("/shape/limits", test_limits);
  return g_test_run ();
}
