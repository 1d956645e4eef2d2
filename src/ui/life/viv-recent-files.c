#include "viv-recent-files.h"

#include <glib/gi18n-lib.h>

#define MAX_RECENT_FILES 10

struct _VivRecentFiles
{
  GObject parent_instance;

  GSettings *settings;
  const char *action;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (VivRecentFiles, viv_recent_files, G_TYPE_OBJECT)

static void
fill_menu (VivRecentFiles *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "recent-files");

  g_menu_remove_all (self->menu);
  for (size_t i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *escaped = g_path_get_basename (uris[i]);
      g_autofree char *name = g_uri_unescape_string (escaped, NULL);
      g_autofree char *valid = g_filename_display_name (name ? name : escaped);
      g_autoptr (GString) label = g_string_new (valid);

      /* A single underscore would mark a mnemonic. */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

      g_menu_item_set_action_and_target (item, self->action, "s", uris[i]);
      g_menu_append_item (self->menu, item);
    }

  /* An item whose action does not exist is greyed out. */
  if (uris[0] == NULL)
    g_menu_append (self->menu, _ ("No Recent Files"), "none.none");
}

static void
on_queried (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GSettings) settings = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return;

  g_auto (GStrv) old = g_settings_get_strv (settings, "recent-files");
  g_autofree char *gone = g_file_get_uri (G_FILE (file));
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (size_t i = 0; old[i] != NULL; i++)
    if (!g_str_equal (old[i], gone))
      g_strv_builder_add (kept, old[i]);

  g_auto (GStrv) uris = g_strv_builder_end (kept);

  g_settings_set_strv (settings, "recent-files", (const char *const *) uris);
}

/* The portal's grant of a file that was dropped or double-clicked ends at logout, and never comes
 * back. Other files stay in the list, as their disk may. */
static void
drop_lapsed_grants (GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, "recent-files");
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) in_sandbox = g_file_new_for_path ("/run/flatpak/doc");

  for (size_t i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);

      if (g_file_has_prefix (file, portal) || g_file_has_prefix (file, in_sandbox))
        g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                                 G_PRIORITY_LOW, NULL, on_queried, g_object_ref (settings));
    }
}

static void
viv_recent_files_finalize (GObject *object)
{
  g_object_unref (VIV_RECENT_FILES (object)->menu);
  g_object_unref (VIV_RECENT_FILES (object)->settings);

  G_OBJECT_CLASS (viv_recent_files_parent_class)->finalize (object);
}

static void
viv_recent_files_class_init (VivRecentFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_recent_files_finalize;
}

static void
viv_recent_files_init (VivRecentFiles *self)
{
  self->menu = g_menu_new ();
}

VivRecentFiles *
viv_recent_files_new (GSettings *settings, const char *action)
{
  VivRecentFiles *self = g_object_new (VIV_TYPE_RECENT_FILES, NULL);

  self->settings = g_object_ref (settings);
  self->action = action;
  g_signal_connect_object (settings, "changed::recent-files", G_CALLBACK (fill_menu), self,
                           G_CONNECT_SWAPPED);
  fill_menu (self);
  drop_lapsed_grants (settings);
  return self;
}

GMenuModel *
viv_recent_files_get_menu (VivRecentFiles *self)
{
  return G_MENU_MODEL (self->menu);
}

void
viv_recent_files_add (GSettings *settings, GFile *file)
{
  g_auto (GStrv) old = g_settings_get_strv (settings, "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT_FILES + 1] = { uri };
  size_t n_uris = 1;

  for (size_t i = 0; old[i] != NULL && n_uris < MAX_RECENT_FILES; i++)
    if (!g_str_equal (old[i], uri))
      uris[n_uris++] = old[i];

  if (!g_strv_equal ((const char *const *) old, uris))
    g_settings_set_strv (settings, "recent-files", uris);
}
