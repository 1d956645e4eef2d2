#include <glib/gi18n.h>

#include "cli-common.h"
#include "life-file.h"
#include "life-stepper.h"
#include "viv-export.h"

typedef struct
{
  const char *input;
  char *output;
  uint64_t generations;
  VivExportFormat format;
  VivExportOptions options;
} Request;

static void
request_clear (Request *request)
{
  g_free (request->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

/* Reads one axis of an area. Returns FALSE unless all of it is in range. */
static gboolean
parse_span (const char *start_text, const char *length_text, int64_t *first, int64_t *last)
{
  gint64 start;
  guint64 length;

  if (!g_ascii_string_to_signed (start_text, 10, -LIFE_LIMIT, LIFE_LIMIT - 1, &start, NULL) ||
      !g_ascii_string_to_unsigned (length_text, 10, 1, (guint64) LIFE_LIMIT - start, &length, NULL))
    return FALSE;

  *first = start;
  *last = start + (int64_t) (length - 1);
  return TRUE;
}

static gboolean
parse_area (const char *text, VivExportOptions *options)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) parts = g_strsplit_set (text, ", ", -1);
  LifeRect *area = &options->area;

  options->has_area = g_strv_length (parts) == 4 &&
                      parse_span (parts[0], parts[2], &area->left, &area->right) &&
                      parse_span (parts[1], parts[3], &area->top, &area->bottom);
  if (!options->has_area)
    cli_wrong_call (_ ("--area takes X,Y,WIDTH,HEIGHT, such as -10,-10,40,30, and not “%s”"), text);
  return options->has_area;
}

static gboolean
parse_format (Request *request)
{
  g_autoptr (GError) error = NULL;

  if (request->output == NULL)
    cli_wrong_call (_ ("Name the picture with --output FILE.png, FILE.svg or FILE.gif"));
  else if (!viv_export_format_for_name (request->output, &request->format, &error))
    cli_wrong_call ("--output %s: %s", request->output, error->message);
  else if (request->options.n_frames != 0 && request->format != VIV_EXPORT_GIF)
    cli_wrong_call (_ ("Only a GIF has frames; to draw a later generation, use --generations"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
parse_request (int argc, char **argv, Request *request)
{
  g_autofree char *generations = NULL;
  g_autofree char *cell_size_text = NULL;
  g_autofree char *frames_text = NULL;
  g_autofree char *area = NULL;
  gboolean dark = FALSE;
  uint64_t cell_size = 0;
  uint64_t n_frames = 0;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output,
      N_ ("Save the picture as .png, .svg or .gif"), N_ ("FILE") },
    { "generations", 'g', 0, G_OPTION_ARG_STRING, &generations,
      N_ ("How far to advance first (default: 0)"), "N" },
    { "cell-size", 0, 0, G_OPTION_ARG_STRING, &cell_size_text,
      N_ ("The side of a cell in pixels (default: to suit the pattern)"), "N" },
    { "area", 0, 0, G_OPTION_ARG_STRING, &area, N_ ("The cells to show (default: all)"),
      "X,Y,W,H" },
    { "frames", 0, 0, G_OPTION_ARG_STRING, &frames_text,
      N_ ("How many generations a GIF shows (default: one period, or 100)"), "N" },
    { "grid", 0, 0, G_OPTION_ARG_NONE, &request->options.grid, N_ ("Draw lines between the cells"),
      NULL },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_ ("Use the dark colours"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse_options (&argc, &argv, _ ("Draw a pattern as a picture or an animation"), entries,
                          &request->input) ||
      !cli_parse_number ("--generations", generations, 0, LIFE_LIMIT, &request->generations) ||
      !cli_parse_number ("--cell-size", cell_size_text, 1, VIV_EXPORT_MAX_CELL_SIZE, &cell_size) ||
      !cli_parse_number ("--frames", frames_text, 1, VIV_EXPORT_MAX_FRAMES, &n_frames))
    return FALSE;

  request->options.palette = viv_palette_get_default (dark, FALSE);
  request->options.cell_size = (uint32_t) cell_size;
  request->options.n_frames = (uint32_t) n_frames;
  return parse_area (area, &request->options) && parse_format (request);
}

static GBytes *
draw (LifeBoard *board, const Request *request, GError **error)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  CliProgress progress;
  gboolean advanced = life_stepper_advance (stepper, board, request->generations,
                                            cli_progress_begin (&progress, _ ("Running")), error);

  cli_progress_end (&progress);
  if (!advanced)
    return NULL;

  GBytes *picture = viv_export_to_bytes (board, request->format, &request->options,
                                         cli_progress_begin (&progress, _ ("Drawing")), error);

  cli_progress_end (&progress);
  return picture;
}

CliStatus
cli_render (int argc, char **argv)
{
  g_auto (Request) request = { 0 };
  g_autoptr (GError) error = NULL;

  if (!parse_request (argc, argv, &request))
    return CLI_STATUS_WRONG_CALL;

  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file = cli_load (store, request.input, NULL);

  if (pattern_file == NULL)
    return CLI_STATUS_BAD_INPUT;

  g_autoptr (GBytes) picture = draw (&pattern_file->board, &request, &error);
  g_autoptr (GFile) file = cli_file_new (request.output);

  if (picture == NULL)
    return cli_fail (error);
  if (!life_file_replace (file, picture, NULL, &error))
    return cli_fail_on_file (request.output, error);
  return CLI_STATUS_OK;
}
