/* R5,C0,M1,S34..58,B34..45,NM and R3,C2,S0,7-12,B8,N2; and the short forms 5,34,45,34,58,
 * r5b34t45s34t58 and r2b555555s555555. */

#include "life-notation-range.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-range-shape.h"

static gboolean
take (const char **text, const char *word)
{
  if (strncmp (*text, word, strlen (word)) != 0)
    return FALSE;
  *text += strlen (word);
  return TRUE;
}

/* Reads @prefix and a number. A huge one is clamped, and is still too large for any rule. */
static gboolean
take_number (const char **text, const char *prefix, uint32_t *number)
{
  const char *at = *text;
  char *end = NULL;

  if (!take (&at, prefix) || !g_ascii_isdigit (*at))
    return FALSE;

  const guint64 value = g_ascii_strtoull (at, &end, 10);

  *number = (uint32_t) MIN (value, INT32_MAX);
  *text = end;
  return TRUE;
}

static gboolean
take_interval (const char **text, const char *prefix, const char *between, GArray *intervals)
{
  LifeInterval interval;

  if (!take_number (text, prefix, &interval.low) || !take_number (text, between, &interval.high))
    return FALSE;
  g_array_append_val (intervals, interval);
  return TRUE;
}

static gboolean
take_list (const char **text, const char *label, GArray *intervals)
{
  LifeInterval interval;

  if (!take (text, label))
    return FALSE;

  for (const char *prefix = ""; take_number (text, prefix, &interval.low); prefix = ",")
    {
      if (!take_number (text, "-", &interval.high))
        interval.high = interval.low;
      g_array_append_val (intervals, interval);
    }
  return TRUE;
}

/* A bit for each count from 1, the lowest last; and then Z for 0. */
static gboolean
take_bits (const char **text, const char *label, uint32_t range, GArray *intervals)
{
  const uint64_t length = (uint64_t) range * (range + 1);

  if (!take (text, label) || strspn (*text, "0123456789ABCDEF") != length)
    return FALSE;

  for (uint32_t i = 0; i < 4 * length; i++)
    if ((g_ascii_xdigit_value ((*text)[length - 1 - i / 4]) >> i % 4 & 1) != 0)
      g_array_append_vals (intervals, &(LifeInterval){ i + 1, i + 1 }, 1);
  *text += length;
  if (take (text, "Z"))
    g_array_append_vals (intervals, &(LifeInterval){ 0, 0 }, 1);
  return TRUE;
}

static gboolean
read_short_form (LifeRangeNotation *self, const char *text)
{
  if (take_number (&text, "", &self->range))
    self->middle = take_interval (&text, ",", ",", self->births) &&
                   take_interval (&text, ",", ",", self->survivals);
  else if (!take_number (&text, "R", &self->range))
    return FALSE;
  else if (strchr (text, 'T') != NULL)
    self->middle = take_interval (&text, "B", "T", self->births) &&
                   take_interval (&text, "S", "T", self->survivals);
  else
    self->is_hrot = take_bits (&text, "B", self->range, self->births) &&
                    take_bits (&text, "S", self->range, self->survivals);

  self->neighbourhood = g_strdup ("M");
  return (self->middle || self->is_hrot) && *text == '\0';
}

/* @text follows the range. */
static gboolean
read_fields (LifeRangeNotation *self, const char *text)
{
  if (!take_number (&text, ",C", &self->n_states))
    return FALSE;

  self->middle = take (&text, ",M1");
  self->is_hrot = !self->middle && !take (&text, ",M0");
  if (self->is_hrot
          ? !take_list (&text, ",S", self->survivals) || !take_list (&text, ",B", self->births)
          : !take_interval (&text, ",S", "..", self->survivals) ||
                !take_interval (&text, ",B", "..", self->births))
    return FALSE;

  if (self->is_hrot && (*text == '\0' || strcmp (text, ",") == 0))
    text = ",NM";
  if (!take (&text, ",N"))
    return FALSE;

  self->neighbourhood = g_strdup (text);
  return TRUE;
}

static int
compare_intervals (gconstpointer a, gconstpointer b)
{
  const uint32_t p = ((const LifeInterval *) a)->low;
  const uint32_t q = ((const LifeInterval *) b)->low;

  return (p > q) - (p < q);
}

static gboolean
merge (GArray *intervals, GError **error)
{
  LifeInterval *all = (LifeInterval *) intervals->data;
  guint n_kept = 0;

  g_array_sort (intervals, compare_intervals);
  for (guint i = 0; i < intervals->len; i++)
    {
      if (all[i].low > all[i].high)
        {
          g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                       _ ("The counts from %u to %u are in the wrong order"), all[i].low,
                       all[i].high);
          return FALSE;
        }

      if (n_kept > 0 && all[i].low <= all[n_kept - 1].high + 1)
        all[n_kept - 1].high = MAX (all[n_kept - 1].high, all[i].high);
      else
        all[n_kept++] = all[i];
    }
  g_array_set_size (intervals, n_kept);
  return TRUE;
}

gboolean
life_range_notation_parse (LifeRangeNotation *notation, const char *text, GError **error)
{
  g_autofree char *upper = g_ascii_strup (text, -1);
  const char *rest = upper;
  const char *mistake = NULL;

  notation->births = g_array_new (FALSE, FALSE, sizeof (LifeInterval));
  notation->survivals = g_array_new (FALSE, FALSE, sizeof (LifeInterval));

  const gboolean has_fields = take_number (&rest, "R", &notation->range) && *rest == ',';

  if (!has_fields && !read_short_form (notation, upper))
    return FALSE;

  if (has_fields && !read_fields (notation, rest))
    mistake = _ ("A range rule is written as R5,C0,M1,S34..58,B34..45,NM or as R2,C0,S5-9,B7-8,NM");
  else if (notation->range < 1 || notation->range > LIFE_MAX_RULE_RANGE)
    mistake = _ ("The range is from 1 to 500");
  else if (notation->n_states > LIFE_MAX_STATES)
    mistake = _ ("The number of states is at most 256");

  if (mistake != NULL)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, mistake);
      return FALSE;
    }

  notation->n_states = MAX (notation->n_states, 2);
  return merge (notation->births, error) && merge (notation->survivals, error);
}

static void
append_intervals (GString *text, const char *label, const GArray *intervals, gboolean is_hrot)
{
  g_string_append (text, label);
  for (guint i = 0; i < intervals->len; i++)
    {
      const LifeInterval *interval = &g_array_index (intervals, LifeInterval, i);

      g_string_append_printf (text, i > 0 ? ",%u" : "%u", interval->low);
      if (!is_hrot || interval->high > interval->low)
        g_string_append_printf (text, is_hrot ? "-%u" : "..%u", interval->high);
    }
}

char *
life_range_notation_to_text (const LifeRangeNotation *notation)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "R%u,C%u", notation->range,
                   notation->n_states > 2 ? notation->n_states : 0);
  if (!notation->is_hrot)
    g_string_append (text, notation->middle ? ",M1" : ",M0");
  append_intervals (text, ",S", notation->survivals, notation->is_hrot);
  append_intervals (text, ",B", notation->births, notation->is_hrot);
  if (!notation->is_hrot || strcmp (notation->neighbourhood, "M") != 0)
    g_string_append_printf (text, ",N%s", notation->neighbourhood);
  return g_string_free (text, FALSE);
}

void
life_range_notation_clear (LifeRangeNotation *notation)
{
  g_clear_pointer (&notation->births, g_array_unref);
  g_clear_pointer (&notation->survivals, g_array_unref);
  g_clear_pointer (&notation->neighbourhood, g_free);
}
