/* The formats that spell out every live cell: plaintext, Life 1.05 and Life 1.06. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-writer.h"

/* Golly breaks lines that are much longer. */
#define MOST_PLAINTEXT_SIDE 16384

#define BLOCKS_BETWEEN_POLLS 256

static void
add_repeated (GString *text, char character, uint64_t count)
{
  g_string_set_size (text, text->len + count);
  memset (text->str + text->len - count, character, count);
}

typedef struct
{
  LifeRect bounds;
  LifePoint point;
} Page;

/* Rows are padded, which some programs need. */
static void
move_to (GString *text, Page *page, LifePoint point)
{
  for (; page->point.y < point.y; page->point.y++)
    {
      add_repeated (text, '.', (uint64_t) (page->bounds.right + 1 - page->point.x));
      g_string_append_c (text, '\n');
      page->point.x = page->bounds.left;
    }

  add_repeated (text, '.', (uint64_t) (point.x - page->point.x));
  page->point.x = point.x;
}

static gboolean
add_plaintext_runs (LifeWriter *writer, const LifeRun *runs, size_t n_runs, gpointer data)
{
  Page *page = data;

  for (const LifeRun *run = runs; run < runs + n_runs; run++)
    {
      move_to (writer->text, page, run->start);
      add_repeated (writer->text, 'O', run->length);
      page->point.x += (int64_t) run->length;
    }
  return TRUE;
}

gboolean
life_plaintext_write (LifeWriter *writer)
{
  const LifePatternFile *pattern_file = writer->pattern_file;
  Page page = { 0 };

  if (!life_pattern_get_bounds (pattern_file->board.pattern, &page.bounds))
    page.bounds = (LifeRect){ 0 };

  if (MAX (life_rect_width (&page.bounds), life_rect_height (&page.bounds)) > MOST_PLAINTEXT_SIDE)
    {
      g_set_error (writer->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("The pattern is too large for plaintext, whose limit is %d cells a side; "
                      "save it as RLE"),
                   MOST_PLAINTEXT_SIDE);
      return FALSE;
    }

  life_writer_add_metadata (writer, "!Name:", pattern_file->name);
  life_writer_add_metadata (writer, "!Author:", pattern_file->author);
  life_writer_add_metadata (writer, "!", pattern_file->comments);
  if (writer->text->len == 0)
    g_string_append (writer->text, "!\n");

  page.point = (LifePoint){ page.bounds.left, page.bounds.top };
  if (!life_writer_foreach_run (writer, add_plaintext_runs, &page))
    return FALSE;

  move_to (writer->text, &page, (LifePoint){ page.bounds.left, page.bounds.bottom + 1 });
  return TRUE;
}

typedef struct
{
  LifeWriter *writer;
  LifeCount population;
  LifeCount n_done;
  uint32_t n_blocks;
} Blocks;

static gboolean
add_block (LifePoint corner, const LifeLeaf *leaf, gpointer data)
{
  Blocks *blocks = data;
  GString *text = blocks->writer->text;
  const uint32_t *rows = leaf->planes[0];
  uint32_t columns = 0;
  uint32_t first = LIFE_LEAF_SIDE;
  uint32_t last = 0;

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    if (rows[y] != 0)
      {
        columns |= rows[y];
        first = MIN (first, y);
        last = y;
        blocks->n_done += (uint32_t) __builtin_popcount (rows[y]);
      }

  if (columns == 0)
    return TRUE;

  g_string_append_printf (text, "#P %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
                          corner.x + __builtin_ctz (columns), corner.y + first);
  for (uint32_t y = first; y <= last; y++)
    {
      uint32_t row = rows[y] >> __builtin_ctz (columns);

      do
        g_string_append_c (text, (row & 1) != 0 ? '*' : '.');
      while ((row >>= 1) != 0);
      g_string_append_c (text, '\n');
    }

  return ++blocks->n_blocks % BLOCKS_BETWEEN_POLLS != 0 ||
         life_writer_poll (blocks->writer, (double) blocks->n_done / (double) blocks->population);
}

/* Survivals come first here, as in 23/36. */
static void
add_105_rule (GString *text, const LifeRule *rule)
{
  const char *births = life_rule_get_text (rule) + strlen ("B");
  const char *slash = strchr (births, '/');

  if (strcmp (births, "3/S23") == 0)
    g_string_append (text, "#N\n");
  else
    g_string_append_printf (text, "#R %s/%.*s\n", slash + strlen ("/S"), (int) (slash - births),
                            births);
}

gboolean
life_105_write (LifeWriter *writer)
{
  const LifePatternFile *pattern_file = writer->pattern_file;
  Blocks blocks = { writer, life_pattern_get_population (pattern_file->board.pattern) };

  g_string_append (writer->text, "#Life 1.05\n");
  life_writer_add_metadata (writer, "#D Name:", pattern_file->name);
  life_writer_add_metadata (writer, "#D Author:", pattern_file->author);
  life_writer_add_metadata (writer, "#D", pattern_file->comments);
  add_105_rule (writer->text, pattern_file->board.rule);

  return life_writer_check_size (writer, blocks.population) &&
         life_pattern_foreach_leaf (pattern_file->board.pattern, NULL, add_block, &blocks);
}

static char *
format_coordinate (char *out, int64_t coordinate, char after)
{
  *out = '-';
  out = life_writer_format_number (out + (coordinate < 0), (uint64_t) ABS (coordinate));
  *out = after;
  return out + 1;
}

static gboolean
add_106_runs (LifeWriter *writer, const LifeRun *runs, size_t n_runs, gpointer data)
{
  char line[48];

  for (const LifeRun *run = runs; run < runs + n_runs; run++)
    for (int64_t i = 0; i < (int64_t) run->length; i++)
      {
        const char *end =
            format_coordinate (format_coordinate (line, run->start.x + i, ' '), run->start.y, '\n');

        g_string_append_len (writer->text, line, end - line);
        if (!life_writer_check_size (writer, writer->text->len))
          return FALSE;
      }
  return TRUE;
}

gboolean
life_106_write (LifeWriter *writer)
{
  const LifeCount population = life_pattern_get_population (writer->pattern_file->board.pattern);

  /* Among millions of cells, few have a shorter line than this. */
  const size_t line_length = strlen ("100 100\n");

  g_string_append (writer->text, "#Life 1.06\n");
  return life_writer_check_size (writer, MIN (population, UINT64_MAX) * line_length) &&
         life_writer_foreach_run (writer, add_106_runs, NULL);
}
