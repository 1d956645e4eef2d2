/* The objects of a soup search, in the order of its census.
 *
 * Signal: "chosen" (LifeSoupSearch *, const LifeSoupTally *). */

#pragma once

#include <adwaita.h>

#include "life-soup-search.h"

#define VIV_TYPE_SOUP_LIST (viv_soup_list_get_type ())
G_DECLARE_FINAL_TYPE (VivSoupList, viv_soup_list, VIV, SOUP_LIST, AdwBin)

/* One that is @passing will soon be followed by another, and is skipped if the user is busy with
 * the list. */
void viv_soup_list_set_census (VivSoupList *self, LifeSoupCensus *census, gboolean passing);
