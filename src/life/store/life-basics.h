/* The small types that all of the Life engine shares. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* Coordinates run from -LIFE_LIMIT to LIFE_LIMIT - 1, and generations from 0 to LIFE_LIMIT. */
#define LIFE_LIMIT (INT64_C (1) << 62)

#define LIFE_ERROR (life_error_quark ())

typedef enum
{
  LIFE_ERROR_INVALID,     /* bad input */
  LIFE_ERROR_UNSUPPORTED, /* good input of a kind that this rule, engine or format cannot take */
  LIFE_ERROR_LIMIT,       /* past a stated limit */
  LIFE_ERROR_MEMORY,      /* past the memory budget */
  LIFE_ERROR_CANCELLED,
} LifeError;

GQuark life_error_quark (void);

/* A number of cells. Populations pass 2^64 in practice. */
typedef unsigned __int128 LifeCount;

/* Plain decimal digits. Free with g_free(). */
char *life_count_to_string (LifeCount count);

/* y grows downward. */
typedef struct
{
  int64_t x;
  int64_t y;
} LifePoint;

/* All four edges are inside, so a rectangle is never empty and the whole plane fits. */
typedef struct
{
  int64_t left;
  int64_t top;
  int64_t right;
  int64_t bottom;
} LifeRect;

#define LIFE_RECT_ALL ((LifeRect){ -LIFE_LIMIT, -LIFE_LIMIT, LIFE_LIMIT - 1, LIFE_LIMIT - 1 })

uint64_t life_rect_width (const LifeRect *rect);
uint64_t life_rect_height (const LifeRect *rect);
LifePoint life_rect_centre (const LifeRect *rect);
LifeRect life_rect_from_corners (LifePoint a, LifePoint b);
gboolean life_rect_contains (const LifeRect *rect, LifePoint point);
gboolean life_rect_encloses (const LifeRect *outer, const LifeRect *inner);

/* Returns whether they overlap. @overlap may be NULL. */
gboolean life_rect_intersect (const LifeRect *a, const LifeRect *b, LifeRect *overlap);

/* Long jobs call @report on their own thread every few milliseconds, with the fraction done. It
 * returns FALSE to cancel the job. Every function that takes a monitor also takes NULL. */
typedef struct
{
  gboolean (*report) (double fraction, gpointer data);
  gpointer data;
} LifeMonitor;

/* Reports progress. Returns FALSE, with LIFE_ERROR_CANCELLED, if the job is to stop. */
gboolean life_monitor_report (const LifeMonitor *monitor, double fraction, GError **error);
