#include "config.h"

#include "viv-life-tab.h"

#include <glib/gi18n-lib.h>

#include "viv-board-overlay.h"
#include "viv-life-pointer.h"
#include "viv-rule-banner.h"
#include "viv-status-bar.h"
#include "viv-workbench.h"

struct _VivLifeTab
{
  GtkBox parent_instance;

  GtkRevealer *banner;
  GtkLabel *banner_label;
  GtkButton *banner_button;
  AdwBin *board_bin;
  AdwBin *status_bin;

  VivSession *session;
  VivOpenDocument *document;
  GSettings *settings;
  GSignalGroup *controller_signals;
  VivEditor *editor;
  char *waiting_notice;
};

static guint notice_signal;

G_DEFINE_FINAL_TYPE (VivLifeTab, viv_life_tab, GTK_TYPE_BOX)

static void
on_notice (VivLifeTab *self, const char *text, gboolean offer_undo)
{
  g_clear_pointer (&self->waiting_notice, g_free);

  /* A tab that is clicked shows before the page has begun to listen to it. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self->board_bin)) &&
      g_signal_has_handler_pending (self, notice_signal, 0, FALSE))
    g_signal_emit (self, notice_signal, 0, text, offer_undo);
  else
    self->waiting_notice = g_strdup (text);
}

static void
on_failed (VivLifeTab *self, const GError *error)
{
  on_notice (self, error->message, FALSE);
}

static void
hide_banner (VivLifeTab *self)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->banner)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    viv_page_return_to_board (viv_page_find (GTK_WIDGET (self)));
  gtk_revealer_set_reveal_child (self->banner, FALSE);
}

/* Folded away, it would still be read out. */
static void
update_banner (GtkRevealer *banner)
{
  gtk_widget_set_visible (gtk_revealer_get_child (banner),
                          gtk_revealer_get_reveal_child (banner) ||
                              gtk_revealer_get_child_revealed (banner));
}

static void
show_file_state (VivLifeTab *self)
{
  const VivFileState state = viv_open_document_get_file_state (self->document);
  const gboolean deleted = state == VIV_FILE_DELETED;

  if (state == VIV_FILE_UNCHANGED)
    {
      hide_banner (self);
      return;
    }

  gtk_label_set_text (self->banner_label, deleted ? _ ("The file has been moved or deleted")
                                                  : _ ("Another program has changed the file"));
  gtk_button_set_label (self->banner_button, deleted ? _ ("Sa_ve As…") : _ ("_Reload"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->banner_button),
                                  deleted ? "life.save-as" : "life.reload");
  gtk_revealer_set_reveal_child (self->banner, TRUE);
}

/* Until it has a size, a view has not found its place. */
static void
remember_place (VivLifeTab *self)
{
  VivLifeView *view = viv_editor_get_view (self->editor);
  const LifeViewPlace place = viv_life_view_get_place (view);

  if (!viv_open_document_get_loading (self->document) &&
      viv_life_view_get_viewport (view)->view.width > 0)
    viv_open_document_set_place (self->document, &place);
}

static void
restore_place (VivLifeTab *self)
{
  const LifeViewPlace place = *viv_open_document_get_place (self->document);

  if (place.cell_size > 0)
    viv_life_view_set_place (viv_editor_get_view (self->editor), &place);
  else
    remember_place (self);
}

static void
build (VivLifeTab *self)
{
  VivLifeController *controller = viv_open_document_get_controller (self->document);
  VivLifeView *view = viv_life_view_new (controller, self->settings);

  self->editor = viv_editor_new (controller, view, self->settings);
  viv_life_pointer_attach (self->editor);
  adw_bin_set_child (self->board_bin, viv_board_overlay_new (self->editor));
  viv_workbench_attach (self->editor, VIV_BOARD_OVERLAY (adw_bin_get_child (self->board_bin)));
  adw_bin_set_child (self->status_bin,
                     viv_status_bar_new (self->editor, viv_page_find (GTK_WIDGET (self))));

  g_object_bind_property (self->document, "follow", view, "follow",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  restore_place (self);
  g_signal_connect_object (self->document, "notify::loading", G_CALLBACK (restore_place), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "moved", G_CALLBACK (remember_place), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_life_view_get_canvas (view), "resized", G_CALLBACK (remember_place),
                           self, G_CONNECT_SWAPPED);

  /* The editor learns of a selection when the queue settles. */
  if (viv_life_controller_get_selection (controller) != NULL)
    viv_life_controller_send (controller, &(VivLifeCommand){ VIV_LIFE_SYNC });
}

static void
viv_life_tab_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (viv_life_tab_parent_class)->map (widget);
  viv_life_tab_give_notice (VIV_LIFE_TAB (widget));
}

static void
viv_life_tab_dispose (GObject *object)
{
  VivLifeTab *self = VIV_LIFE_TAB (object);

  g_clear_object (&self->controller_signals);
  g_signal_handlers_disconnect_by_data (self->document, self);

  G_OBJECT_CLASS (viv_life_tab_parent_class)->dispose (object);
}

/* The widgets have gone by now. They borrow the editor. */
static void
viv_life_tab_finalize (GObject *object)
{
  VivLifeTab *self = VIV_LIFE_TAB (object);

  g_clear_object (&self->editor);
  g_object_unref (self->settings);
  g_object_unref (self->document);
  g_object_unref (self->session);
  g_free (self->waiting_notice);

  G_OBJECT_CLASS (viv_life_tab_parent_class)->finalize (object);
}

static void
viv_life_tab_class_init (VivLifeTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_life_tab_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_life_tab_finalize;
  widget_class->map = viv_life_tab_map;

  notice_signal = g_signal_new ("notice", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-life-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLifeTab, banner);
  gtk_widget_class_bind_template_child (widget_class, VivLifeTab, banner_label);
  gtk_widget_class_bind_template_child (widget_class, VivLifeTab, banner_button);
  gtk_widget_class_bind_template_child (widget_class, VivLifeTab, board_bin);
  gtk_widget_class_bind_template_child (widget_class, VivLifeTab, status_bin);
  gtk_widget_class_bind_template_callback (widget_class, hide_banner);
}

static void
viv_life_tab_init (VivLifeTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect (self->banner, "notify::reveal-child", G_CALLBACK (update_banner), NULL);
  g_signal_connect (self->banner, "notify::child-revealed", G_CALLBACK (update_banner), NULL);
  update_banner (self->banner);

  self->controller_signals = g_signal_group_new (VIV_TYPE_LIFE_CONTROLLER);
  g_signal_group_connect_swapped (self->controller_signals, "notice", G_CALLBACK (on_notice), self);
  g_signal_group_connect_swapped (self->controller_signals, "failed", G_CALLBACK (on_failed), self);
}

VivLifeTab *
viv_life_tab_new (VivSession *session, VivOpenDocument *document, GSettings *settings)
{
  VivLifeTab *self = g_object_new (VIV_TYPE_LIFE_TAB, NULL);

  self->session = g_object_ref (session);
  self->document = g_object_ref (document);
  self->settings = g_object_ref (settings);
  g_object_bind_property (document, "controller", self->controller_signals, "target",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (document, "notify::file-state", G_CALLBACK (show_file_state), self,
                           G_CONNECT_SWAPPED);
  show_file_state (self);
  gtk_box_insert_child_after (GTK_BOX (self), viv_rule_banner_new (document),
                              GTK_WIDGET (self->banner));
  return self;
}

VivSession *
viv_life_tab_get_session (VivLifeTab *self)
{
  return self->session;
}

VivOpenDocument *
viv_life_tab_get_document (VivLifeTab *self)
{
  return self->document;
}

GSettings *
viv_life_tab_get_settings (VivLifeTab *self)
{
  return self->settings;
}

VivEditor *
viv_life_tab_get_editor (VivLifeTab *self)
{
  g_return_val_if_fail (VIV_IS_LIFE_TAB (self), NULL);

  if (self->editor == NULL)
    build (self);
  return self->editor;
}

VivEditor *
viv_life_tab_peek_editor (VivLifeTab *self)
{
  return self->editor;
}

/* The template keeps the widget alive in between. */
static void
move_to_box (AdwBin *bin, GtkBox *box)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (bin))), GTK_WIDGET (bin));
  gtk_box_append (box, GTK_WIDGET (bin));
}

void
viv_life_tab_lend (VivLifeTab *self, GtkBox *for_board, GtkBox *for_status)
{
  g_return_if_fail (VIV_IS_LIFE_TAB (self) && self->editor != NULL);

  move_to_box (self->board_bin, for_board);
  move_to_box (self->status_bin, for_status);
}

void
viv_life_tab_take_back (VivLifeTab *self)
{
  viv_life_tab_lend (self, GTK_BOX (self), GTK_BOX (self));
}

void
viv_life_tab_ask_generation (VivLifeTab *self)
{
  g_return_if_fail (VIV_IS_LIFE_TAB (self) && self->editor != NULL);

  viv_status_bar_ask_generation (VIV_STATUS_BAR (adw_bin_get_child (self->status_bin)));
}

void
viv_life_tab_keep_notice (VivLifeTab *self, const char *text)
{
  g_return_if_fail (VIV_IS_LIFE_TAB (self));

  g_free (self->waiting_notice);
  self->waiting_notice = g_strdup (text);
}

void
viv_life_tab_give_notice (VivLifeTab *self)
{
  g_autofree char *notice = g_steal_pointer (&self->waiting_notice);

  if (notice != NULL)
    on_notice (self, notice, FALSE);
}
