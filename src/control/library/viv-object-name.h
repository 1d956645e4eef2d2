#pragma once

#include "life-rule.h"

/* The library's name for an object, in English and as a msgid, or NULL. Only the objects of
 * Conway's rule have names: under another, the same cells may do something else. */
const char *viv_name_object (const LifeRule *rule, const char *apgcode);
