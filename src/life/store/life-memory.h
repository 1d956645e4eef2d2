/* What the engine asks of the system's memory. */

#pragma once

#include "life-basics.h"

#define LIFE_MIB (UINT64_C (1) << 20)
#define LIFE_HUGE_PAGE (2 * LIFE_MIB)

/* Half of the machine's memory, or of the limit of the process or its control group if lower. */
uint64_t life_memory_get_default_budget (void);

/* Under a limit on address space, keeps threads from using it up with stacks and heaps that they
 * never touch. For the start of main(). */
void life_memory_prepare_process (void);

/* What may still be mapped under such a limit, less a reserve for the allocations that abort when
 * they fail. UINT64_MAX if there is no limit. */
uint64_t life_memory_get_address_room (void);

/* Has malloc() hand what is free back to the system. */
void life_memory_trim_heap (void);

/* From now on, malloc() keeps no large freed block for later. That costs page faults. */
void life_memory_keep_heap_small (void);

/* Hands back the whole pages within a stretch, whose content is lost. Returns their size. */
size_t life_memory_discard (char *start, size_t size);

/* Zeroed memory, or NULL. From LIFE_HUGE_PAGE up it comes in huge pages where the system has them:
 * look-ups all over a large table would otherwise spend most of their time on the page tables. */
gpointer life_memory_new (size_t size);
void life_memory_free (gpointer memory, size_t size);
