/* One pattern of the library: built in, saved by the user, or listed in a folder of theirs. Such a
 * folder is an entry too. Immutable. */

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
  VIV_CATEGORY_CIRCUIT, /* conduits, and reflectors that oscillate */
  VIV_CATEGORY_SYNTHESIS,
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

/* The pattern file, for life_pattern_file_parse(). NULL for a folder and what is listed in it. */
GBytes *viv_library_entry_get_bytes (VivLibraryEntry *self);

/* NULL for a built-in entry. */
GFile *viv_library_entry_get_file (VivLibraryEntry *self);

/* The folder that it is listed in, or NULL. */
GFile *viv_library_entry_get_parent (VivLibraryEntry *self);

/* @folder is @root, which the user added, or is within it. */
VivLibraryEntry *viv_library_entry_new_folder (GFile *root, GFile *folder);
gboolean viv_library_entry_is_folder (VivLibraryEntry *self);

/* Reads the pattern for a thumbnail, into a new store. It blocks. A listed file of more than a
 * mebibyte is refused. */
LifePatternFile *
viv_library_entry_read (VivLibraryEntry *self, const LifeMonitor *monitor, GError **error);

/* Lower comes first in a list that no search orders: folders, a few lively patterns, the others,
 * and last those that never move. */
int32_t viv_library_entry_get_rank (VivLibraryEntry *self);

/* Whether every word of @query is in its text, whatever the case and accents. */
gboolean viv_library_entry_matches (VivLibraryEntry *self, const char *query);
