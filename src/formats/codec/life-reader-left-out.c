/* Text that is not read. Prose gets one general notice, but a line that may have been meant as part
 * of the pattern is quoted. */

#include <glib/gi18n-lib.h>

#include "life-reader.h"

#define MOST_QUOTATIONS 3
#define MOST_LINES_WEIGHED 2000
#define MOST_BYTES_WEIGHED 500

static const char CELLS_OR_RULE[] =
    /* RLE, and rows of a picture with or without counts */
    "[0-9][boA-X]\\$|[bo.]\\$[0-9]*[boA-X.]|^[0-9bo]*[0-9][bo]+!?$"
    "|^(?=.*[O*])(?=.*[.0-9]|OO)[0-9.O*]{2,}$"
    /* an apgcode */
    "|\\bx[spq][0-9]+_[0-9a-z]"
    /* a rule with its label, in B/S notation, in Catagolue's, and of a longer range */
    "|(?i:\\brule *[=:]|\\b(g[0-9]+)?b[0-8][-0-9a-z]*/?s[0-8]*|\\bR[0-9]+,C[0-9]+,)"
    "|^[0-8]*/[0-8]+(/[0-9]{1,3})?$";

void
life_reader_quote (LifeReader *reader, const LifeLine *line)
{
  reader->pattern_file->lossy = TRUE;
  if (reader->n_quoted >= MOST_QUOTATIONS)
    return;

  g_autofree char *quotation = life_text_shorten (line->start, line->end);
  g_autofree char *sentence =
      /* Translators: %s is a piece of the file. */
      g_strdup_printf (_ ("Line %u looks like cells or a rule, but was left out: “%s”"),
                       life_reader_get_line_number (reader, line->start), quotation);

  reader->n_quoted++;
  life_reader_notice (reader, TRUE, sentence);
}

void
life_reader_leave_out (LifeReader *reader, const LifeLine *line)
{
  if (++reader->n_left_out > MOST_LINES_WEIGHED)
    return;

  if (reader->n_left_out == 1)
    reader->cells_or_rule = g_regex_new (CELLS_OR_RULE, G_REGEX_RAW, 0, NULL);

  if (g_regex_match_full (reader->cells_or_rule, line->start,
                          MIN (line->end - line->start, MOST_BYTES_WEIGHED), 0, 0, NULL, NULL))
    life_reader_quote (reader, line);
}
