#include "viv-library.h"

#include <glib/gi18n-lib.h>

#include "viv-library-entry-private.h"
#include "viv-user-patterns.h"

struct _VivLibrary
{
  GObject parent_instance;

  GFile *folder;
  GPtrArray *entries;
  guint n_built_in;
  GCancellable *loading; /* NULL once the user's entries are in */
};

enum
{
  PROP_LOADING = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const VivRecord *const catalogue[VIV_CATEGORY_USER] = {
  [VIV_CATEGORY_STILL_LIFE] = viv_catalogue_still_lifes,
  [VIV_CATEGORY_OSCILLATOR] = viv_catalogue_oscillators,
  [VIV_CATEGORY_SPACESHIP] = viv_catalogue_spaceships,
  [VIV_CATEGORY_GUN] = viv_catalogue_guns,
  [VIV_CATEGORY_GROWTH] = viv_catalogue_growth,
  [VIV_CATEGORY_METHUSELAH] = viv_catalogue_methuselahs,
  [VIV_CATEGORY_EATER] = viv_catalogue_eaters,
  [VIV_CATEGORY_CIRCUIT] = viv_catalogue_circuits,
  [VIV_CATEGORY_SYNTHESIS] = viv_catalogue_syntheses,
  [VIV_CATEGORY_OTHER_RULE] = viv_catalogue_other_rules,
};

static GType
viv_library_get_item_type (GListModel *model)
{
  return VIV_TYPE_LIBRARY_ENTRY;
}

static guint
viv_library_get_n_items (GListModel *model)
{
  return VIV_LIBRARY (model)->entries->len;
}

static gpointer
viv_library_get_item (GListModel *model, guint position)
{
  GPtrArray *entries = VIV_LIBRARY (model)->entries;

  return position < entries->len ? g_object_ref (g_ptr_array_index (entries, position)) : NULL;
}

static void
viv_library_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = viv_library_get_item_type;
  iface->get_n_items = viv_library_get_n_items;
  iface->get_item = viv_library_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (VivLibrary,
                               viv_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      viv_library_list_model_init))

static void
viv_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LOADING)
    g_value_set_boolean (value, viv_library_get_loading (VIV_LIBRARY (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
viv_library_finalize (GObject *object)
{
  VivLibrary *self = VIV_LIBRARY (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->folder);
  g_ptr_array_unref (self->entries);

  G_OBJECT_CLASS (viv_library_parent_class)->finalize (object);
}

static void
viv_library_class_init (VivLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = viv_library_get_property;
  object_class->finalize = viv_library_finalize;

  properties[PROP_LOADING] = g_param_spec_boolean ("loading", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
viv_library_init (VivLibrary *self)
{
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  for (VivCategory category = 0; category < VIV_CATEGORY_USER; category++)
    for (const VivRecord *record = catalogue[category]; record->id != NULL; record++)
      g_ptr_array_add (self->entries, viv_library_entry_new_built_in (record, category));
  self->n_built_in = self->entries->len;
}

static gboolean
has_id (gconstpointer entry, gconstpointer id)
{
  return g_str_equal (viv_library_entry_get_id ((VivLibraryEntry *) entry), id);
}

static void
drop_entry (VivLibrary *self, const char *id)
{
  guint position;

  if (!g_ptr_array_find_with_equal_func (self->entries, id, has_id, &position))
    return;
  g_ptr_array_remove_index (self->entries, position);
  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
}

/* The user's entries are in order of name. */
static void
insert_entry (VivLibrary *self, VivLibraryEntry *entry)
{
  const char *name = viv_library_entry_get_name (entry);
  guint position = self->n_built_in;

  /* The first reading of the folder may find a file that was added meanwhile, and a new file may
   * have the name of one that was deleted behind our back. */
  drop_entry (self, viv_library_entry_get_id (entry));

  while (position < self->entries->len &&
         g_utf8_collate (viv_library_entry_get_name (self->entries->pdata[position]), name) <= 0)
    position++;
  g_ptr_array_insert (self->entries, (int) position, g_object_ref (entry));
  g_list_model_items_changed (G_LIST_MODEL (self), position, 0, 1);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  g_task_return_pointer (task, viv_user_patterns_read (folder, cancellable),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) entries = g_task_propagate_pointer (G_TASK (result), NULL);
  VivLibrary *self = data;

  /* Cancelled: the library is gone. */
  if (entries == NULL)
    return;

  for (guint i = 0; i < entries->len; i++)
    insert_entry (self, g_ptr_array_index (entries, i));
  g_clear_object (&self->loading);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
}

VivLibrary *
viv_library_new (GFile *folder)
{
  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  VivLibrary *self = g_object_new (VIV_TYPE_LIBRARY, NULL);

  self->folder = g_object_ref (folder);
  self->loading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->loading, on_read, self);

  g_task_set_task_data (task, g_object_ref (folder), g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
  return self;
}

gboolean
viv_library_get_loading (VivLibrary *self)
{
  g_return_val_if_fail (VIV_IS_LIBRARY (self), FALSE);

  return self->loading != NULL;
}

VivLibraryEntry *
viv_library_find (VivLibrary *self, const char *id)
{
  g_return_val_if_fail (VIV_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (id != NULL, NULL);

  guint position;

  if (!g_ptr_array_find_with_equal_func (self->entries, id, has_id, &position))
    return NULL;
  return g_ptr_array_index (self->entries, position);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer pattern_file, GCancellable *cancellable)
{
  GError *error = NULL;
  VivLibraryEntry *entry =
      viv_user_patterns_write (VIV_LIBRARY (source)->folder, pattern_file, &error);

  if (entry != NULL)
    g_task_return_pointer (task, entry, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (VivLibraryEntry) entry = g_task_propagate_pointer (G_TASK (result), &error);

  if (entry == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  insert_entry (VIV_LIBRARY (source), entry);
  g_task_return_boolean (task, TRUE);
}

void
viv_library_add_async (VivLibrary *self,
                       const char *name,
                       const LifeBoard *board,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_return_if_fail (VIV_IS_LIBRARY (self));
  g_return_if_fail (name != NULL && board != NULL);

  GTask *task = g_task_new (self, NULL, callback, data);

  if (life_pattern_is_empty (board->pattern))
    {
      g_task_return_new_error (task, LIFE_ERROR, LIFE_ERROR_INVALID, "%s",
                               _ ("There are no live cells to add to the library."));
      g_object_unref (task);
      return;
    }

  g_autoptr (GTask) writing = g_task_new (self, NULL, on_written, task);
  LifePatternFile *pattern_file = life_pattern_file_new (board);

  pattern_file->name = g_strstrip (g_strdelimit (g_utf8_make_valid (name, -1), "\r\n", ' '));
  g_task_set_task_data (writing, pattern_file, (GDestroyNotify) life_pattern_file_free);
  g_task_run_in_thread (writing, write_in_thread);
}

gboolean
viv_library_add_finish (VivLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
on_deleted (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;

  if (!g_file_delete_finish (G_FILE (file), result, &error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_task_return_error (task, g_steal_pointer (&error));
      return;
    }
  drop_entry (g_task_get_source_object (task),
              viv_library_entry_get_id (g_task_get_task_data (task)));
  g_task_return_boolean (task, TRUE);
}

void
viv_library_remove_async (VivLibrary *self,
                          VivLibraryEntry *entry,
                          GAsyncReadyCallback callback,
                          gpointer data)
{
  g_return_if_fail (VIV_IS_LIBRARY (self));
  g_return_if_fail (viv_library_entry_get_file (entry) != NULL &&
                    viv_library_entry_get_bytes (entry) != NULL);

  GTask *task = g_task_new (self, NULL, callback, data);

  g_task_set_task_data (task, g_object_ref (entry), g_object_unref);
  g_file_delete_async (viv_library_entry_get_file (entry), G_PRIORITY_DEFAULT, NULL, on_deleted,
                       task);
}

gboolean
viv_library_remove_finish (VivLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

const char *
viv_library_name_apgcode (const char *apgcode)
{
  g_return_val_if_fail (apgcode != NULL, NULL);

  for (VivCategory category = 0; category < VIV_CATEGORY_USER; category++)
    for (const VivRecord *record = catalogue[category]; record->id != NULL; record++)
      if (g_strcmp0 (record->facts.apgcode, apgcode) == 0)
        return record->name;
  return NULL;
}
