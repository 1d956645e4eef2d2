/* Numbers for people: digits grouped as the locale does. Free the results with g_free(). */

#pragma once

#include "life-basics.h"

char *viv_format_count (LifeCount count);
char *viv_format_integer (int64_t value);
