/* What the engine asks of the system's memory. */

#pragma once

#include "life-basics.h"

#define LIFE_MIB (UINT64_C (1) << 20)
#define LIFE_HUGE_PAGE (2 * LIFE_MIB)

/* Half of the machine's memory, or of the limit of the process or its control group if lower. */
uint64_t life_memory_get_default_budget (void);

/* Zeroed memory, or NULL. From LIFE_HUGE_PAGE up it comes in huge pages where the system has them:
 * look-ups all over a large table would otherwise spend most of their time on the page tables. */
gpointer life_memory_new (size_t size);
void life_memory_free (gpointer memory, size_t size);
