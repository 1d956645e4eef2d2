/* Notations that other programs run and Vivarium only recognises. */

#pragma once

#include <glib.h>

/* If @text, which has no spaces and no grid, is in one of them, returns a translated sentence that
 * says which, and calls the rule @name. Otherwise NULL. Free with g_free(). */
char *life_unsupported_explain (const char *text, const char *name);
