#include "viv-scene.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MARGIN 1
#define MAX_AUTOMATIC_CELL_SIZE 24
#define MIN_LINED_CELL_SIZE 4

LifeRect
viv_scene_add_margin (const LifeRect *bounds)
{
  LifeRect grown = { bounds->left - MARGIN, bounds->top - MARGIN, bounds->right + MARGIN,
                     bounds->bottom + MARGIN };
  LifeRect area = *bounds;

  life_rect_intersect (&grown, &LIFE_RECT_ALL, &area);
  return area;
}

LifeRect
viv_scene_choose_area (const LifeBoard *board, const VivExportOptions *options)
{
  LifeRect bounds;

  if (options->has_area)
    return options->area;
  if (!life_pattern_get_bounds (board->pattern, &bounds))
    bounds = (LifeRect){ 0 };
  return viv_scene_add_margin (&bounds);
}

static void
refuse (LifeCount width, LifeCount height, const VivSceneLimits *limits, GError **error)
{
  g_autofree char *across = life_count_to_string (width);
  g_autofree char *down = life_count_to_string (height);
  gboolean too_long = MAX (width, height) > limits->max_side;
  g_autofree char *limit = life_count_to_string (too_long ? limits->max_side : limits->max_pixels);

  if (too_long)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("The picture would be %s × %s pixels, and a side can be at most %s. Choose "
                    "smaller cells or a part of the pattern."),
                 across, down, limit);
  else
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("The picture would be %s × %s pixels, and can have at most %s in all. Choose "
                    "smaller cells or a part of the pattern."),
                 across, down, limit);
}

gboolean
viv_scene_init (VivScene *scene,
                const LifeRule *rule,
                const LifeRect *area,
                const VivExportOptions *options,
                const VivSceneLimits *limits,
                GError **error)
{
  uint64_t fitting = limits->preferred_side / MAX (life_rect_width (area), life_rect_height (area));
  uint32_t cell_size =
      options->cell_size != 0 ? options->cell_size : CLAMP (fitting, 1, MAX_AUTOMATIC_CELL_SIZE);
  gboolean lines = options->grid && cell_size >= MIN_LINED_CELL_SIZE;
  LifeCount width = (LifeCount) life_rect_width (area) * cell_size + (lines ? 1 : 0);
  LifeCount height = (LifeCount) life_rect_height (area) * cell_size + (lines ? 1 : 0);

  if (MAX (width, height) > limits->max_side || width * height > limits->max_pixels)
    {
      refuse (width, height, limits, error);
      return FALSE;
    }

  *scene = (VivScene){
    .area = *area,
    .world = life_topology_get_rect (life_rule_get_topology (rule)),
    .cell_size = cell_size,
    .lines = lines,
    .width = (uint32_t) width,
    .height = (uint32_t) height,
    .n_states = life_rule_get_n_states (rule),
  };

  const VivPalette palette = viv_palette_for_rule (&options->palette, rule);

  for (uint32_t state = 0; state < VIV_INK_LINE; state++)
    scene->colours[state] = viv_palette_get_state (&palette, rule, state);
  scene->colours[VIV_INK_LINE] = palette.border;
  scene->colours[VIV_INK_OUTSIDE] = options->palette.background;
  return TRUE;
}

/* The cells under one row of leaves, so that memory follows the width of a picture alone. */
typedef struct
{
  LifeRect rect;
  uint8_t *states;
} Band;

static gboolean
note_cell (LifePoint point, uint8_t state, gpointer data)
{
  Band *band = data;

  band->states[(point.y - band->rect.top) * life_rect_width (&band->rect) +
               (point.x - band->rect.left)] = state;
  return TRUE;
}

static void
load_band (Band *band, const LifePattern *pattern, int64_t row)
{
  band->rect.top = row;
  band->rect.bottom = row | (LIFE_LEAF_SIDE - 1);
  memset (band->states, 0, life_rect_width (&band->rect) * LIFE_LEAF_SIDE);
  life_pattern_foreach_cell (pattern, &band->rect, note_cell, band);
}

/* Fills @inks with whole cells, for a row of pixels in the cells of @row. */
static void
paint_row (const VivScene *scene, const Band *band, int64_t row, gboolean on_line, uint16_t *inks)
{
  const uint8_t *states = &band->states[(row - band->rect.top) * life_rect_width (&band->rect)];
  const LifeRect *world = &scene->world;
  gboolean row_inside = row >= world->top && row <= world->bottom;

  /* The cells just past a bounded grid draw the lines that close it. */
  gboolean across = on_line && (row_inside || row == world->bottom + 1);

  for (int64_t x = band->rect.left; x <= band->rect.right; x++, inks += scene->cell_size)
    {
      gboolean column_inside = x >= world->left && x <= world->right;
      uint16_t ink = row_inside && column_inside ? states[x - band->rect.left] : VIV_INK_OUTSIDE;

      for (uint32_t i = 0; i < scene->cell_size; i++)
        inks[i] = across && column_inside ? VIV_INK_LINE : ink;
      if (scene->lines && (row_inside || across) && (column_inside || x == world->right + 1))
        inks[0] = VIV_INK_LINE;
    }
}

gboolean
viv_scene_paint (const VivScene *scene,
                 const LifePattern *pattern,
                 LifePoint pan,
                 VivRowFunc func,
                 gpointer data,
                 GError **error)
{
  int64_t size = scene->cell_size;
  LifePoint whole = { viv_divide_down (pan.x, size), viv_divide_down (pan.y, size) };
  LifePoint part = { pan.x - whole.x * size, pan.y - whole.y * size };

  /* One more column, for the part of a cell that a pan or the closing line brings into view. */
  size_t n_columns = life_rect_width (&scene->area) + 1;
  g_autofree uint8_t *states = g_new (uint8_t, n_columns * LIFE_LEAF_SIDE);
  g_autofree uint16_t *inks = g_new (uint16_t, n_columns * size);
  Band band = { { .left = scene->area.left + whole.x, .right = scene->area.right + whole.x + 1 },
                states };

  for (uint32_t y = 0; y < scene->height; y++)
    {
      int64_t row = scene->area.top + whole.y + (y + part.y) / size;
      int64_t within = (y + part.y) % size;

      if (y == 0 || row > band.rect.bottom)
        load_band (&band, pattern, row);
      if (y == 0 || within <= 1)
        paint_row (scene, &band, row, scene->lines && within == 0, inks);
      if (!func (inks + part.x, y, data, error))
        return FALSE;
    }
  return TRUE;
}
