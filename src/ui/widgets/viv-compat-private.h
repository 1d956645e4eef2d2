/* The build holds every other file to the API of GTK 4.8 and libadwaita 1.2. The compat files
 * include this first, and may call whatever the installed versions have. */

#pragma once

#undef GDK_VERSION_MAX_ALLOWED
#undef ADW_VERSION_MAX_ALLOWED

#include "viv-compat.h"
