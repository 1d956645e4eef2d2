#include "config.h"

#include "viv-life-page.h"

#include <glib/gi18n-lib.h>

#include "viv-board-overlay.h"
#include "viv-compat.h"
#include "viv-life-actions.h"
#include "viv-life-files.h"
#include "viv-life-pointer.h"
#include "viv-life-sidebar.h"
#include "viv-settings.h"
#include "viv-status-bar.h"

#define WELCOME_PATTERN "gosper-glider-gun"

struct _VivLifePage
{
  VivPage parent_instance;

  VivLifeController *controller;
  VivEditor *editor;
  VivLibrary *library;
  VivLifeFiles *files;

  VivStatusBar *status_bar;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkLabel *title_label;
  uint32_t offered_undo_step; /* the one that a toast offers to undo, or 0 */
};

static guint play_snake_signal;

G_DEFINE_FINAL_TYPE (VivLifePage, viv_life_page, VIV_TYPE_PAGE)

/* The actions stay enabled: the snapshot lags the queue, and a quick key must not be lost. */
static void
show_document (VivLifePage *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);
  g_autofree char *name = viv_life_snapshot_dup_title (snapshot);
  g_autofree char *title = g_strconcat (snapshot->modified ? "• " : "", name, NULL);

  if (self->offered_undo_step != 0 && self->offered_undo_step != snapshot->n_undo_steps)
    {
      self->offered_undo_step = 0;
      viv_page_dismiss_toast (VIV_PAGE (self));
    }

  gtk_widget_set_sensitive (self->undo_button, snapshot->n_undo_steps > 0);
  gtk_widget_set_sensitive (self->redo_button, snapshot->can_redo);
  if (!g_str_equal (title, gtk_label_get_text (self->title_label)))
    {
      gtk_label_set_text (self->title_label, title);
      g_object_set (self, "title", title, NULL);
    }
}

static void
on_notice (VivLifePage *self, const char *text, gboolean offer_undo)
{
  self->offered_undo_step =
      offer_undo ? viv_life_controller_get_snapshot (self->controller)->n_undo_steps : 0;
  viv_page_toast (GTK_WIDGET (self), text, offer_undo ? _ ("_Undo") : NULL, "life.undo");
}

static void
on_failed (VivLifePage *self, const GError *error)
{
  viv_page_toast (GTK_WIDGET (self), error->message, NULL, NULL);
}

static void
activate_go_to (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_status_bar_ask_generation (VIV_LIFE_PAGE (data)->status_bar);
}

static void
on_added_to_library (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autoptr (GError) error = NULL;

  viv_library_add_finish (VIV_LIBRARY (library), result, &error);
  viv_page_toast (page, error ? error->message : _ ("Added to the library"), NULL, NULL);
}

/* The selected cells, or all of them, as a board. Returns FALSE, having said why, if that failed.
 */
static gboolean
finish_extract (VivLifePage *self, GAsyncResult *result, LifeBoard *board)
{
  g_autoptr (GError) error = NULL;

  if (viv_life_controller_extract_finish (self->controller, result, board, &error))
    return TRUE;

  if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    on_failed (self, error);
  return FALSE;
}

static void
on_extracted_for_library (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifePage) self = data;
  g_auto (LifeBoard) board = { 0 };

  if (finish_extract (self, result, &board))
    viv_library_add_async (self->library, viv_life_controller_get_command (result)->extract.name,
                           &board, on_added_to_library, g_object_ref (self));
}

static void
on_library_name_given (GtkWidget *page, const char *answer, GtkWidget *entry)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

  if (g_str_equal (answer, "add"))
    viv_life_controller_send_async (
        VIV_LIFE_PAGE (page)->controller,
        &(VivLifeCommand){ VIV_LIFE_EXTRACT, .extract.name = *name ? name : _ ("Untitled") },
        on_extracted_for_library, g_object_ref (page));
}

static void
activate_add_to_library (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivLifePage *self = data;
  const VivAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                { "add", _ ("_Add"), ADW_RESPONSE_SUGGESTED },
                                { NULL } };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"),
                                   "activates-default", TRUE, NULL);
  const char *body = viv_editor_has_selection (self->editor)
                         ? _ ("The selected cells will be kept under this name.")
                         : _ ("The whole pattern will be kept under this name.");

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  viv_compat_ask (GTK_WIDGET (self), _ ("Add to Library"), body, entry, answers,
                  on_library_name_given);
}

static void
on_extracted_for_snake (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifePage) self = data;
  g_auto (LifeBoard) board = { 0 };

  if (finish_extract (self, result, &board))
    g_signal_emit (self, play_snake_signal, 0, &board);
}

static void
activate_play_snake (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivLifePage *self = data;

  viv_controller_pause (VIV_CONTROLLER (self->controller));
  viv_life_controller_send_async (self->controller,
                                  &(VivLifeCommand){ VIV_LIFE_EXTRACT, .extract.as_grid = TRUE },
                                  on_extracted_for_snake, g_object_ref (self));
}

static gboolean
viv_life_page_key_pressed (VivPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  return viv_life_handle_key (VIV_LIFE_PAGE (page)->editor, keyval, state);
}

static void
viv_life_page_close (VivPage *page, GTask *task)
{
  viv_life_files_close (VIV_LIFE_PAGE (page)->files, task);
}

static void
viv_life_page_map (GtkWidget *widget)
{
  VivLifePage *self = VIV_LIFE_PAGE (widget);

  GTK_WIDGET_CLASS (viv_life_page_parent_class)->map (widget);
  viv_life_files_start (self->files, viv_library_find (self->library, WELCOME_PATTERN));
}

/* Snake needs the processor more than a board that nobody sees. */
static void
viv_life_page_unmap (GtkWidget *widget)
{
  viv_controller_pause (VIV_CONTROLLER (VIV_LIFE_PAGE (widget)->controller));
  GTK_WIDGET_CLASS (viv_life_page_parent_class)->unmap (widget);
}

/* The widgets go first, as they borrow the rest. Jobs may still hold the controller and the files,
 * so those are told to stop. */
static void
viv_life_page_dispose (GObject *object)
{
  VivLifePage *self = VIV_LIFE_PAGE (object);

  G_OBJECT_CLASS (viv_life_page_parent_class)->dispose (object);

  g_object_run_dispose (G_OBJECT (self->files));
  g_object_run_dispose (G_OBJECT (self->controller));
}

static void
viv_life_page_finalize (GObject *object)
{
  VivLifePage *self = VIV_LIFE_PAGE (object);

  g_object_unref (self->files);
  g_object_unref (self->library);
  g_object_unref (self->editor);
  g_object_unref (self->controller);

  G_OBJECT_CLASS (viv_life_page_parent_class)->finalize (object);
}

static void
viv_life_page_class_init (VivLifePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_life_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_life_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = viv_life_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = viv_life_page_unmap;
  VIV_PAGE_CLASS (klass)->key_pressed = viv_life_page_key_pressed;
  VIV_PAGE_CLASS (klass)->close = viv_life_page_close;

  play_snake_signal = g_signal_new ("play-snake", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
build_widgets (VivLifePage *self, GActionGroup *actions)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/life/viv-life-page.ui");
  GtkWidget *header = GTK_WIDGET (gtk_builder_get_object (builder, "header"));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->undo_button = GTK_WIDGET (gtk_builder_get_object (builder, "undo_button"));
  self->redo_button = GTK_WIDGET (gtk_builder_get_object (builder, "redo_button"));
  self->title_label = GTK_LABEL (gtk_builder_get_object (builder, "title_label"));
  g_menu_append_section (G_MENU (gtk_builder_get_object (builder, "recent_menu")), NULL,
                         viv_life_files_get_recent_menu (self->files));
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), header);

  self->status_bar = VIV_STATUS_BAR (viv_status_bar_new (self->editor, VIV_PAGE (self)));
  gtk_box_append (GTK_BOX (content), viv_board_overlay_new (self->editor));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->status_bar));

  viv_page_set_parts (
      VIV_PAGE (self),
      &(VivPageParts){
          .content = content,
          .board = GTK_WIDGET (viv_life_view_get_canvas (viv_editor_get_view (self->editor))),
          .sidebar = viv_life_sidebar_new (self->editor, self->library),
          .header = header,
          .menu = G_MENU_MODEL (gtk_builder_get_object (builder, "menu")),
          .actions = actions,
          .action_prefix = "life",
          .shortcuts = viv_life_get_shortcuts (),
      });
}

static void
viv_life_page_init (VivLifePage *self)
{
  static const GActionEntry entries[] = {
    { "go-to", activate_go_to },
    { "add-to-library", activate_add_to_library },
    { "play-snake", activate_play_snake },
  };
  g_autoptr (GSettings) settings = viv_settings_new ("Life");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GFile) library_folder =
      g_file_new_build_filename (g_get_user_data_dir (), "vivarium", "library", NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "life");
  self->controller = viv_life_controller_new (NULL);
  self->editor =
      viv_editor_new (self->controller, viv_life_view_new (self->controller, settings), settings);
  self->library = viv_library_new (library_folder);
  self->files =
      viv_life_files_new (GTK_WIDGET (self), self->controller, settings, G_ACTION_MAP (actions));

  g_settings_bind (settings, "speed", self->controller, "speed", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "step-exponent", self->controller, "step-exponent",
                   G_SETTINGS_BIND_DEFAULT);
  viv_life_pointer_attach (self->editor);
  viv_life_actions_add (G_ACTION_MAP (actions), self->editor);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  build_widgets (self, G_ACTION_GROUP (actions));

  g_signal_connect_object (self->controller, "notify::snapshot", G_CALLBACK (show_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "notice", G_CALLBACK (on_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
viv_life_page_new (void)
{
  return g_object_new (VIV_TYPE_LIFE_PAGE, NULL);
}

void
viv_life_page_open (VivLifePage *self, GFile *file)
{
  g_return_if_fail (VIV_IS_LIFE_PAGE (self));

  viv_life_files_open (self->files, file);
}
