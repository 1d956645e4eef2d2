/* MCell: settings such as "#RULE 345/2/4", then cells in "#L" lines, in a dialect of RLE. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-alphabet.h"
#include "life-edit.h"
#include "life-reader.h"

/* These concern MCell's own display. */
static const char *const ignored_keys[] = { "#SPEED", "#CCOLORS", "#COLORING", "#PALETTE" };

typedef struct
{
  LifePoint point;
  int64_t count;
  uint32_t high_state;
  LifeTopology grid;
  const char *grid_place;
  gboolean wraps;
  gboolean has_golly_rule;
  LifeLine other_game; /* its start is NULL for Life and Generations */
} MCell;

static gboolean
is_mcell_line (const LifeLine *line)
{
  const char *text = line->start;

  return text[0] == '#' &&
         (text[1] == 'L' ? !g_ascii_islower (text[2])
                         : g_ascii_isupper (text[1]) && g_ascii_isupper (text[2]));
}

static gboolean
settle_rule (LifeReader *reader, MCell *mcell)
{
  LifeBoard *board = &reader->pattern_file->board;
  const LifeLine *game = &mcell->other_game;
  g_autoptr (GError) cause = NULL;

  if (board->rule != NULL)
    return TRUE;

  if (game->start != NULL && !life_line_has_prefix (game, "Larger than Life") &&
      !mcell->has_golly_rule && reader->forced_rule == NULL)
    {
      g_autofree char *name = life_text_shorten (game->start, game->end);

      return life_reader_fail (
          reader, game->start, LIFE_ERROR_UNSUPPORTED,
          _ ("MCell’s game “%s” is not supported; Life, Generations and Larger than Life are"),
          name);
    }

  if (!life_reader_settle_rule (reader))
    return FALSE;
  if (mcell->grid_place == NULL || reader->forced_rule != NULL)
    return TRUE;

  mcell->grid.kind = mcell->wraps ? LIFE_GRID_TORUS : LIFE_GRID_PLANE;

  g_autoptr (LifeRule) unbounded = board->rule;

  board->rule = life_rule_with_topology (unbounded, &mcell->grid, &cause);
  return board->rule != NULL || life_reader_fail (reader, mcell->grid_place,
                                                  (LifeError) cause->code, "%s", cause->message);
}

static gboolean
read_tag (LifeReader *reader, MCell *mcell, const char *at)
{
  const int64_t length = MAX (mcell->count, 1);
  const LifePoint start = mcell->point;
  uint32_t state = mcell->high_state + (uint32_t) (*at - 'A' + 1);

  mcell->count = 0;
  mcell->high_state = 0;

  if (*at == '$')
    {
      mcell->point = (LifePoint){ 0, life_reader_advance (start.y, length) };
      return TRUE;
    }

  mcell->point.x = life_reader_advance (start.x, length);
  if (*at == '.')
    return TRUE;
  if (*at < 'A' || *at > 'X')
    return life_reader_fail_character (reader, at);

  /* In its game of Life, MCell's states only colour live cells by age. */
  if (!life_rule_is_generations (reader->pattern_file->board.rule) &&
      life_rule_get_n_states (reader->pattern_file->board.rule) == 2)
    state = 1;
  return life_reader_map_state (reader, at, &state) &&
         life_reader_set_run (reader, at, start, length, (uint8_t) state);
}

static gboolean
read_cells (LifeReader *reader, MCell *mcell, const LifeLine *line)
{
  if (!settle_rule (reader, mcell))
    return FALSE;

  for (const char *at = line->start + strlen ("#L"); at < line->end; at++)
    if (g_ascii_isdigit (*at))
      {
        if (mcell->count > LIFE_LIMIT / 10)
          return life_reader_fail_range (reader, at);
        mcell->count = mcell->count * 10 + (*at - '0');
      }
    else if (*at >= 'a' && *at <= 'j')
      mcell->high_state = (uint32_t) (*at - 'a' + 1) * LIFE_STATES_IN_ALPHABET;
    else if (!g_ascii_isspace (*at) && *at != '!' &&
             !(life_reader_poll (reader, at) && read_tag (reader, mcell, at)))
      return FALSE;
  return TRUE;
}

static gboolean
read_board (LifeReader *reader, MCell *mcell, const char *value)
{
  const char *end = life_text_read_integer (value, &mcell->grid.width);

  mcell->grid_place = value;
  if (end != NULL && g_ascii_tolower (*end) == 'x' &&
      life_text_read_integer (end + 1, &mcell->grid.height) != NULL)
    return TRUE;
  return life_reader_fail_character (reader, end != NULL ? end : value);
}

static gboolean
read_line (LifeReader *reader, const LifeLine *line, gpointer data)
{
  MCell *mcell = data;
  LifeLine value = *line;

  value.start = MIN (life_text_skip_spaces (life_text_skip_word (line->start)), line->end);

  if (line->start[1] == 'L')
    return read_cells (reader, mcell, line);

  life_reader_check_setting (reader, line);
  if (life_line_has_prefix (line, "#BOARD"))
    return read_board (reader, mcell, value.start);

  for (size_t i = 0; i < G_N_ELEMENTS (ignored_keys); i++)
    if (life_line_has_prefix (line, ignored_keys[i]))
      return TRUE;

  if (life_line_has_prefix (line, "#WRAP"))
    mcell->wraps = *value.start == '1';
  else if (life_line_has_prefix (line, "#GAME"))
    {
      if (!life_line_has_prefix (&value, "Life") && !life_line_has_prefix (&value, "Generations"))
        mcell->other_game = value;
    }
  else if (life_line_has_prefix (line, "#GOLLY") || life_line_has_prefix (line, "#RULE"))
    {
      if (!mcell->has_golly_rule)
        life_reader_note_rule (reader, value.start, value.end);
      mcell->has_golly_rule |= life_line_has_prefix (line, "#GOLLY");
    }
  else
    life_reader_leave_out (reader, line);
  return TRUE;
}

/* As Golly does: from the board's edge, by half of the room that the live cells leave, rounded up.
 * Blanks before the first cell come on top of that. */
static int64_t
centre (int64_t board_size, uint64_t size)
{
  return -(board_size / 2) + (board_size + 1 - (int64_t) size) / 2;
}

static gboolean
read_mcell (LifeReader *reader)
{
  LifeBoard *board = &reader->pattern_file->board;
  MCell mcell = { 0 };
  LifeRect bounds;

  reader->at = strchrnul (reader->at, '\n');
  if (!life_reader_read_lines (reader, is_mcell_line, read_line, &mcell) ||
      !settle_rule (reader, &mcell))
    return FALSE;

  board->pattern = life_builder_finish (reader->builder);
  if ((mcell.grid.width > 0 || mcell.grid.height > 0) &&
      life_pattern_get_bounds (board->pattern, &bounds))
    life_board_take_pattern (
        board, life_pattern_translate (
                   board->pattern, centre (MAX (mcell.grid.width, 0), life_rect_width (&bounds)),
                   centre (MAX (mcell.grid.height, 0), life_rect_height (&bounds))));
  return TRUE;
}

const LifeFormat life_format_mcell = {
  .name = "MCell",
  .suffixes = { ".mcl" },
  .mime_type = "application/x-life-mcell",
  .holds = LIFE_HOLDS_POSITION | LIFE_HOLDS_METADATA,
  .signature = "#MCell",
  .read = read_mcell,
};
