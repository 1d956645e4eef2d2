#include "config.h"

#include "viv-life-tabs.h"

#include "viv-compat.h"
#include "viv-life-actions.h"
#include "viv-life-saving.h"
#include "viv-page.h"

struct _VivLifeTabs
{
  GtkBox parent_instance;

  AdwTabBar *bar;
  AdwTabView *view;
  GtkWidget *new_button;
  GtkWidget *cover;

  VivSession *session;
  GSettings *settings;
  GHashTable *pages; /* the AdwTabPage of each document */
  VivLifeTab *current;
  GSimpleAction *reopen_action;
  gboolean following; /* the view is being changed to match the session */
  gboolean returning; /* a tab was dropped off the bar */
  guint drop_idle;
};

static guint switched_signal;
static guint removed_signal;

G_DEFINE_FINAL_TYPE (VivLifeTabs, viv_life_tabs, GTK_TYPE_BOX)

static VivLifeTab *
get_tab (AdwTabPage *page)
{
  return VIV_LIFE_TAB (adw_tab_page_get_child (page));
}

char *
viv_life_tabs_dup_title (VivOpenDocument *document)
{
  return g_strconcat (viv_open_document_get_modified (document) ? "• " : "",
                      viv_open_document_get_title (document), NULL);
}

static void
describe_page (AdwTabPage *page)
{
  VivOpenDocument *document = viv_life_tab_get_document (get_tab (page));
  GFile *file = viv_open_document_get_file (document);
  g_autofree char *title = viv_life_tabs_dup_title (document);
  g_autofree char *place = file ? g_file_get_parse_name (file) : NULL;
  g_autofree char *tooltip = g_markup_escape_text (place ? place : title, -1);

  adw_tab_page_set_title (page, title);
  adw_tab_page_set_tooltip (page, tooltip);
  adw_tab_page_set_loading (page, viv_open_document_get_loading (document));
  adw_tab_page_set_needs_attention (page, !adw_tab_page_get_selected (page) &&
                                              viv_open_document_get_file_state (document) !=
                                                  VIV_FILE_UNCHANGED);
}

static void
update_reopen_action (VivLifeTabs *self)
{
  if (self->reopen_action != NULL)
    g_simple_action_set_enabled (self->reopen_action, viv_session_can_reopen (self->session));
}

static void
on_added (VivLifeTabs *self, VivOpenDocument *document, guint position)
{
  GtkWidget *tab = GTK_WIDGET (viv_life_tab_new (self->session, document, self->settings));

  self->following = TRUE;

  AdwTabPage *page = adw_tab_view_insert (
      self->view, tab, MIN ((int) position, adw_tab_view_get_n_pages (self->view)));

  self->following = FALSE;
  g_hash_table_insert (self->pages, document, g_object_ref (page));
  g_signal_connect_object (document, "notify", G_CALLBACK (describe_page), page, G_CONNECT_SWAPPED);
  g_signal_connect (page, "notify::selected", G_CALLBACK (describe_page), NULL);
  describe_page (page);
  update_reopen_action (self);
}

static AdwTabPage *
get_page (VivLifeTabs *self, VivOpenDocument *document)
{
  return g_hash_table_lookup (self->pages, document);
}

/* A page outlives its document until match_session() closes it. */
static gboolean
is_open (VivLifeTabs *self, AdwTabPage *page)
{
  return get_page (self, viv_life_tab_get_document (get_tab (page))) == page;
}

/* While a tab is dragged it is in no view, and libadwaita counts on the others staying. */
static void
match_session (VivLifeTabs *self)
{
  if (adw_tab_view_get_is_transferring_page (self->view))
    return;

  self->following = TRUE;
  adw_tab_view_set_selected_page (self->view,
                                  get_page (self, viv_session_get_current (self->session)));
  for (int i = adw_tab_view_get_n_pages (self->view) - 1; i >= 0; i--)
    if (!is_open (self, adw_tab_view_get_nth_page (self->view, i)))
      adw_tab_view_close_page (self->view, adw_tab_view_get_nth_page (self->view, i));

  for (uint32_t i = 0; i < viv_session_get_n_documents (self->session); i++)
    {
      AdwTabPage *page = get_page (self, viv_session_get_nth (self->session, i));

      if (page != adw_tab_view_get_nth_page (self->view, (int) i))
        adw_tab_view_reorder_page (self->view, page, (int) i);
    }
  self->following = FALSE;
}

static void
on_removed (VivLifeTabs *self, VivOpenDocument *document)
{
  g_autoptr (AdwTabPage) page = g_object_ref (get_page (self, document));

  g_hash_table_remove (self->pages, document);
  g_signal_handlers_disconnect_by_data (document, page);
  g_signal_emit (self, removed_signal, 0, get_tab (page));
  match_session (self);
  update_reopen_action (self);
}

/* A board that nobody sees does not run. A jump or a save goes on. */
static void
leave_current (VivLifeTabs *self)
{
  VivEditor *editor = viv_life_tab_get_editor (self->current);

  viv_editor_cancel_stroke (editor);
  viv_controller_pause (VIV_CONTROLLER (viv_editor_get_controller (editor)));
}

static void
on_current_changed (VivLifeTabs *self)
{
  if (self->current != NULL)
    leave_current (self);
  self->current = get_tab (get_page (self, viv_session_get_current (self->session)));
  g_signal_emit (self, switched_signal, 0);
  match_session (self);

  viv_compat_name_tab_buttons (GTK_WIDGET (self->bar));
  viv_compat_protect_bindings (GTK_WIDGET (self->bar));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (viv_page_find (GTK_WIDGET (self))));
}

static void
on_page_selected (VivLifeTabs *self)
{
  AdwTabPage *page = adw_tab_view_get_selected_page (self->view);

  if (page != NULL && !self->following && is_open (self, page))
    viv_session_set_current (self->session, viv_life_tab_get_document (get_tab (page)));
}

static void
on_page_moved (VivLifeTabs *self, AdwTabPage *page, int position)
{
  if (!self->following && !self->returning && is_open (self, page))
    viv_session_move (self->session, viv_life_tab_get_document (get_tab (page)),
                      (uint32_t) position);
}

/* The close button only asks. The page goes when the session has let its document go. */
static gboolean
on_close_page (VivLifeTabs *self, AdwTabPage *page)
{
  const gboolean closed = self->following;

  adw_tab_view_close_page_finish (self->view, page, closed);
  if (!closed && is_open (self, page))
    viv_life_close (get_tab (page));
  return GDK_EVENT_STOP;
}

/* The menu's actions are those of the current tab. */
static void
on_setup_menu (VivLifeTabs *self, AdwTabPage *page)
{
  if (page != NULL)
    adw_tab_view_set_selected_page (self->view, page);
}

/* There is one window, so a tab that is dropped off the bar goes back to its place. */
static AdwTabView *
on_create_window (VivLifeTabs *self)
{
  self->returning = TRUE;
  return self->view;
}

static void
after_drop (gpointer data)
{
  VivLifeTabs *self = data;

  self->drop_idle = 0;
  self->returning = FALSE;
  match_session (self);
}

/* The tab bar is still at work on the dropped tab. */
static void
on_transfer_changed (VivLifeTabs *self)
{
  if (!adw_tab_view_get_is_transferring_page (self->view) && self->drop_idle == 0)
    self->drop_idle = g_idle_add_once (after_drop, self);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  viv_session_open_blank (viv_life_tabs_get_session (self));
}

/* With nothing left to close, the key closes the window. */
static void
activate_close (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivLifeTabs *self = data;

  if (viv_session_get_n_documents (self->session) == 1 &&
      viv_open_document_is_blank (viv_session_get_current (self->session)))
    gtk_widget_activate_action (data, "app.quit", NULL);
  else
    viv_life_close (self->current);
}

static void
activate_reopen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  viv_session_reopen (viv_life_tabs_get_session (self));
}

static void
activate_duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  VivSession *session = viv_life_tabs_get_session (self);

  viv_session_duplicate (session, viv_session_get_current (session));
}

static void
activate_turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  VivSession *session = viv_life_tabs_get_session (self);
  const gboolean next = g_str_equal (g_action_get_name (G_ACTION (action)), "next-tab");
  const uint32_t n_documents = viv_session_get_n_documents (session);
  const uint32_t position = viv_session_get_position (session, viv_session_get_current (session));

  viv_session_set_current (
      session,
      viv_session_get_nth (session, (position + (next ? 1 : n_documents - 1)) % n_documents));
}

static void
activate_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  VivSession *session = viv_life_tabs_get_session (self);
  VivOpenDocument *document = viv_session_get_current (session);
  const gboolean right = g_str_equal (g_action_get_name (G_ACTION (action)), "move-tab-right");
  const uint32_t position = viv_session_get_position (session, document);

  if (right == (gtk_widget_get_direction (self) != GTK_TEXT_DIR_RTL))
    viv_session_move (session, document, position + 1);
  else if (position > 0)
    viv_session_move (session, document, position - 1);
  match_session (self);
}

static void
viv_life_tabs_dispose (GObject *object)
{
  VivLifeTabs *self = VIV_LIFE_TABS (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->view, self);
    }
  g_clear_handle_id (&self->drop_idle, g_source_remove);
  g_clear_pointer (&self->pages, g_hash_table_unref);
  g_clear_object (&self->reopen_action);
  g_clear_object (&self->settings);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (viv_life_tabs_parent_class)->dispose (object);
}

static void
viv_life_tabs_class_init (VivLifeTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_life_tabs_dispose;

  switched_signal =
      g_signal_new ("switched", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  removed_signal = g_signal_new ("removed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, VIV_TYPE_LIFE_TAB);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-life-tabs.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLifeTabs, bar);
  gtk_widget_class_bind_template_child (widget_class, VivLifeTabs, view);
  gtk_widget_class_bind_template_child (widget_class, VivLifeTabs, new_button);
  gtk_widget_class_bind_template_callback (widget_class, on_page_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_page_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_close_page);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_create_window);
  gtk_widget_class_bind_template_callback (widget_class, on_transfer_changed);
}

static void
viv_life_tabs_init (VivLifeTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), self->new_button);
  viv_compat_finish_tab_drops (self->bar);
  self->pages = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

void
viv_life_tabs_set_session (VivLifeTabs *self, VivSession *session, GSettings *settings)
{
  g_return_if_fail (VIV_IS_LIFE_TABS (self) && self->session == NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  for (uint32_t i = 0; i < viv_session_get_n_documents (session); i++)
    on_added (self, viv_session_get_nth (session, i), i);
  on_current_changed (self);

  g_signal_connect_swapped (session, "added", G_CALLBACK (on_added), self);
  g_signal_connect_swapped (session, "removed", G_CALLBACK (on_removed), self);
  g_signal_connect_swapped (session, "notify::current", G_CALLBACK (on_current_changed), self);
}

VivSession *
viv_life_tabs_get_session (VivLifeTabs *self)
{
  return self->session;
}

void
viv_life_tabs_add_actions (VivLifeTabs *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "close-tab", activate_close },
    { "reopen-tab", activate_reopen },
    { "duplicate-tab", activate_duplicate },
    { "previous-tab", activate_turn },
    { "next-tab", activate_turn },
    { "move-tab-left", activate_move },
    { "move-tab-right", activate_move },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_set_object (&self->reopen_action,
                G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "reopen-tab")));
  update_reopen_action (self);
}

void
viv_life_tabs_set_cover (VivLifeTabs *self, GtkWidget *cover)
{
  g_return_if_fail (VIV_IS_LIFE_TABS (self));

  if (self->cover != NULL)
    gtk_box_remove (GTK_BOX (self), self->cover);
  self->cover = cover;
  if (cover != NULL)
    gtk_box_append (GTK_BOX (self), cover);
  gtk_widget_set_visible (GTK_WIDGET (self->view), cover == NULL);
}

VivLifeTab *
viv_life_tabs_get_current (VivLifeTabs *self)
{
  return self->current;
}

VivLifeTab *
viv_life_tabs_find (VivLifeTabs *self, VivOpenDocument *document)
{
  AdwTabPage *page = get_page (self, document);

  return page ? get_tab (page) : NULL;
}

void
viv_life_tabs_add_bar (VivLifeTabs *self, GtkWidget *bar)
{
  gtk_box_insert_child_after (GTK_BOX (self), bar, GTK_WIDGET (self->bar));
}
