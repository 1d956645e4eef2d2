/* LifeViewer's scripts, which stand between [[ and ]] in comments. They are kept as comments. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-reader.h"

static gboolean
is_word (const char *start, const char *end, const char *word)
{
  return life_text_skip_prefix (start, word) == end;
}

static void
notice_paste (LifeReader *reader, const char *place)
{
  g_autofree char *sentence =
      /* Translators: LifeViewer is a program, and PASTE is one of its commands. */
      g_strdup_printf (_ ("Line %u has LifeViewer’s command PASTE, whose cells were not added."),
                       life_reader_get_line_number (reader, place));

  life_reader_notice (reader, FALSE, sentence);
  reader->has_paste = TRUE;
}

void
life_reader_scan_script (LifeReader *reader, const char *start, const char *end)
{
  gboolean in_string = FALSE;

  for (const char *at = life_text_skip_spaces (start); at < end && !reader->has_paste;)
    {
      const char *word_end = life_text_skip_word (at);

      if (!reader->in_script)
        reader->in_script = is_word (at, word_end, "[[");
      else if (in_string || *at == '"')
        in_string = word_end[-1] != '"' || (!in_string && word_end == at + 1);
      else if (is_word (at, word_end, "]]"))
        reader->in_script = FALSE;
      else if (is_word (at, word_end, "PASTE"))
        notice_paste (reader, at);

      at = life_text_skip_spaces (word_end);
    }
}
