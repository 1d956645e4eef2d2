/* One pass, in place: nothing that is written is longer than what it stands for. */

#include <string.h>

#include "life-text.h"

#define LONGEST_TAG 200
#define BYTES_BETWEEN_REPORTS (1 << 18)

typedef struct
{
  const char *in;
  char *out;
  gboolean in_margin;        /* nothing but quoting so far on this line */
  gboolean verbatim;         /* in a name, a comment, a script or a rule */
  gboolean has_markup;       /* so tags in comments are markup too */
  gboolean quoted_printable; /* the encoding of mail in which = is =3D */
  gboolean one_line;
  gboolean in_rule; /* in the definition of a rule, which lasts to the end */
  gboolean changed;
} Tidier;

static const char *const forum_tags[] = { "code", "quote", "pre",  "tt",  "b",       "i",     "u",
                                          "size", "color", "font", "url", "spoiler", "viewer" };

static const struct
{
  const char *from;
  const char *to;
} replacements[] = {
  { "&nbsp;", " " }, { "&gt;", ">" },    { "&lt;", "<" },    { "&amp;", "&" },  { "&quot;", " " },
  { "&#36;", "$" },  { "&#33;", "!" },   { "&#61;", "=" },   { "&#160;", " " }, { "&#46;", "." },
  { "&#42;", "*" },  { "&#58;", ":" },   { "\\r\\n", "\n" }, { "\\n", "\n" },   { "\\*", "*" },
  { "\\$", "$" },    { "\\#", "#" },     { "\\!", "!" },     { "\\_", "_" },    { "\\/", "/" },
  { "…", "..." },    { "·", "." },       { "−", "-" },       { "–", "-" },      { "‑", "-" },
  { "“", " " },      { "”", " " },       { "\"", " " },      { "\x1a", " " },   { "\v", "\n" },
  { "ï»¿", "" },     { "Â\u00a0", " " },
};

/* Tells a character that never needs mending. The end of the text and of a line are not plain. */
static gboolean
is_plain (char character)
{
  static const uint8_t special[128] = {
    ['\0'] = 1, ['\n'] = 1, ['\v'] = 1, ['\x1a'] = 1, ['"'] = 1, ['&'] = 1,
    ['<'] = 1,  ['='] = 1,  ['['] = 1,  ['\\'] = 1,   ['`'] = 1,
  };

  return (uint8_t) character < 128 && !special[(uint8_t) character];
}

static void
keep (Tidier *tidier, size_t length)
{
  if (tidier->out != tidier->in)
    memmove (tidier->out, tidier->in, length);
  tidier->in += length;
  tidier->out += length;
}

static void
replace (Tidier *tidier, size_t length, const char *text)
{
  tidier->changed |= length != 1 || *tidier->in != *text;
  tidier->in += length;
  tidier->out = mempcpy (tidier->out, text, strlen (text));

  if (*text == '\n')
    {
      tidier->in_margin = TRUE;
      tidier->verbatim = FALSE;
    }
}

static void
blank_out (Tidier *tidier, size_t length)
{
  tidier->has_markup = tidier->changed = TRUE;
  tidier->in += length;
  if (tidier->verbatim)
    return;

  memset (tidier->out, ' ', length);
  *tidier->out = LIFE_TEXT_FENCE;
  tidier->out += length;
}

static gboolean
is_forum_tag (const char *name, const char *end)
{
  for (size_t i = 0; i < G_N_ELEMENTS (forum_tags); i++)
    if (life_text_skip_prefix (name, forum_tags[i]) == end)
      return TRUE;
  return FALSE;
}

/* The length of the forum or HTML tag at @text, or 0. */
static size_t
measure_tag (const char *text)
{
  if (*text != '[' && *text != '<')
    return 0;

  const char closer = *text == '[' ? ']' : '>';
  const char *name = text + 1 + (text[1] == '/');
  const char *end = name;

  while (g_ascii_isalnum (*end))
    end++;
  if (!g_ascii_isalpha (*name) || (*text == '[' && !is_forum_tag (name, end)) ||
      (*end != closer && *end != ' ' && *end != '=' && *end != '/'))
    return 0;

  for (; *end != closer; end++)
    if (*end == '\0' || *end == '\n' || end - text > LONGEST_TAG)
      return 0;
  return (size_t) (end + 1 - text);
}

static gboolean
mend_tag (Tidier *tidier)
{
  const size_t length = measure_tag (tidier->in);

  if (length == 0)
    return FALSE;

  if (life_text_skip_prefix (tidier->in, "<br") != NULL)
    {
      tidier->has_markup = TRUE;
      replace (tidier, length + (tidier->in[length] == '\n'), "\n");
    }
  else if (life_text_skip_prefix (tidier->in, "<wbr") != NULL)
    replace (tidier, length, "");
  else
    blank_out (tidier, length);
  return TRUE;
}

/* Markdown's: `cells`, or three marks and perhaps the name of a language on a line of their own. */
static gboolean
mend_fence (Tidier *tidier)
{
  const size_t n_marks = strspn (tidier->in, tidier->in_margin ? "`~" : "`");
  const char *end = tidier->in + n_marks;

  if (n_marks == 0)
    return FALSE;

  while (g_ascii_isalpha (*end))
    end++;

  const gboolean named = n_marks >= 3 && *life_text_skip_spaces (end) == '\n';

  blank_out (tidier, named ? (size_t) (end - tidier->in) : n_marks);
  return TRUE;
}

static gboolean
mend_quoted_printable (Tidier *tidier)
{
  if (life_text_skip_prefix (tidier->in, "=3D") != NULL)
    {
      tidier->quoted_printable = TRUE;
      replace (tidier, 3, "=");
    }
  else if (tidier->quoted_printable && life_text_skip_prefix (tidier->in, "=20") != NULL)
    replace (tidier, 3, " ");
  else if (tidier->quoted_printable && life_text_skip_prefix (tidier->in, "=\n") != NULL)
    replace (tidier, 2, "");
  else
    return FALSE;
  return TRUE;
}

static gboolean
mend_line_separator (Tidier *tidier)
{
  const gunichar character = g_utf8_get_char (tidier->in);

  if (character != 0x85 && character != 0x2028 && character != 0x2029)
    return FALSE;

  replace (tidier, (size_t) g_unichar_to_utf8 (character, NULL), "\n");
  return TRUE;
}

static gboolean
mend_character (Tidier *tidier)
{
  const gunichar character = g_utf8_get_char (tidier->in);
  const size_t length = (size_t) (g_utf8_next_char (tidier->in) - tidier->in);
  const gunichar full_width_offset = 0xff01 - '!';

  for (size_t i = 0; i < G_N_ELEMENTS (replacements); i++)
    if (*tidier->in == *replacements[i].from &&
        strncmp (tidier->in, replacements[i].from, strlen (replacements[i].from)) == 0)
      {
        replace (tidier, strlen (replacements[i].from), replacements[i].to);
        return TRUE;
      }

  if (length == 1)
    return FALSE;

  if (g_unichar_isspace (character))
    replace (tidier, length, " ");
  else if (g_unichar_type (character) == G_UNICODE_FORMAT)
    replace (tidier, length, "");
  else if (character >= full_width_offset + '!' && character <= full_width_offset + '~')
    replace (tidier, length, (const char[]){ (char) (character - full_width_offset), '\0' });
  else
    return FALSE;
  return TRUE;
}

static gboolean
mend (Tidier *tidier)
{
  if (!tidier->verbatim)
    return mend_tag (tidier) || mend_fence (tidier) || mend_quoted_printable (tidier) ||
           mend_line_separator (tidier) || mend_character (tidier);

  return ((tidier->has_markup || tidier->one_line) && mend_tag (tidier)) ||
         (tidier->one_line && mend_line_separator (tidier));
}

/* Whether a line that starts so holds text that must stay as it is. */
static gboolean
starts_verbatim (const char *text)
{
  if (*text == '#')
    return text[1] != '\0' && strchr ("CcDNO ", text[1]) != NULL &&
           life_text_skip_prefix (text, "#CXRLE") == NULL;
  return *text == '!' || (text[0] == '[' && text[1] == '[');
}

static void
tidy_margin (Tidier *tidier)
{
  const char *in = tidier->in;

  if (*in == '>' || *in == '|' || *in == ' ' || *in == '\t')
    replace (tidier, 1, " ");
  else if (life_text_skip_prefix (in, "&gt;") != NULL)
    replace (tidier, strlen ("&gt;"), " ");
  else if ((is_plain (*in) && *in != '~') || !mend (tidier))
    {
      tidier->in_margin = FALSE;
      tidier->in_rule |= life_text_skip_prefix (in, "@RULE") != NULL;
      tidier->verbatim = tidier->in_rule || starts_verbatim (in);

      /* The space after a comment's label is not part of the comment. */
      if (tidier->verbatim && *in == '#' && strncmp (in + 2, "\u00a0", 2) == 0)
        {
          keep (tidier, 2);
          replace (tidier, 2, " ");
        }
    }
}

gboolean
life_text_tidy (char *text, gboolean *changed, const LifeMonitor *monitor, GError **error)
{
  const char *first_end = strchrnul (text, '\n');
  Tidier tidier = { text, text, .in_margin = TRUE };
  const char *reported = text;

  tidier.one_line = *first_end == '\0' || first_end[1] == '\0';
  tidier.changed = life_text_blank_line_numbers (text);

  while (*tidier.in != '\0')
    {
      size_t n_plain = 0;

      if (tidier.in - reported > BYTES_BETWEEN_REPORTS)
        {
          reported = tidier.in;
          if (!life_monitor_report (monitor, 0, error))
            return FALSE;
        }

      if (tidier.in_margin)
        {
          tidy_margin (&tidier);
          continue;
        }

      while (is_plain (tidier.in[n_plain]))
        n_plain++;
      keep (&tidier, n_plain);

      if (*tidier.in == '\n')
        replace (&tidier, 1, "\n");
      else if (*tidier.in != '\0' && !mend (&tidier))
        keep (&tidier, (size_t) (g_utf8_next_char (tidier.in) - tidier.in));
    }

  *tidier.out = '\0';

  /* Quoting may have hidden the numbers. */
  if (tidier.changed)
    life_text_blank_line_numbers (text);
  *changed = tidier.changed;
  return TRUE;
}
