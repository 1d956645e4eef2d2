#pragma once

#include <gio/gio.h>

/* The settings of a game ("Life", "Snake"), or the window's if @part is NULL. Unlike
 * g_settings_new(), it finds the schemas under any install prefix and in the build folder. */
GSettings *viv_settings_new (const char *part);
