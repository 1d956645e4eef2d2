#include "life-rule-search.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-built-in-rules.h"
#include "life-file.h"

#define BUILT_IN_PATH "/io/github/vivarium/Vivarium/rules/"

/* The files of one rule. One that has only colours or icons does not end the search. */
typedef struct
{
  const LifeRuleSearch *search;
  GArray *sources;
  GPtrArray *strings; /* that the sources point to */
  gboolean done;
  GError *error;
} Finding;

static char *
keep (Finding *finding, char *string)
{
  g_ptr_array_add (finding->strings, string);
  return string;
}

static void
add_source (Finding *finding, const LifeRuleSource *source)
{
  g_array_append_vals (finding->sources, source, 1);
  finding->done = life_rule_text_has_transitions (source->text);
}

/* Takes over @bytes, which is NULL after an error, and @origin. */
static void
add_bytes (Finding *finding, GBytes *bytes, char *origin, const char *label)
{
  char *text = bytes != NULL ? life_rule_text_from_bytes (bytes, &finding->error) : NULL;
  const LifeRuleSource source = { keep (finding, text), keep (finding, origin),
                                  keep (finding, g_filename_display_name (label)), 1 };

  finding->done = TRUE;
  if (text != NULL)
    add_source (finding, &source);
  else
    g_prefix_error (&finding->error, "%s: ", source.label);
}

/* Returns NULL with no error if @file is not a regular file. */
static GBytes *
read_rule_file (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR ||
      !life_rule_text_check_size ((uint64_t) g_file_info_get_size (info), error))
    return NULL;
  return life_file_read (file, NULL, error);
}

char *
life_rule_search_read_name (GFile *file, GError **error)
{
  GError *cause = NULL;
  GBytes *bytes = read_rule_file (file, &cause);
  g_autofree char *text = bytes != NULL ? life_rule_text_from_bytes (bytes, &cause) : NULL;
  char *name = text != NULL ? life_rule_text_get_name (text) : NULL;

  if (cause != NULL)
    g_propagate_error (error, cause);
  else if (name == NULL)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                         _ ("This is not a rule file, as it does not begin with @RULE and a name"));
  return name;
}

/* A file that is a place by itself is known by the name inside it, as browsers rename downloads. */
static void
look_in_place (Finding *finding, GFile *place, const char *name)
{
  g_autofree char *own_name = life_rule_search_read_name (place, NULL);
  g_autoptr (GFile) file = g_strcmp0 (own_name, name) == 0
                               ? g_object_ref (place)
                               : life_rule_repository_name_file (place, name);
  g_autofree char *label = g_file_get_basename (file);
  GBytes *bytes = read_rule_file (file, &finding->error);

  if (bytes != NULL || finding->error != NULL)
    add_bytes (finding, bytes, g_file_get_uri (file), label);
}

static void
look_in_archive (Finding *finding, const char *file_name)
{
  const LifeArchive *archive = finding->search->archive;
  const LifeMember *member = archive != NULL ? life_archive_find_rule (archive, file_name) : NULL;

  if (member != NULL)
    add_bytes (finding,
               life_rule_text_check_size (member->size, &finding->error)
                   ? life_archive_read (archive, member, NULL, &finding->error)
                   : NULL,
               NULL, member->name);
}

static void
look_built_in (Finding *finding, const char *file_name)
{
  g_autofree char *path = g_strconcat (BUILT_IN_PATH, file_name, NULL);
  GBytes *bytes = g_resource_lookup_data (life_built_in_rules_get_resource (), path, 0, NULL);

  if (bytes != NULL)
    add_bytes (finding, bytes, g_strconcat ("resource://", path, NULL), file_name);
}

static void
look_everywhere (Finding *finding, const char *name)
{
  g_autoptr (LifeRuleRepository) repository = life_rule_repository_dup_default ();
  g_autoptr (GPtrArray) places = repository != NULL
                                     ? life_rule_repository_list_all (repository)
                                     : g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *file_name = g_strconcat (name, ".rule", NULL);
  GFile *folder = finding->search->beside ? g_file_get_parent (finding->search->beside) : NULL;

  if (folder != NULL)
    g_ptr_array_insert (places, 0, folder);

  look_in_archive (finding, file_name);
  for (guint i = 0; i < places->len && !finding->done; i++)
    look_in_place (finding, places->pdata[i], name);
  if (!finding->done)
    look_built_in (finding, file_name);
}

/* Foo-a and Foo-b may share their colours and icons in Foo-shared. */
static void
look_for_shared (Finding *finding, const char *name)
{
  const char *hyphen = strrchr (name, '-');

  if (hyphen == NULL || !finding->done || finding->error != NULL)
    return;

  finding->done = FALSE;
  look_everywhere (finding,
                   keep (finding, g_strdup_printf ("%.*s-shared", (int) (hyphen - name), name)));
}

static LifeRule *
stand_in (const char *name, gpointer data)
{
  return life_rule_new_missing (name);
}

static LifeRule *
find (const char *name, gpointer data, GError **error)
{
  const LifeRuleSearch *search = data;

  if (search->known != NULL && strcmp (life_rule_get_transitions_text (search->known), name) == 0)
    return life_rule_ref (search->known);

  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (LifeRuleSource));
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *embedded_name =
      search->embedded.text != NULL ? life_rule_text_get_name (search->embedded.text) : NULL;
  const gboolean is_embedded = g_strcmp0 (embedded_name, name) == 0;
  Finding finding = { search, sources, strings };
  LifeRule *rule = NULL;

  if (is_embedded)
    add_source (&finding, &search->embedded);
  if (!finding.done)
    {
      look_everywhere (&finding, name);
      look_for_shared (&finding, name);
    }

  if (finding.error == NULL && sources->len > 0)
    rule = life_rule_text_parse (name, &g_array_index (sources, LifeRuleSource, 0), sources->len,
                                 &finding.error);
  if (finding.error == NULL)
    return rule;

  /* A rule that came with the pattern has no file to be mended in, and saving would lose it. */
  if (search->allow_missing && sources->len > 0 &&
      g_array_index (sources, LifeRuleSource, 0).origin != NULL)
    {
      g_error_free (finding.error);
      return stand_in (name, data);
    }

  g_propagate_error (error, finding.error);
  return NULL;
}

LifeRule *
life_rule_search (const LifeRuleSearch *search, const char *text, GError **error)
{
  LifeRuleSearch own = search != NULL ? *search : (LifeRuleSearch){ 0 };

  return life_rule_parse_with (
      text, &(LifeRuleResolver){ find, own.allow_missing ? stand_in : NULL, &own }, error);
}
