/* Shows one toast at a time over its content. A new one replaces the old one at once, because
 * behind a queue it would come seconds late. Text that is more than one short line goes in a bar
 * instead, which stays until it is closed. */

#pragma once

#include <adwaita.h>

#define VIV_TYPE_TOAST_AREA (viv_toast_area_get_type ())
G_DECLARE_FINAL_TYPE (VivToastArea, viv_toast_area, VIV, TOAST_AREA, AdwBin)

VivToastArea *viv_toast_area_new (GtkWidget *content);

/* @text is not markup. @button and its detailed @action may be NULL. */
void
viv_toast_area_show (VivToastArea *self, const char *text, const char *button, const char *action);

/* The same, but always in the bar, which does not time out. */
void viv_toast_area_show_notice (VivToastArea *self,
                                 const char *text,
                                 const char *button,
                                 const char *action);

/* Takes away the toast, and the bar if that has a button, whose action may no longer apply. */
void viv_toast_area_dismiss (VivToastArea *self);

/* If the bar holds what was too long for a toast, hides it and returns the text; otherwise NULL.
 * Free with g_free(). */
char *viv_toast_area_take_long_toast (VivToastArea *self);
