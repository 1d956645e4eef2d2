#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-alphabet.h"
#include "life-reader.h"
#include "life-rle.h"

#define BYTES_BETWEEN_POLLS 4096

/* What a character means. Most start as unknown, and are settled when they are first met. */
typedef enum
{
  TAG_DEAD,
  TAG_ALIVE,
  TAG_DIGIT,
  TAG_ROW_END,
  TAG_STATE,
  TAG_UNKNOWN = 8,
} Tag;

typedef struct
{
  LifeReader *reader;
  gboolean multi_state;
  LifeRleLetters letters;
  uint8_t tags[256];
  uint8_t states[256]; /* for TAG_STATE */

  LifePoint corner;
  LifePoint point;
  int64_t count;
  const char *count_place;
  const char *prefix; /* the first letter of a state that has two */
  gboolean finished;
  gboolean will_finish; /* a ! is known to lie ahead */

  /* Under a rule of two states, B is a dead cell in capitals, or state 2 of some other rule. */
  const char *capital_place;
  gboolean has_state_letters;
} Cells;

static void
cells_init (Cells *cells, LifeReader *reader, const LifeRleHeader *header)
{
  const uint32_t n_states = life_rule_get_n_states (life_reader_get_rule_of_states (reader));
  const uint32_t n_capitals = MIN (n_states - 1, LIFE_STATES_IN_ALPHABET);

  *cells = (Cells){ .reader = reader, .multi_state = n_states > 2 };
  reader->corner = cells->corner = cells->point = life_rle_find_corner (reader, header);
  reader->has_corner = TRUE;
  cells->letters = LIFE_RLE_PLAIN_LETTERS | LIFE_RLE_CAPITALS (n_capitals);

  /* The first line shows whether capitals stand for b and o. */
  const char *first = reader->at + strspn (reader->at, " \t\n\f0123456789$");

  if (!cells->multi_state && (*first == 'B' || *first == 'O'))
    cells->letters |= LIFE_RLE_PLAIN_LETTERS >> ('a' - 'A');

  memset (cells->tags, TAG_UNKNOWN, sizeof cells->tags);
  memset (&cells->tags['0'], TAG_DIGIT, 10);
  cells->tags['b'] = TAG_DEAD;
  cells->tags['o'] = TAG_ALIVE;
  cells->tags['$'] = TAG_ROW_END;
}

static gboolean
put_run (Cells *cells, const char *place, uint8_t state)
{
  const int64_t length = MAX (cells->count, 1);
  const LifePoint start = cells->point;

  cells->count = 0;
  cells->point.x = life_reader_advance (start.x, length);
  return state == 0 || life_reader_set_run (cells->reader, place, start, length, state);
}

static gboolean
learn_two_state_letter (Cells *cells, const char *at)
{
  const uint8_t letter = (uint8_t) *at;

  if (letter == '.' || letter == 'A')
    cells->has_state_letters = TRUE;
  else if (g_ascii_isupper (letter) && letter != 'O' && cells->capital_place == NULL)
    cells->capital_place = at;

  if (cells->has_state_letters && cells->capital_place != NULL)
    {
      uint32_t state = (uint32_t) (*cells->capital_place - 'A' + 1);

      return life_reader_map_state (cells->reader, cells->capital_place, &state);
    }

  cells->tags[letter] = letter == '.' || letter == 'B' ? TAG_DEAD : TAG_ALIVE;
  if (letter != '.')
    cells->letters |= LIFE_RLE_LETTER (letter);
  return put_run (cells, at, cells->tags[letter] == TAG_ALIVE);
}

static gboolean
read_state_letter (Cells *cells, const char *at)
{
  const uint8_t letter = (uint8_t) *at;
  const char *prefix = g_steal_pointer (&cells->prefix);

  if (prefix == NULL && letter >= 'p' && letter <= 'y')
    {
      cells->prefix = at;
      return TRUE;
    }

  if ((letter < 'A' || letter > 'X') && (letter != '.' || prefix != NULL))
    return life_reader_fail_character (cells->reader, prefix != NULL ? prefix : at);

  uint32_t state = letter == '.' ? 0 : letter - 'A' + 1U;

  if (prefix != NULL)
    state += (uint32_t) (*prefix - 'o') * LIFE_STATES_IN_ALPHABET;
  if (!life_reader_map_state (cells->reader, prefix != NULL ? prefix : at, &state))
    return FALSE;

  if (prefix == NULL)
    {
      cells->tags[letter] = state <= 1 ? (uint8_t) state : TAG_STATE;
      cells->states[letter] = (uint8_t) state;
    }
  return put_run (cells, at, (uint8_t) state);
}

static gboolean
read_character (Cells *cells, const char *at)
{
  const Tag tag = cells->tags[(uint8_t) *at];

  if (g_ascii_isspace (*at))
    return TRUE;
  if (cells->prefix != NULL)
    return read_state_letter (cells, at);

  switch (tag)
    {
    case TAG_DEAD:
    case TAG_ALIVE:
      return put_run (cells, at, tag == TAG_ALIVE);

    case TAG_STATE:
      return put_run (cells, at, cells->states[(uint8_t) *at]);

    case TAG_DIGIT:
      if (cells->count == 0)
        cells->count_place = at;
      if (cells->count > (INT64_MAX - (*at - '0')) / 10)
        return life_reader_fail (cells->reader, cells->count_place, LIFE_ERROR_LIMIT,
                                 _ ("The count reaches past the coordinate limit of 2^62"));
      cells->count = cells->count * 10 + (*at - '0');
      return TRUE;

    case TAG_ROW_END:
      cells->point.x = cells->corner.x;
      cells->point.y = life_reader_advance (cells->point.y, MAX (cells->count, 1));
      cells->count = 0;
      return TRUE;

    case TAG_UNKNOWN:
    default:
      cells->finished = *at == '!';
      if (cells->finished)
        return TRUE;
      if (*at != '.' && !g_ascii_isalpha (*at))
        return life_reader_fail_character (cells->reader, at);
      return cells->multi_state ? read_state_letter (cells, at)
                                : learn_two_state_letter (cells, at);
    }
}

/* Most of a large file is short runs of dead and live cells, in an order that no branch predictor
 * can follow. This gathers them into a row of a leaf with no branch on either, and returns at the
 * first thing of any other kind. */
static const char *
read_short_runs (Cells *cells, const char *at, const char *end)
{
  if (cells->count != 0 || cells->prefix != NULL || cells->point.y >= LIFE_LIMIT ||
      cells->point.x >= LIFE_LIMIT - (int64_t) BYTES_BETWEEN_POLLS * LIFE_LEAF_SIDE)
    return at;

  LifePoint start = { cells->point.x & -(int64_t) LIFE_LEAF_SIDE, cells->point.y };
  uint32_t offset = (uint32_t) (cells->point.x - start.x);
  uint64_t alive = 0;

  while (at < end)
    {
      const uint32_t digit = (uint8_t) *at - (uint32_t) '1';
      const uint32_t counted = digit < 9;
      const uint32_t tag = cells->tags[(uint8_t) at[counted]];
      const uint32_t length = 1 + (digit & -counted);

      if (tag > TAG_ALIVE)
        break;

      alive |= (uint64_t) ((tag << length) - tag) << offset;
      offset += length;
      at += 1 + counted;

      if (offset >= LIFE_LEAF_SIDE)
        {
          if ((uint32_t) alive != 0)
            life_builder_set_mask (cells->reader->builder, start, (uint32_t) alive, 1);
          alive >>= LIFE_LEAF_SIDE;
          offset -= LIFE_LEAF_SIDE;
          start.x += LIFE_LEAF_SIDE;
        }
    }

  if (alive != 0)
    life_builder_set_mask (cells->reader->builder, start, (uint32_t) alive, 1);
  cells->point.x = start.x + offset;
  return at;
}

static gboolean
read_span (Cells *cells, const char *at, const char *end)
{
  while (at < end)
    {
      const char *stop = at + MIN (end - at, BYTES_BETWEEN_POLLS);

      if (!life_reader_poll (cells->reader, at))
        return FALSE;

      while ((at = read_short_runs (cells, at, stop)) < stop)
        if (!read_character (cells, at++))
          return FALSE;
    }
  return TRUE;
}

static gboolean
has_only_known_tags (const Cells *cells, const LifeLine *line)
{
  uint8_t all = 0;

  for (const char *at = line->start; at < line->end; at++)
    all |= cells->tags[(uint8_t) *at];
  return (all & TAG_UNKNOWN) == 0;
}

static gboolean
goes_on (Cells *cells, const char *cursor)
{
  cells->will_finish =
      cells->will_finish || life_rle_goes_on (cells->reader, cursor, cells->letters);
  return cells->will_finish;
}

/* After a gap, a word such as "bob" is cells only if the pattern's end is still to come. */
static gboolean
is_doubtful (Cells *cells, const LifeLine *line)
{
  return line->start + strcspn (line->start, "0123456789$!\n") >= line->end &&
         !goes_on (cells, line->start);
}

/* Something other than cells starts at @place. It ends the pattern, unless more cells follow. */
static gboolean
end_at_prose (Cells *cells, const char *place)
{
  if (!goes_on (cells, strchrnul (place, '\n')))
    {
      cells->reader->at = place;
      return TRUE;
    }

  while (cells->tags[(uint8_t) *place] != TAG_UNKNOWN)
    place++;
  return life_reader_fail_character (cells->reader, place);
}

static gboolean
read_lines (Cells *cells)
{
  LifeReader *reader = cells->reader;
  gboolean after_gap = FALSE;
  LifeLine line;

  for (const char *cursor = reader->at; life_reader_next_line (reader, &cursor, &line);
       reader->at = cursor)
    {
      const gboolean on_header_line = line.margin > reader->text && line.margin[-1] != '\n';
      const char *end = line.end;

      if (life_line_is_blank (&line))
        {
          after_gap = !on_header_line || cursor > line.stop + 1;
          continue;
        }

      if (!has_only_known_tags (cells, &line))
        {
          if (life_reader_find_header (reader, &line) == line.start)
            break;
          end = life_rle_find_end_of_cells (&line, cells->letters);
        }

      if (after_gap && *line.start != '#' && is_doubtful (cells, &line))
        break;
      after_gap = FALSE;

      if (!read_span (cells, line.start, end))
        return FALSE;

      if (cells->finished)
        {
          reader->at = end;
          break;
        }

      line.start = end;
      if (end < line.end && *end != '#' && !on_header_line)
        return end_at_prose (cells, end);
      if (!life_reader_take_other (reader, &line))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_end (Cells *cells, const LifeRleHeader *header)
{
  LifeReader *reader = cells->reader;
  const gboolean has_cells = cells->point.x != cells->corner.x || cells->point.y != cells->corner.y;
  const gboolean text_follows = reader->at[strspn (reader->at, " \t\n\f")] != '\0';

  if (cells->finished)
    return TRUE;

  if (cells->count != 0 || cells->prefix != NULL)
    return life_reader_fail (reader, cells->count != 0 ? cells->count_place : cells->prefix,
                             LIFE_ERROR_INVALID, _ ("The pattern is cut off within a run"));

  if (!has_cells && (header->width > 0 || text_follows))
    return life_reader_fail (reader, reader->at, LIFE_ERROR_INVALID,
                             _ ("No cells follow the header"));

  if (header->end == NULL || text_follows ||
      (header->height > 0 &&
       cells->point.y < life_reader_advance (cells->corner.y, header->height - 1)))
    life_reader_notice (reader, TRUE,
                        _ ("The pattern has no “!” at its end, and may have been cut off."));
  return TRUE;
}

static gboolean
read_rle (LifeReader *reader)
{
  LifeRleHeader header = { 0 };
  Cells cells;

  if (life_rle_read_header (reader->at, &header))
    reader->at = header.rule != NULL ? life_rle_read_rule (reader, header.rule) : header.end;

  if (!life_reader_settle_rule (reader))
    return FALSE;

  cells_init (&cells, reader, &header);
  return read_lines (&cells) && check_end (&cells, &header);
}

const LifeFormat life_format_rle = {
  .name = "RLE",
  .suffixes = { ".rle" },
  .mime_type = "application/x-life-rle",
  .holds = LIFE_HOLDS_POSITION | LIFE_HOLDS_GENERATION | LIFE_HOLDS_METADATA | LIFE_HOLDS_ALL_RULES,
  .find_header = life_rle_find_header,
  .find_bare = life_rle_find_bare,
  .find_mention = life_rle_find_in_comment,
  .read = read_rle,
  .write = life_rle_write,
};
