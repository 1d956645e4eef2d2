#include "config.h"

#include "viv-library-panel.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "viv-compat.h"
#include "viv-folder-bar.h"
#include "viv-library-tile.h"
#include "viv-page.h"

struct _VivLibraryPanel
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkDropDown *category_menu;
  GtkStringList *categories; /* "All", then each VivCategory */
  GtkListItemFactory *short_titles;
  VivFolderBar *folders;
  GtkStack *stack;
  GtkGridView *grid;
  GtkWidget *details;
  GtkLabel *details_label;
  GtkWidget *remove_button;

  VivEditor *editor;
  VivLibrary *library;
  GtkFilterListModel *matches;
  GtkSortListModel *ranked;
  VivLibraryEntry *chosen;
};

G_DEFINE_FINAL_TYPE (VivLibraryPanel, viv_library_panel, GTK_TYPE_BOX)

/* A folder shows its own children, but a search goes through its subfolders too. */
static gboolean
entry_matches (gpointer entry, gpointer data)
{
  VivLibraryPanel *self = data;
  const guint category = gtk_drop_down_get_selected (self->category_menu);
  const char *query = gtk_editable_get_text (self->search);
  GFile *folder = viv_folder_bar_get_folder (self->folders);
  GFile *parent = viv_library_entry_get_parent (entry);

  if (folder == NULL)
    return (category == 0 || viv_library_entry_get_category (entry) == category - 1) &&
           (*query == '\0' ? parent == NULL : viv_library_entry_matches (entry, query));
  if (parent == NULL)
    return FALSE;
  return *query == '\0' ? g_file_equal (parent, folder)
                        : g_file_has_prefix (viv_library_entry_get_file (entry), folder) &&
                              viv_library_entry_matches (entry, query);
}

/* Lower is better: the very name, then names that begin with the query, then those that hold it. */
static int
rank (VivLibraryEntry *entry, const char *query)
{
  if (*query == '\0')
    return viv_library_entry_get_rank (entry);

  g_autofree char *name = g_utf8_casefold (viv_library_entry_get_name (entry), -1);

  return !g_str_equal (name, query) + !g_str_has_prefix (name, query) +
         (strstr (name, query) == NULL);
}

static void
free_query (gpointer query, GClosure *closure)
{
  g_free (query);
}

static void
on_query_changed (VivLibraryPanel *self)
{
  if (self->matches == NULL)
    return;

  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_numeric_sorter_new (gtk_cclosure_expression_new (
      G_TYPE_INT, NULL, 0, NULL, G_CALLBACK (rank),
      g_utf8_casefold (gtk_editable_get_text (self->search), -1), free_query)));

  gtk_filter_changed (gtk_filter_list_model_get_filter (self->matches),
                      GTK_FILTER_CHANGE_DIFFERENT);
  gtk_sort_list_model_set_sorter (self->ranked, sorter);
  if (gtk_grid_view_get_model (self->grid) != NULL &&
      g_list_model_get_n_items (G_LIST_MODEL (self->ranked)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->grid), "list.scroll-to-item", "u", 0);
}

static void
on_matches_changed (VivLibraryPanel *self)
{
  gtk_stack_set_visible_child_name (
      self->stack, g_list_model_get_n_items (G_LIST_MODEL (self->matches)) > 0 ? "grid" : "empty");
}

static void
choose (VivLibraryPanel *self, VivLibraryEntry *entry)
{
  g_set_object (&self->chosen, entry);
  gtk_widget_set_visible (self->details, entry != NULL);
  if (entry == NULL)
    return;

  g_autofree char *description = viv_library_tile_describe (entry);

  gtk_label_set_text (self->details_label, description);
  gtk_widget_set_visible (self->remove_button,
                          viv_library_entry_get_category (entry) == VIV_CATEGORY_USER);
}

static void
on_moved (VivLibraryPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->category_menu),
                          viv_folder_bar_get_folder (self->folders) == NULL);
  gtk_editable_set_text (self->search, "");
  choose (self, NULL);
  on_query_changed (self);
}

/* The grid goes on using its tile after an activation, so that cannot be filtered out in one. */
static void
enter_chosen_folder (gpointer data)
{
  g_autoptr (VivLibraryPanel) self = data;

  if (self->chosen != NULL && viv_library_entry_is_folder (self->chosen))
    viv_folder_bar_go (self->folders, viv_library_entry_get_file (self->chosen));
}

static void
take_up (VivLibraryPanel *self, guint position)
{
  g_autoptr (VivLibraryEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->ranked), position);

  if (entry == NULL)
    return;

  GFile *file = viv_library_entry_get_file (entry);
  GBytes *bytes = viv_library_entry_get_bytes (entry);

  if (viv_library_entry_is_folder (entry))
    {
      choose (self, NULL);
      g_set_object (&self->chosen, entry);
      g_idle_add_once (enter_chosen_folder, g_object_ref (self));
      return;
    }

  /* A file in a folder is a document, with a rule and comments of its own. */
  choose (self, bytes != NULL ? entry : NULL);
  if (bytes == NULL)
    g_application_open (g_application_get_default (), &file, 1, "");
  else
    {
      g_autoptr (GAsyncQueue) promise = viv_promise_new (bytes);

      viv_editor_float (self->editor, promise);
    }
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (self)));
}

static void
on_search_activated (VivLibraryPanel *self)
{
  take_up (self, 0);
}

static void
on_removed (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) panel = data;
  g_autoptr (GError) error = NULL;

  if (!viv_library_remove_finish (VIV_LIBRARY (library), result, &error))
    viv_page_toast (panel, error->message, NULL, NULL);
}

static void
on_remove_answered (GtkWidget *panel, const char *answer, GtkWidget *extra)
{
  VivLibraryPanel *self = VIV_LIBRARY_PANEL (panel);

  if (!g_str_equal (answer, "remove"))
    return;

  viv_library_remove_async (self->library, self->chosen, on_removed, g_object_ref (self));
  choose (self, NULL);
}

static void
on_remove_clicked (VivLibraryPanel *self)
{
  const VivAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                { "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE },
                                { NULL } };
  g_autofree char *body = g_strdup_printf (_ ("“%s” will be deleted from your library."),
                                           viv_library_entry_get_name (self->chosen));

  viv_compat_ask (GTK_WIDGET (self), _ ("Remove Pattern?"), body, NULL, answers,
                  on_remove_answered);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, viv_library_tile_new ());
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  viv_library_tile_set_entry (VIV_LIBRARY_TILE (gtk_list_item_get_child (item)),
                              gtk_list_item_get_item (item));
}

static void
viv_library_panel_dispose (GObject *object)
{
  VivLibraryPanel *self = VIV_LIBRARY_PANEL (object);

  /* The filter calls back into this panel. */
  if (self->matches != NULL)
    gtk_filter_list_model_set_model (self->matches, NULL);
  g_clear_object (&self->matches);
  g_clear_object (&self->ranked);
  g_clear_object (&self->chosen);

  G_OBJECT_CLASS (viv_library_panel_parent_class)->dispose (object);
}

static void
viv_library_panel_class_init (VivLibraryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_library_panel_dispose;

  g_type_ensure (VIV_TYPE_FOLDER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-library-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, search);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, category_menu);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, categories);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, short_titles);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, folders);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, grid);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, details);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, details_label);
  gtk_widget_class_bind_template_child (widget_class, VivLibraryPanel, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, viv_folder_bar_choose);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback (widget_class, take_up);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
viv_library_panel_init (VivLibraryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (NULL, GTK_WIDGET (self));

  /* A long title is cut short on the button, so that the sidebar keeps its width. */
  gtk_drop_down_set_list_factory (self->category_menu,
                                  gtk_drop_down_get_factory (self->category_menu));
  gtk_drop_down_set_factory (self->category_menu, self->short_titles);
  gtk_string_list_append (self->categories, C_ ("category", "All"));
  for (VivCategory category = 0; category < VIV_N_CATEGORIES; category++)
    gtk_string_list_append (self->categories, viv_category_get_title (category));
}

GtkWidget *
viv_library_panel_new (VivEditor *editor, VivLibrary *library)
{
  VivLibraryPanel *self = g_object_new (VIV_TYPE_LIBRARY_PANEL, NULL);
  GListStore *sources = g_list_store_new (G_TYPE_LIST_MODEL);

  g_list_store_append (sources, library);
  g_list_store_append (sources, viv_folder_bar_get_entries (self->folders));
  self->editor = editor;
  self->library = library;
  self->matches =
      gtk_filter_list_model_new (G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (sources))),
                                 GTK_FILTER (gtk_custom_filter_new (entry_matches, self, NULL)));
  self->ranked = gtk_sort_list_model_new (G_LIST_MODEL (g_object_ref (self->matches)), NULL);
  g_signal_connect_object (self->matches, "items-changed", G_CALLBACK (on_matches_changed), self,
                           G_CONNECT_SWAPPED);
  on_query_changed (self);

  g_autoptr (GtkNoSelection) model =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->ranked)));

  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));
  return GTK_WIDGET (self);
}

void
viv_library_panel_set_editor (VivLibraryPanel *self, VivEditor *editor)
{
  self->editor = editor;
}
