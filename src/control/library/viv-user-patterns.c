#include "viv-user-patterns.h"

#include <glib/gi18n-lib.h>

#include "life-file.h"
#include "viv-library-entry-private.h"

/* In bytes: a file name may have 255, and needs room for a number and an extension. */
#define MAX_STEM_LENGTH 100

/* Beyond this many cells, RLE could be far larger than the tree that it spells out. */
#define MAX_RLE_POPULATION 1000000

static gboolean
carry_on (double fraction, gpointer cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

static VivLibraryEntry *
read_entry (GFile *file, GCancellable *cancellable, GError **error)
{
  LifeMonitor monitor = { carry_on, cancellable };
  g_autoptr (GBytes) bytes = life_file_read (file, &monitor, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_parse_with (
      store, g_bytes_ref (bytes), &(LifeReadOptions){ .allow_missing_rule = TRUE }, &monitor,
      error);

  return pattern_file != NULL ? viv_library_entry_new_for_file (file, bytes, pattern_file) : NULL;
}

static gboolean
is_candidate (GFileInfo *info)
{
  return g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
         g_file_info_get_name (info)[0] != '.' && g_file_info_get_size (info) > 0 &&
         g_file_info_get_size (info) <= VIV_USER_PATTERN_MAX_SIZE;
}

GPtrArray *
viv_user_patterns_read (GFile *folder, GCancellable *cancellable)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, "standard::name,standard::type,standard::size",
                                 G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  GFileInfo *info = NULL;
  GFile *file = NULL;

  while (files != NULL && g_file_enumerator_iterate (files, &info, &file, cancellable, NULL) &&
         info != NULL)
    {
      g_autoptr (GError) error = NULL;
      VivLibraryEntry *entry = is_candidate (info) ? read_entry (file, cancellable, &error) : NULL;

      if (entry != NULL)
        g_ptr_array_add (entries, entry);
      else if (error != NULL && !g_cancellable_is_cancelled (cancellable))
        g_message ("The library skipped %s: %s", g_file_info_get_name (info), error->message);
    }
  return entries;
}

/* Letters and digits alone, so that no name can hide a file or reach another folder. */
static char *
make_stem (const char *name)
{
  GString *stem = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *next = name; *next != '\0' && stem->len < MAX_STEM_LENGTH;
       next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      if (gap && stem->len > 0 && g_unichar_isalnum (character))
        g_string_append_c (stem, '-');
      gap = !g_unichar_isalnum (character);
      if (!gap)
        g_string_append_unichar (stem, g_unichar_tolower (character));
    }
  if (stem->len == 0)
    g_string_append (stem, "pattern");
  return g_string_free (stem, FALSE);
}

/* Creates an empty file, so that not even another instance can take the same name. */
static GFile *
claim_file (GFile *folder, const char *stem, const char *extension, GError **error)
{
  for (uint32_t number = 1;; number++)
    {
      g_autofree char *name = number == 1 ? g_strdup_printf ("%s.%s", stem, extension)
                                          : g_strdup_printf ("%s-%u.%s", stem, number, extension);
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      g_autoptr (GError) failure = NULL;
      g_autoptr (GFileOutputStream) stream =
          g_file_create (file, G_FILE_CREATE_NONE, NULL, &failure);

      if (stream != NULL)
        return g_steal_pointer (&file);
      if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

static gboolean
make_folder (GFile *folder, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (g_file_make_directory_with_parents (folder, NULL, &failure) ||
      g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

VivLibraryEntry *
viv_user_patterns_write (GFile *folder, LifePatternFile *pattern_file, GError **error)
{
  gboolean small = life_pattern_get_population (pattern_file->board.pattern) <= MAX_RLE_POPULATION;

  pattern_file->format = small ? LIFE_FORMAT_RLE : LIFE_FORMAT_MACROCELL;

  g_autoptr (GBytes) bytes = life_pattern_file_serialise (pattern_file, NULL, error);

  if (bytes == NULL || !make_folder (folder, error))
    return NULL;
  if (g_bytes_get_size (bytes) > VIV_USER_PATTERN_MAX_SIZE)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("This pattern is too large for the library. Save it as a file."));
      return NULL;
    }

  g_autofree char *stem = make_stem (pattern_file->name);
  g_autoptr (GFile) file = claim_file (folder, stem, small ? "rle" : "mc", error);

  if (file == NULL)
    return NULL;
  if (!life_file_replace (file, bytes, NULL, error))
    {
      g_file_delete (file, NULL, NULL);
      return NULL;
    }
  return viv_library_entry_new_for_file (file, bytes, pattern_file);
}
