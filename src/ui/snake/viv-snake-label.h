#pragma once

#include <gtk/gtk.h>

/* With no @text it is emptied as well as hidden, so that screen readers find nothing stale. */
static inline void
viv_snake_label_say (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}
