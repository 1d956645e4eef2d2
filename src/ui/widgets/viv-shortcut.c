#include "viv-shortcut.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>
#include <string.h>

static GdkKeyMatch
match_keys (const VivShortcut *shortcut, GdkEvent *event)
{
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);
  GdkKeyMatch best = GDK_KEY_MATCH_NONE;

  for (size_t i = 0; keys[i] != NULL; i++)
    {
      guint keyval = 0;
      GdkModifierType modifiers = 0;

      if (gtk_accelerator_parse (keys[i], &keyval, &modifiers))
        {
          const GdkKeyMatch match = gdk_key_event_matches (event, keyval, modifiers);

          best = MAX (best, match);
        }
    }

  return best;
}

gboolean
viv_shortcuts_activate (const VivShortcut *table, GdkEvent *event, GtkWidget *widget)
{
  const VivShortcut *best = NULL;
  GdkKeyMatch best_match = GDK_KEY_MATCH_NONE;

  /* A partial match is the same key in another layout: Ctrl+S while typing Russian. */
  for (const VivShortcut *shortcut = table; shortcut->keys != NULL; shortcut++)
    {
      const GdkKeyMatch match =
          shortcut->action ? match_keys (shortcut, event) : GDK_KEY_MATCH_NONE;

      if (match > best_match)
        {
          best = shortcut;
          best_match = match;
        }
    }

  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  return best != NULL && g_action_parse_detailed_name (best->action, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (widget, name, target);
}

char *
viv_shortcut_list_keys (const VivShortcut *shortcut)
{
  GString *keys = g_string_new (NULL);

  do
    {
      g_string_append_len (keys, shortcut->keys, (gssize) strcspn (shortcut->keys, "|"));
      if (!g_str_has_suffix (keys->str, " "))
        g_string_append_c (keys, ' ');
      shortcut++;
    }
  while (shortcut->keys != NULL && shortcut->title == NULL);

  return g_strchomp (g_string_free (keys, FALSE));
}

char *
viv_shortcut_label_key (const char *accelerator)
{
  guint keyval = 0;
  GdkModifierType modifiers = 0;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  return gtk_accelerator_get_label (keyval, modifiers);
}

static char *
label_key (const VivShortcut *table, GtkWidget *control)
{
  if (table == NULL || !GTK_IS_ACTIONABLE (control))
    return NULL;

  GtkActionable *actionable = GTK_ACTIONABLE (control);
  const char *name = gtk_actionable_get_action_name (actionable);

  if (name == NULL)
    return NULL;

  g_autofree char *action =
      g_action_print_detailed_name (name, gtk_actionable_get_action_target_value (actionable));

  for (const VivShortcut *shortcut = table; shortcut->keys != NULL; shortcut++)
    if (g_strcmp0 (shortcut->action, action) == 0)
      {
        g_autofree char *key = g_strndup (shortcut->keys, strcspn (shortcut->keys, " "));

        return viv_shortcut_label_key (key);
      }

  return NULL;
}

void
viv_shortcuts_describe_control (const VivShortcut *table, GtkWidget *control, const char *name)
{
  g_autofree char *key = label_key (table, control);
  /* Translators: a tooltip: what a button does, then its key */
  g_autofree char *tooltip = key ? g_strdup_printf (_ ("%1$s (%2$s)"), name, key) : g_strdup (name);

  /* Such a button is labelled by its content, and GTK 4.8 would read out both names. */
  if (!GTK_IS_BUTTON (control) ||
      !ADW_IS_BUTTON_CONTENT (gtk_button_get_child (GTK_BUTTON (control))))
    gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);

  /* The focus goes to the button inside. */
  if (GTK_IS_DROP_DOWN (control))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (control)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* Setting a tooltip is slow: GTK asks the display server where the pointer is. */
  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (control)) != 0)
    gtk_widget_set_tooltip_text (control, tooltip);
}

void
viv_shortcuts_describe_controls (const VivShortcut *table, GtkWidget *root)
{
  g_autofree char *name = g_strdup (gtk_widget_get_tooltip_text (root));

  if (name != NULL)
    viv_shortcuts_describe_control (table, root, name);

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    viv_shortcuts_describe_controls (table, child);
}
