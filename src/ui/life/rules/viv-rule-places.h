/* The preferences' list of the folders and files that rules are looked for in. */

#pragma once

#include <adwaita.h>

#define VIV_TYPE_RULE_PLACES (viv_rule_places_get_type ())
G_DECLARE_FINAL_TYPE (VivRulePlaces, viv_rule_places, VIV, RULE_PLACES, AdwPreferencesGroup)

AdwPreferencesGroup *viv_rule_places_new (void);
