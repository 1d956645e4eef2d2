/* Keeps keys and clicks from editing a board while a script runs, and queues them as Golly's events
 * once the script asks for those. The wheel and the middle button still move the view. */

#pragma once

#include <gtk/gtk.h>

typedef struct VivScriptInput VivScriptInput;

/* Watches the boards within @area until it is freed. */
VivScriptInput *viv_script_input_new (GtkWidget *area);
void viv_script_input_free (VivScriptInput *input);

/* Returns whether the key is kept from the window. */
gboolean viv_script_input_take_key (VivScriptInput *input, guint keyval, GdkModifierType state);

/* The oldest event, or NULL. Without @listen the queue ends. Free with g_free(). */
char *viv_script_input_pop_event (VivScriptInput *input, gboolean listen);

/* The cell under the pointer as "X Y", or NULL. Free with g_free(). */
char *viv_script_input_dup_position (const VivScriptInput *input);
