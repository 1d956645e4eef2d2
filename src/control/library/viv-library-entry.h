/* One pattern of the library: built in, or saved by the user. Immutable. */

#pragma once

#include <gio/gio.h>

#include "life-pattern-file.h"
#include "viv-facts.h"

typedef enum
{
  VIV_CATEGORY_STILL_LIFE,
  VIV_CATEGORY_OSCILLATOR,
  VIV_CATEGORY_SPACESHIP,
  VIV_CATEGORY_GUN,
  VIV_CATEGORY_GROWTH, /* puffers, rakes and others that grow for ever */
  VIV_CATEGORY_METHUSELAH,
  VIV_CATEGORY_EATER,
  VIV_CATEGORY_OTHER_RULE,
  VIV_CATEGORY_USER,
  VIV_N_CATEGORIES,
} VivCategory;

/* Translated. */
const char *viv_category_get_title (VivCategory category);

#define VIV_TYPE_LIBRARY_ENTRY (viv_library_entry_get_type ())
G_DECLARE_FINAL_TYPE (VivLibraryEntry, viv_library_entry, VIV, LIBRARY_ENTRY, GObject)

/* The entry owns what these return. Text is translated, and never NULL; a discoverer who is not on
 * record is "", and such a year is 0. */
const char *viv_library_entry_get_id (VivLibraryEntry *self);
const char *viv_library_entry_get_name (VivLibraryEntry *self);
const char *viv_library_entry_get_discoverer (VivLibraryEntry *self);
const char *viv_library_entry_get_description (VivLibraryEntry *self);
int32_t viv_library_entry_get_year (VivLibraryEntry *self); /* 0 for the user's own */
VivCategory viv_library_entry_get_category (VivLibraryEntry *self);
const VivFacts *viv_library_entry_get_facts (VivLibraryEntry *self);

/* The pattern file, for life_pattern_file_parse(). */
GBytes *viv_library_entry_get_bytes (VivLibraryEntry *self);

/* Whether every word of @query is in its text, whatever the case and accents. */
gboolean viv_library_entry_matches (VivLibraryEntry *self, const char *query);
