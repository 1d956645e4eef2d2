#include "viv-compat-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#if ADW_CHECK_VERSION(1, 8, 0)

static void
add_sections (AdwShortcutsDialog *dialog, const VivShortcutPage *page)
{
  AdwShortcutsSection *section = NULL;
  const char *group = NULL;

  for (const VivShortcut *shortcut = page->table; shortcut->keys != NULL; shortcut++)
    {
      if (shortcut->title == NULL)
        continue;

      if (g_strcmp0 (group, shortcut->group) != 0)
        {
          group = shortcut->group;

          /* Translators: a heading in the list of keys: a game, then a group such as “Editing” */
          g_autofree char *title =
              g_strdup_printf (C_ ("shortcuts", "%1$s: %2$s"), page->title, _ (group));

          section = adw_shortcuts_section_new (title);
          adw_shortcuts_dialog_add (dialog, section);
        }

      g_autofree char *keys = viv_shortcut_list_keys (shortcut);

      adw_shortcuts_section_add (section, adw_shortcuts_item_new (_ (shortcut->title), keys));
    }
}

void
viv_compat_show_shortcuts (GtkWindow *parent, const VivShortcutPage *pages, size_t n_pages)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();

  for (size_t i = 0; i < n_pages; i++)
    add_sections (ADW_SHORTCUTS_DIALOG (dialog), &pages[i]);
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

#else

static GtkWidget *
make_row (const VivShortcut *shortcut)
{
  g_autofree char *listed = viv_shortcut_list_keys (shortcut);
  g_auto (GStrv) keys = g_strsplit (listed, " ", -1);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "valign", GTK_ALIGN_CENTER, "row-spacing", 3,
                                  "column-spacing", 6, "margin-top", 6, "margin-bottom", 6, NULL);

  /* Keys with modifiers are wide, so they go one under another. */
  const int32_t n_columns = strchr (listed, '<') ? 1 : 4;

  for (int32_t i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *label = viv_shortcut_label_key (keys[i]);

      gtk_grid_attach (GTK_GRID (grid), viv_compat_key_label_new (keys[i]), i % n_columns,
                       i / n_columns, 1, 1);
      g_string_append_printf (spoken, "%s%s", i > 0 ? ", " : "", label);
    }

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), grid);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
  return row;
}

static AdwPreferencesPage *
make_page (const VivShortcutPage *source)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", source->title,
                                           "icon-name", source->icon_name, NULL);
  AdwPreferencesGroup *group = NULL;

  for (const VivShortcut *shortcut = source->table; shortcut->keys != NULL; shortcut++)
    {
      if (shortcut->title == NULL)
        continue;

      if (group == NULL ||
          !g_str_equal (adw_preferences_group_get_title (group), _ (shortcut->group)))
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcut->group), NULL);
          adw_preferences_page_add (page, group);
        }
      adw_preferences_group_add (group, make_row (shortcut));
    }

  return page;
}

void
viv_compat_show_shortcuts (GtkWindow *parent, const VivShortcutPage *pages, size_t n_pages)
{
  g_autofree AdwPreferencesPage **widgets = g_new (AdwPreferencesPage *, n_pages);

  for (size_t i = 0; i < n_pages; i++)
    widgets[i] = make_page (&pages[i]);
  viv_compat_show_pages (parent, _ ("Keyboard Shortcuts"), widgets, n_pages);
}

#endif
