/* Tells the format by content. A header is the surest sign; bare cells count only where they could
 * not be prose. */

#include "life-reader.h"

static const struct
{
  const char *prefix;
  LifeFormat format;
} first_lines[] = {
  { "[M2]", LIFE_FORMAT_MACROCELL },
  { "#Life 1.05", LIFE_FORMAT_LIFE_105 },
  { "#Life 1.06", LIFE_FORMAT_LIFE_106 },
  { "#MCell", LIFE_FORMAT_MCELL },
};

static const struct
{
  const char *(*find) (const char *text);
  LifeFormat format;
} bare_forms[] = {
  { life_rle_find_bare, LIFE_FORMAT_RLE },
  { life_lif_find_bare, LIFE_FORMAT_LIFE_106 },
  { life_plaintext_find, LIFE_FORMAT_PLAINTEXT },
};

const char *
life_detect_header (const LifeLine *line, LifeFormat *format)
{
  for (size_t i = 0; i < G_N_ELEMENTS (first_lines); i++)
    if (*line->start == *first_lines[i].prefix &&
        life_line_has_prefix (line, first_lines[i].prefix))
      {
        *format = first_lines[i].format;
        return line->start;
      }

  *format = LIFE_FORMAT_RLE;
  return *line->start == '#' || *line->start == '!' ? NULL : life_rle_find_header (line);
}

static const char *
find_bare (const char *text, LifeFormat *format)
{
  const char *first = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (bare_forms); i++)
    {
      const char *start = bare_forms[i].find (text);

      if (start != NULL && (first == NULL || start < first))
        {
          first = start;
          *format = bare_forms[i].format;
        }
    }
  return first;
}

/* Bare cells before a header are the first of two patterns, if they are more than an aside: RLE on
 * lines of its own, or a picture of several rows. */
static const char *
find_before_header (const char *text, const char *header, LifeFormat *format)
{
  g_autofree char *before = g_strndup (text, (size_t) (header - text));
  LifeFormat bare_format = LIFE_FORMAT_RLE;
  const char *start = find_bare (before, &bare_format);
  const char *cursor = before;
  LifeLine line = { 0 };

  if (start == NULL)
    return header;

  while (cursor <= start && life_line_next (&cursor, &line))
    continue;

  if (bare_format == LIFE_FORMAT_RLE ? start != line.start
                                     : !life_line_next (&cursor, &line) || !life_row_detect (&line))
    return header;

  *format = bare_format;
  return text + (start - before);
}

const char *
life_detect (const char *text, LifeFormat *format)
{
  const char *in_comment = NULL;
  const char *start = NULL;
  LifeLine line;

  for (const char *cursor = text; life_line_next (&cursor, &line);)
    {
      start = life_detect_header (&line, format);
      if (start != NULL)
        return find_before_header (text, start, format);

      if (in_comment == NULL && *line.start == '#')
        in_comment = life_rle_find_header (&line);
    }

  start = find_bare (text, format);

  /* Chat joins lines, and then the header is part of the comment before it. */
  if (in_comment != NULL && (start == NULL || *format == LIFE_FORMAT_RLE))
    {
      *format = LIFE_FORMAT_RLE;
      return in_comment;
    }

  if (start != NULL)
    return start;

  /* Last of all, since prose often names an apgcode beside a pattern. */
  *format = LIFE_FORMAT_APGCODE;
  return life_apgcode_find (text);
}
