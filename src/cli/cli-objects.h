#pragma once

#include "life-rule.h"

/* One line of a census: the count, the apgcode, and the name if there is one. */
void cli_print_objects (const LifeRule *rule, const char *apgcode, uint64_t count);
