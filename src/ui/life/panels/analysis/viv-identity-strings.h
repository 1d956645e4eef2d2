/* Translated strings for what analysis finds. */

#pragma once

#include "life-identify.h"

/* "Still life", "Oscillator" or "Spaceship". */
const char *viv_describe_kind (LifeKind kind);

/* "Gun", "Becomes a rake" and so on, for one that grows. */
const char *viv_describe_growth (const LifeIdentity *identity, int64_t asked_at);

/* What became of a pattern that is none of those, as one sentence. @asked_at is the generation that
 * it started from. Free with g_free(). */
char *viv_describe_fate (LifeKind kind, int64_t generation, int64_t asked_at);
