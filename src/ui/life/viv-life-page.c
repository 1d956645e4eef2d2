#include "config.h"

#include "viv-life-page.h"

#include <glib/gi18n-lib.h>

#include "viv-coach.h"
#include "viv-compat.h"
#include "viv-export-dialog.h"
#include "viv-information.h"
#include "viv-life-actions.h"
#include "viv-life-compare.h"
#include "viv-life-files.h"
#include "viv-life-saving.h"
#include "viv-life-scripts.h"
#include "viv-life-sidebar.h"
#include "viv-recent-files.h"
#include "viv-settings.h"
#include "viv-soup-dialog.h"

struct _VivLifePage
{
  VivPage parent_instance;

  VivCoach *coach;
  VivLifeTabs *tabs;
  GtkWidget *header;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkLabel *title_label;
  GMenuModel *menu;
  GMenu *recent_menu;
  GMenu *compare_menu;
  GMenu *scripts_menu;

  VivSession *session;
  VivRecentFiles *recent;
  VivLifeCompare *compare;
  VivLifeScripts *scripts;
  VivLifeSidebar *sidebar;
  GActionMap *actions;

  /* These follow the current tab. */
  GSignalGroup *tab_signals;
  GSignalGroup *document_signals;
  GSignalGroup *controller_signals;

  uint32_t offered_undo_step; /* the one that a toast offers to undo, or 0 */
  gboolean has_shown;
  gboolean warned_of_loss;
};

static guint play_snake_signal;

G_DEFINE_FINAL_TYPE (VivLifePage, viv_life_page, VIV_TYPE_PAGE)

static VivEditor *
get_editor (VivLifePage *self)
{
  return viv_life_tab_get_editor (viv_life_tabs_get_current (self->tabs));
}

static VivLifeController *
get_controller (VivLifePage *self)
{
  return viv_editor_get_controller (get_editor (self));
}

/* The window is named after a pattern only once that is on show. */
static void
show_title (VivLifePage *self)
{
  VivOpenDocument *document = viv_life_tab_get_document (viv_life_tabs_get_current (self->tabs));
  g_autofree char *title =
      viv_open_document_get_loading (document) ? NULL : viv_life_tabs_dup_title (document);

  gtk_label_set_text (self->title_label, title ? title : "");
  g_object_set (self, "title", title, NULL);
}

/* The actions stay enabled: the snapshot lags the queue, and a quick key must not be lost. */
static void
show_history (VivLifePage *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (get_controller (self));

  if (self->offered_undo_step != 0 && self->offered_undo_step != snapshot->n_undo_steps)
    {
      self->offered_undo_step = 0;
      viv_page_dismiss_toast (VIV_PAGE (self));
    }

  gtk_widget_set_sensitive (self->undo_button, snapshot->n_undo_steps > 0);
  gtk_widget_set_sensitive (self->redo_button, snapshot->can_redo);
}

/* The warning was of the work as it stood. Closing, which unmaps the page, changes none. */
static void
forget_warning (VivLifePage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->warned_of_loss = FALSE;
}

static void
on_notice (VivLifePage *self, const char *text, gboolean offer_undo)
{
  self->offered_undo_step =
      offer_undo ? viv_life_controller_get_snapshot (get_controller (self))->n_undo_steps : 0;
  viv_page_toast (GTK_WIDGET (self), text, offer_undo ? _ ("_Undo") : NULL, "life.undo");
}

static void
on_tab_switched (VivLifePage *self)
{
  VivLifeTab *tab = viv_life_tabs_get_current (self->tabs);
  VivEditor *editor = viv_life_tab_get_editor (tab);

  /* A toast's button would act on the wrong tab. */
  self->offered_undo_step = 0;
  viv_page_dismiss_toast (VIV_PAGE (self));

  g_autoptr (VivLifeTab) earlier = g_signal_group_dup_target (self->tab_signals);
  g_autofree char *notice = viv_page_take_long_toast (VIV_PAGE (self));

  if (earlier != NULL && notice != NULL)
    viv_life_tab_keep_notice (earlier, notice);

  g_signal_group_set_target (self->tab_signals, tab);
  g_signal_group_set_target (self->document_signals, viv_life_tab_get_document (tab));
  g_signal_group_set_target (self->controller_signals, viv_editor_get_controller (editor));
  viv_life_actions_add (self->actions, editor);
  viv_life_sidebar_set_editor (self->sidebar, editor);
  viv_coach_set_editor (self->coach, editor);
  viv_page_set_board (VIV_PAGE (self),
                      GTK_WIDGET (viv_life_view_get_canvas (viv_editor_get_view (editor))));
  show_title (self);
  show_history (self);
  viv_life_tab_give_notice (tab);
}

static void
on_tab_removed (VivLifePage *self, VivLifeTab *tab)
{
  viv_life_sidebar_forget_editor (self->sidebar, viv_life_tab_peek_editor (tab));
}

static void
on_active_changed (VivLifePage *self)
{
  if (viv_page_get_active (VIV_PAGE (self)))
    viv_life_files_check (self->actions, self->tabs);
}

static void
activate_go_to (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_life_tab_ask_generation (viv_life_tabs_get_current (VIV_LIFE_PAGE (data)->tabs));
}

static void
activate_information (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_information_show (GTK_WIDGET (viv_life_tabs_get_current (VIV_LIFE_PAGE (data)->tabs)),
                        get_controller (data));
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_controller_pause (VIV_CONTROLLER (get_controller (data)));
  viv_export_dialog_show (data, get_editor (data));
}

static void
activate_show_panel (GSimpleAction *action, GVariant *name, gpointer data)
{
  viv_life_sidebar_show_panel (VIV_LIFE_PAGE (data)->sidebar, g_variant_get_string (name, NULL));
  g_object_set (data, "show-sidebar", TRUE, NULL);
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
finish_extract (VivLifePage *self, GObject *controller, GAsyncResult *result, LifeBoard *board)
{
  g_autoptr (GError) error = NULL;

  if (viv_life_controller_extract_finish (VIV_LIFE_CONTROLLER (controller), result, board, &error))
    return TRUE;

  if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    viv_page_toast (GTK_WIDGET (self), error->message, NULL, NULL);
  return FALSE;
}

static void
on_extracted_for_library (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifePage) self = data;
  g_auto (LifeBoard) board = { 0 };

  if (finish_extract (self, controller, result, &board))
    viv_library_add_async (viv_session_get_library (self->session),
                           viv_life_controller_get_command (result)->extract.name, &board,
                           on_added_to_library, g_object_ref (self));
}

static void
on_library_name_given (GtkWidget *tab, const char *answer, GtkWidget *entry)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

  if (g_str_equal (answer, "add"))
    viv_life_controller_send_async (
        viv_editor_get_controller (viv_life_tab_get_editor (VIV_LIFE_TAB (tab))),
        &(VivLifeCommand){ VIV_LIFE_EXTRACT, .extract.name = *name ? name : _ ("Untitled") },
        on_extracted_for_library, g_object_ref (viv_page_find (tab)));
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
  const char *body = viv_editor_has_selection (get_editor (self))
                         ? _ ("The selected cells will be kept under this name.")
                         : _ ("The whole pattern will be kept under this name.");

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  viv_compat_ask (GTK_WIDGET (viv_life_tabs_get_current (self->tabs)), _ ("Add to Library"), body,
                  entry, answers, on_library_name_given);
}

static void
on_extracted_for_snake (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifePage) self = data;
  g_auto (LifeBoard) board = { 0 };

  if (finish_extract (self, controller, result, &board))
    g_signal_emit (self, play_snake_signal, 0, &board);
}

static void
activate_play_snake (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivLifePage *self = data;

  viv_controller_pause (VIV_CONTROLLER (get_controller (self)));
  viv_life_controller_send_async (get_controller (self),
                                  &(VivLifeCommand){ VIV_LIFE_EXTRACT, .extract.as_grid = TRUE },
                                  on_extracted_for_snake, g_object_ref (self));
}

static gboolean
viv_life_page_key_pressed (VivPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  return viv_life_scripts_handle_key (VIV_LIFE_PAGE (page)->scripts, keyval, state) ||
         viv_life_compare_handle_key (VIV_LIFE_PAGE (page)->compare, keyval) ||
         viv_life_handle_key (get_editor (VIV_LIFE_PAGE (page)), keyval, state);
}

static gboolean
take_save_failures (VivLifePage *self)
{
  gboolean failed = FALSE;

  for (uint32_t i = 0; i < viv_session_get_n_documents (self->session); i++)
    failed |= viv_life_take_save_failure (
        viv_life_tabs_find (self->tabs, viv_session_get_nth (self->session, i)));
  return failed;
}

static void
on_flushed (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  VivLifePage *self = g_task_get_source_object (task);
  g_autoptr (GError) error = NULL;
  const gboolean safe =
      viv_session_flush_finish (self->session, result, &error) || self->warned_of_loss;

  g_task_return_boolean (task, safe && !take_save_failures (self));
  if (safe)
    return;

  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nSave the pattern somewhere else, or close the window again to lose the changes."),
      error->message);

  self->warned_of_loss = TRUE;
  viv_compat_alert (GTK_WIDGET (self), _ ("Could Not Keep Unsaved Work"), body);
}

static void
flush_session (gpointer task)
{
  viv_session_flush_async (VIV_LIFE_PAGE (g_task_get_source_object (task))->session, on_flushed,
                           task);
}

/* Only a save that fails from here on keeps the window open. */
static void
viv_life_page_close (VivPage *page, GTask *task)
{
  VivLifePage *self = VIV_LIFE_PAGE (page);

  if (viv_life_controller_is_busy (get_controller (self)))
    self->warned_of_loss = FALSE;
  take_save_failures (self);
  viv_life_scripts_stop (self->scripts, flush_session, task);
}

static void
viv_life_page_map (GtkWidget *widget)
{
  VivLifePage *self = VIV_LIFE_PAGE (widget);

  GTK_WIDGET_CLASS (viv_life_page_parent_class)->map (widget);
  if (!self->has_shown && viv_session_get_n_documents (self->session) == 1 &&
      viv_open_document_is_blank (viv_session_get_current (self->session)))
    {
      viv_session_welcome (self->session);
      viv_coach_offer (self->coach);
    }
  self->has_shown = TRUE;
}

/* Snake needs the processor more than a board that nobody sees. */
static void
viv_life_page_unmap (GtkWidget *widget)
{
  viv_controller_pause (VIV_CONTROLLER (get_controller (VIV_LIFE_PAGE (widget))));
  GTK_WIDGET_CLASS (viv_life_page_parent_class)->unmap (widget);
}

static void
viv_life_page_dispose (GObject *object)
{
  VivLifePage *self = VIV_LIFE_PAGE (object);

  g_clear_pointer (&self->compare, viv_life_compare_free);
  g_clear_object (&self->scripts);
  g_clear_object (&self->tab_signals);
  g_clear_object (&self->document_signals);
  g_clear_object (&self->controller_signals);
  g_clear_object (&self->recent);

  G_OBJECT_CLASS (viv_life_page_parent_class)->dispose (object);
}

static void
viv_life_page_finalize (GObject *object)
{
  g_object_unref (VIV_LIFE_PAGE (object)->session);

  G_OBJECT_CLASS (viv_life_page_parent_class)->finalize (object);
}

static void
viv_life_page_class_init (VivLifePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_life_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_life_page_finalize;
  widget_class->map = viv_life_page_map;
  widget_class->unmap = viv_life_page_unmap;
  VIV_PAGE_CLASS (klass)->key_pressed = viv_life_page_key_pressed;
  VIV_PAGE_CLASS (klass)->close = viv_life_page_close;

  play_snake_signal = g_signal_new ("play-snake", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (VIV_TYPE_COACH);
  g_type_ensure (VIV_TYPE_LIFE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-life-page.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, coach);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, tabs);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, header);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, undo_button);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, redo_button);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, title_label);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, menu);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, compare_menu);
  gtk_widget_class_bind_template_child (widget_class, VivLifePage, scripts_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_removed);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
}

static void
viv_life_page_init (VivLifePage *self)
{
  static const char *const title_signals[] = { "notify::title", "notify::modified",
                                               "notify::loading" };

  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), self->header);

  self->tab_signals = g_signal_group_new (VIV_TYPE_LIFE_TAB);
  self->document_signals = g_signal_group_new (VIV_TYPE_OPEN_DOCUMENT);
  self->controller_signals = g_signal_group_new (VIV_TYPE_LIFE_CONTROLLER);
  g_signal_group_connect_swapped (self->tab_signals, "notice", G_CALLBACK (on_notice), self);
  g_signal_group_connect_swapped (self->controller_signals, "notify::snapshot",
                                  G_CALLBACK (show_history), self);
  g_signal_group_connect_swapped (self->controller_signals, "notify::snapshot",
                                  G_CALLBACK (forget_warning), self);
  for (size_t i = 0; i < G_N_ELEMENTS (title_signals); i++)
    g_signal_group_connect_swapped (self->document_signals, title_signals[i],
                                    G_CALLBACK (show_title), self);
}

GtkWidget *
viv_life_page_new (VivSession *session)
{
  static const GActionEntry entries[] = {
    { "go-to", activate_go_to },
    { "information", activate_information },
    { "export", activate_export },
    { "show-panel", activate_show_panel, "s" },
    { "add-to-library", activate_add_to_library },
    { "play-snake", activate_play_snake },
  };
  VivLifePage *self = g_object_new (VIV_TYPE_LIFE_PAGE, NULL);
  g_autoptr (GSettings) settings = viv_settings_new ("Life");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->session = g_object_ref (session);
  self->actions = G_ACTION_MAP (actions);
  self->sidebar = viv_life_sidebar_new (viv_session_get_library (session), settings);
  self->recent = viv_recent_files_new (settings, "life.open-recent");
  g_menu_append_section (self->recent_menu, NULL, viv_recent_files_get_menu (self->recent));
  viv_page_set_parts (VIV_PAGE (self), &(VivPageParts){
                                           .content = GTK_WIDGET (self->tabs),
                                           .sidebar = GTK_WIDGET (self->sidebar),
                                           .header = self->header,
                                           .menu = self->menu,
                                           .actions = G_ACTION_GROUP (actions),
                                           .action_prefix = "life",
                                           .shortcuts = viv_life_get_shortcuts (),
                                       });

  viv_life_tabs_add_bar (self->tabs, GTK_WIDGET (self->coach));
  viv_coach_attach (self->coach, session, self->actions);
  viv_session_restore (session);
  viv_life_tabs_set_session (self->tabs, session, settings);
  viv_life_tabs_add_actions (self->tabs, self->actions);
  viv_soup_dialog_add_action (self->actions, GTK_WIDGET (self), session);
  self->compare = viv_life_compare_new (self->tabs, self->actions, self->compare_menu);
  self->scripts = viv_life_scripts_new (self->tabs, settings, self->actions, self->scripts_menu);
  viv_life_scripts_disable_when_busy (self->scripts, GTK_WIDGET (self->sidebar));
  viv_life_scripts_disable_when_busy (self->scripts, self->header);
  viv_life_scripts_disable_when_busy (self->scripts, GTK_WIDGET (self->coach));
  viv_life_files_add_actions (self->actions, self->tabs);
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  return GTK_WIDGET (self);
}

VivLifeTabs *
viv_life_page_get_tabs (VivLifePage *self)
{
  return self->tabs;
}
