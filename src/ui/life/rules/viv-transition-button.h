/* One isotropic transition, as a picture of its cells to turn on or off. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  VIV_NEED_NONE,
  VIV_NEED_ON,
  VIV_NEED_OFF,
} VivNeed;

#define VIV_TYPE_TRANSITION_BUTTON (viv_transition_button_get_type ())
G_DECLARE_FINAL_TYPE (
    VivTransitionButton, viv_transition_button, VIV, TRANSITION_BUTTON, GtkToggleButton)

/* @transition is as in life-isotropic.h. */
GtkWidget *viv_transition_button_new (uint32_t transition);

/* Marks how the pattern needs it. */
void viv_transition_button_set_need (VivTransitionButton *self, VivNeed need);
