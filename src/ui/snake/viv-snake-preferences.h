/* Snake's page of the preferences. */

#pragma once

#include <adwaita.h>

#define VIV_TYPE_SNAKE_PREFERENCES (viv_snake_preferences_get_type ())
G_DECLARE_FINAL_TYPE (
    VivSnakePreferences, viv_snake_preferences, VIV, SNAKE_PREFERENCES, AdwPreferencesPage)

AdwPreferencesPage *viv_snake_preferences_new (void);
