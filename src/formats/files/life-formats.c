#include "life-formats.h"

#include <string.h>

#define GZIP_SUFFIX ".gz"

/* Rows that a build adds, as the test of this table does. */
#ifndef LIFE_MORE_FORMATS
#define LIFE_MORE_FORMATS(ROW)
#endif

LIFE_MORE_FORMATS (LIFE_FORMAT_DECLARE)

#define ADDRESS(name) &life_format_##name,

static const LifeFormat *const formats[] = { LIFE_FORMATS (ADDRESS) LIFE_MORE_FORMATS (ADDRESS)
                                                 NULL };

const LifeFormat *const *
life_formats_get (void)
{
  return formats;
}

const LifeFormat *
life_formats_find_for_name (const char *name, gboolean *compressed)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  *compressed = g_str_has_suffix (lower, GZIP_SUFFIX);
  if (*compressed)
    lower[strlen (lower) - strlen (GZIP_SUFFIX)] = '\0';

  for (const LifeFormat *const *format = formats; *format != NULL; format++)
    for (const char *const *suffix = (*format)->suffixes; *suffix != NULL; suffix++)
      if ((*format)->write != NULL && g_str_has_suffix (lower, *suffix))
        return *format;
  return NULL;
}

static void
add_glob (GString *globs, const char *suffix)
{
  g_string_append (globs, globs->len > 0 ? " *" : "*");
  for (; *suffix != '\0'; suffix++)
    if (g_ascii_isalpha (*suffix))
      g_string_append_printf (globs, "[%c%c]", *suffix, g_ascii_toupper (*suffix));
    else
      g_string_append_c (globs, *suffix);
}

char *
life_formats_get_globs (LifeFormatsUse use)
{
  GString *globs = g_string_new (NULL);

  for (const LifeFormat *const *format = formats; *format != NULL; format++)
    for (const char *const *suffix = (*format)->suffixes; *suffix != NULL; suffix++)
      if (use == LIFE_FORMATS_READ || (*format)->write != NULL)
        add_glob (globs, *suffix);

  add_glob (globs, GZIP_SUFFIX);
  return g_string_free (globs, FALSE);
}

static void
add_to_list (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
}

char *
life_formats_list_suffixes (void)
{
  GString *list = g_string_new (NULL);

  for (const LifeFormat *const *format = formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      add_to_list (list, (*format)->suffixes[0]);
  return g_string_free (list, FALSE);
}

char *
life_formats_list_names (void)
{
  GString *list = g_string_new (NULL);

  for (const LifeFormat *const *format = formats; *format != NULL; format++)
    add_to_list (list, (*format)->name);
  return g_string_free (list, FALSE);
}
