#include "life-archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <locale.h>
#include <string.h>

#include "life-buffer.h"

#define SIGNATURE "PK\3\4"
#define CHUNK_SIZE (1U << 20)
#define MOST_NAMES_SHOWN 8

typedef struct archive Zip;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Zip, archive_read_free)

G_DEFINE_QUARK (life_archive_error, life_archive_error)

gboolean
life_archive_detect (GBytes *bytes)
{
  size_t size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= strlen (SIGNATURE) && memcmp (data, SIGNATURE, strlen (SIGNATURE)) == 0;
}

static gboolean
fail_as_damaged (const char *cause, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : "?", -1);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("The zip archive cannot be read: %s"),
               g_strchomp (valid));
  return FALSE;
}

/* The seekable reader goes by the archive's directory, so it skips an entry without unpacking it.
 */
static Zip *
open_zip (GBytes *bytes, GError **error)
{
  g_autoptr (Zip) zip = archive_read_new ();

  archive_read_support_format_zip_seekable (zip);
  archive_read_set_options (zip, "zip:!mac-ext");
  if (archive_read_open_memory (zip, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) ==
      ARCHIVE_OK)
    return g_steal_pointer (&zip);

  fail_as_damaged (_ ("It is damaged or cut short"), error);
  return NULL;
}

/* libarchive gives names in the encoding of the thread's locale. */
static int
next_entry (Zip *zip, struct archive_entry **entry)
{
  locale_t utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
  locale_t usual = uselocale (utf8);
  const int status = archive_read_next_header (zip, entry);

  uselocale (usual);
  if (utf8 != NULL)
    freelocale (utf8);
  return status;
}

static const char *
get_base_name (const char *name)
{
  const char *slash = strrchr (name, '/');

  return slash != NULL ? slash + 1 : name;
}

static gboolean
has_any_suffix (const char *name, const char *const *suffixes)
{
  for (; *suffixes != NULL; suffixes++)
    if (g_str_has_suffix (name, *suffixes))
      return TRUE;
  return FALSE;
}

/* Returns FALSE for litter, for the pictures of notes, and for the forms of rule that Golly no
 * longer reads. */
static gboolean
classify (LifeMember *member)
{
  g_autofree char *name = g_ascii_strdown (get_base_name (member->name), -1);

  if (g_str_has_suffix (name, ".rule"))
    member->kind = LIFE_MEMBER_RULE;
  else if (has_any_suffix (name, (const char *[]){ ".lua", ".py", ".pl", NULL }))
    member->kind = LIFE_MEMBER_SCRIPT;
  else if (has_any_suffix (name, (const char *[]){ ".htm", ".html", ".txt", ".doc", NULL }) ||
           strstr (name, "readme") != NULL)
    member->kind = LIFE_MEMBER_TEXT;

  return !g_str_has_prefix (member->name, "__MACOSX") &&
         !has_any_suffix (
             name, (const char *[]){ ".ds_store", ".table", ".tree", ".colors", ".icons", NULL }) &&
         !has_any_suffix (name, (const char *[]){ ".png", ".gif", ".jpg", ".jpeg", ".bmp", ".svg",
                                                  ".pdf", NULL });
}

static void
member_clear (gpointer member)
{
  g_free (((LifeMember *) member)->name);
}

static gboolean
list_members (Zip *zip, GArray *members, GError **error)
{
  uint64_t room = (uint64_t) LIFE_ARCHIVE_MAX_GIB << 30;

  for (uint32_t position = 0; position <= LIFE_ARCHIVE_MAX_ENTRIES; position++)
    {
      struct archive_entry *entry = NULL;
      const int status = next_entry (zip, &entry);

      if (status == ARCHIVE_EOF)
        return TRUE;
      if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        return fail_as_damaged (archive_error_string (zip), error);

      const char *name = archive_entry_pathname (entry);
      LifeMember member = { .size = (uint64_t) archive_entry_size (entry), .position = position };

      if (member.size > room)
        {
          g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                       _ ("The archive unpacks to more than the limit of %d GiB"),
                       LIFE_ARCHIVE_MAX_GIB);
          return FALSE;
        }

      room -= member.size;
      if (name == NULL || archive_entry_filetype (entry) != AE_IFREG)
        continue;

      member.name = g_utf8_make_valid (name, -1);
      if (classify (&member))
        g_array_append_val (members, member);
      else
        member_clear (&member);
    }

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("The archive has more than the limit of %u files"), LIFE_ARCHIVE_MAX_ENTRIES);
  return FALSE;
}

LifeArchive *
life_archive_new (GBytes *bytes, GError **error)
{
  g_autoptr (LifeArchive) archive = g_atomic_rc_box_new (LifeArchive);
  g_autoptr (Zip) zip = open_zip (bytes, error);

  *archive = (LifeArchive){ g_bytes_ref (bytes), g_array_new (FALSE, FALSE, sizeof (LifeMember)) };
  g_array_set_clear_func (archive->members, member_clear);
  return zip != NULL && list_members (zip, archive->members, error) ? g_steal_pointer (&archive)
                                                                    : NULL;
}

LifeArchive *
life_archive_ref (LifeArchive *archive)
{
  return g_atomic_rc_box_acquire (archive);
}

static void
clear_archive (gpointer data)
{
  LifeArchive *archive = data;

  g_bytes_unref (archive->bytes);
  g_array_unref (archive->members);
}

void
life_archive_unref (LifeArchive *archive)
{
  g_atomic_rc_box_release_full (archive, clear_archive);
}

const LifeMember *
life_archive_choose (const LifeArchive *archive, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const LifeMember *pattern = NULL;
  uint32_t n_patterns = 0;

  for (guint i = 0; i < archive->members->len; i++)
    {
      const LifeMember *member = &g_array_index (archive->members, LifeMember, i);

      if (g_strcmp0 (member->name, name) == 0)
        return member;
      if (member->kind != LIFE_MEMBER_PATTERN)
        continue;

      pattern = member;
      if (n_patterns <= MOST_NAMES_SHOWN)
        g_string_append_printf (names, n_patterns > 0 ? ", %s" : "%s",
                                n_patterns < MOST_NAMES_SHOWN ? member->name : "…");
      n_patterns++;
    }

  if (name != NULL)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("The archive has no file “%s”"), name);
  else if (n_patterns == 0)
    g_set_error_literal (error, LIFE_ARCHIVE_ERROR, LIFE_ARCHIVE_ERROR_CHOOSE,
                         _ ("The zip archive holds no pattern file"));
  else if (n_patterns > 1)
    g_set_error (error, LIFE_ARCHIVE_ERROR, LIFE_ARCHIVE_ERROR_CHOOSE,
                 /* Translators: %s is a list of files. */
                 _ ("The zip archive holds more than one pattern: %s"), names->str);
  else
    return pattern;
  return NULL;
}

const LifeMember *
life_archive_find_rule (const LifeArchive *archive, const char *file_name)
{
  for (guint i = 0; i < archive->members->len; i++)
    {
      const LifeMember *member = &g_array_index (archive->members, LifeMember, i);

      if (strcmp (get_base_name (member->name), file_name) == 0)
        return member;
    }
  return NULL;
}

static gboolean
go_to_member (Zip *zip, const LifeMember *member, GError **error)
{
  struct archive_entry *entry = NULL;

  for (uint32_t i = 0; i <= member->position; i++)
    {
      const int status = next_entry (zip, &entry);

      if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        return fail_as_damaged (archive_error_string (zip), error);
    }
  return TRUE;
}

GBytes *
life_archive_read (const LifeArchive *archive,
                   const LifeMember *member,
                   const LifeMonitor *monitor,
                   GError **error)
{
  g_auto (LifeBuffer) buffer = { 0 };
  g_autoptr (Zip) zip =
      life_buffer_check_size (member->size, error) ? open_zip (archive->bytes, error) : NULL;

  if (zip == NULL || !go_to_member (zip, member, error))
    return NULL;

  while (buffer.size <= member->size)
    {
      const size_t wanted = MIN (CHUNK_SIZE, member->size + 1 - buffer.size);
      char *room = life_buffer_reserve (&buffer, wanted, error);

      if (room == NULL ||
          !life_monitor_report (monitor, (double) buffer.size / (double) (member->size + 1), error))
        return NULL;

      const la_ssize_t n_read = archive_read_data (zip, room, wanted);

      if (n_read == 0)
        return life_buffer_finish (&buffer, error);
      if (n_read < 0)
        {
          fail_as_damaged (archive_error_string (zip), error);
          return NULL;
        }
      buffer.size += (size_t) n_read;
    }

  fail_as_damaged (_ ("A file in it is larger than it claims"), error);
  return NULL;
}
