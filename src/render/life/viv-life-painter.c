/* Every layer is painted the same way: sampled as a byte for each unit, coloured through a table
 * into a small image, and scaled up without smoothing. For hexagons, the layers are first put
 * together at one pixel for each unit. */

#include "viv-life-painter.h"

#include <math.h>
#include <string.h>

#include "viv-bold.h"
#include "viv-grid-painter.h"
#include "viv-hexagon-painter.h"
#include "viv-hexagons.h"
#include "viv-icons.h"

#define N_SAMPLE_VALUES 256
#define FAINTEST_SHADE 0.55
#define HALO_SHADE 0.4
#define NEWBORN_COLOUR 0xff7800
#define MAX_THUMBNAIL_CELL_SIZE 8

/* The legends in style.css have these too. */
#define FUTURE_COLOUR 0xc061cb
#define LOST_COLOUR 0xf66151
#define DIFFERENCE_COLOUR 0xff7800

/* Premultiplied ARGB for each value of a sample. If 0 has a colour, all are opaque. */
typedef struct
{
  uint32_t pixels[N_SAMPLE_VALUES];
} Table;

typedef struct
{
  VivPalette palette;
  gboolean shrunk;
  gboolean bold;
  int32_t icon_side;
} TableKey;

struct VivLifePainter
{
  VivSampler *samplers[VIV_N_LAYERS];
  TableKey key;
  LifeRule *rule; /* that the tables are for */
  Table tables[VIV_N_LAYERS];
  Table age_table;
  Table trail_table;
  Table opaque_table; /* the cells, and the dead ones too */
  VivIcons *icons;
  VivHexagonPainter *hexagons;
};

static uint32_t
premultiply (VivColour colour, double alpha)
{
  return (uint32_t) lround (alpha * 255) << 24 | viv_colour_mix (0, colour, alpha);
}

static double
get_shade (uint32_t density, gboolean bold)
{
  if (bold && density == VIV_BOLD_HALO)
    return HALO_SHADE;
  return MIN (1.0, FAINTEST_SHADE + (1 - FAINTEST_SHADE) * sqrt (2.0 * density / N_SAMPLE_VALUES));
}

static void
build_tables (VivLifePainter *painter, const TableKey *key, LifeRule *rule)
{
  const VivPalette *palette = &key->palette;

  g_clear_pointer (&painter->rule, life_rule_unref);
  painter->rule = life_rule_ref (rule);
  painter->key = *key;
  g_clear_pointer (&painter->icons, viv_icons_free);
  painter->icons = viv_icons_new (rule, palette, key->icon_side);
  for (uint32_t i = 1; i < N_SAMPLE_VALUES; i++)
    {
      const VivColour shaded =
          viv_colour_mix (palette->dead, palette->live, get_shade (i, key->bold));
      const VivColour cell = key->shrunk ? shaded : viv_palette_get_state (palette, rule, i);
      const double age = MIN (1.0, sqrt ((i - 1.0) / (VIV_MAX_AGE - 1)));

      painter->tables[VIV_LAYER_CELLS].pixels[i] = premultiply (cell, 1);
      painter->tables[VIV_LAYER_STROKES].pixels[i] =
          premultiply (key->shrunk ? palette->live : cell, 1);
      painter->tables[VIV_LAYER_ERASED].pixels[i] = premultiply (palette->dead, 1);
      painter->tables[VIV_LAYER_TRAIL].pixels[i] = premultiply (FUTURE_COLOUR, 0.13);
      painter->tables[VIV_LAYER_REMAINS].pixels[i] = premultiply (FUTURE_COLOUR, 0.42);
      painter->tables[VIV_LAYER_LOST].pixels[i] = premultiply (LOST_COLOUR, 1);
      painter->tables[VIV_LAYER_MISSING].pixels[i] = premultiply (DIFFERENCE_COLOUR, 0.3);
      painter->tables[VIV_LAYER_DIFFERENT].pixels[i] = premultiply (DIFFERENCE_COLOUR, 1);
      painter->tables[VIV_LAYER_SELECTION].pixels[i] = premultiply (palette->accent, 0.16);
      painter->tables[VIV_LAYER_FLOATING].pixels[i] =
          premultiply (palette->accent, key->shrunk || i == 1 ? 0.9 : 0.5);
      painter->age_table.pixels[i] =
          premultiply (viv_colour_mix (NEWBORN_COLOUR, palette->live, age), 1);
      painter->trail_table.pixels[i] = premultiply (palette->live, 0.2);
    }

  painter->opaque_table = painter->tables[VIV_LAYER_CELLS];
  painter->opaque_table.pixels[0] = premultiply (palette->dead, 1);
}

VivLifePainter *
viv_life_painter_new (void)
{
  VivLifePainter *painter = g_new0 (VivLifePainter, 1);

  for (VivLayer layer = 0; layer < VIV_N_LAYERS; layer++)
    painter->samplers[layer] = viv_sampler_new ();
  painter->hexagons = viv_hexagon_painter_new ();
  return painter;
}

void
viv_life_painter_free (VivLifePainter *painter)
{
  for (VivLayer layer = 0; layer < VIV_N_LAYERS; layer++)
    viv_sampler_free (painter->samplers[layer]);
  g_clear_pointer (&painter->rule, life_rule_unref);
  g_clear_pointer (&painter->icons, viv_icons_free);
  viv_hexagon_painter_free (painter->hexagons);
  g_free (painter);
}

static void
colour_row (const Table *table, const uint8_t *samples, int32_t width, uint32_t *pixels)
{
#pragma GCC unroll 8
  for (int32_t x = 0; x < width; x++)
    pixels[x] = table->pixels[samples[x]];
}

/* Fills the current path. */
static void
fill_with_samples (cairo_t *cr,
                   const uint8_t *samples,
                   const Table *table,
                   const cairo_rectangle_int_t *units,
                   int32_t size)
{
  cairo_surface_t *image =
      cairo_image_surface_create (table->pixels[0] != 0 ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                  units->width, units->height);
  uint8_t *row = cairo_image_surface_get_data (image);

  cairo_surface_flush (image);
  for (int32_t y = 0; y < units->height; y++, row += cairo_image_surface_get_stride (image))
    colour_row (table, samples + (ptrdiff_t) y * units->width, units->width, (uint32_t *) row);
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  cairo_translate (cr, units->x * size, units->y * size);
  cairo_scale (cr, size, size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* Takes over @samples, which may be NULL. */
static void
paint_samples (cairo_t *cr,
               const cairo_rectangle_int_t *area,
               uint8_t *samples,
               const Table *table,
               const cairo_rectangle_int_t *units,
               int32_t size)
{
  if (samples == NULL)
    return;

  cairo_rectangle (cr, area->x, area->y, area->width, area->height);
  fill_with_samples (cr, samples, table, units, size);
  g_free (samples);
}

static void
paint_layer (VivLifePainter *painter,
             const VivLifeScene *scene,
             VivLayer layer,
             cairo_t *cr,
             const cairo_rectangle_int_t *area)
{
  const VivSheet sheet = viv_life_scene_get_sheet (scene, layer);
  const cairo_rectangle_int_t units = viv_sheet_get_units (&sheet, area);

  if (scene->layers[layer] != NULL)
    paint_samples (
        cr, area,
        viv_sampler_sample (painter->samplers[layer], scene->layers[layer], &sheet, &units),
        &painter->tables[layer], &units, sheet.size);
}

/* Takes over @cells, which may be NULL. */
static void
paint_cells (const VivLifePainter *painter,
             cairo_t *cr,
             const cairo_rectangle_int_t *area,
             uint8_t *cells,
             const Table *table,
             const VivSheet *sheet)
{
  const cairo_rectangle_int_t units = viv_sheet_get_units (sheet, area);

  if (cells == NULL)
    return;

  cairo_rectangle (cr, area->x, area->y, area->width, area->height);
  fill_with_samples (cr, cells, table, &units, sheet->size);
  if (painter->icons != NULL)
    {
      cairo_save (cr);
      cairo_rectangle (cr, area->x, area->y, area->width, area->height);
      cairo_clip (cr);
      viv_icons_paint (painter->icons, cells, &units, sheet->size, cr);
      cairo_restore (cr);
    }
  g_free (cells);
}

/* Paints every pixel. Mostly nothing lies under the cells, and one opaque image does it. */
static void
paint_up_to_cells (VivLifePainter *painter,
                   const VivLifeScene *scene,
                   const VivAgeLayer *memory,
                   cairo_t *cr,
                   const cairo_rectangle_int_t *area)
{
  const VivColouring colouring = memory ? memory->colouring : VIV_COLOURING_PLAIN;
  const cairo_rectangle_int_t units = viv_sheet_get_units (&scene->sheet, area);
  const int32_t size = scene->sheet.size;
  uint8_t *cells = viv_bold_sample (painter->samplers[VIV_LAYER_CELLS],
                                    scene->layers[VIV_LAYER_CELLS], &scene->sheet, &units);

  if (cells != NULL && colouring == VIV_COLOURING_PLAIN && scene->layers[VIV_LAYER_TRAIL] == NULL)
    {
      paint_cells (painter, cr, area, cells, &painter->opaque_table, &scene->sheet);
      return;
    }

  cairo_rectangle (cr, area->x, area->y, area->width, area->height);
  viv_colour_set_source (painter->key.palette.dead, 1, cr);
  cairo_fill (cr);
  paint_layer (painter, scene, VIV_LAYER_TRAIL, cr, area);
  paint_layer (painter, scene, VIV_LAYER_REMAINS, cr, area);

  if (colouring == VIV_COLOURING_TRAILS)
    paint_samples (cr, area, viv_age_layer_sample (memory, &units), &painter->trail_table, &units,
                   size);
  paint_cells (painter, cr, area, cells, &painter->tables[VIV_LAYER_CELLS], &scene->sheet);
  if (colouring == VIV_COLOURING_AGE)
    paint_samples (cr, area, viv_age_layer_sample (memory, &units), &painter->age_table, &units,
                   size);
}

static void
paint_selection_outline (VivLifePainter *painter,
                         const VivLifeScene *scene,
                         cairo_t *cr,
                         const cairo_rectangle_int_t *area)
{
  const cairo_rectangle_int_t inner = viv_sheet_get_units (&scene->sheet, area);
  const cairo_rectangle_int_t units = { inner.x - 1, inner.y - 1, inner.width + 2,
                                        inner.height + 2 };
  g_autofree uint8_t *mask =
      viv_sampler_sample (painter->samplers[VIV_LAYER_SELECTION],
                          scene->layers[VIV_LAYER_SELECTION], &scene->sheet, &units);
  const int32_t size = scene->sheet.size;
  const int32_t width = viv_get_outline_width (scene);

  for (int32_t y = 1; mask != NULL && y <= inner.height; y++)
    for (int32_t x = 1; x <= inner.width; x++)
      {
        const uint8_t *unit = mask + (ptrdiff_t) y * units.width + x;
        const int32_t left = (units.x + x) * size;
        const int32_t top = (units.y + y) * size;

        if (*unit == 0)
          continue;
        if (unit[-1] == 0)
          viv_path_add_clipped (cr, area, left, top, width, size);
        if (unit[1] == 0)
          viv_path_add_clipped (cr, area, left + size - width, top, width, size);
        if (unit[-units.width] == 0)
          viv_path_add_clipped (cr, area, left, top, size, width);
        if (unit[units.width] == 0)
          viv_path_add_clipped (cr, area, left, top + size - width, size, width);
      }

  viv_colour_set_source (scene->palette.accent, 1, cr);
  cairo_fill (cr);
}

/* Without @lines, leaves out the borders, the surroundings and the outline. */
static void
paint_squares (VivLifePainter *painter,
               const VivLifeScene *scene,
               const VivAgeLayer *memory,
               gboolean lines,
               cairo_t *cr,
               const cairo_rectangle_int_t *area)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  paint_up_to_cells (painter, scene, memory, cr, area);
  for (VivLayer layer = VIV_LAYER_ERASED; layer < VIV_LAYER_SELECTION; layer++)
    paint_layer (painter, scene, layer, cr, area);
  if (lines)
    {
      viv_paint_borders (scene, painter->key.palette.border, cr, area);
      viv_paint_surroundings (scene, cr, area);
    }

  paint_layer (painter, scene, VIV_LAYER_SELECTION, cr, area);
  if (lines && scene->layers[VIV_LAYER_SELECTION] != NULL)
    paint_selection_outline (painter, scene, cr, area);
}

/* For an image with one pixel for each of @units, in their coordinates. */
static cairo_t *
begin_unit_image (const cairo_rectangle_int_t *units)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, units->width, units->height);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  cairo_translate (cr, -units->x, -units->y);
  return cr;
}

static void
paint_hexagons (VivLifePainter *painter,
                const VivLifeScene *scene,
                const VivAgeLayer *memory,
                cairo_t *cr,
                const cairo_rectangle_int_t *area)
{
  const cairo_rectangle_int_t units = viv_hexagon_painter_get_units (&scene->sheet, area);
  LifePattern *selection = scene->layers[VIV_LAYER_SELECTION];
  g_autofree uint8_t *selected = selection
                                     ? viv_sampler_sample (painter->samplers[VIV_LAYER_SELECTION],
                                                           selection, &scene->sheet, &units)
                                     : NULL;
  cairo_t *small = begin_unit_image (&units);
  VivLifeScene flat = *scene;

  flat.sheet = (VivSheet){ scene->sheet.anchor, 1, scene->sheet.shrink };
  flat.thickness = 1;
  paint_squares (painter, &flat, memory, scene->sheet.size < VIV_MIN_HEXAGON_SIZE, small, &units);
  viv_hexagon_painter_paint (painter->hexagons, scene,
                             &(VivHexagonSource){ units, cairo_get_target (small), selected },
                             premultiply (painter->key.palette.border, 1), cr, area);
  cairo_destroy (small);
}

void
viv_life_painter_paint (VivLifePainter *painter,
                        const VivLifeScene *scene,
                        const VivAgeLayer *memory,
                        cairo_t *cr,
                        const cairo_rectangle_int_t *area)
{
  const VivSheet *sheet = &scene->sheet;
  const gboolean plain = sheet->shrink > 0 || sheet->hexagonal;
  const TableKey key = { viv_palette_for_rule (&scene->palette, scene->rule), sheet->shrink > 0,
                         viv_bold_applies (sheet),
                         plain ? 0 : sheet->size - viv_get_border_width (scene) };

  if (scene->rule != painter->rule || memcmp (&key, &painter->key, sizeof key) != 0)
    build_tables (painter, &key, scene->rule);

  if (sheet->hexagonal)
    paint_hexagons (painter, scene, memory, cr, area);
  else
    paint_squares (painter, scene, memory, TRUE, cr, area);
}

static void
paint_hexagon_thumbnail (const VivViewport *viewport,
                         const uint8_t *samples,
                         const Table *table,
                         const cairo_rectangle_int_t *units,
                         cairo_t *cr)
{
  g_autoptr (VivHexagonPainter) hexagons = viv_hexagon_painter_new ();
  cairo_t *small = begin_unit_image (units);

  cairo_rectangle (small, units->x, units->y, units->width, units->height);
  fill_with_samples (small, samples, table, units, 1);
  viv_hexagon_painter_paint (hexagons, &(VivLifeScene){ viewport->sheet, .border_width = 1 },
                             &(VivHexagonSource){ *units, cairo_get_target (small) }, 0, cr,
                             &viewport->view);
  cairo_destroy (small);
}

static void
paint_square_thumbnail (const VivViewport *viewport,
                        const uint8_t *samples,
                        const Table *table,
                        const cairo_rectangle_int_t *units,
                        cairo_t *cr)
{
  const int32_t size = viewport->sheet.size;
  const int32_t gap = size >= 4 ? 1 : 0;

  for (int32_t i = 0; i < units->width * units->height; i++)
    if (samples[i] != 0)
      viv_path_add_clipped (cr, &viewport->view, (units->x + i % units->width) * size,
                            (units->y + i / units->width) * size, size - gap, size - gap);
  fill_with_samples (cr, samples, table, units, size);
}

void
viv_paint_thumbnail (LifePattern *pattern,
                     const LifeRect *frame,
                     const LifeRule *rule,
                     const VivPalette *palette,
                     cairo_t *cr,
                     int32_t side)
{
  VivViewport viewport = { .sheet.hexagonal =
                               life_rule_get_lattice (rule) == LIFE_LATTICE_HEXAGONAL,
                           .view = { 0, 0, side, side } };
  const VivSheet *sheet = &viewport.sheet;
  const VivColour ground = viv_palette_get_state (palette, rule, 0);
  g_autoptr (VivSampler) sampler = viv_sampler_new ();
  Table table = { 0 };
  LifeRect bounds;

  if (!life_pattern_get_bounds (pattern, &bounds))
    return;

  viv_viewport_fit (&viewport, frame != NULL ? frame : &bounds, MAX_THUMBNAIL_CELL_SIZE);
  for (uint32_t i = 1; i < N_SAMPLE_VALUES; i++)
    table.pixels[i] = sheet->shrink > 0 ? premultiply (viv_palette_get_state (palette, rule, 1),
                                                       get_shade (i, viv_bold_applies (sheet)))
                                        : premultiply (viv_palette_get_state (palette, rule, i), 1);

  const cairo_rectangle_int_t units = viv_hexagon_painter_get_units (sheet, &viewport.view);
  g_autofree uint8_t *samples = viv_bold_sample (sampler, pattern, sheet, &units);

  cairo_save (cr);

  /* Colours that were chosen for another ground may not show on the theme's. */
  if (ground != palette->dead)
    {
      cairo_rectangle (cr, 0, 0, side, side);
      viv_colour_set_source (ground, 1, cr);
      cairo_fill (cr);
    }

  cairo_translate (cr, -viewport.view.x, -viewport.view.y);
  if (sheet->hexagonal)
    paint_hexagon_thumbnail (&viewport, samples, &table, &units, cr);
  else
    paint_square_thumbnail (&viewport, samples, &table, &units, cr);
  cairo_restore (cr);
}
