/* The speed as a slider, and the size of a step behind its caption. */

#pragma once

#include <gtk/gtk.h>

#include "viv-life-controller.h"

#define VIV_TYPE_SPEED_CONTROL (viv_speed_control_get_type ())
G_DECLARE_FINAL_TYPE (VivSpeedControl, viv_speed_control, VIV, SPEED_CONTROL, GtkBox)

/* It borrows @controller until it is given another. */
void viv_speed_control_set_controller (VivSpeedControl *self, VivLifeController *controller);
