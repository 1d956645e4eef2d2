#include "life-viewer-paste.h"

#include <string.h>

#include "life-edit.h"
#include "life-shape.h"
#include "life-viewer-words.h"

#define RLE_CHARACTERS "0123456789.$!bopqrstuvwxyABCDEFGHIJKLMNOPQRSTUVWX"

/* LifeViewer's own grid is far smaller, and within this no sum overflows. */
#define MAX_OFFSET (1 << 30)

typedef enum
{
  MODE_UNKNOWN = -1,
  MODE_OR,
  MODE_XOR,
  MODE_COPY,
} Mode;

typedef struct
{
  LifeViewerWords words;
  LifeBoard *board;
  LifePoint corner;
  LifeViewerReadFunc read;
  gpointer data;
  GHashTable *named; /* from a name to its pattern */
  gboolean at_start; /* pastes are for generation 0, and no other */
  Mode mode;
} Paster;

/* Takes over @pattern. LifeViewer turns about the cell (0, 0), and then moves. */
static LifePattern *
take_placement (Paster *paster, LifePattern *pattern)
{
  static const char *const transforms[LIFE_N_TRANSFORMS] = {
    [LIFE_TRANSFORM_IDENTITY] = "IDENTITY", [LIFE_TRANSFORM_CLOCKWISE] = "RCW",
    [LIFE_TRANSFORM_HALF_TURN] = "FLIP",    [LIFE_TRANSFORM_ANTICLOCKWISE] = "RCCW",
    [LIFE_TRANSFORM_FLIP_X] = "FLIPX",      [LIFE_TRANSFORM_FLIP_Y] = "FLIPY",
    [LIFE_TRANSFORM_TRANSPOSE] = "SWAPXY",  [LIFE_TRANSFORM_ANTITRANSPOSE] = "SWAPXYFLIP",
  };
  static const LifeRect reach = { -MAX_OFFSET, -MAX_OFFSET, MAX_OFFSET, MAX_OFFSET };
  g_autoptr (LifePattern) original = pattern;
  LifeTransform transform = LIFE_TRANSFORM_IDENTITY;
  LifePoint offset = { 0, 0 };
  LifeRect bounds;

  life_viewer_words_take_point (&paster->words, &offset);
  for (LifeTransform i = 0; i < LIFE_N_TRANSFORMS; i++)
    if (life_viewer_words_take (&paster->words, transforms[i]))
      transform = i;

  if (original == NULL || !life_rect_contains (&reach, offset) ||
      (life_pattern_get_bounds (original, &bounds) && !life_rect_encloses (&reach, &bounds)))
    return NULL;

  g_autoptr (LifePattern) turned = life_pattern_transform (original, transform, &(LifeRect){ 0 });

  return life_pattern_translate (turned, offset.x, offset.y);
}

/* Whether RLE with no end, as when a line was wrapped, has more of it in the next word. */
static gboolean
rle_goes_on (LifeViewerWords words)
{
  const char last = words.end[-1];

  return last != '!' && life_viewer_words_next (&words) &&
         words.start + strspn (words.start, RLE_CHARACTERS) >= words.end &&
         (last == '$' ? words.start + strspn (words.start, "0123456789")
                      : words.start + strcspn (words.start, "bo$!")) < words.end;
}

/* A name or RLE, with any offset and transformation. NULL if it is more than that. */
static LifePattern *
take_cells (Paster *paster)
{
  LifeViewerWords *words = &paster->words;

  if (!life_viewer_words_next (words))
    return NULL;

  g_autofree char *word = g_strndup (words->start, (size_t) (words->end - words->start));
  LifePattern *named = g_hash_table_lookup (paster->named, word);

  if (named != NULL)
    return take_placement (paster, life_pattern_ref (named));
  return take_placement (paster,
                         word[strspn (word, RLE_CHARACTERS)] == '\0' && !rle_goes_on (*words)
                             ? paster->read (word, paster->data)
                             : NULL);
}

static void
read_name (Paster *paster)
{
  LifeViewerWords *words = &paster->words;

  if (g_hash_table_size (paster->named) >= LIFE_VIEWER_MAX_PASTES ||
      !life_viewer_words_next (words))
    return;

  g_autofree char *name = g_strndup (words->start, (size_t) (words->end - words->start));
  LifePattern *cells = take_cells (paster);

  if (cells != NULL)
    g_hash_table_replace (paster->named, g_steal_pointer (&name), cells);
}

static void
read_time (Paster *paster)
{
  double generation = -1;
  double later = 0;

  life_viewer_words_take_number (&paster->words, &generation);
  paster->at_start = generation == 0 && !life_viewer_words_take_number (&paster->words, &later);
}

/* Returns whether it was carried out. */
static gboolean
read_paste (Paster *paster)
{
  LifeBoard *board = paster->board;
  const LifeRect grid = life_topology_get_rect (life_rule_get_topology (board->rule));

  if (!paster->at_start || paster->mode == MODE_UNKNOWN || board->generation != 0 ||
      MAX (ABS (paster->corner.x), ABS (paster->corner.y)) > MAX_OFFSET)
    return FALSE;

  g_autoptr (LifePattern) cells = take_cells (paster);

  if (cells == NULL || life_viewer_words_take (&paster->words, "XT") ||
      life_viewer_words_take (&paster->words, "YT"))
    return FALSE;

  g_autoptr (LifePattern) placed =
      life_pattern_translate (cells, paster->corner.x, paster->corner.y);
  LifeRect bounds;

  if (!life_pattern_get_bounds (placed, &bounds) || !life_rect_encloses (&grid, &bounds))
    return FALSE;

  if (paster->mode == MODE_COPY)
    {
      g_autoptr (LifePattern) box = life_shape_rectangle (life_pattern_get_store (placed), &bounds);

      life_board_take_pattern (board,
                               life_pattern_combine (board->pattern, LIFE_COMBINE_SUBTRACT, box));
    }

  life_board_take_pattern (
      board,
      life_pattern_combine (board->pattern,
                            paster->mode == MODE_XOR ? LIFE_COMBINE_XOR : LIFE_COMBINE_OR, placed));
  return TRUE;
}

static void
read_setting (Paster *paster)
{
  static const char *const modes[] = { "OR", "XOR", "COPY", NULL };
  LifeViewerWords *words = &paster->words;

  if (life_viewer_words_is (words, "RLE"))
    read_name (paster);
  else if (life_viewer_words_is (words, "PASTET"))
    read_time (paster);
  else if (life_viewer_words_is (words, "PASTEMODE") && life_viewer_words_next (words))
    paster->mode = life_viewer_words_find (words, modes);
}

/* Moves to the next PASTE that is a command, and not the name of a colour. */
static gboolean
next_paste (LifeViewerWords *words, Paster *paster)
{
  while (life_viewer_words_next (words))
    if (life_viewer_words_is (words, "PASTE"))
      return TRUE;
    else if (life_viewer_words_is (words, "COLOR") || life_viewer_words_is (words, "COLOUR"))
      life_viewer_words_take (words, "PASTE");
    else if (paster != NULL)
      read_setting (paster);
  return FALSE;
}

gboolean
life_viewer_paste (const char *comments,
                   LifeBoard *board,
                   LifePoint corner,
                   LifeViewerReadFunc read,
                   gpointer data,
                   LifeViewerPastes *result,
                   const LifeMonitor *monitor,
                   GError **error)
{
  g_autoptr (GHashTable) named =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) life_pattern_unref);
  g_autoptr (GString) kept = g_string_new (NULL);
  Paster paster = { { .end = comments }, board, corner, read, data, named, TRUE, MODE_OR };
  const char *copied = comments;

  *result = (LifeViewerPastes){ 0 };
  for (uint32_t i = 0; next_paste (&paster.words, &paster); i++)
    {
      const char *start = paster.words.start;

      if (i < LIFE_VIEWER_MAX_PASTES && read_paste (&paster))
        {
          g_string_append_len (kept, copied, start - copied);
          copied = paster.words.end + (*paster.words.end == ' ');
          result->n_done++;
        }
      else if (result->n_left++ == 0)
        result->first_left = i;

      if (!life_store_check (life_pattern_get_store (board->pattern), error) ||
          !life_monitor_report (monitor, 1, error))
        return FALSE;
    }

  if (result->n_done > 0)
    result->comments = life_viewer_drop_empty_scripts (g_string_append (kept, copied)->str);
  return TRUE;
}

const char *
life_viewer_find_paste (const char *text, uint32_t index)
{
  LifeViewerWords words = { .end = text };

  for (uint32_t i = 0; next_paste (&words, NULL); i++)
    if (i == index)
      return words.start;
  return NULL;
}
