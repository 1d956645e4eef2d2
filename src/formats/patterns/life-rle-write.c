#include <string.h>

#include "life-alphabet.h"
#include "life-rle.h"
#include "life-writer.h"

#define LINE_LENGTH 70
#define LONGEST_ITEM 22

typedef struct
{
  GString *text;
  gboolean multi_state;
  int64_t left;
  LifePoint point;
  size_t length;
  char line[LINE_LENGTH + LONGEST_ITEM + 1];
} Lines;

/* Adds a count and one or two letters. The line is ended before them if they do not fit. */
static inline void
add_item (Lines *lines, uint64_t count, char prefix, char tag)
{
  char *start = lines->line + lines->length;
  char *end = start;

  /* Branchless for small counts, because whether one is 1 is unpredictable. */
  if (count < 10)
    {
      *end = (char) ('0' + count);
      end += count > 1;
    }
  else
    end = life_writer_format_number (end, count);

  *end = prefix;
  end += prefix != '\0';
  *end++ = tag;

  if (end - lines->line > LINE_LENGTH)
    {
      g_string_append_len (lines->text, lines->line, (gssize) lines->length);
      g_string_append_c (lines->text, '\n');
      memmove (lines->line, start, (size_t) (end - start));
      lines->length = 0;
    }
  lines->length += (size_t) (end - start);
}

static gboolean
add_runs (LifeWriter *writer, const LifeRun *runs, size_t n_runs, gpointer data)
{
  Lines *lines = data;

  for (const LifeRun *run = runs; run < runs + n_runs; run++)
    {
      const uint32_t high = (run->state - 1U) / LIFE_STATES_IN_ALPHABET;
      const uint32_t low = (run->state - 1U) % LIFE_STATES_IN_ALPHABET;
      const char prefix = (char) (high > 0 ? 'o' + high : 0);
      const char tag = (char) (lines->multi_state ? 'A' + low : 'o');

      if (run->start.y > lines->point.y)
        {
          add_item (lines, (uint64_t) (run->start.y - lines->point.y), '\0', '$');
          lines->point = (LifePoint){ lines->left, run->start.y };
        }

      if (run->start.x > lines->point.x)
        add_item (lines, (uint64_t) (run->start.x - lines->point.x), '\0',
                  lines->multi_state ? '.' : 'b');

      /* A run across the whole plane is one cell longer than the largest count. */
      if (run->length > INT64_MAX)
        add_item (lines, 1, prefix, tag);
      add_item (lines, MIN (run->length, INT64_MAX), prefix, tag);
      lines->point.x = (int64_t) ((uint64_t) run->start.x + run->length);
    }
  return TRUE;
}

/* Golly looks for this on the first line. It is left out where a reader would guess the same. */
static void
add_extension (LifeWriter *writer, const LifeRect *bounds)
{
  const LifeBoard *board = &writer->pattern_file->board;

  if (bounds->left == 0 && bounds->top == 0 && board->generation == 0 &&
      life_rule_get_topology (board->rule)->kind == LIFE_GRID_UNBOUNDED)
    return;

  g_string_append_printf (writer->text, "#CXRLE Pos=%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT,
                          bounds->left, bounds->top);
  if (board->generation != 0)
    g_string_append_printf (writer->text, " Gen=%" G_GINT64_FORMAT, board->generation);
  g_string_append_c (writer->text, '\n');
}

gboolean
life_rle_write (LifeWriter *writer)
{
  const LifeBoard *board = &writer->pattern_file->board;
  LifeRect bounds = { 0 };
  const gboolean has_cells = life_pattern_get_bounds (board->pattern, &bounds);

  if (!has_cells)
    bounds = (LifeRect){ 0 };

  Lines lines = {
    writer->text, life_rule_get_n_states (board->rule) > 2, bounds.left, { bounds.left, bounds.top }
  };

  if (!writer->unplaced)
    add_extension (writer, &bounds);
  life_writer_add_all_metadata (writer);
  g_string_append_printf (
      writer->text, "x = %" G_GUINT64_FORMAT ", y = %" G_GUINT64_FORMAT ", rule = %s\n",
      has_cells ? life_rect_width (&bounds) : 0, has_cells ? life_rect_height (&bounds) : 0,
      life_rule_get_text (board->rule));

  /* A run takes a letter, and another for the gap or the row end before it. */
  if (!life_writer_check_size (writer, (LifeCount) 2 * life_writer_estimate_runs (writer)) ||
      !life_writer_foreach_run (writer, add_runs, &lines))
    return FALSE;

  add_item (&lines, 1, '\0', '!');
  g_string_append_len (writer->text, lines.line, (gssize) lines.length);
  g_string_append_c (writer->text, '\n');
  life_writer_add_rule_file (writer, "");
  return TRUE;
}
