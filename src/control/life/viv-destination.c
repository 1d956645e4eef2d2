#include "viv-destination.h"

#include <glib/gi18n-lib.h>

#include "life-number.h"

/* In order of preference. The first takes the board's own readout, whose digits are grouped. */
static const char *const cell_patterns[] = {
  "^x\\s*[=:]?\\s*(.+?)[\\s,;]*y\\s*[=:]?\\s*(.+)$",
  "^\\(?\\s*(\\S+?)(?:\\s*;\\s*|\\s*,\\s+|\\s+)([^\\s)]+)\\s*\\)?$",
  "^\\(?\\s*([^,]+),([^,)]+)\\)?$",
};

static gboolean
parse_signed (const char *text, int64_t *number, GError **error)
{
  uint64_t size = 0;

  if (!life_number_parse (text + (*text == '-' || *text == '+'), &size, error))
    return FALSE;

  *number = *text == '-' ? -(int64_t) size : (int64_t) size;
  return TRUE;
}

static gboolean
parse_cell (const char *text, const char *pattern, LifePoint *cell)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;

  g_autofree char *x = g_match_info_fetch (match, 1);
  g_autofree char *y = g_match_info_fetch (match, 2);

  return parse_signed (x, &cell->x, NULL) && parse_signed (y, &cell->y, NULL) &&
         life_rect_contains (&LIFE_RECT_ALL, *cell);
}

gboolean
viv_destination_parse (const char *text, VivDestination *destination, GError **error)
{
  /* Normalising turns the full-width digits and commas of Chinese input into plain ones. */
  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) plain = g_string_new (normal ? g_strstrip (normal) : "");
  g_autoptr (GError) number_error = NULL;
  int64_t number = 0;

  g_string_replace (plain, "−", "-", 0);
  *destination = (VivDestination){ VIV_DESTINATION_GENERATION };
  if (parse_signed (plain->str, &number, &number_error))
    {
      if (plain->str[0] == '+')
        destination->kind = VIV_DESTINATION_LATER;
      else if (plain->str[0] == '-')
        destination->kind = VIV_DESTINATION_EARLIER;
      destination->count = ABS (number);
      return TRUE;
    }

  destination->kind = VIV_DESTINATION_CELL;
  for (size_t i = 0; i < G_N_ELEMENTS (cell_patterns); i++)
    if (parse_cell (plain->str, cell_patterns[i], &destination->cell))
      return TRUE;

  if (number_error->code == LIFE_ERROR_LIMIT)
    g_propagate_error (error, g_steal_pointer (&number_error));
  else
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                         _ ("Give a whole number, or two for a cell, within the limit of 2^62"));
  return FALSE;
}
