#include "life-tab-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define HEAD "Vivarium Tabs"
#define TAB_PREFIX "Tab "

void
life_tab_entry_clear (LifeTabEntry *entry)
{
  g_clear_pointer (&entry->id, g_free);
  g_clear_pointer (&entry->title, g_free);
  g_clear_pointer (&entry->etag, g_free);
  g_clear_object (&entry->file);
}

static void
write_entry (GKeyFile *keys, const char *group, const LifeTabEntry *entry)
{
  g_autofree char *uri = entry->file ? g_file_get_uri (entry->file) : NULL;

  g_key_file_set_string (keys, group, "id", entry->id);
  g_key_file_set_string (keys, group, "title", entry->title);
  if (uri != NULL)
    g_key_file_set_string (keys, group, "file", uri);
  if (entry->etag != NULL)
    g_key_file_set_string (keys, group, "etag", entry->etag);
  g_key_file_set_int64 (keys, group, "generation", entry->generation);
  g_key_file_set_double (keys, group, "speed", entry->settings.speed);
  g_key_file_set_integer (keys, group, "step-exponent", entry->settings.step_exponent);
  g_key_file_set_int64 (keys, group, "step", entry->settings.step);
  g_key_file_set_boolean (keys, group, "follow", entry->settings.follow);
  g_key_file_set_int64 (keys, group, "anchor-x", entry->place.anchor.x);
  g_key_file_set_int64 (keys, group, "anchor-y", entry->place.anchor.y);
  g_key_file_set_integer (keys, group, "offset-x", entry->place.offset_x);
  g_key_file_set_integer (keys, group, "offset-y", entry->place.offset_y);
  g_key_file_set_integer (keys, group, "cell-size", entry->place.cell_size);
  g_key_file_set_integer (keys, group, "shrink", (int) entry->place.shrink);
}

GBytes *
life_tab_list_serialise (const GPtrArray *entries, uint32_t current)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  gsize length = 0;

  g_key_file_set_integer (keys, HEAD, "version", LIFE_TAB_LIST_VERSION);
  g_key_file_set_integer (keys, HEAD, "current", (int) current + 1);
  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *group = g_strdup_printf (TAB_PREFIX "%u", i + 1);

      write_entry (keys, group, g_ptr_array_index (entries, i));
    }

  char *text = g_key_file_to_data (keys, &length, NULL);

  return g_bytes_new_take (text, length);
}

static LifeTabEntry
read_entry (GKeyFile *keys, const char *group)
{
  g_autofree char *uri = g_key_file_get_string (keys, group, "file", NULL);

  return (LifeTabEntry){
    .id = g_key_file_get_string (keys, group, "id", NULL),
    .title = g_key_file_get_string (keys, group, "title", NULL),
    .file = uri ? g_file_new_for_uri (uri) : NULL,
    .etag = g_key_file_get_string (keys, group, "etag", NULL),
    .generation = g_key_file_get_int64 (keys, group, "generation", NULL),
    .settings = { g_key_file_get_double (keys, group, "speed", NULL),
                  g_key_file_get_integer (keys, group, "step-exponent", NULL),
                  g_key_file_get_boolean (keys, group, "follow", NULL),
                  g_key_file_get_int64 (keys, group, "step", NULL) },
    .place = { { g_key_file_get_int64 (keys, group, "anchor-x", NULL),
                 g_key_file_get_int64 (keys, group, "anchor-y", NULL) },
               g_key_file_get_integer (keys, group, "offset-x", NULL),
               g_key_file_get_integer (keys, group, "offset-y", NULL),
               g_key_file_get_integer (keys, group, "cell-size", NULL),
               (uint32_t) g_key_file_get_integer (keys, group, "shrink", NULL) },
  };
}

GArray *
life_tab_list_parse (GBytes *bytes, uint32_t *current, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  const gboolean readable = g_bytes_get_size (bytes) > 0 &&
                            g_key_file_load_from_bytes (keys, bytes, G_KEY_FILE_NONE, NULL);
  const int32_t version = readable ? g_key_file_get_integer (keys, HEAD, "version", NULL) : 0;

  if (version < 1)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                           _ ("The list of tabs is damaged"));
      return NULL;
    }

  if (version > LIFE_TAB_LIST_VERSION)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                           _ ("The list of tabs comes from a later version of Vivarium"));
      return NULL;
    }

  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (LifeTabEntry));

  g_array_set_clear_func (entries, (GDestroyNotify) life_tab_entry_clear);
  for (size_t i = 0; groups[i] != NULL; i++)
    {
      LifeTabEntry entry = read_entry (keys, groups[i]);

      if (entry.id != NULL && entry.title != NULL && strchr (entry.id, G_DIR_SEPARATOR) == NULL)
        g_array_append_val (entries, entry);
      else
        life_tab_entry_clear (&entry);
    }

  *current = (uint32_t) g_key_file_get_integer (keys, HEAD, "current", NULL) - 1;
  return entries;
}
