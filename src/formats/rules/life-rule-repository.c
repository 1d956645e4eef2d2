#include "life-rule-repository.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-file.h"

#define PLACES_FILE "places.ini"
#define PLACES_GROUP "Vivarium Rule Places"

struct LifeRuleRepository
{
  char *own_path;
  GFile *own_folder;
  GStrv first_folders;
  GMutex writing;
};

static LifeRuleRepository *default_repository;
G_LOCK_DEFINE_STATIC (default_repository);

/* Unlike g_file_new_for_path(), this loads no modules, which is slow. */
static GFile *
get_local_file (const char *folder, const char *within)
{
  g_autofree char *path = g_build_filename (folder, within, NULL);

  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

LifeRuleRepository *
life_rule_repository_new (const char *own_folder, const char *const *first_folders)
{
  LifeRuleRepository *repository = g_atomic_rc_box_new0 (LifeRuleRepository);

  repository->own_path = g_strdup (own_folder);
  repository->own_folder = get_local_file (own_folder, NULL);
  repository->first_folders = g_strdupv ((char **) first_folders);
  g_mutex_init (&repository->writing);
  return repository;
}

LifeRuleRepository *
life_rule_repository_ref (LifeRuleRepository *repository)
{
  return g_atomic_rc_box_acquire (repository);
}

static void
repository_clear (gpointer data)
{
  LifeRuleRepository *repository = data;

  g_free (repository->own_path);
  g_object_unref (repository->own_folder);
  g_strfreev (repository->first_folders);
  g_mutex_clear (&repository->writing);
}

void
life_rule_repository_unref (LifeRuleRepository *repository)
{
  g_atomic_rc_box_release_full (repository, repository_clear);
}

void
life_rule_repository_set_default (LifeRuleRepository *repository)
{
  G_LOCK (default_repository);
  g_clear_pointer (&default_repository, life_rule_repository_unref);
  default_repository = repository != NULL ? life_rule_repository_ref (repository) : NULL;
  G_UNLOCK (default_repository);
}

LifeRuleRepository *
life_rule_repository_dup_default (void)
{
  LifeRuleRepository *repository = NULL;

  G_LOCK (default_repository);
  if (default_repository != NULL)
    repository = life_rule_repository_ref (default_repository);
  G_UNLOCK (default_repository);
  return repository;
}

GFile *
life_rule_repository_get_own_folder (const LifeRuleRepository *repository)
{
  return repository->own_folder;
}

/* Empty if the file is missing or damaged. */
static GKeyFile *
read_places (const LifeRuleRepository *repository)
{
  g_autofree char *path = g_build_filename (repository->own_path, PLACES_FILE, NULL);
  GKeyFile *keys = g_key_file_new ();

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  return keys;
}

GPtrArray *
life_rule_repository_list_added (LifeRuleRepository *repository)
{
  g_autoptr (GKeyFile) keys = read_places (repository);
  g_auto (GStrv) uris = g_key_file_get_string_list (keys, PLACES_GROUP, "places", NULL, NULL);
  GPtrArray *places = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **uri = uris; uri != NULL && *uri != NULL; uri++)
    g_ptr_array_add (places, g_file_new_for_uri (*uri));
  return places;
}

GPtrArray *
life_rule_repository_list_all (LifeRuleRepository *repository)
{
  GPtrArray *places = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **folder = repository->first_folders; folder != NULL && *folder != NULL; folder++)
    g_ptr_array_add (places, get_local_file (*folder, NULL));

  g_ptr_array_add (places, g_object_ref (repository->own_folder));
  g_ptr_array_extend_and_steal (places, life_rule_repository_list_added (repository));

  g_ptr_array_add (places, get_local_file (g_get_home_dir (), ".golly/Rules"));
  for (const char *const *folder = g_get_system_data_dirs (); *folder != NULL; folder++)
    g_ptr_array_add (places, get_local_file (*folder, "golly/Rules"));
  return places;
}

static gboolean
write_own_file (LifeRuleRepository *repository, GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  /* If this fails, so does the write, with the reason. */
  g_file_make_directory_with_parents (repository->own_folder, NULL, NULL);
  return life_file_replace (file, bytes, NULL, error);
}

gboolean
life_rule_repository_set_added (LifeRuleRepository *repository,
                                GFile *place,
                                gboolean added,
                                GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&repository->writing);
  g_autoptr (GKeyFile) keys = read_places (repository);
  g_auto (GStrv) old = g_key_file_get_string_list (keys, PLACES_GROUP, "places", NULL, NULL);
  g_autoptr (GFile) file = g_file_get_child (repository->own_folder, PLACES_FILE);
  g_autoptr (GPtrArray) uris = g_ptr_array_new ();
  g_autofree char *own_uri = g_file_get_uri (place);

  if (g_key_file_get_integer (keys, PLACES_GROUP, "version", NULL) > LIFE_RULE_PLACES_VERSION)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                           _ ("The list of rule folders comes from a later version of Vivarium"));
      return FALSE;
    }

  if (added)
    g_ptr_array_add (uris, own_uri);
  for (char **uri = old; uri != NULL && *uri != NULL; uri++)
    if (strcmp (*uri, own_uri) != 0)
      g_ptr_array_add (uris, *uri);
  g_ptr_array_add (uris, NULL);

  g_key_file_set_integer (keys, PLACES_GROUP, "version", LIFE_RULE_PLACES_VERSION);
  g_key_file_set_string_list (keys, PLACES_GROUP, "places", (const char *const *) uris->pdata,
                              uris->len - 1);

  g_autofree char *text = g_key_file_to_data (keys, NULL, NULL);

  return write_own_file (repository, file, text, error);
}

GFile *
life_rule_repository_name_file (GFile *folder, const char *name)
{
  g_autofree char *file_name = g_strdelimit (g_strconcat (name, ".rule", NULL), "/\\", '_');

  return g_file_get_child (folder, file_name);
}

/* Copies @file to the first free name of the form Name.rule.1. */
static char *
keep_aside (GFile *folder, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  for (uint32_t i = 1;; i++)
    {
      g_autofree char *new_name = g_strdup_printf ("%s.%u", name, i);
      g_autoptr (GFile) copy = g_file_get_child (folder, new_name);

      if (!g_file_query_exists (copy, NULL))
        return g_file_copy (file, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, error)
                   ? g_steal_pointer (&new_name)
                   : NULL;
    }
}

gboolean
life_rule_repository_install (LifeRuleRepository *repository,
                              const char *name,
                              const char *text,
                              char **kept_as,
                              GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&repository->writing);
  g_autoptr (GFile) file = life_rule_repository_name_file (repository->own_folder, name);
  g_autoptr (GBytes) old = life_file_read (file, NULL, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  if (old != NULL && g_bytes_equal (old, bytes))
    return TRUE;

  if (g_file_query_exists (file, NULL))
    {
      *kept_as = keep_aside (repository->own_folder, file, error);
      if (*kept_as == NULL)
        return FALSE;
    }
  return write_own_file (repository, file, text, error);
}
