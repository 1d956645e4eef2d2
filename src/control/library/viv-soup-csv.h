#pragma once

#include "life-soup-search.h"

/* A row for the soups that were set aside, if any were, and one for each kind of object. */
GBytes *viv_soup_census_to_csv (const LifeSoupCensus *census);
