#include "life-rows.h"

#include <string.h>

#include "life-reader.h"

#define ROW_CHARACTERS "." LIFE_ROW_LIVE_CHARACTERS " \t\f"
#define MOST_CHARACTERS_WEIGHED (1 << 16)

gboolean
life_row_is_clean (const LifeLine *line)
{
  return line->start + strspn (line->start, ROW_CHARACTERS) >= line->end;
}

gboolean
life_row_detect (const LifeLine *line)
{
  ptrdiff_t n_strays = 0;
  ptrdiff_t n_characters = 0;

  if (life_line_is_blank (line) || *line->start == '#' || *line->start == '!')
    return FALSE;
  if (life_row_is_clean (line))
    return TRUE;

  for (const char *at = line->start; at < line->end && n_characters < MOST_CHARACTERS_WEIGHED;
       at = g_utf8_next_char (at), n_characters++)
    {
      /* These characters mean that the line is RLE. */
      if (*at == '$' || *at == '!' || (g_ascii_isdigit (*at) && n_strays > 0))
        return FALSE;
      n_strays += *at == ' ' || strchr (ROW_CHARACTERS, *at) == NULL;
    }
  return n_strays * 3 <= n_characters && life_line_has (line, ".*O");
}

gboolean
life_row_read (LifeReader *reader, const LifeLine *line, LifePoint start, gboolean spaces_count)
{
  for (const char *at = spaces_count ? line->margin : line->start; at < line->end;)
    {
      const int64_t n_alive = (int64_t) strspn (at, LIFE_ROW_LIVE_CHARACTERS);
      const int64_t n_dead = (int64_t) strspn (at + n_alive, spaces_count ? ". \t\f" : ".");

      if (n_alive > 0 && !life_reader_set_run (reader, at, start, n_alive, 1))
        return FALSE;
      if (n_alive + n_dead == 0 && !g_ascii_isspace (*at))
        return life_reader_fail_character (reader, at);
      if (!life_reader_poll (reader, at))
        return FALSE;

      start.x = life_reader_advance (start.x, n_alive + n_dead);
      at += MAX (n_alive + n_dead, 1);
    }
  return TRUE;
}
