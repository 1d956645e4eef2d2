#include "viv-folder-scan.h"

#include <string.h>

#include "viv-library-entry-private.h"

#define ATTRIBUTES "standard::name,standard::type,standard::size,id::file"

typedef struct
{
  GFile *root;
  const LifeMonitor *monitor;
  uint32_t max_entries;
  uint64_t names_left;
  GHashTable *seen; /* the ids of folders, since links can make a circle */
  VivFolderScan *scan;
} Walk;

static gboolean
is_pattern_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (g_str_has_suffix (lower, ".zip"))
    return TRUE;
  if (g_str_has_suffix (lower, ".gz"))
    *strrchr (lower, '.') = '\0';
  for (const LifeFormat *const *format = life_formats_get (); *format != NULL; format++)
    for (const char *const *suffix = (*format)->suffixes; *suffix != NULL; suffix++)
      if (g_str_has_suffix (lower, *suffix))
        return TRUE;
  return FALSE;
}

static gboolean
is_folder (GFileInfo *info)
{
  return g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY;
}

static gboolean
is_wanted (GFileInfo *info)
{
  const char *name = g_file_info_get_name (info);

  return name[0] != '.' &&
         (is_folder (info) ||
          (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR && is_pattern_name (name)));
}

static int
compare_children (gconstpointer a, gconstpointer b)
{
  GFileInfo *first = *(GFileInfo *const *) a;
  GFileInfo *second = *(GFileInfo *const *) b;

  return is_folder (first) != is_folder (second)
             ? is_folder (second) - is_folder (first)
             : strcmp (g_object_get_data (G_OBJECT (first), "viv-key"),
                       g_object_get_data (G_OBJECT (second), "viv-key"));
}

/* Returns the wanted children of @folder, in order. */
static GPtrArray *
list_children (Walk *walk, GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info = NULL;

  if (files == NULL)
    return NULL;

  while (g_file_enumerator_iterate (files, &info, NULL, NULL, NULL) && info != NULL)
    {
      if (!life_monitor_report (walk->monitor, 0, error))
        return NULL;
      if (walk->names_left == 0)
        {
          walk->scan->incomplete = TRUE;
          break;
        }

      walk->names_left--;
      if (!is_wanted (info))
        continue;

      g_autofree char *name = g_filename_display_name (g_file_info_get_name (info));
      g_autofree char *folded = g_utf8_casefold (name, -1);

      g_object_set_data_full (G_OBJECT (info), "viv-key",
                              g_utf8_collate_key_for_filename (folded, -1), g_free);
      g_ptr_array_add (children, g_object_ref (info));
    }

  g_ptr_array_sort (children, compare_children);
  return g_steal_pointer (&children);
}

static gboolean
is_new_folder (Walk *walk, GFileInfo *info)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);

  return id == NULL || g_hash_table_add (walk->seen, g_strdup (id));
}

static gboolean
walk_folder (Walk *walk, GFile *folder, uint32_t depth, GError **error)
{
  g_autoptr (GPtrArray) children = list_children (walk, folder, error);
  GPtrArray *entries = walk->scan->entries;

  for (guint i = 0; children != NULL && i < children->len; i++)
    {
      GFileInfo *info = children->pdata[i];
      g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (info));
      const guint position = entries->len;

      if (position >= walk->max_entries || (is_folder (info) && depth == VIV_FOLDER_MAX_DEPTH))
        walk->scan->incomplete = TRUE;
      else if (!is_folder (info))
        g_ptr_array_add (
            entries, viv_library_entry_new_listed (walk->root, file, g_file_info_get_size (info)));
      else if (is_new_folder (walk, info))
        {
          g_ptr_array_add (entries, viv_library_entry_new_folder (walk->root, file));

          /* A subfolder that cannot be read is as good as empty. */
          walk_folder (walk, file, depth + 1, NULL);
          if (entries->len == position + 1)
            g_ptr_array_remove_index (entries, position);
          if (!life_monitor_report (walk->monitor, 0, error))
            return FALSE;
        }
    }
  return children != NULL;
}

VivFolderScan *
viv_folder_scan_new (GFile *root, uint32_t max_entries, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (root, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (VivFolderScan) self = g_new0 (VivFolderScan, 1);
  Walk walk = { root, monitor, max_entries, (uint64_t) max_entries * VIV_FOLDER_NAMES_PER_ENTRY,
                seen, self };

  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  return info != NULL && is_new_folder (&walk, info) && walk_folder (&walk, root, 0, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
viv_folder_scan_free (VivFolderScan *self)
{
  g_ptr_array_unref (self->entries);
  g_free (self);
}
