#include "viv-scene.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-cells.h"

#define MARGIN 1
#define MAX_AUTOMATIC_CELL_SIZE 24
#define MIN_LINED_CELL_SIZE 4
#define STRIP_HEIGHT 64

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
  if (options->overlay.draw != NULL)
    bounds = life_rect_unite (&bounds, &options->overlay.reach);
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
  const gboolean hexagonal = life_rule_get_lattice (rule) == LIFE_LATTICE_HEXAGONAL;
  const LifeCount n_rows = life_rect_height (area);
  const LifeCount n_columns = life_rect_width (area);
  uint64_t fitting =
      (uint64_t) (limits->preferred_side / MAX (n_columns + (hexagonal ? n_rows / 2 : 0), n_rows));
  uint32_t cell_size =
      options->cell_size != 0 ? options->cell_size : CLAMP (fitting, 1, MAX_AUTOMATIC_CELL_SIZE);
  gboolean lines = options->grid && cell_size >= MIN_LINED_CELL_SIZE;
  LifeCount width = n_columns * cell_size + (lines ? 1 : 0);
  LifeCount height = n_rows * cell_size + (lines ? 1 : 0);

  if (hexagonal)
    {
      width = n_columns * cell_size + (n_rows - 1) * cell_size / 2;
      height = n_rows * (LifeCount) viv_hexagon_get_pitch ((int32_t) cell_size) +
               (LifeCount) 2 * viv_hexagon_get_overhang ((int32_t) cell_size);
    }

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
    .hexagonal = hexagonal,
    .width = (uint32_t) width,
    .height = (uint32_t) height,
    .n_states = life_rule_get_n_states (rule),
    .overlay = options->overlay,
  };

  const VivPalette palette = viv_palette_for_rule (&options->palette, rule);

  for (uint32_t state = 0; state < VIV_INK_LINE; state++)
    scene->colours[state] = viv_palette_get_state (&palette, rule, state);
  scene->colours[VIV_INK_LINE] = palette.border;
  scene->colours[VIV_INK_OUTSIDE] = options->palette.background;
  return TRUE;
}

VivIcons *
viv_scene_take_up_icons (VivScene *scene, const LifeRule *rule, const VivPalette *palette)
{
  scene->icons = viv_icons_new (rule, palette, (int32_t) scene->cell_size - (scene->lines ? 1 : 0));
  return scene->icons;
}

LifePoint
viv_scene_get_hexagon_origin (const VivScene *scene)
{
  const int32_t size = (int32_t) scene->cell_size;

  return (LifePoint){ viv_hexagon_get_shift (size, (int64_t) life_rect_height (&scene->area) - 1),
                      viv_hexagon_get_overhang (size) };
}

LifePoint
viv_scene_locate (const VivScene *scene, LifePoint cell, LifePoint pan)
{
  const int64_t size = scene->cell_size;
  const LifePoint middle = { (cell.x - scene->area.left) * size + size / 2 - pan.x,
                             (cell.y - scene->area.top) * size + size / 2 - pan.y };

  if (!scene->hexagonal)
    return middle;

  const LifePoint origin = viv_scene_get_hexagon_origin (scene);

  return (LifePoint){ origin.x + middle.x - (middle.y - size / 2) / 2,
                      origin.y + middle.y * viv_hexagon_get_pitch ((int32_t) size) / size };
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
paint_row (const VivScene *scene, const Band *band, int64_t row, int64_t within, uint32_t *inks)
{
  const gboolean on_line = scene->lines && within == 0;
  const ptrdiff_t line = scene->lines ? 1 : 0;
  const ptrdiff_t side = scene->cell_size - line;
  const uint8_t *states = &band->states[(row - band->rect.top) * life_rect_width (&band->rect)];
  const LifeRect *world = &scene->world;
  gboolean row_inside = row >= world->top && row <= world->bottom;

  /* The cells just past a bounded grid draw the lines that close it. */
  gboolean across = on_line && (row_inside || row == world->bottom + 1);

  for (int64_t x = band->rect.left; x <= band->rect.right; x++, inks += scene->cell_size)
    {
      gboolean column_inside = x >= world->left && x <= world->right;
      uint32_t ink = row_inside && column_inside ? states[x - band->rect.left] : VIV_INK_OUTSIDE;
      const uint32_t *icon = scene->icons != NULL && ink < VIV_INK_LINE && !on_line
                                 ? viv_icons_get (scene->icons, (uint8_t) ink)
                                 : NULL;

      for (uint32_t i = 0; i < scene->cell_size; i++)
        inks[i] = across && column_inside ? VIV_INK_LINE : ink;
      if (icon != NULL)
        memcpy (inks + line, icon + (within - line) * side, side * sizeof *icon);
      if (scene->lines && (row_inside || across) && (column_inside || x == world->right + 1))
        inks[0] = VIV_INK_LINE;
    }
}

static uint32_t
get_hexagon_ink (const VivScene *scene,
                 const Band *band,
                 LifePoint cell,
                 const VivHexagonPixel *pixel)
{
  const gboolean inside = life_rect_contains (&scene->world, cell);

  if (scene->lines && pixel->depth < 0.5F &&
      (inside || life_rect_contains (&scene->world, (LifePoint){ cell.x + pixel->next_dx,
                                                                 cell.y + pixel->next_dy })))
    return VIV_INK_LINE;
  if (!inside)
    return VIV_INK_OUTSIDE;
  if (!life_rect_contains (&band->rect, cell))
    return 0;
  return band->states[(cell.y - band->rect.top) * life_rect_width (&band->rect) +
                      (cell.x - band->rect.left)];
}

/* @pan is as it would be among squares. Cells outside the area are left out of the corners. */
static gboolean
paint_hexagons (const VivScene *scene,
                const LifePattern *pattern,
                LifePoint pan,
                VivRowFunc func,
                gpointer data,
                GError **error)
{
  const int32_t size = (int32_t) scene->cell_size;
  const int64_t pitch = viv_hexagon_get_pitch (size);
  const LifeRect *area = &scene->area;
  const LifeRect shown = { area->left + viv_divide_down (pan.x, size),
                           area->top + viv_divide_down (pan.y, size),
                           area->right - viv_divide_down (-pan.x, size),
                           area->bottom - viv_divide_down (-pan.y, size) };
  const LifePoint origin = viv_scene_get_hexagon_origin (scene);
  const int64_t left = pan.x - viv_divide_down (pan.y, 2) - origin.x;
  const int64_t top = viv_divide_down (pan.y * pitch, size) - origin.y;
  g_autofree VivHexagonPixel *period = viv_hexagon_locate_period (size);
  g_autofree uint8_t *states = g_new (uint8_t, life_rect_width (&shown) * LIFE_LEAF_SIDE);
  g_autofree uint32_t *inks = g_new (uint32_t, scene->width);
  Band band = { shown, states };
  int64_t last_loaded = 0;

  for (uint32_t y = 0; y < scene->height; y++)
    {
      const int64_t down = viv_divide_down (top + y, 2 * pitch);
      const int64_t row = area->top + 2 * down;
      const VivHexagonPixel *line = period + (top + y - down * 2 * pitch) * size;

      /* A pair of rows reaches into the one above it and the one below. */
      if (y == 0 || row + 2 > last_loaded)
        {
          last_loaded = row - 1 + LIFE_LEAF_SIDE - 1;
          band.rect.top = MAX (row - 1, shown.top);
          band.rect.bottom = MIN (last_loaded, shown.bottom);
          memset (states, 0, life_rect_width (&shown) * LIFE_LEAF_SIDE);
          if (band.rect.top <= band.rect.bottom)
            life_pattern_foreach_cell (pattern, &band.rect, note_cell, &band);
        }

      for (uint32_t x = 0; x < scene->width; x++)
        {
          const int64_t across = viv_divide_down (left + x, size);
          const VivHexagonPixel *pixel = &line[left + x - across * size];
          const LifePoint cell = { area->left + across + down + pixel->column, row + pixel->row };

          inks[x] = get_hexagon_ink (scene, &band, cell, pixel);
        }
      if (!func (inks, y, data, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
paint_cells (const VivScene *scene,
             const LifePattern *pattern,
             LifePoint pan,
             VivRowFunc func,
             gpointer data,
             GError **error)
{
  if (scene->hexagonal)
    return paint_hexagons (scene, pattern, pan, func, data, error);

  int64_t size = scene->cell_size;
  LifePoint whole = { viv_divide_down (pan.x, size), viv_divide_down (pan.y, size) };
  LifePoint part = { pan.x - whole.x * size, pan.y - whole.y * size };

  /* One more column, for the part of a cell that a pan or the closing line brings into view. */
  size_t n_columns = life_rect_width (&scene->area) + 1;
  g_autofree uint8_t *states = g_new (uint8_t, n_columns * LIFE_LEAF_SIDE);
  g_autofree uint32_t *inks = g_new (uint32_t, n_columns * size);
  Band band = { { .left = scene->area.left + whole.x, .right = scene->area.right + whole.x + 1 },
                states };

  for (uint32_t y = 0; y < scene->height; y++)
    {
      int64_t row = scene->area.top + whole.y + (y + part.y) / size;
      int64_t within = (y + part.y) % size;

      if (y == 0 || row > band.rect.bottom)
        load_band (&band, pattern, row);
      if (y == 0 || within <= 1 || scene->icons != NULL)
        paint_row (scene, &band, row, within, inks);
      if (!func (inks + part.x, y, data, error))
        return FALSE;
    }
  return TRUE;
}

/* The overlay is played into a strip of rows at a time, so that it needs little memory. */
typedef struct
{
  const VivScene *scene;
  cairo_surface_t *recording;
  cairo_surface_t *strip;
  uint32_t *inks;
  VivRowFunc func;
  gpointer data;
} Blending;

static gboolean
blend_row (const uint32_t *inks, uint32_t y, gpointer data, GError **error)
{
  const Blending *self = data;

  if (y % STRIP_HEIGHT == 0)
    {
      cairo_t *cr = cairo_create (self->strip);

      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
      cairo_set_source_surface (cr, self->recording, 0, -(double) y);
      cairo_paint (cr);
      cairo_destroy (cr);
      cairo_surface_flush (self->strip);
    }

  const uint32_t *over =
      (gpointer) (cairo_image_surface_get_data (self->strip) +
                  (ptrdiff_t) (y % STRIP_HEIGHT) * cairo_image_surface_get_stride (self->strip));

  for (uint32_t x = 0; x < self->scene->width; x++)
    {
      const uint32_t clearness = 255 - (over[x] >> 24);
      const VivColour under = viv_scene_get_colour (self->scene, inks[x]);

      self->inks[x] = clearness == 255 ? inks[x] : over[x] | 0xff000000;
      for (uint32_t shift = 0; clearness < 255 && shift < 24; shift += 8)
        self->inks[x] += (under >> shift & 0xff) * clearness / 255 << shift;
    }
  return self->func (self->inks, y, self->data, error);
}

gboolean
viv_scene_paint (const VivScene *scene,
                 const LifePattern *pattern,
                 LifePoint pan,
                 VivRowFunc func,
                 gpointer data,
                 GError **error)
{
  if (scene->overlay.draw == NULL)
    return paint_cells (scene, pattern, pan, func, data, error);

  g_autofree uint32_t *inks = g_new (uint32_t, scene->width);
  Blending blending = {
    scene,
    cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                    &(cairo_rectangle_t){ 0, 0, scene->width, scene->height }),
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) scene->width, STRIP_HEIGHT),
    inks,
    func,
    data,
  };
  cairo_t *cr = cairo_create (blending.recording);

  scene->overlay.draw (cr, scene, pan, scene->overlay.data);
  cairo_destroy (cr);

  const gboolean done = viv_export_check_cairo (cairo_surface_status (blending.strip), error) &&
                        paint_cells (scene, pattern, pan, blend_row, &blending, error);

  cairo_surface_destroy (blending.recording);
  cairo_surface_destroy (blending.strip);
  return done;
}
