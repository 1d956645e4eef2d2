/* Each picture is decoded by something other than its writer, and compared with the board. */

#include "config.h"

#include <gio/gio.h>
#include <string.h>

#if HAVE_GIF
#include <gif_lib.h>
#endif

#include "life-pattern-file.h"
#include "life-shape.h"
#include "life-stepper.h"
#include "viv-export.h"
#include "viv-frames.h"
#include "viv-preview.h"

#define GLIDER "bo$2bo$3o!"
#define GOSPER_GUN                                                                                 \
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"  \
  "12b2o!"
#define PALETTE                                                                                    \
  {                                                                                                \
    0x102030, 0xf0e0d0, 0x00ff00, 0x808080                                                         \
  }

typedef struct
{
  int64_t width;
  int64_t height;
  VivColour pixels[];
} Picture;

static Picture *
picture_new (int64_t width, int64_t height)
{
  Picture *picture = g_malloc0 (sizeof (Picture) + width * height * sizeof (VivColour));

  picture->width = width;
  picture->height = height;
  return picture;
}

static void
load (LifeBoard *board, const char *rule, const char *cells)
{
  g_autofree char *text =
      g_strdup_printf ("#CXRLE Pos=0,0\nx = 0, y = 0, rule = %s\n%s", rule, cells);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_parse (store, bytes, NULL, &error);

  g_assert_no_error (error);
  life_board_set (board, &pattern_file->board);
}

static void
load_soup (LifeBoard *board, const char *rule, LifeRect rect, uint64_t generations)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);

  load (board, rule, "o!");
  life_board_take_pattern (board, life_shape_soup (life_pattern_get_store (board->pattern), &rect,
                                                   0.4, LIFE_SYMMETRY_NONE, 1));
  g_assert_true (life_stepper_advance (stepper, board, generations, NULL, NULL));
}

static GBytes *
encode (const LifeBoard *board, VivExportFormat format, const VivExportOptions *options)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = viv_export_to_bytes (board, format, options, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static Picture *
take_surface (cairo_surface_t *surface)
{
  g_assert_cmpint (cairo_surface_status (surface), ==, CAIRO_STATUS_SUCCESS);

  Picture *picture = picture_new (cairo_image_surface_get_width (surface),
                                  cairo_image_surface_get_height (surface));
  const uint32_t *pixels = (gpointer) cairo_image_surface_get_data (surface);

  for (int64_t i = 0; i < picture->width * picture->height; i++)
    {
      g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
      picture->pixels[i] = pixels[i] & 0xffffff;
    }
  cairo_surface_destroy (surface);
  return picture;
}

static cairo_status_t
read_png (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

static Picture *
decode_png (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return take_surface (cairo_image_surface_create_from_png_stream (read_png, stream));
}

static Picture *
decode_svg (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = NULL;
  g_autoptr (GSubprocess) viewer = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "rsvg-convert", NULL);

  g_assert_no_error (error);
  g_subprocess_communicate (viewer, bytes, NULL, &png, NULL, &error);
  g_assert_no_error (error);
  return decode_png (png);
}

/* The colour of a pixel, counted from the corner of cell (0, 0). */
static VivColour
expect_colour (const LifeBoard *board, const VivExportOptions *options, __int128 x, __int128 y)
{
  LifeRect world = life_topology_get_rect (life_rule_get_topology (board->rule));
  int64_t size = options->cell_size;
  int64_t within_x = (int64_t) (x % size + size) % size;
  int64_t within_y = (int64_t) (y % size + size) % size;
  LifePoint cell = { (int64_t) ((x - within_x) / size), (int64_t) ((y - within_y) / size) };
  gboolean on_line = options->grid && (within_x == 0 || within_y == 0);

  if (on_line && cell.x >= world.left && cell.x - (within_x == 0) <= world.right &&
      cell.y >= world.top && cell.y - (within_y == 0) <= world.bottom)
    return options->palette.border;
  if (!life_rect_contains (&world, cell))
    return options->palette.background;
  return viv_palette_get_state (&options->palette, board->rule,
                                life_pattern_get_cell (board->pattern, cell));
}

static void
assert_shows (const Picture *picture,
              const LifeBoard *board,
              const VivExportOptions *options,
              const LifeRect *area,
              LifePoint pan)
{
  __int128 size = options->cell_size;

  g_assert_cmpint (picture->width, ==, life_rect_width (area) * size + options->grid);
  g_assert_cmpint (picture->height, ==, life_rect_height (area) * size + options->grid);
  for (int64_t y = 0; y < picture->height; y++)
    for (int64_t x = 0; x < picture->width; x++)
      g_assert_cmphex (picture->pixels[y * picture->width + x], ==,
                       expect_colour (board, options, area->left * size + pan.x + x,
                                      area->top * size + pan.y + y));
}

#if HAVE_GIF

static int
read_gif (GifFileType *file, GifByteType *data, int length)
{
  return (int) g_input_stream_read (file->UserData, data, length, NULL, NULL);
}

/* Every frame as a viewer shows it. */
static GPtrArray *
decode_gif (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  GPtrArray *frames = g_ptr_array_new_with_free_func (g_free);
  GifFileType *file = DGifOpen (stream, read_gif, NULL);

  g_assert_cmpint (DGifSlurp (file), ==, GIF_OK);
  g_assert_cmpmem (file->SavedImages->ExtensionBlocks[0].Bytes, 11, "NETSCAPE2.0", 11);
  g_assert_cmpmem (file->SavedImages->ExtensionBlocks[1].Bytes, 3, "\1\0\0", 3);

  g_autofree Picture *screen = picture_new (file->SWidth, file->SHeight);

  for (int i = 0; i < file->ImageCount; i++)
    {
      const GifImageDesc *part = &file->SavedImages[i].ImageDesc;
      GraphicsControlBlock control;

      g_assert_cmpint (DGifSavedExtensionToGCB (file, i, &control), ==, GIF_OK);
      g_assert_cmpint (control.DisposalMode, ==, DISPOSE_DO_NOT);
      g_assert_cmpint (control.DelayTime, >=, 2);
      for (int j = 0; j < part->Width * part->Height; j++)
        {
          GifColorType colour = file->SColorMap->Colors[file->SavedImages[i].RasterBits[j]];

          screen->pixels[(part->Top + j / part->Width) * screen->width + part->Left +
                         j % part->Width] = colour.Red << 16 | colour.Green << 8 | colour.Blue;
        }
      g_ptr_array_add (frames,
                       g_memdup2 (screen, sizeof (Picture) +
                                              sizeof (VivColour) * screen->width * screen->height));
    }
  DGifCloseFile (file, NULL);
  return frames;
}

/* The camera moves by @travel cells in all, in equal steps. */
static void
assert_plays (GBytes *gif,
              LifeBoard *board,
              const VivExportOptions *options,
              LifeRect area,
              int64_t n_frames,
              LifePoint travel)
{
  g_autoptr (GPtrArray) frames = decode_gif (gif);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_INCREMENTAL, 1);

  g_assert_cmpint (frames->len, ==, n_frames);
  for (int64_t i = 0; i < n_frames; i++)
    {
      int64_t steps = i * options->cell_size;

      assert_shows (frames->pdata[i], board, options, &area,
                    (LifePoint){ travel.x * steps / n_frames, travel.y * steps / n_frames });
      g_assert_true (life_stepper_advance (stepper, board, 1, NULL, NULL));
    }

  /* In a loop, the frame that would come next is the first. */
  if (options->n_frames == 0 && n_frames != VIV_EXPORT_DEFAULT_FRAMES)
    assert_shows (frames->pdata[0], board, options, &area,
                  (LifePoint){ travel.x * options->cell_size, travel.y * options->cell_size });
}

static void
test_gif (void)
{
  static const struct
  {
    const char *rule;
    const char *cells;
    uint32_t asked;
    LifeRect area;
    int64_t n_frames;
    LifePoint travel;
  } cases[] = {
    { "B3/S23", "2o$2o!", 0, { -1, -1, 2, 2 }, 1 },
    { "B3/S23", "3o!", 0, { -1, -2, 3, 2 }, 2 },
    { "B3/S23", "2bo4bo$2ob4ob2o$2bo4bo!", 0, { -4, -4, 13, 6 }, 15 },
    { "B3/S23", GLIDER, 0, { -2, -1, 4, 4 }, 4, { 1, 1 } },
    { "B3/S23", "3o$o$bo!", 0, { -2, -2, 4, 3 }, 4, { -1, -1 } },
    { "B2/S/C3", "2A$2B!", 0, { -1, -1, 2, 2 }, 1, { 0, -1 } },
    { "B3/S23", GLIDER, 9, { -1, -1, 5, 5 }, 9 },
    { "B3/S23", "2o!", 0, { -1, -1, 2, 1 }, VIV_EXPORT_DEFAULT_FRAMES },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      VivExportOptions options = { PALETTE, .cell_size = 8, .grid = i % 2,
                                   .n_frames = cases[i].asked };
      g_auto (LifeBoard) board = { 0 };

      load (&board, cases[i].rule, cases[i].cells);

      g_autoptr (GBytes) gif = encode (&board, VIV_EXPORT_GIF, &options);

      assert_plays (gif, &board, &options, cases[i].area, cases[i].n_frames, cases[i].travel);
    }
}

/* Once the stream has left the picture, any later period shows the same frames. */
static void
test_gif_of_gun (void)
{
  VivExportOptions options = { PALETTE, .cell_size = 2 };
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_INCREMENTAL, 1);
  g_auto (LifeBoard) board = { 0 };

  load (&board, "B3/S23", GOSPER_GUN);

  g_autoptr (GBytes) gif = encode (&board, VIV_EXPORT_GIF, &options);

  g_assert_true (life_stepper_advance (stepper, &board, 300, NULL, NULL));
  assert_plays (gif, &board, &options, (LifeRect){ -9, -9, 44, 17 }, 30, (LifePoint){ 0 });
}

/* Their ash repeats in a fixed window too. */
static void
test_what_is_no_gun (void)
{
  static const char *const patterns[] = { "b2o$2o$bo!",
                                          "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!" };

  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      g_auto (LifeBoard) board = { 0 };
      g_auto (VivFrames) frames = { 0 };

      load (&board, "B3/S23", patterns[i]);
      g_assert_true (
          viv_frames_record (&frames, &board, &(VivExportOptions){ PALETTE }, NULL, NULL));
      g_assert_cmpuint (frames.frames->len, ==, VIV_EXPORT_DEFAULT_FRAMES);
      g_assert_false (frames.loops);
    }
}

static void
test_gif_speed (void)
{
  static const uint32_t cases[][2] = { { 0, 20 }, { 1, 100 }, { 15, 7 }, { 50, 2 } };
  g_auto (LifeBoard) board = { 0 };

  load (&board, "B3/S23", GLIDER);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) gif = encode (&board, VIV_EXPORT_GIF,
                                       &(VivExportOptions){ PALETTE, .frame_rate = cases[i][0] });
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (gif);
      GifFileType *file = DGifOpen (stream, read_gif, NULL);
      GraphicsControlBlock control;

      g_assert_cmpint (DGifSlurp (file), ==, GIF_OK);
      g_assert_cmpint (DGifSavedExtensionToGCB (file, 3, &control), ==, GIF_OK);
      g_assert_cmpint (control.DelayTime, ==, cases[i][1]);
      DGifCloseFile (file, NULL);
    }
}

static void
test_gif_of_area (void)
{
  VivExportOptions options = { PALETTE, TRUE, { 0, 0, 2, 0 }, .cell_size = 3 };
  g_auto (LifeBoard) board = { 0 };

  load (&board, "B3/S23", "6o$6o!");

  g_autoptr (GBytes) gif = encode (&board, VIV_EXPORT_GIF, &options);

  load (&board, "B3/S23", "3o!");
  assert_plays (gif, &board, &options, (LifeRect){ 0, -1, 2, 1 }, 2, (LifePoint){ 0 });
}

static void
test_gif_of_many_states (void)
{
  VivExportOptions options = { PALETTE, TRUE, { -15, -15, 14, 14 }, 2, .n_frames = 40 };
  g_auto (LifeBoard) board = { 0 };

  load_soup (&board, "B34/S234/C200", options.area, 0);

  g_autoptr (GBytes) gif = encode (&board, VIV_EXPORT_GIF, &options);

  assert_plays (gif, &board, &options, options.area, options.n_frames, (LifePoint){ 0 });
}

/* Wherever a glider is on a torus, its loop is that of a glider on the plane. */
static void
test_gif_on_torus (void)
{
  VivExportOptions options = { PALETTE, .cell_size = 4 };
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);
  g_auto (LifeBoard) board = { 0 };

  load (&board, "B3/S23", GLIDER);

  g_autoptr (GBytes) expected = encode (&board, VIV_EXPORT_GIF, &options);

  load (&board, "B3/S23:T20,20", GLIDER);
  for (uint32_t i = 0; i < 12; i++)
    {
      g_autoptr (GBytes) gif = encode (&board, VIV_EXPORT_GIF, &options);

      g_assert_true (g_bytes_equal (gif, expected));
      g_assert_true (life_stepper_advance (stepper, &board, 4, NULL, NULL));
    }
}

#endif

static void
check_stills (const LifeBoard *board, const VivExportOptions *options, LifeRect area)
{
  g_autoptr (GBytes) png = encode (board, VIV_EXPORT_PNG, options);
  g_autoptr (GBytes) svg = encode (board, VIV_EXPORT_SVG, options);
  Picture *pictures[] = { decode_png (png), decode_svg (svg),
                          take_surface (viv_export_to_surface (board, options, NULL, NULL)) };

  for (size_t i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      assert_shows (pictures[i], board, options, &area, (LifePoint){ 0 });
      g_free (pictures[i]);
    }
}

static void
test_stills (void)
{
  static const struct
  {
    const char *rule;
    LifeRect soup;
    uint64_t generations;
  } cases[] = {
    { "B3/S23", { -45, -37, 30, 33 }, 0 },
    { "B2/S345/C9", { 1000000000000, -10, 1000000000040, 25 }, 12 },
    { "B3/S23:T40,30", { -20, -15, 19, 14 }, 3 },
    { "B3/S23", { LIFE_LIMIT - 20, -LIFE_LIMIT + 1, LIFE_LIMIT - 2, -LIFE_LIMIT + 20 }, 0 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) board = { 0 };
      LifeRect at;

      load_soup (&board, cases[i].rule, cases[i].soup, cases[i].generations);
      g_assert_true (life_pattern_get_bounds (board.pattern, &at));

      LifeRect whole = { at.left - 1, at.top - 1, at.right + 1, at.bottom + 1 };
      LifeRect part = { at.left + 3, at.top + 5, at.right - 7, at.bottom - 2 };

      check_stills (&board, &(VivExportOptions){ PALETTE, .cell_size = 1 }, whole);
      check_stills (&board, &(VivExportOptions){ PALETTE, .cell_size = 5, .grid = TRUE }, whole);
      check_stills (&board, &(VivExportOptions){ PALETTE, TRUE, part, 3 }, part);
    }
}

static void
test_automatic_size (void)
{
  static const struct
  {
    const char *cells;
    int64_t width;
  } cases[] = { { "!", 3 * 24 + 1 }, { GLIDER, 5 * 24 + 1 }, { "298o!", 900 }, { "4998o!", 5000 } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) board = { 0 };

      load (&board, "B3/S23", cases[i].cells);

      g_autofree Picture *picture = take_surface (
          viv_export_to_surface (&board, &(VivExportOptions){ PALETTE, .grid = TRUE }, NULL, NULL));

      g_assert_cmpint (picture->width, ==, cases[i].width);
    }
}

static void
assert_too_large (const LifeBoard *board,
                  VivExportFormat format,
                  const VivExportOptions *options,
                  const char *size)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (viv_export_to_bytes (board, format, options, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, size));
}

/* A row of 1,400 pixels is halved, and its cells of two pixels become single ones. */
static void
test_preview (void)
{
  VivExportOptions options = { PALETTE, TRUE, { 0, 0, 699, 0 }, .cell_size = 2 };
  g_auto (LifeBoard) board = { 0 };

  load (&board, "B3/S23", "o698bo!");

  g_autoptr (VivPreview) preview = viv_preview_new (&board, VIV_EXPORT_PNG, &options, NULL, NULL);
  const uint8_t *pixels = g_bytes_get_data (preview->images->pdata[0], NULL);

  g_assert_cmpuint (preview->width, ==, 1400);
  g_assert_cmpuint (preview->image_width, ==, 700);
  g_assert_cmpuint (preview->image_height, ==, 1);
  for (size_t x = 0; x < 700; x++)
    g_assert_cmphex (pixels[3 * x] << 16 | pixels[3 * x + 1] << 8 | pixels[3 * x + 2], ==,
                     x % 699 == 0 ? options.palette.live : options.palette.dead);
}

static void
test_too_large (void)
{
  g_auto (LifeBoard) board = { 0 };

  load (&board, "B3/S23", "o999999999998bo!");
  for (VivExportFormat format = 0; format <= (HAVE_GIF ? VIV_EXPORT_GIF : VIV_EXPORT_SVG); format++)
    {
      assert_too_large (&board, format, &(VivExportOptions){ 0 }, "1000000000002 × 3");
      assert_too_large (&board, format, &(VivExportOptions){ PALETTE, TRUE, LIFE_RECT_ALL, 4 },
                        "36893488147419103232 × 36893488147419103232");
    }

  load (&board, "B3/S23", "o9997$9997bo!");
  assert_too_large (&board, VIV_EXPORT_PNG, &(VivExportOptions){ 0 }, "10000 × 10000");
  g_bytes_unref (encode (&board, VIV_EXPORT_SVG, &(VivExportOptions){ 0 }));

  load_soup (&board, "B3/S23", (LifeRect){ 0, 0, 1997, 1997 }, 0);
  assert_too_large (&board, VIV_EXPORT_SVG, &(VivExportOptions){ 0 }, "2000 × 2000");
  if (HAVE_GIF)
    assert_too_large (&board, VIV_EXPORT_GIF, &(VivExportOptions){ .n_frames = 999 },
                      "999 frames of 2000 × 2000");
}

static gboolean
count_down (double fraction, gpointer data)
{
  int32_t *remaining = data;

  g_assert_true (fraction >= 0 && fraction <= 1);
  return (*remaining)-- > 0;
}

/* Cancels at the first report, then at later ones, until the job gets to its end. */
static void
test_cancel (void)
{
  g_auto (LifeBoard) board = { 0 };

  load (&board, "B3/S23", GLIDER);
  for (VivExportFormat format = 0; format <= (HAVE_GIF ? VIV_EXPORT_GIF : VIV_EXPORT_SVG); format++)
    for (int32_t allowed = 0;; allowed++)
      {
        int32_t remaining = allowed;
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) bytes =
            viv_export_to_bytes (&board, format, &(VivExportOptions){ PALETTE },
                                 &(LifeMonitor){ count_down, &remaining }, &error);

        if (bytes != NULL && allowed > 0)
          break;
        g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
      }
}

static void
test_format_for_name (void)
{
  g_autoptr (GError) error = NULL;
  VivExportFormat format;

  g_assert_true (viv_export_format_for_name ("a.png/b.svg.GIF", &format, NULL));
  g_assert_cmpint (format, ==, VIV_EXPORT_GIF);
  g_assert_false (viv_export_format_for_name ("png", &format, NULL));
  g_assert_false (viv_export_format_for_name ("glider.jpg", &format, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/stills", test_stills);
  g_test_add_func ("/export/automatic-size", test_automatic_size);
  g_test_add_func ("/export/preview", test_preview);
  g_test_add_func ("/export/too-large", test_too_large);
  g_test_add_func ("/export/cancel", test_cancel);
  g_test_add_func ("/export/format-for-name", test_format_for_name);
#if HAVE_GIF
  g_test_add_func ("/export/gif/frames", test_gif);
  g_test_add_func ("/export/gif/gun", test_gif_of_gun);
  g_test_add_func ("/export/gif/no-gun", test_what_is_no_gun);
  g_test_add_func ("/export/gif/speed", test_gif_speed);
  g_test_add_func ("/export/gif/area", test_gif_of_area);
  g_test_add_func ("/export/gif/many-states", test_gif_of_many_states);
  g_test_add_func ("/export/gif/torus", test_gif_on_torus);
#endif
  return g_test_run ();
}
