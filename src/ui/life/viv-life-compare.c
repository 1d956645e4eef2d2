#include "viv-life-compare.h"

#include "viv-board-overlay.h"
#include "viv-compare-view.h"
#include "viv-page.h"

struct VivLifeCompare
{
  VivLifeTabs *tabs;
  VivSession *session;
  GMenu *menu;
  GPtrArray *listed;        /* the VivOpenDocument of each item */
  VivOpenDocument *awaited; /* to be compared with its duplicate, once there is one; or NULL */

  /* While comparing. */
  VivCompareView *view;
  VivLifeTab *sides[VIV_N_SIDES];
  GtkWidget *status_boxes[VIV_N_SIDES];
};

static void
focus_board (const VivLifeCompare *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (viv_page_find (GTK_WIDGET (self->tabs))));
}

/* One view needs only one set of buttons. */
static void
show_first_view_controls (const VivLifeCompare *self, gboolean shown)
{
  GtkWidget *view = GTK_WIDGET (viv_editor_get_view (viv_life_tab_get_editor (self->sides[0])));

  viv_board_overlay_show_view_controls (
      VIV_BOARD_OVERLAY (gtk_widget_get_ancestor (view, VIV_TYPE_BOARD_OVERLAY)), shown);
}

static void
stop (VivLifeCompare *self)
{
  if (self->view == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->view, self);
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    viv_life_tab_take_back (self->sides[side]);
  show_first_view_controls (self, TRUE);
  viv_life_tabs_set_cover (self->tabs, NULL);
  g_object_run_dispose (G_OBJECT (self->view));
  g_clear_object (&self->view);
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    g_clear_object (&self->sides[side]);
}

static void
show_current_side (VivLifeCompare *self)
{
  const VivLifeTab *current = viv_life_tabs_get_current (self->tabs);

  if (current != self->sides[0] && current != self->sides[1])
    {
      stop (self);
      return;
    }

  viv_compare_view_set_active (self->view, current == self->sides[1]);
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    gtk_widget_set_visible (self->status_boxes[side], current == self->sides[side]);
}

static void
on_side_chosen (VivLifeCompare *self, guint side)
{
  viv_session_set_current (self->session, viv_life_tab_get_document (self->sides[side]));
}

static gboolean
comes_first (VivSession *session, const VivOpenDocument *a, const VivOpenDocument *b)
{
  uint32_t i = 0;

  while (viv_session_get_nth (session, i) != a && viv_session_get_nth (session, i) != b)
    i++;
  return viv_session_get_nth (session, i) == a;
}

/* The sides are in the order of their tabs. */
static void
start (VivLifeCompare *self, VivOpenDocument *other)
{
  VivOpenDocument *current = viv_session_get_current (self->session);
  const size_t active = comes_first (self->session, current, other) ? 0 : 1;

  stop (self);
  self->sides[active] = g_object_ref (viv_life_tabs_find (self->tabs, current));
  self->sides[!active] = g_object_ref (viv_life_tabs_find (self->tabs, other));
  self->view = g_object_ref_sink (viv_compare_view_new (
      viv_life_tab_get_editor (self->sides[0]), viv_life_tab_get_editor (self->sides[1]), active));

  for (size_t side = 0; side < VIV_N_SIDES; side++)
    {
      VivComparePane *pane = viv_compare_view_get_pane (self->view, side);

      self->status_boxes[side] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      gtk_box_append (GTK_BOX (self->view), self->status_boxes[side]);
      viv_life_tab_lend (self->sides[side], GTK_BOX (pane), GTK_BOX (self->status_boxes[side]));
      g_object_bind_property (viv_life_tab_get_document (self->sides[side]), "title", pane, "title",
                              G_BINDING_SYNC_CREATE);
    }

  show_first_view_controls (self, FALSE);
  viv_life_tabs_set_cover (self->tabs, GTK_WIDGET (self->view));
  show_current_side (self);
  focus_board (self);
  g_signal_connect_swapped (self->view, "side-chosen", G_CALLBACK (on_side_chosen), self);
}

static void
clear_list (VivLifeCompare *self)
{
  for (guint i = 0; i < self->listed->len; i++)
    g_signal_handlers_disconnect_by_data (g_ptr_array_index (self->listed, i), self);
  g_ptr_array_set_size (self->listed, 0);
  g_menu_remove_all (self->menu);
}

static void
list_others (VivLifeCompare *self)
{
  clear_list (self);
  for (uint32_t i = 0; i < viv_session_get_n_documents (self->session); i++)
    {
      VivOpenDocument *document = viv_session_get_nth (self->session, i);

      if (document == viv_session_get_current (self->session))
        continue;

      g_autoptr (GString) label = g_string_new (viv_open_document_get_title (document));
      g_autofree char *action = g_strdup_printf ("life.compare-with(uint32 %u)", self->listed->len);

      /* One underscore would make a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      g_menu_append (self->menu, label->str, action);
      g_ptr_array_add (self->listed, g_object_ref (document));
      g_signal_connect_swapped (document, "notify::title", G_CALLBACK (list_others), self);
    }
}

static void
on_switched (VivLifeCompare *self)
{
  if (self->view != NULL)
    show_current_side (self);
  list_others (self);
}

static void
on_removed (VivLifeCompare *self, VivLifeTab *tab)
{
  if (viv_life_tab_get_document (tab) == self->awaited)
    self->awaited = NULL;
  if (tab == self->sides[0] || tab == self->sides[1])
    {
      stop (self);
      focus_board (self);
    }
  list_others (self);
}

static void
activate_compare_with (GSimpleAction *action, GVariant *index, gpointer data)
{
  VivLifeCompare *self = data;

  if (g_variant_get_uint32 (index) < self->listed->len)
    start (self, g_ptr_array_index (self->listed, g_variant_get_uint32 (index)));
}

static void
activate_compare_with_duplicate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivLifeCompare *self = data;

  self->awaited = viv_session_get_current (self->session);
  viv_session_duplicate (self->session, self->awaited);
}

static void
on_duplicated (VivLifeCompare *self, VivOpenDocument *original)
{
  if (original == self->awaited)
    start (self, g_steal_pointer (&self->awaited));
}

static void
activate_stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  stop (self);
  focus_board (self);
}

VivLifeCompare *
viv_life_compare_new (VivLifeTabs *tabs, GActionMap *actions, GMenu *menu)
{
  static const GActionEntry entries[] = {
    { "compare-with", activate_compare_with, "u" },
    { "compare-with-duplicate", activate_compare_with_duplicate },
    { "stop-comparing", activate_stop },
  };
  VivLifeCompare *self = g_new0 (VivLifeCompare, 1);

  self->tabs = tabs;
  self->session = viv_life_tabs_get_session (tabs);
  self->menu = g_object_ref (menu);
  self->listed = g_ptr_array_new_with_free_func (g_object_unref);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (tabs, "switched", G_CALLBACK (on_switched), self);
  g_signal_connect_swapped (tabs, "removed", G_CALLBACK (on_removed), self);
  g_signal_connect_swapped (self->session, "duplicated", G_CALLBACK (on_duplicated), self);
  g_signal_connect_swapped (self->session, "added", G_CALLBACK (list_others), self);
  list_others (self);
  return self;
}

void
viv_life_compare_free (VivLifeCompare *self)
{
  g_signal_handlers_disconnect_by_data (self->tabs, self);
  g_signal_handlers_disconnect_by_data (self->session, self);
  stop (self);
  clear_list (self);
  g_ptr_array_unref (self->listed);
  g_object_unref (self->menu);
  g_free (self);
}

gboolean
viv_life_compare_handle_key (VivLifeCompare *self, guint keyval)
{
  return keyval == GDK_KEY_Escape && self->view != NULL && viv_compare_view_cancel (self->view);
}
