/* Finds when and where an object forms in a soup. */

#pragma once

#include "life-soup-source.h"

/* With a store of its own, and safe to share between threads. */
typedef struct
{
  LifeBoard soup;      /* at generation 0 */
  int64_t generation;  /* from which the object stands clear, and runs as it would alone */
  LifePattern *object; /* its cells then; NULL if none was asked for */
} LifeSoupOrigin;

/* Of several objects with @apgcode, it takes the earliest. With none asked for, it gives just the
 * soup. Fails with LIFE_ERROR_INVALID if the soup leaves no such object. */
LifeSoupOrigin *life_soup_origin_find (const LifeSoupSource *source,
                                       uint64_t soup,
                                       const char *apgcode,
                                       const LifeMonitor *monitor,
                                       GError **error);
void life_soup_origin_free (LifeSoupOrigin *origin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSoupOrigin, life_soup_origin_free)
