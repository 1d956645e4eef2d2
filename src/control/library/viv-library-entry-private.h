#pragma once

#include "viv-catalogue.h"
#include "viv-library-entry.h"

VivLibraryEntry *viv_library_entry_new_built_in (const VivRecord *record, VivCategory category);

/* An entry of the user's, for the @pattern_file that was parsed from the @bytes of @file. */
VivLibraryEntry *
viv_library_entry_new_for_file (GFile *file, GBytes *bytes, const LifePatternFile *pattern_file);

/* An entry for a @file of @size bytes within @root, which is not read. */
VivLibraryEntry *viv_library_entry_new_listed (GFile *root, GFile *file, goffset size);
