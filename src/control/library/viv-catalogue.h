/* The metadata and facts of the built-in patterns. The cells are in data/patterns/ID.rle.
 * docs/library.md names the sources. */

#pragma once

#include "viv-facts.h"

typedef struct
{
  const char *id;
  const char *name;        /* a msgid */
  const char *discoverer;  /* "" if not on record */
  int32_t year;            /* 0 if not on record */
  const char *description; /* a msgid */
  VivFacts facts;
} VivRecord;

/* Each ends with a record whose id is NULL. */
extern const VivRecord viv_catalogue_still_lifes[];
extern const VivRecord viv_catalogue_oscillators[];
extern const VivRecord viv_catalogue_spaceships[];
extern const VivRecord viv_catalogue_guns[];
extern const VivRecord viv_catalogue_growth[];
extern const VivRecord viv_catalogue_methuselahs[];
extern const VivRecord viv_catalogue_eaters[];
extern const VivRecord viv_catalogue_circuits[];
extern const VivRecord viv_catalogue_syntheses[];
extern const VivRecord viv_catalogue_other_rules[];
