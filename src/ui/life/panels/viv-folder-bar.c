#include "config.h"

#include "viv-folder-bar.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-folder-scan.h"
#include "viv-job.h"
#include "viv-settings.h"

/* One of the folders that were added. */
typedef struct
{
  VivFolderBar *bar;
  GFile *file;
  GListStore *entries;    /* its own, then those of the last scan */
  GCancellable *scanning; /* NULL between scans */
  const char *problem;    /* static, or NULL */
} Root;

struct _VivFolderBar
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *problem;
  GtkWidget *spinner;
  GtkWidget *remove_button;

  GSettings *settings;
  GPtrArray *roots;
  GListStore *lists; /* the entries of each root */
  GtkFlattenListModel *entries;
  GFile *folder;
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE (VivFolderBar, viv_folder_bar, GTK_TYPE_BOX)

static void
root_free (gpointer data)
{
  Root *root = data;

  viv_job_cancel (&root->scanning);
  g_object_unref (root->entries);
  g_object_unref (root->file);
  g_free (root);
}

static gboolean
holds (gconstpointer data, gconstpointer file)
{
  const Root *root = data;

  return g_file_equal ((GFile *) file, root->file) ||
         g_file_has_prefix ((GFile *) file, root->file);
}

/* No root is within another. */
static Root *
find_root (VivFolderBar *self, GFile *file)
{
  guint position = 0;

  return file != NULL && g_ptr_array_find_with_equal_func (self->roots, file, holds, &position)
             ? self->roots->pdata[position]
             : NULL;
}

static void
update (VivFolderBar *self)
{
  const Root *root = find_root (self, self->folder);

  gtk_widget_set_visible (GTK_WIDGET (self), root != NULL);
  if (root == NULL)
    return;

  g_autoptr (VivLibraryEntry) entry = viv_library_entry_new_folder (root->file, self->folder);

  gtk_label_set_text (self->name, viv_library_entry_get_name (entry));
  gtk_label_set_text (self->problem, root->problem != NULL ? root->problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), root->problem != NULL);
  gtk_widget_set_visible (self->spinner, root->scanning != NULL);
  gtk_widget_set_visible (self->remove_button, g_file_equal (self->folder, root->file));
}

static gpointer
run_scan (const LifeBoard *board, gpointer folder, const LifeMonitor *monitor, GError **error)
{
  return viv_folder_scan_new (folder, VIV_FOLDER_MAX_ENTRIES, monitor, error);
}

static gboolean
is_unchanged (const Root *root, const GPtrArray *found)
{
  GListModel *known = G_LIST_MODEL (root->entries);
  gboolean same = g_list_model_get_n_items (known) == found->len + 1;

  for (guint i = 0; same && i < found->len; i++)
    {
      g_autoptr (VivLibraryEntry) entry = g_list_model_get_item (known, i + 1);

      same = g_str_equal (viv_library_entry_get_id (entry),
                          viv_library_entry_get_id (found->pdata[i]));
    }
  return same;
}

static void
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VivFolderScan) scan = viv_job_run_finish (result, &error);
  Root *root = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&root->scanning);
  if (scan == NULL)
    root->problem = _ ("This folder is gone, or cannot be read.");
  else
    root->problem =
        scan->incomplete ? _ ("This folder is too large or too deep to show in full.") : NULL;

  /* New tiles would lose a click that is under way. */
  if (scan == NULL || !is_unchanged (root, scan->entries))
    g_list_store_splice (root->entries, 1,
                         g_list_model_get_n_items (G_LIST_MODEL (root->entries)) - 1,
                         scan ? scan->entries->pdata : NULL, scan ? scan->entries->len : 0);
  update (root->bar);
}

static void
start_scan (Root *root)
{
  if (root->scanning != NULL)
    return;

  root->scanning = g_cancellable_new ();
  viv_job_run_async (&(VivJob){ run_scan, (GDestroyNotify) viv_folder_scan_free,
                                .input = g_object_ref (root->file), .free_input = g_object_unref },
                     root->scanning, on_scanned, root);
}

static void
remove_root (VivFolderBar *self, guint position)
{
  g_ptr_array_remove_index (self->roots, position);
  g_list_store_remove (self->lists, position);
}

/* A folder takes the place of any that are within it. */
static void
add_root (VivFolderBar *self, GFile *file)
{
  if (find_root (self, file) != NULL)
    return;

  g_autoptr (VivLibraryEntry) entry = viv_library_entry_new_folder (file, file);
  Root *root = g_new (Root, 1);

  *root = (Root){ self, g_object_ref (file), g_list_store_new (VIV_TYPE_LIBRARY_ENTRY) };
  for (guint i = self->roots->len; i > 0; i--)
    if (holds (root, ((Root *) self->roots->pdata[i - 1])->file))
      remove_root (self, i - 1);

  g_list_store_append (root->entries, entry);
  g_ptr_array_add (self->roots, root);
  g_list_store_append (self->lists, root->entries);
  start_scan (root);
}

static void
save_roots (VivFolderBar *self)
{
  g_auto (GStrv) uris = g_new0 (char *, self->roots->len + 1);

  for (guint i = 0; i < self->roots->len; i++)
    uris[i] = g_file_get_uri (((Root *) self->roots->pdata[i])->file);
  g_settings_set_strv (self->settings, "library-folders", (const char *const *) uris);
}

static void
on_chosen (GtkWidget *widget, GFile *folder)
{
  if (folder == NULL)
    return;

  add_root (VIV_FOLDER_BAR (widget), folder);
  save_roots (VIV_FOLDER_BAR (widget));
  viv_folder_bar_go (VIV_FOLDER_BAR (widget), folder);
}

static void
on_remove_clicked (VivFolderBar *self)
{
  guint position = 0;

  if (g_ptr_array_find (self->roots, find_root (self, self->folder), &position))
    remove_root (self, position);
  save_roots (self);
  viv_folder_bar_go (self, NULL);
}

static void
on_back_clicked (VivFolderBar *self)
{
  g_autoptr (GFile) parent = self->folder != NULL ? g_file_get_parent (self->folder) : NULL;

  viv_folder_bar_go (self, parent);
}

static void
viv_folder_bar_finalize (GObject *object)
{
  VivFolderBar *self = VIV_FOLDER_BAR (object);

  g_clear_object (&self->folder);
  g_object_unref (self->entries);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (viv_folder_bar_parent_class)->finalize (object);
}

static void
viv_folder_bar_dispose (GObject *object)
{
  g_clear_pointer (&VIV_FOLDER_BAR (object)->roots, g_ptr_array_unref);

  G_OBJECT_CLASS (viv_folder_bar_parent_class)->dispose (object);
}

static void
viv_folder_bar_class_init (VivFolderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_folder_bar_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_folder_bar_finalize;
  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-folder-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, VivFolderBar, name);
  gtk_widget_class_bind_template_child (widget_class, VivFolderBar, problem);
  gtk_widget_class_bind_template_child (widget_class, VivFolderBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, VivFolderBar, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
viv_folder_bar_init (VivFolderBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = viv_settings_new ("Life");
  self->roots = g_ptr_array_new_with_free_func (root_free);
  self->lists = g_list_store_new (G_TYPE_LIST_MODEL);
  self->entries = gtk_flatten_list_model_new (G_LIST_MODEL (self->lists));

  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "library-folders");

  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);

      add_root (self, file);
    }
}

GListModel *
viv_folder_bar_get_entries (VivFolderBar *self)
{
  return G_LIST_MODEL (self->entries);
}

GFile *
viv_folder_bar_get_folder (VivFolderBar *self)
{
  return self->folder;
}

void
viv_folder_bar_go (VivFolderBar *self, GFile *folder)
{
  Root *root = find_root (self, folder);

  if (root != NULL && root != find_root (self, self->folder))
    start_scan (root);
  g_set_object (&self->folder, (root != NULL ? folder : NULL));
  update (self);
  g_signal_emit (self, moved_signal, 0);
}

void
viv_folder_bar_choose (VivFolderBar *self)
{
  viv_compat_choose_folder (GTK_WIDGET (self), _ ("Choose a Folder of Patterns"), on_chosen);
}
