/* Precompiled, because it takes longer to parse than most of the files that include it. */

#include <gio/gio.h>
