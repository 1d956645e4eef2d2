/* What a script needs of a controller, and a widget does not. */

#pragma once

#include "viv-life-controller.h"

/* Keeps the document for the commands of one gesture; 0 frees it. Meanwhile any other command that
 * would change it, or its history, comes back refused. */
void viv_life_controller_reserve (VivLifeController *self, uint32_t gesture);
