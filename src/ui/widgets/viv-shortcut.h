/* Keys are data. One table drives the key handler, the tooltips and the shortcuts window, so that
 * they cannot disagree. */

#pragma once

#include <gtk/gtk.h>

/* A table ends with { NULL }. Text is untranslated: mark it with N_(). */
typedef struct
{
  const char *group;
  const char *title;  /* NULL for a variant of the entry above, listed with it */
  const char *keys;   /* accelerators, apart by spaces; those after a "|" work but are not listed */
  const char *action; /* a detailed action name; NULL if the page's key_pressed() takes the key */
} VivShortcut;

/* Activates, from @widget, the action that @event is a key of. Returns whether there was one. */
gboolean viv_shortcuts_activate (const VivShortcut *table, GdkEvent *event, GtkWidget *widget);

/* The listed keys of an entry and its variants, apart by spaces. Free with g_free(). */
char *viv_shortcut_list_keys (const VivShortcut *shortcut);

/* The translated label of one accelerator. Free with g_free(). */
char *viv_shortcut_label_key (const char *accelerator);

/* Under @root, gives each control with a tooltip that text as its accessible name, and adds to the
 * tooltip the key of its action. Call it once for a widget. @table may be NULL. */
void viv_shortcuts_describe_controls (const VivShortcut *table, GtkWidget *root);

/* Does the same for one control, whose text changes. */
void
viv_shortcuts_describe_control (const VivShortcut *table, GtkWidget *control, const char *name);
