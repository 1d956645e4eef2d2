/* An unbounded plane of small tiles, made for running one small soup after another. Unlike a
 * stepper it builds no tree, and it can be emptied at no cost. */

#pragma once

#include "life-soup-kernel.h"

/* Generations are counted in multiples of this. */
#define LIFE_SOUP_STRIDE LIFE_SOUP_MARGIN

typedef struct LifeSoupField LifeSoupField;

/* Those that this processor can run, best first, ending with NULL. */
LifeSoupKernel *const *life_soup_list_kernels (void);

/* Whether @rule has two states and one table. */
gboolean life_soup_field_supports (const LifeRule *rule);

LifeSoupField *life_soup_field_new (const LifeRule *rule, LifeSoupKernel *kernel);
void life_soup_field_free (LifeSoupField *field);

/* Replaces all that is on the field with @cells (see life-cells.h). */
void life_soup_field_load (LifeSoupField *field, const GArray *cells);

/* These two fail only for want of memory. */
gboolean life_soup_field_advance (LifeSoupField *field, uint32_t generations, GError **error);

/* Advances by @lead and then by @window, keeping the cells as they are between the two, and the
 * envelope of both. */
gboolean
life_soup_field_watch (LifeSoupField *field, uint32_t lead, uint32_t window, GError **error);

uint64_t life_soup_field_get_population (const LifeSoupField *field);

/* After a watch, replaces @cells with the kept cells of one more cluster of the envelope. Clusters
 * are too far apart to share a neighbour. Returns FALSE when there are no more. */
gboolean life_soup_field_take_cluster (LifeSoupField *field, GArray *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSoupField, life_soup_field_free)
