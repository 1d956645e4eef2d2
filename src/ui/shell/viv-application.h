#pragma once

#include <adwaita.h>

#include "viv-session.h"

#define VIV_TYPE_APPLICATION (viv_application_get_type ())
G_DECLARE_FINAL_TYPE (VivApplication, viv_application, VIV, APPLICATION, AdwApplication)

VivApplication *viv_application_new (void);

/* NULL before the application has started up. */
VivSession *viv_application_get_session (VivApplication *self);
