#pragma once

#include "viv-catalogue.h"
#include "viv-library-entry.h"

VivLibraryEntry *viv_library_entry_new_built_in (const VivRecord *record, VivCategory category);

/* An entry of the user's, for the @pattern_file that was parsed from the @bytes of @file. */
VivLibraryEntry *
viv_library_entry_new_for_file (GFile *file, GBytes *bytes, const LifePatternFile *pattern_file);

/* NULL for a built-in entry. */
GFile *viv_library_entry_get_file (VivLibraryEntry *self);
