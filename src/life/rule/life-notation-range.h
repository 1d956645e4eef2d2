/* The spellings of range rules. Private to this folder. */

#pragma once

#include "life-range-rule.h"

/* A rule as it is written. Start from { 0 }. */
typedef struct
{
  uint32_t range;
  uint32_t n_states;
  gboolean middle;  /* M1 */
  gboolean is_hrot; /* else it is written as Larger than Life */
  GArray *births;   /* of LifeInterval; sorted, and none touches another */
  GArray *survivals;
  char *neighbourhood; /* what follows N, in upper case */
} LifeRangeNotation;

/* Sets no error for text that is not meant for a range rule. */
gboolean life_range_notation_parse (LifeRangeNotation *notation, const char *text, GError **error);

/* Canonical. Free with g_free(). */
char *life_range_notation_to_text (const LifeRangeNotation *notation);

void life_range_notation_clear (LifeRangeNotation *notation);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeRangeNotation, life_range_notation_clear)
