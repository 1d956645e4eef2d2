/* Says that a document's rule is missing or that its file has a mistake, and offers to find it. */

#pragma once

#include <adwaita.h>

#include "viv-open-document.h"

#define VIV_TYPE_RULE_BANNER (viv_rule_banner_get_type ())
G_DECLARE_FINAL_TYPE (VivRuleBanner, viv_rule_banner, VIV, RULE_BANNER, AdwBin)

GtkWidget *viv_rule_banner_new (VivOpenDocument *document);
