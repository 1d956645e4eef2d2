/* How far a soup search is, with a menu of the soups that it set aside. Each item activates
 * "soups.open" with the soup's number. */

#pragma once

#include <gtk/gtk.h>

#include "viv-soup-job.h"

#define VIV_TYPE_SOUP_STATUS (viv_soup_status_get_type ())
G_DECLARE_FINAL_TYPE (VivSoupStatus, viv_soup_status, VIV, SOUP_STATUS, GtkBox)

/* @rule is shown until the job has a search of its own. After that, @trouble, which may be NULL,
 * takes the place of the rule. */
void viv_soup_status_show (VivSoupStatus *self,
                           VivSoupJob *job,
                           const LifeRule *rule,
                           const GError *trouble);
