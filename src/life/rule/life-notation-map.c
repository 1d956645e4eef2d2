/* MAP rules: the whole table in base64, then perhaps a number of states. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-transitions.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static const struct
{
  size_t length;
  uint32_t neighbours;
} sizes[] = {
  { 86, LIFE_NEIGHBOURS_MOORE },
  { 22, LIFE_NEIGHBOURS_HEXAGONAL },
  { 6, LIFE_NEIGHBOURS_VON_NEUMANN },
};

/* The bits of @index that @mask has, closed up. */
static uint32_t
gather_bits (uint32_t index, uint32_t mask)
{
  uint32_t gathered = 0;

  for (uint32_t bit = LIFE_RULE_TABLE_SIZE / 2; bit != 0; bit /= 2)
    if ((mask & bit) != 0)
      gathered = gathered * 2 + ((index & bit) != 0);
  return gathered;
}

static void
fill_table (LifeTransitions *result, const char *digits, uint32_t neighbours)
{
  result->neighbours = neighbours;
  for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
    {
      const uint32_t bit = gather_bits (index, neighbours | LIFE_RULE_CENTRE_BIT);

      result->table[index] = (strchr (alphabet, digits[bit / 6]) - alphabet) >> (5 - bit % 6) & 1;
    }
}

static void
write_text (LifeTransitions *result, const char *digits, int length)
{
  if (result->n_states == 0)
    g_snprintf (result->text, sizeof result->text, "MAP%.*s", length, digits);
  else
    g_snprintf (result->text, sizeof result->text, "MAP%.*s/%u", length, digits, result->n_states);
}

gboolean
life_transitions_parse_map (LifeTransitions *result, const char *text, GError **error)
{
  const char *digits = text + strlen ("MAP");
  const size_t n_digits = strspn (digits, alphabet);

  /* A slash is a digit of base64 too, so only the length tells where the table ends. */
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      if (n_digits < sizes[i].length)
        continue;

      const char *rest = digits + sizes[i].length;

      rest += strspn (rest, "=");
      if (*rest != '\0' && (*rest != '/' || strlen (rest) > strlen ("/256")))
        break;
      if (*rest == '/' && !life_transitions_parse_states (result, rest + 1, error))
        return FALSE;

      fill_table (result, digits, sizes[i].neighbours);
      write_text (result, digits, (int) sizes[i].length);
      return TRUE;
    }

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
               _ ("MAP is followed by 86, 22 or 6 characters of base64, not %u"),
               (unsigned) n_digits);
  return FALSE;
}
