/* Life 1.05, which is blocks of rows, each after "#P x y", and Life 1.06, which is a list of cells.
 */

#include <string.h>

#include "life-reader.h"
#include "life-rows.h"
#include "life-writer.h"

#define BLOCKS_BETWEEN_POLLS 256

extern const LifeFormat life_format_life_105;
extern const LifeFormat life_format_life_106;

static gboolean
is_block_start (const LifeLine *line)
{
  return line->start[0] == '#' && line->start[1] == 'P' && !g_ascii_isalpha (line->start[2]);
}

static gboolean
is_105_line (const LifeLine *line)
{
  return is_block_start (line) || life_row_detect (line);
}

static gboolean
read_105_line (LifeReader *reader, const LifeLine *line, gpointer data)
{
  LifePoint *start = data;
  const char *numbers = line->start + strlen ("#P");

  if (!is_block_start (line))
    {
      const LifePoint row = *start;

      start->y = life_reader_advance (start->y, 1);
      return life_row_read (reader, line, row, FALSE);
    }

  if (numbers == line->end)
    return TRUE;

  const char *end = life_text_read_point (numbers, start);

  if (end != line->end)
    return life_reader_fail_character (reader, life_text_skip_spaces (end != NULL ? end : numbers));
  return life_rect_contains (&LIFE_RECT_ALL, *start) || life_reader_fail_range (reader, numbers);
}

/* A damaged cell counts, so that it is reported and not taken for prose. */
static gboolean
is_106_line (const LifeLine *line)
{
  int64_t x = 0;
  uint32_t n_letters = 0;

  if (life_text_read_integer (line->start, &x) == NULL)
    return FALSE;

  for (const char *at = line->start; at < line->end; at++)
    n_letters += g_ascii_isalpha (*at);
  return n_letters <= 1;
}

static gboolean
read_106_line (LifeReader *reader, const LifeLine *line, gpointer data)
{
  LifePoint point;
  const char *end = life_text_read_point (line->start, &point);

  if (end == line->end)
    return life_reader_set_run (reader, line->start, point, 1, 1);

  end = end != NULL ? end : life_text_read_integer (line->start, &point.x);
  return life_reader_fail_character (reader, life_text_skip_spaces (end));
}

static gboolean
is_cell (const LifeLine *line)
{
  LifePoint point;

  return life_text_read_point (line->start, &point) == line->end;
}

static const char *
find_bare (const char *text)
{
  const char *first_cell = NULL;
  uint32_t n_cells = 0;
  LifeLine line;
  LifeLine next;

  while (life_line_next (&text, &line))
    {
      const char *cursor = text;

      if (is_block_start (&line) && life_line_next (&cursor, &next) && life_row_detect (&next))
        return line.margin;

      /* Prose may have a line or two of numbers. */
      n_cells = is_cell (&line) ? n_cells + 1 : life_line_is_blank (&line) ? n_cells : 0;
      if (n_cells == 1 && is_cell (&line))
        first_cell = line.margin;
      if (n_cells == 3)
        return first_cell;
    }
  return NULL;
}

static gboolean
read_either (LifeReader *reader)
{
  const char *cursor = reader->at;
  LifePoint start = { 0, 0 };
  LifeLine line;

  life_line_next (&cursor, &line);
  if (life_line_has_prefix (&line, "#Life"))
    reader->at = cursor;

  /* The cells say which version it is: the first line may be missing, or wrong. */
  while (!is_105_line (&line) && !is_106_line (&line) &&
         life_reader_next_line (reader, &cursor, &line))
    continue;

  if (is_105_line (&line))
    reader->pattern_file->format = &life_format_life_105;
  else if (is_106_line (&line))
    reader->pattern_file->format = &life_format_life_106;

  if (reader->pattern_file->format == &life_format_life_105)
    return life_reader_read_lines (reader, is_105_line, read_105_line, &start);
  return life_reader_read_lines (reader, is_106_line, read_106_line, NULL);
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

static gboolean
write_105 (LifeWriter *writer)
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

static gboolean
write_106 (LifeWriter *writer)
{
  const LifeCount population = life_pattern_get_population (writer->pattern_file->board.pattern);

  /* Among millions of cells, few have a shorter line than this. */
  const size_t line_length = strlen ("100 100\n");

  g_string_append (writer->text, "#Life 1.06\n");
  return life_writer_check_size (writer, MIN (population, UINT64_MAX) * line_length) &&
         life_writer_foreach_run (writer, add_106_runs, NULL);
}

const LifeFormat life_format_life_105 = {
  .name = "Life 1.05",
  .suffixes = { ".lif" },
  .mime_type = "application/x-life",
  .holds = LIFE_HOLDS_POSITION | LIFE_HOLDS_METADATA | LIFE_HOLDS_TOTALISTIC_RULES,
  .signature = "#Life 1.05",
  .normal_rule_label = 'N',
  .read = read_either,
  .write = write_105,
};

const LifeFormat life_format_life_106 = {
  .name = "Life 1.06",
  .suffixes = { ".life" },
  .mime_type = "application/x-life",
  .holds = LIFE_HOLDS_POSITION,
  .signature = "#Life 1.06",
  .find_bare = find_bare,
  .read = read_either,
  .write = write_106,
};
