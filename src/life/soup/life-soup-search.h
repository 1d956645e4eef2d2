/* Runs soups on many threads, and counts the objects that they leave. Any thread may call these. */

#pragma once

#include "life-kind.h"
#include "life-soup-source.h"

/* Of the soups that are set aside, only the first few are listed. */
#define LIFE_SOUP_MAX_LISTED 20

typedef struct LifeSoupSearch LifeSoupSearch;

/* All the objects that have one apgcode. The search owns what this points to. */
typedef struct
{
  char *apgcode;
  LifeKind kind;
  uint64_t period;
  LifePattern *sample; /* one of them, in its phase of fewest cells */
  uint64_t count;
  uint64_t first_soup;
} LifeSoupTally;

/* What the first @n_soups soups left, however many threads ran them. */
typedef struct
{
  LifeSoupSearch *search;
  uint64_t n_soups;
  uint64_t n_objects;
  GArray *tallies; /* of LifeSoupTally: the commonest first, then by apgcode */
  uint64_t n_set_aside;
  uint64_t set_aside[LIFE_SOUP_MAX_LISTED];
} LifeSoupCensus;

/* Fails as life_soup_check_rule() does. */
LifeSoupSearch *life_soup_search_new (LifeRule *rule,
                                      const char *seed,
                                      const LifeSoupSymmetry *symmetry,
                                      GError **error);
LifeSoupSearch *life_soup_search_ref (LifeSoupSearch *search);
void life_soup_search_unref (LifeSoupSearch *search);

const LifeSoupSource *life_soup_search_get_source (const LifeSoupSearch *search);

/* Goes on until @n_soups have been counted in all. @n_threads counts the caller, and is 0 for one
 * on each core. After a failure or a cancellation, another call takes up where this one left off;
 * one that is made sooner waits its turn. */
gboolean life_soup_search_run (LifeSoupSearch *search,
                               uint64_t n_soups,
                               uint32_t n_threads,
                               const LifeMonitor *monitor,
                               GError **error);

/* The counts so far, even during a run. */
LifeSoupCensus *life_soup_search_take_census (LifeSoupSearch *search);
LifeSoupCensus *life_soup_census_ref (LifeSoupCensus *census);
void life_soup_census_unref (LifeSoupCensus *census);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSoupSearch, life_soup_search_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSoupCensus, life_soup_census_unref)
