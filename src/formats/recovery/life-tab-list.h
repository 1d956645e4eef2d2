/* The list of open tabs, as a key file. It holds no cells, so it is cheap to write again. */

#pragma once

#include <gio/gio.h>

#include "life-basics.h"

#define LIFE_TAB_LIST_VERSION 1

/* Where a view is: its middle lies @offset_x and @offset_y pixels from the cell @anchor. */
typedef struct
{
  LifePoint anchor;
  int32_t offset_x;
  int32_t offset_y;
  int32_t cell_size; /* 0 if the tab has never been shown */
  uint32_t shrink;   /* a pixel is 2^shrink cells across */
} LifeViewPlace;

typedef struct
{
  double speed;
  int32_t step_exponent;
  gboolean follow;
  int64_t step; /* 0 counts as 1 */
} LifeTabSettings;

/* Owns its parts. */
typedef struct
{
  char *id; /* names the tab's recovery file, if it has one */
  char *title;
  GFile *file;        /* may be NULL */
  char *etag;         /* of the file that @generation follows from; may be NULL */
  int64_t generation; /* below 0 if unknown */
  LifeTabSettings settings;
  LifeViewPlace place;
} LifeTabEntry;

void life_tab_entry_clear (LifeTabEntry *entry);

/* @entries holds LifeTabEntry *. */
GBytes *life_tab_list_serialise (const GPtrArray *entries, uint32_t current);

/* Returns an array of LifeTabEntry. Numbers are as found, so users check their ranges. A list from
 * a later version gives LIFE_ERROR_UNSUPPORTED, and a damaged one LIFE_ERROR_INVALID. */
GArray *life_tab_list_parse (GBytes *bytes, uint32_t *current, GError **error);
