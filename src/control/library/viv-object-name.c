#include "viv-object-name.h"

#include "viv-library.h"

const char *
viv_name_object (const LifeRule *rule, const char *apgcode)
{
  const LifeRule *base = life_rule_get_base (rule);

  if (apgcode == NULL ||
      !g_str_equal (life_rule_get_transitions_text (base != NULL ? base : rule), "B3/S23"))
    return NULL;
  return viv_library_name_apgcode (apgcode);
}
