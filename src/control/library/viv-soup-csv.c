#include "viv-soup-csv.h"

#include <inttypes.h>
#include <string.h>

#include "viv-object-name.h"

/* An apostrophe keeps a spreadsheet from taking the text for a formula. */
static void
append_field (GString *csv, const char *text)
{
  const char first = text[strspn (text, " ")];
  g_autoptr (GString) field = g_string_new (text);

  if (first != '\0' && strchr ("=+-@\t\r\n", first) != NULL)
    g_string_prepend_c (field, '\'');
  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (csv, strpbrk (text, "\",;\t\r\n") != NULL ? "\"%s\"," : "%s,",
                          field->str);
}

static void
append_row (GString *csv,
            const LifeSoupCensus *census,
            const char *apgcode,
            uint64_t count,
            uint64_t first_soup)
{
  const LifeSoupSource *source = life_soup_search_get_source (census->search);
  const char *name = viv_name_object (source->rule, apgcode);
  g_autofree char *soup = life_soup_source_dup_text (source, first_soup);

  append_field (csv, apgcode);
  append_field (csv, name != NULL ? name : "");
  g_string_append_printf (csv, "%" PRIu64 ",", count);
  append_field (csv, soup);
  append_field (csv, life_rule_get_text (source->rule));
  append_field (csv, source->symmetry->name);
  g_string_append_printf (csv, "%" PRIu64 "\n", census->n_soups);
}

GBytes *
viv_soup_census_to_csv (const LifeSoupCensus *census)
{
  GString *csv = g_string_new ("apgcode,name,count,first_soup,rule,symmetry,soups\n");

  if (census->n_set_aside > 0)
    append_row (csv, census, "set-aside", census->n_set_aside, census->set_aside[0]);
  for (guint i = 0; i < census->tallies->len; i++)
    {
      const LifeSoupTally *tally = &g_array_index (census->tallies, LifeSoupTally, i);

      append_row (csv, census, tally->apgcode, tally->count, tally->first_soup);
    }
  return g_string_free_to_bytes (csv);
}
