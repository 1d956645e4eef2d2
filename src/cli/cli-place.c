#include <glib/gi18n.h>
#include <inttypes.h>

#include "cli-common.h"
#include "life-placement.h"

static void
append_run (GString *text, int64_t length, char symbol)
{
  if (length > 1)
    g_string_append_printf (text, "%" PRId64, length);
  if (length > 0)
    g_string_append_c (text, symbol);
}

/* As one word, where a file's RLE has a header and wrapped lines. */
static char *
format_shape (const GArray *cells)
{
  GString *text = g_string_new (NULL);
  LifePoint pen = { 0, 0 };

  for (guint i = 0, length; i < cells->len; i += length)
    {
      const LifePoint start = life_cells_at (cells, i)->point;

      for (length = 1; i + length < cells->len; length++)
        if (life_point_compare (life_cells_at (cells, i + length),
                                &(LifePoint){ start.x + length, start.y }) != 0)
          break;
      append_run (text, start.y - pen.y, '$');
      append_run (text, start.x - (start.y == pen.y ? pen.x : 0), 'b');
      append_run (text, length, 'o');
      pen = (LifePoint){ start.x + length, start.y };
    }
  return g_string_free (g_string_append_c (text, '!'), FALSE);
}

static void
print_placement (const LifePlacement *placement, gpointer progress)
{
  g_autofree char *shape = format_shape (placement->cells);
  g_autofree char *population = life_count_to_string (placement->population);

  cli_progress_end (progress);
  g_print ("%" PRId64 " %" PRId64 " %s %s\n", placement->corner.x, placement->corner.y, shape,
           population);
}

CliStatus
cli_place (int argc, char **argv)
{
  g_autofree char *object_path = NULL;
  g_autofree char *generations_text = NULL;
  const GOptionEntry entries[] = {
    { "object", 0, 0, G_OPTION_ARG_FILENAME, &object_path, N_ ("The still life to place"),
      N_ ("FILE") },
    { "generations", 0, 0, G_OPTION_ARG_STRING, &generations_text,
      N_ ("When it has to be whole again"), "N" },
    { NULL },
  };
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GError) error = NULL;
  uint64_t generations = 0;
  CliProgress progress;
  const char *path;

  if (!cli_parse_options (
          &argc, &argv, _ ("List the places where a still life changes what happens and survives"),
          entries, &path) ||
      !cli_parse_number ("--generations", generations_text, 0, LIFE_MAX_PLACEMENT_GENERATIONS,
                         &generations))
    return CLI_STATUS_WRONG_CALL;
  if (object_path == NULL || generations_text == NULL)
    return cli_wrong_call (_ ("both --object and --generations are needed"));

  g_autoptr (LifePatternFile) pattern_file = cli_load (store, path, NULL);
  g_autoptr (LifePatternFile) object =
      pattern_file != NULL ? cli_load (store, object_path, NULL) : NULL;

  if (object == NULL)
    return CLI_STATUS_BAD_INPUT;

  life_placement_map (&(LifePlacementQuery){ pattern_file->board, object->board.pattern,
                                             object->board.rule, (uint32_t) generations },
                      print_placement, &progress, cli_progress_begin (&progress, _ ("Placing")),
                      &error);
  cli_progress_end (&progress);
  return error != NULL ? cli_fail (error) : CLI_STATUS_OK;
}
