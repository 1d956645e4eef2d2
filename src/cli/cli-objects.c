#include "cli-objects.h"

#include <inttypes.h>

#include "viv-object-name.h"

void
cli_print_objects (const LifeRule *rule, const char *apgcode, uint64_t count)
{
  const char *name = viv_name_object (rule, apgcode);

  g_print ("%" PRIu64 " %s%s%s\n", count, apgcode, name != NULL ? " " : "",
           name != NULL ? name : "");
}
