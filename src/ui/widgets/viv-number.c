#include "viv-number.h"

#include <limits.h>
#include <locale.h>

/* printf's ' flag does this, but not for 128 bits. */
char *
viv_format_count (LifeCount count)
{
  const struct lconv *locale = localeconv ();
  g_autofree char *separator = g_locale_to_utf8 (locale->thousands_sep, -1, NULL, NULL, NULL);
  g_autofree char *digits = life_count_to_string (count);
  GString *text = g_string_new (digits);
  const char *group = locale->grouping;
  gssize position = (gssize) text->len;

  while (separator != NULL && *group > 0 && *group != CHAR_MAX && position > *group)
    {
      position -= *group;
      g_string_insert (text, position, separator);
      if (group[1] != '\0')
        group++;
    }

  return g_string_free (text, FALSE);
}

char *
viv_format_integer (int64_t value)
{
  g_autofree char *digits = viv_format_count (value < 0 ? -(uint64_t) value : (uint64_t) value);

  return g_strconcat (value < 0 ? "−" : "", digits, NULL);
}
