#include "life-viewer-script.h"

#include <math.h>
#include <string.h>

#include "life-viewer-words.h"

#define MAX_SPEED 1000
#define MAX_LABEL_SIZE 128

/* A fraction cannot be kept beside a whole number that is larger than this. */
#define MAX_FRACTIONAL 1e9

typedef struct
{
  LifeViewerScript *script;
  const char *comments;
  LifeViewerWords words;
  LifeViewerLabel label; /* the style of the next one */
  gboolean past_start;   /* later views and speeds belong to a tour */
} Parser;

/* A negative zoom is that many cells a pixel. */
static gboolean
take_zoom (LifeViewerWords *words, double *zoom)
{
  double number = 0;

  if (!life_viewer_words_take_number (words, &number) || !isnormal (number))
    return FALSE;

  *zoom = number < 0 ? -1 / number : number;
  return TRUE;
}

static void
take_colour (LifeViewerWords *words, LifeViewerColour *colour)
{
  LifeViewerWords next = *words;
  double channels[3];
  size_t n_channels = 0;

  while (n_channels < 3 && life_viewer_words_take_number (&next, &channels[n_channels]) &&
         channels[n_channels] >= 0 && channels[n_channels] <= 255)
    n_channels++;

  if (n_channels == 3)
    g_snprintf (colour->text, sizeof colour->text, "#%02x%02x%02x", (int) channels[0],
                (int) channels[1], (int) channels[2]);
  else if (n_channels == 0 && life_viewer_words_next (&next) &&
           next.end - next.start < (ptrdiff_t) sizeof colour->text)
    g_strlcpy (colour->text, next.start, (size_t) (next.end - next.start) + 1);
  else
    return;
  *words = next;
}

static void
read_colour (Parser *parser)
{
  static const char *const history[] = { "OFF",     "ON",    "HISTORY", "MARK1",
                                         "MARKOFF", "MARK2", "KILL",    NULL };
  LifeViewerScript *script = parser->script;
  LifeViewerWords *words = &parser->words;
  LifeViewerColour unused;
  LifeViewerColour *colour = &unused;
  int64_t state = -1;

  if (!life_viewer_words_take_coordinate (words, &state) && life_viewer_words_next (words))
    state = life_viewer_words_find (words, history);

  if (state >= 0 && state < LIFE_MAX_STATES)
    colour = &script->states[state];
  else if (life_viewer_words_is (words, "BACKGROUND"))
    colour = &script->states[0];
  else if (life_viewer_words_is (words, "ALIVE"))
    colour = &script->states[1];
  else if (life_viewer_words_is (words, "GRID"))
    colour = &script->grid;
  else if (life_viewer_words_is (words, "BOUNDED"))
    colour = &script->outside;
  else if (life_viewer_words_is (words, "LABEL"))
    colour = &parser->label.colour;
  take_colour (words, colour);
}

static void
read_label (Parser *parser)
{
  LifeViewerWords *words = &parser->words;
  LifeViewerLabel label = parser->label;

  label.start = (size_t) (words->start - parser->comments);
  if (!life_viewer_words_take_point (words, &label.cell) || !take_zoom (words, &label.zoom))
    return;

  life_viewer_words_take (words, "FIXED");

  g_autofree char *text = life_viewer_words_take_string (words);

  if (text == NULL || parser->script->labels->len == LIFE_VIEWER_MAX_LABELS)
    return;

  label.text =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), LIFE_VIEWER_MAX_LABEL_LENGTH));
  label.end = (size_t) (words->end - parser->comments);
  g_array_append_val (parser->script->labels, label);
}

static void
read_label_size (Parser *parser)
{
  double size = 0;

  if (!life_viewer_words_take_number (&parser->words, &size) || size < 1)
    return;

  parser->label.size = MIN (size, MAX_LABEL_SIZE);
  parser->label.fixed_size = life_viewer_words_take (&parser->words, "FIXED");
}

static void
read_label_time (Parser *parser)
{
  LifePoint span = { 0, LIFE_LIMIT };

  life_viewer_words_take_point (&parser->words, &span);
  parser->label.first_generation = span.x;
  parser->label.last_generation = span.y;
}

static void
read_opening (Parser *parser)
{
  LifeViewerScript *script = parser->script;
  LifeViewerWords *words = &parser->words;
  double number = 0;

  if (life_viewer_words_is (words, "X"))
    script->has_x |= life_viewer_words_take_coordinate (words, &script->centre.x);
  else if (life_viewer_words_is (words, "Y"))
    script->has_y |= life_viewer_words_take_coordinate (words, &script->centre.y);
  else if (life_viewer_words_is (words, "ZOOM") || life_viewer_words_is (words, "Z"))
    take_zoom (words, &script->zoom);
  else if (life_viewer_words_is (words, "GPS") && life_viewer_words_take_number (words, &number))
    script->speed = CLAMP (number, 1, MAX_SPEED);
  else if (life_viewer_words_is (words, "STEP") &&
           life_viewer_words_take_coordinate (words, &script->step))
    script->step = MAX (script->step, 1);
  else if (life_viewer_words_is (words, "T") && life_viewer_words_take_number (words, &number))
    parser->past_start = number > 0;
  else if (life_viewer_words_is (words, "POI"))
    parser->past_start = TRUE;
}

static void
clear_label (gpointer label)
{
  g_free (((LifeViewerLabel *) label)->text);
}

LifeViewerScript *
life_viewer_script_parse (const char *comments)
{
  Parser parser = { g_new0 (LifeViewerScript, 1),
                    comments,
                    { .end = comments },
                    { .size = LIFE_VIEWER_LABEL_SIZE, .last_generation = LIFE_LIMIT } };
  LifeViewerWords *words = &parser.words;

  parser.script->labels = g_array_new (FALSE, FALSE, sizeof (LifeViewerLabel));
  g_array_set_clear_func (parser.script->labels, clear_label);

  while (life_viewer_words_next (words))
    if (life_viewer_words_is (words, "COLOR") || life_viewer_words_is (words, "COLOUR"))
      read_colour (&parser);
    else if (life_viewer_words_is (words, "LABEL"))
      read_label (&parser);
    else if (life_viewer_words_is (words, "LABELSIZE"))
      read_label_size (&parser);
    else if (life_viewer_words_is (words, "LABELT"))
      read_label_time (&parser);
    else if (life_viewer_words_is (words, "AUTOSTART"))
      parser.script->autostart = !life_viewer_words_take (words, "OFF");
    else if (!parser.past_start)
      read_opening (&parser);

  return parser.script;
}

void
life_viewer_script_free (LifeViewerScript *script)
{
  g_array_unref (script->labels);
  g_free (script);
}

static void
append_decimal (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.4f", number));
  while (text->str[text->len - 1] == '0')
    g_string_truncate (text, text->len - 1);
  if (text->str[text->len - 1] == '.')
    g_string_truncate (text, text->len - 1);
}

char *
life_viewer_add_label (const char *comments, LifePoint cell, double zoom, const char *text)
{
  GString *longer = g_string_new (comments);

  g_string_append_printf (longer, "%s[[ LABEL %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " ",
                          *comments != '\0' ? "\n" : "", cell.x, cell.y);
  append_decimal (longer, zoom < 1 ? -1 / zoom : zoom);
  g_string_append_c (longer, ' ');
  life_viewer_append_string (longer, text);
  g_string_append (longer, " ]]");
  return g_string_free (longer, FALSE);
}

char *
life_viewer_change_label (const char *comments, const LifeViewerLabel *label, const char *text)
{
  const char *quote = strchr (comments + label->start, '"');
  g_autoptr (GString) changed =
      g_string_new_len (comments, *text != '\0' ? quote - comments : (gssize) label->start);
  const char *rest = comments + label->end;

  if (*text != '\0')
    life_viewer_append_string (changed, text);
  g_string_append (changed, rest + (*text == '\0' && *rest == ' '));
  return life_viewer_drop_empty_scripts (changed->str);
}

typedef struct
{
  LifeViewerWords words;
  const char *copied; /* up to here */
  GString *text;
} Mover;

static void
move_number (Mover *mover, __int128 distance)
{
  LifeViewerWords *words = &mover->words;
  int64_t whole = 0;

  if (!life_viewer_words_take_coordinate (words, &whole) || distance == 0)
    return;

  const double fraction = g_ascii_strtod (words->start, NULL) - (double) whole;
  const int64_t moved = (int64_t) CLAMP (whole + distance, -LIFE_LIMIT, LIFE_LIMIT - 1);

  g_string_append_len (mover->text, mover->copied, words->start - mover->copied);
  mover->copied = words->end;
  if (fraction > 0 && fabs ((double) moved) < MAX_FRACTIONAL)
    append_decimal (mover->text, (double) moved + fraction);
  else
    g_string_append_printf (mover->text, "%" G_GINT64_FORMAT, moved);
}

static char *
move_script (const char *comments, const LifeRect *frame, __int128 sign)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Mover mover = { { .end = comments }, comments, text };
  LifeViewerWords *words = &mover.words;

  while (life_viewer_words_next (words))
    if (life_viewer_words_is (words, "COLOR") || life_viewer_words_is (words, "COLOUR"))
      life_viewer_words_take (words, "LABEL");
    else if (life_viewer_words_is (words, "LABEL"))
      {
        move_number (&mover, sign * frame->left);
        move_number (&mover, sign * frame->top);
      }
    else if (life_viewer_words_is (words, "X"))
      move_number (&mover, sign * (frame->left + (int64_t) (life_rect_width (frame) / 2)));
    else if (life_viewer_words_is (words, "Y"))
      move_number (&mover, sign * (frame->top + (int64_t) (life_rect_height (frame) / 2)));

  return mover.copied != comments ? g_strconcat (text->str, mover.copied, NULL) : NULL;
}

char *
life_viewer_from_file (const char *comments, const LifeRect *frame)
{
  return move_script (comments, frame, 1);
}

char *
life_viewer_to_file (const char *comments, const LifeRect *frame)
{
  return move_script (comments, frame, -1);
}
