#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "viv-library-entry-private.h"
#include "viv-pattern-resources.h"

#define MAX_SIZE_FOR_THUMBNAIL (1024 * 1024)

struct _VivLibraryEntry
{
  GObject parent_instance;

  char *id;
  char *name;
  char *discoverer;
  char *description;
  VivCategory category;
  const VivRecord *record;
  GBytes *bytes;
  GFile *file;
  GFile *parent;
  goffset size; /* of a listed file */
  gboolean is_folder;
  char *search_text; /* folded; made at the first search */
};

static const VivRecord no_record = { 0 };

G_DEFINE_FINAL_TYPE (VivLibraryEntry, viv_library_entry, G_TYPE_OBJECT)

const char *
viv_category_get_title (VivCategory category)
{
  static const char *const titles[VIV_N_CATEGORIES] = {
    [VIV_CATEGORY_STILL_LIFE] = N_ ("Still Lifes"),
    [VIV_CATEGORY_OSCILLATOR] = N_ ("Oscillators"),
    [VIV_CATEGORY_SPACESHIP] = N_ ("Spaceships"),
    /* Translators: patterns that emit gliders. */
    [VIV_CATEGORY_GUN] = N_ ("Guns"),
    /* Translators: a puffer is a pattern that moves and leaves a trail. */
    [VIV_CATEGORY_GROWTH] = N_ ("Puffers and Growth"),
    /* Translators: small patterns that take very long to settle. */
    [VIV_CATEGORY_METHUSELAH] = N_ ("Methuselahs"),
    /* Translators: patterns that absorb or turn a glider. */
    [VIV_CATEGORY_EATER] = N_ ("Eaters and Reflectors"),
    [VIV_CATEGORY_CIRCUIT] = N_ ("Circuits"),
    [VIV_CATEGORY_SYNTHESIS] = N_ ("Glider Syntheses"),
    [VIV_CATEGORY_OTHER_RULE] = N_ ("Other Rules"),
    [VIV_CATEGORY_USER] = N_ ("My Patterns"),
  };

  g_return_val_if_fail (category < VIV_N_CATEGORIES, NULL);

  return _ (titles[category]);
}

static void
viv_library_entry_finalize (GObject *object)
{
  VivLibraryEntry *self = VIV_LIBRARY_ENTRY (object);

  g_free (self->id);
  g_free (self->name);
  g_free (self->discoverer);
  g_free (self->description);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_object (&self->file);
  g_clear_object (&self->parent);
  g_free (self->search_text);

  G_OBJECT_CLASS (viv_library_entry_parent_class)->finalize (object);
}

static void
viv_library_entry_class_init (VivLibraryEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_library_entry_finalize;
}

static void
viv_library_entry_init (VivLibraryEntry *self)
{
}

VivLibraryEntry *
viv_library_entry_new_built_in (const VivRecord *record, VivCategory category)
{
  VivLibraryEntry *self = g_object_new (VIV_TYPE_LIBRARY_ENTRY, NULL);
  g_autofree char *path = g_strconcat (APP_PATH "/patterns/", record->id, ".rle", NULL);

  self->id = g_strdup (record->id);
  self->name = g_strdup (_ (record->name));
  self->discoverer = g_strdup (*record->discoverer != '\0' ? _ (record->discoverer) : "");
  self->description = g_strdup (_ (record->description));
  self->category = category;
  self->record = record;
  self->bytes = g_resource_lookup_data (viv_pattern_get_resource (), path,
                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  return self;
}

static char *
name_from_file (const char *basename)
{
  char *name = g_filename_display_name (basename);

  if (g_str_has_suffix (name, ".gz"))
    *strrchr (name, '.') = '\0';

  char *extension = strrchr (name, '.');

  if (extension != NULL && extension != name)
    *extension = '\0';
  return name;
}

VivLibraryEntry *
viv_library_entry_new_for_file (GFile *file, GBytes *bytes, const LifePatternFile *pattern_file)
{
  VivLibraryEntry *self = g_object_new (VIV_TYPE_LIBRARY_ENTRY, NULL);
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *escaped = g_uri_escape_string (basename, NULL, TRUE);
  const char *comments = pattern_file->comments != NULL ? pattern_file->comments : "";
  gboolean named = pattern_file->name != NULL && *pattern_file->name != '\0';

  self->id = g_strconcat ("user/", escaped, NULL);
  self->name = named ? g_strdup (pattern_file->name) : name_from_file (basename);
  self->discoverer = g_strdup (pattern_file->author != NULL ? pattern_file->author : "");
  self->description = g_strndup (comments, strcspn (comments, "\n"));
  self->category = VIV_CATEGORY_USER;
  self->record = &no_record;
  self->bytes = g_bytes_ref (bytes);
  self->file = g_object_ref (file);
  return self;
}

/* Its description is its path from @root on, so that a search finds the names of folders. */
static VivLibraryEntry *
new_in_folder (GFile *root, GFile *file)
{
  VivLibraryEntry *self = g_object_new (VIV_TYPE_LIBRARY_ENTRY, NULL);
  g_autofree char *top = g_file_get_basename (root);
  g_autofree char *below = g_file_get_relative_path (root, file);
  g_autofree char *path = g_build_filename (top, below, NULL);

  self->id = g_file_get_uri (file);
  self->discoverer = g_strdup ("");
  self->description = g_filename_display_name (path);
  self->category = VIV_CATEGORY_USER;
  self->record = &no_record;
  self->file = g_object_ref (file);
  self->parent = below != NULL ? g_file_get_parent (file) : NULL;
  return self;
}

VivLibraryEntry *
viv_library_entry_new_listed (GFile *root, GFile *file, goffset size)
{
  VivLibraryEntry *self = new_in_folder (root, file);
  g_autofree char *basename = g_file_get_basename (file);

  self->name = name_from_file (basename);
  self->size = size;
  return self;
}

VivLibraryEntry *
viv_library_entry_new_folder (GFile *root, GFile *folder)
{
  VivLibraryEntry *self = new_in_folder (root, folder);

  self->name = g_path_get_basename (self->description);
  self->is_folder = TRUE;
  return self;
}

const char *
viv_library_entry_get_id (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return self->id;
}

const char *
viv_library_entry_get_name (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return self->name;
}

const char *
viv_library_entry_get_discoverer (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return self->discoverer;
}

const char *
viv_library_entry_get_description (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return self->description;
}

int32_t
viv_library_entry_get_year (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), 0);

  return self->record->year;
}

VivCategory
viv_library_entry_get_category (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), VIV_CATEGORY_USER);

  return self->category;
}

const VivFacts *
viv_library_entry_get_facts (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return &self->record->facts;
}

GBytes *
viv_library_entry_get_bytes (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return self->bytes;
}

GFile *
viv_library_entry_get_file (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return self->file;
}

GFile *
viv_library_entry_get_parent (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), NULL);

  return self->parent;
}

gboolean
viv_library_entry_is_folder (VivLibraryEntry *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), FALSE);

  return self->is_folder;
}

LifePatternFile *
viv_library_entry_read (VivLibraryEntry *self, const LifeMonitor *monitor, GError **error)
{
  const LifeReadOptions options = { .file = self->file, .allow_missing_rule = TRUE };
  g_autoptr (LifeStore) store = life_store_new (0);

  if (self->bytes != NULL)
    return life_pattern_file_parse_with (store, g_bytes_ref (self->bytes), &options, monitor,
                                         error);
  if (self->size <= MAX_SIZE_FOR_THUMBNAIL)
    return life_pattern_file_load_with (store, &options, monitor, error);

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT, "Too large for a thumbnail");
  return NULL;
}

int32_t
viv_library_entry_get_rank (VivLibraryEntry *self)
{
  static const char *const lively[] = {
    "glider",
    "gosper-glider-gun",
    "pulsar",
    "copperhead",
    "koks-galaxy",
    "acorn",
    "lightweight-spaceship",
    "pentadecathlon",
    "puffer-train",
    "queen-bee-shuttle",
    "space-rake",
    "max",
  };
  const int32_t n_lively = G_N_ELEMENTS (lively);

  if (self->is_folder)
    return -1;
  for (int32_t i = 0; i < n_lively; i++)
    if (g_str_equal (self->id, lively[i]))
      return i;
  return n_lively + (self->category == VIV_CATEGORY_STILL_LIFE);
}

/* Without case, accents or apostrophes, which keyboards and typographers write differently. */
static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *decomposed = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *next = decomposed; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      if (!g_unichar_ismark (character) && character != '\'' && character != U'’')
        g_string_append_unichar (folded, character);
    }
  return g_string_free (folded, FALSE);
}

/* What is shown, and what a hobbyist may type instead: the English name, the id, "p30". */
static char *
collect_text (VivLibraryEntry *self)
{
  const VivRecord *record = self->record;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s %s %s", self->name, self->discoverer, self->description,
                   viv_category_get_title (self->category));
  if (record->name != NULL)
    g_string_append_printf (text, " %s %s", record->name, record->id);
  if (record->year != 0)
    g_string_append_printf (text, " %d", record->year);
  if (record->facts.period > 1)
    g_string_append_printf (text, " p%u", record->facts.period);
  return g_string_free (text, FALSE);
}

gboolean
viv_library_entry_matches (VivLibraryEntry *self, const char *query)
{
  g_return_val_if_fail (VIV_IS_LIBRARY_ENTRY (self), FALSE);
  g_return_val_if_fail (query != NULL, FALSE);

  if (self->search_text == NULL)
    {
      g_autofree char *text = collect_text (self);

      self->search_text = fold (text);
    }

  g_autofree char *folded_query = fold (query);
  g_auto (GStrv) words = g_strsplit_set (folded_query, " \t\n", -1);

  /* An apgcode counts only as a whole: any short word may be found inside a long one. */
  for (char **word = words; *word != NULL; word++)
    if (strstr (self->search_text, *word) == NULL &&
        g_strcmp0 (*word, self->record->facts.apgcode) != 0)
      return FALSE;
  return TRUE;
}
