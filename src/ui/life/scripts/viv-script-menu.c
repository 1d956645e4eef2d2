#include "viv-script-menu.h"

#include <glib/gi18n-lib.h>

#include "viv-script-process.h"

#define MAX_RECENT_SCRIPTS 5
#define MAX_FOLDER_ENTRIES 5000
#define MAX_SCRIPTS_IN_FOLDER 200

struct _VivScriptMenu
{
  GObject parent_instance;

  GSettings *settings;
  GMenu *recent;
  GMenu *folders;
  GPtrArray *monitors;
};

static const struct
{
  const char *name;
  const char *title;
} examples[] = {
  { "tile-selection.py", N_ ("Tile the Selection") },
  { "two-glider-collisions.py", N_ ("List Two-Glider Collisions") },
  { "stamp-gliders.py", N_ ("Stamp Gliders") },
};

G_DEFINE_FINAL_TYPE (VivScriptMenu, viv_script_menu, G_TYPE_OBJECT)

static char *
make_label (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *valid = g_filename_display_name (name ? name : "");
  GString *label = g_string_new (valid);

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
append_item (GMenu *menu, const char *label, const char *action, GFile *file)
{
  g_autofree char *name = make_label (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GMenuItem) item = g_menu_item_new (label ? label : name, NULL);

  g_menu_item_set_action_and_target (item, action, "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill_recent (VivScriptMenu *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "recent-scripts");

  g_menu_remove_all (self->recent);
  for (size_t i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);

      append_item (self->recent, NULL, "life.run-script-file", file);
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (g_file_info_get_name ((GFileInfo *) a),
                             g_file_info_get_name ((GFileInfo *) b));
}

static void
on_folder_read (GObject *object, GAsyncResult *result, gpointer data)
{
  GFileEnumerator *enumerator = G_FILE_ENUMERATOR (object);
  g_autoptr (GMenu) menu = data;
  g_autolist (GFileInfo) entries =
      g_list_sort (g_file_enumerator_next_files_finish (enumerator, result, NULL), compare_names);

  g_menu_remove_all (menu);
  for (const GList *item = entries; item != NULL; item = item->next)
    if (g_str_has_suffix (g_file_info_get_name (item->data), ".py") &&
        g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MAX_SCRIPTS_IN_FOLDER)
      {
        g_autoptr (GFile) file = g_file_enumerator_get_child (enumerator, item->data);

        append_item (menu, NULL, "life.run-script-file", file);
      }
}

static void
on_folder_opened (GObject *folder, GAsyncResult *result, gpointer data)
{
  g_autoptr (GMenu) menu = data;
  g_autoptr (GFileEnumerator) enumerator =
      g_file_enumerate_children_finish (G_FILE (folder), result, NULL);

  if (enumerator == NULL)
    g_menu_remove_all (menu);
  else
    g_file_enumerator_next_files_async (enumerator, MAX_FOLDER_ENTRIES, G_PRIORITY_LOW, NULL,
                                        on_folder_read, g_steal_pointer (&menu));
}

static void
list_folder (GMenu *menu)
{
  g_file_enumerate_children_async (g_object_get_data (G_OBJECT (menu), "folder"),
                                   G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE,
                                   G_PRIORITY_LOW, NULL, on_folder_opened, g_object_ref (menu));
}

static void
on_folder_changed (GMenu *menu, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_autofree char *name = g_file_get_basename (file);

  if ((event == G_FILE_MONITOR_EVENT_CREATED || event == G_FILE_MONITOR_EVENT_DELETED) &&
      g_str_has_suffix (name, ".py"))
    list_folder (menu);
}

static void
append_folder (VivScriptMenu *self, const char *uri)
{
  GFile *folder = g_file_new_for_uri (uri);
  GFileMonitor *monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autoptr (GMenu) scripts = g_menu_new ();
  g_autoptr (GMenu) removal = g_menu_new ();
  g_autofree char *label = make_label (folder);

  g_object_set_data_full (G_OBJECT (scripts), "folder", folder, g_object_unref);
  append_item (removal, _ ("Remove Folder from Menu"), "life.remove-script-folder", folder);
  g_menu_append_section (submenu, NULL, G_MENU_MODEL (scripts));
  g_menu_append_section (submenu, NULL, G_MENU_MODEL (removal));
  g_menu_append_submenu (self->folders, label, G_MENU_MODEL (submenu));
  list_folder (scripts);

  if (monitor != NULL)
    {
      g_signal_connect_object (monitor, "changed", G_CALLBACK (on_folder_changed), scripts,
                               G_CONNECT_SWAPPED);
      g_ptr_array_add (self->monitors, monitor);
    }
}

static void
fill_folders (VivScriptMenu *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "script-folders");

  g_ptr_array_set_size (self->monitors, 0);
  while (g_menu_model_get_n_items (G_MENU_MODEL (self->folders)) > 1)
    g_menu_remove (self->folders, 1);
  for (size_t i = 0; uris[i] != NULL; i++)
    append_folder (self, uris[i]);
}

static void
append_examples (GMenu *menu)
{
  g_autoptr (GFile) folder = g_file_new_for_uri ("resource://" VIV_SCRIPT_RESOURCES "/examples");
  g_autoptr (GMenu) submenu = g_menu_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, examples[i].name);

      append_item (submenu, _ (examples[i].title), "life.run-script-file", file);
    }
  g_menu_append_submenu (menu, _ ("_Examples"), G_MENU_MODEL (submenu));
}

/* Takes @file out of the list, and if it is @wanted puts it first. */
static void
change_list (VivScriptMenu *self, const char *key, GFile *file, gboolean wanted, guint limit)
{
  g_auto (GStrv) old = g_settings_get_strv (self->settings, key);
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GPtrArray) uris = g_ptr_array_new ();

  if (wanted)
    g_ptr_array_add (uris, uri);
  for (size_t i = 0; old[i] != NULL && uris->len < limit; i++)
    if (!g_str_equal (old[i], uri))
      g_ptr_array_add (uris, old[i]);
  g_ptr_array_add (uris, NULL);
  g_settings_set_strv (self->settings, key, (const char *const *) uris->pdata);
}

void
viv_script_menu_add_recent (VivScriptMenu *self, GFile *file)
{
  if (!g_file_has_uri_scheme (file, "resource"))
    change_list (self, "recent-scripts", file, TRUE, MAX_RECENT_SCRIPTS);
}

void
viv_script_menu_set_has_folder (VivScriptMenu *self, GFile *folder, gboolean has)
{
  change_list (self, "script-folders", folder, has, G_MAXUINT);
}

GStrv
viv_script_menu_dup_folders (VivScriptMenu *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "script-folders");
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (size_t i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) folder = g_file_new_for_uri (uris[i]);

      if (g_file_peek_path (folder) != NULL)
        g_strv_builder_add (paths, g_file_peek_path (folder));
    }
  return g_strv_builder_end (paths);
}

static void
viv_script_menu_finalize (GObject *object)
{
  VivScriptMenu *self = VIV_SCRIPT_MENU (object);

  g_ptr_array_unref (self->monitors);
  g_object_unref (self->recent);
  g_object_unref (self->folders);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (viv_script_menu_parent_class)->finalize (object);
}

static void
viv_script_menu_class_init (VivScriptMenuClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_script_menu_finalize;
}

static void
viv_script_menu_init (VivScriptMenu *self)
{
  self->recent = g_menu_new ();
  self->folders = g_menu_new ();
  self->monitors = g_ptr_array_new_with_free_func (g_object_unref);
}

VivScriptMenu *
viv_script_menu_new (GSettings *settings, GMenu *menu)
{
  VivScriptMenu *self = g_object_new (VIV_TYPE_SCRIPT_MENU, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::recent-scripts", G_CALLBACK (fill_recent), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::script-folders", G_CALLBACK (fill_folders), self,
                           G_CONNECT_SWAPPED);
  append_examples (self->folders);
  fill_recent (self);
  fill_folders (self);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (self->recent));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (self->folders));
  return self;
}
