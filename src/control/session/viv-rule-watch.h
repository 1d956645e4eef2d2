/* Keeps a document's rule as its rule file has it, and finds the file of one that is missing.
 *
 * Signal: "changed" (), when the fault does. */

#pragma once

#include "viv-life-controller.h"

#define VIV_TYPE_RULE_WATCH (viv_rule_watch_get_type ())
G_DECLARE_FINAL_TYPE (VivRuleWatch, viv_rule_watch, VIV, RULE_WATCH, GObject)

VivRuleWatch *viv_rule_watch_new (VivLifeController *controller);

/* Looks for the rule again. A monitor cannot see every change, least of all from a sandbox. */
void viv_rule_watch_check (VivRuleWatch *self);

/* Why the file that was found cannot be used, or NULL. */
const char *viv_rule_watch_get_fault (VivRuleWatch *self);
