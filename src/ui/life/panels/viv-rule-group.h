/* Rows for the rule: a list of named ones, and an entry that explains a mistake as it is typed. */

#pragma once

#include <adwaita.h>

#include "viv-life-controller.h"

#define VIV_TYPE_RULE_GROUP (viv_rule_group_get_type ())
G_DECLARE_FINAL_TYPE (VivRuleGroup, viv_rule_group, VIV, RULE_GROUP, AdwPreferencesGroup)

/* Call it once. It borrows @controller. */
void viv_rule_group_attach (VivRuleGroup *self, VivLifeController *controller);
