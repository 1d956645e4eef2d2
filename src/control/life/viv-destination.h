/* What can be typed into Go To. */

#pragma once

#include "life-basics.h"

typedef enum
{
  VIV_DESTINATION_GENERATION, /* 1000, 1e9, 2^40 */
  VIV_DESTINATION_LATER,      /* +30 */
  VIV_DESTINATION_EARLIER,    /* -30 */
  VIV_DESTINATION_CELL,       /* 12, -40 or (12,-40) or x 12 y -40 */
} VivDestinationKind;

typedef struct
{
  VivDestinationKind kind;
  int64_t count;
  LifePoint cell;
} VivDestination;

/* Text that reads as one number with grouped digits, such as 100,200, is one number. */
gboolean viv_destination_parse (const char *text, VivDestination *destination, GError **error);
