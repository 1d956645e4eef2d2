#include "config.h"

#include "viv-board-overlay.h"

#include <glib/gi18n-lib.h>

#include "viv-life-actions.h"
#include "viv-number.h"
#include "viv-selection-count.h"

struct _VivBoardOverlay
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkWidget *progress_box;
  GtkLabel *progress_label;
  GtkProgressBar *progress_bar;
  GtkBox *readouts;
  GtkLabel *position_label;
  AdwBin *command_bin;
  GtkWidget *view_controls;
  GtkWidget *offer_box;
  GtkLabel *offer_label;

  VivEditor *editor;
  VivSelectionCount *selection_count;
  GtkBuilder *bars; /* built when one is first needed, to keep the start quick */
};

G_DEFINE_FINAL_TYPE (VivBoardOverlay, viv_board_overlay, ADW_TYPE_BIN)

static const char *
describe_work (VivLifeVerb verb)
{
  switch (verb)
    {
    case VIV_LIFE_LOAD:
    case VIV_LIFE_RECOVER:
    case VIV_LIFE_RELOAD:
      return _ ("Opening…");
    case VIV_LIFE_SAVE:
      return _ ("Saving…");
    case VIV_LIFE_COPY:
    case VIV_LIFE_CUT:
    case VIV_LIFE_DUPLICATE:
      return _ ("Copying…");
    case VIV_LIFE_FLOAT:
    case VIV_LIFE_PASTE:
      return _ ("Pasting…");
    default:
      return _ ("Computing…");
    }
}

static void
on_progress (VivBoardOverlay *self)
{
  VivLifeController *controller = viv_editor_get_controller (self->editor);
  double progress = -1;

  g_object_get (controller, "progress", &progress, NULL);
  gtk_widget_set_visible (self->progress_box, progress >= 0);
  gtk_label_set_text (self->progress_label,
                      describe_work (viv_life_controller_get_slow_verb (controller)));
  if (progress > 0)
    gtk_progress_bar_set_fraction (self->progress_bar, progress);
  else
    gtk_progress_bar_pulse (self->progress_bar);
}

static GtkWidget *
get_bar (VivBoardOverlay *self, const char *name)
{
  if (self->bars == NULL)
    {
      self->bars = gtk_builder_new_from_resource (APP_PATH "/life/viv-command-bars.ui");
      viv_shortcuts_describe_controls (
          viv_life_get_shortcuts (), GTK_WIDGET (gtk_builder_get_object (self->bars, "paste_bar")));
      viv_shortcuts_describe_controls (
          viv_life_get_shortcuts (),
          GTK_WIDGET (gtk_builder_get_object (self->bars, "selection_bar")));
    }

  return GTK_WIDGET (gtk_builder_get_object (self->bars, name));
}

static void
show_command_bar (VivBoardOverlay *self)
{
  const VivLifeSnapshot *snapshot =
      viv_life_controller_get_snapshot (viv_editor_get_controller (self->editor));
  GtkWidget *old = adw_bin_get_child (self->command_bin);
  GtkWidget *bar = NULL;

  if (snapshot->floating != NULL)
    bar = get_bar (self, "paste_bar");
  else if (snapshot->now.selection != NULL)
    bar = get_bar (self, "selection_bar");

  if (bar == old)
    return;

  if (old != NULL && (gtk_widget_get_state_flags (old) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus (
        GTK_WIDGET (viv_life_view_get_canvas (viv_editor_get_view (self->editor))));
  adw_bin_set_child (self->command_bin, bar);
  gtk_widget_set_visible (GTK_WIDGET (self->command_bin), bar != NULL);
}

static void
show_rule_offer (VivBoardOverlay *self)
{
  g_autoptr (LifeRule) rule = viv_life_snapshot_dup_offered_rule (
      viv_life_controller_get_snapshot (viv_editor_get_controller (self->editor)));
  g_autofree char *text =
      rule ? g_strdup_printf (_ ("This pattern is for the rule %s"), life_rule_get_text (rule))
           : NULL;

  if (text != NULL)
    gtk_label_set_text (self->offer_label, text);
  gtk_widget_set_visible (self->offer_box, text != NULL);
}

static void
append_selection_facts (VivBoardOverlay *self, GString *text)
{
  const LifePoint moved =
      viv_life_controller_get_snapshot (viv_editor_get_controller (self->editor))->now.moved;
  LifeCount count = 0;

  if (viv_selection_count_get (self->selection_count, &count))
    {
      g_autofree char *number = viv_format_count (count);

      g_string_append (text, " · ");
      g_string_append_printf (
          text, ngettext ("%s cell", "%s cells", (gulong) MIN (count, G_MAXULONG)), number);
    }

  if (moved.x != 0 || moved.y != 0)
    {
      g_autofree char *x = viv_format_integer (moved.x);
      g_autofree char *y = viv_format_integer (moved.y);

      g_string_append_c (text, '\n');
      /* Translators: how far the selection has been moved, to the right and down */
      g_string_append_printf (text, _ ("Moved by (%1$s, %2$s)"), x, y);
    }
}

static void
show_position (VivBoardOverlay *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  LifePoint cell;
  LifeRect bounds;

  if (viv_editor_get_selection_bounds (self->editor, &bounds))
    {
      g_autofree char *width = viv_format_count (life_rect_width (&bounds));
      g_autofree char *height = viv_format_count (life_rect_height (&bounds));

      g_string_printf (text, _ ("Selection %1$s × %2$s"), width, height);
      append_selection_facts (self, text);
    }

  if (viv_editor_get_position (self->editor, &cell))
    {
      g_autofree char *x = viv_format_integer (cell.x);
      g_autofree char *y = viv_format_integer (cell.y);

      if (text->len > 0)
        g_string_append_c (text, '\n');
      /* Translators: the coordinates of the cell under the pointer */
      g_string_append_printf (text, _ ("x %1$s  y %2$s"), x, y);
    }

  if (!g_str_equal (text->str, gtk_label_get_text (self->position_label)))
    gtk_label_set_text (self->position_label, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->position_label), text->len > 0);
}

static void
viv_board_overlay_dispose (GObject *object)
{
  g_clear_object (&VIV_BOARD_OVERLAY (object)->selection_count);

  G_OBJECT_CLASS (viv_board_overlay_parent_class)->dispose (object);
}

static void
viv_board_overlay_finalize (GObject *object)
{
  g_clear_object (&VIV_BOARD_OVERLAY (object)->bars);

  G_OBJECT_CLASS (viv_board_overlay_parent_class)->finalize (object);
}

static void
viv_board_overlay_class_init (VivBoardOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_board_overlay_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_board_overlay_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-board-overlay.ui");
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, overlay);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, progress_box);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, progress_label);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, readouts);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, position_label);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, command_bin);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, view_controls);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, offer_box);
  gtk_widget_class_bind_template_child (widget_class, VivBoardOverlay, offer_label);
}

static void
viv_board_overlay_init (VivBoardOverlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), GTK_WIDGET (self));
}

GtkWidget *
viv_board_overlay_new (VivEditor *editor)
{
  VivBoardOverlay *self = g_object_new (VIV_TYPE_BOARD_OVERLAY, NULL);

  self->editor = editor;
  self->selection_count = viv_selection_count_new (viv_editor_get_controller (editor));
  g_signal_connect_object (self->selection_count, "changed", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (viv_editor_get_view (editor)));
  g_signal_connect_object (editor, "changed", G_CALLBACK (show_command_bar), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_editor_get_controller (editor), "notify::progress",
                           G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_editor_get_controller (editor), "settled",
                           G_CALLBACK (show_rule_offer), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
viv_board_overlay_show_view_controls (VivBoardOverlay *self, gboolean shown)
{
  g_return_if_fail (VIV_IS_BOARD_OVERLAY (self));

  gtk_widget_set_visible (self->view_controls, shown);
}

void
viv_board_overlay_add_readout (VivBoardOverlay *self, GtkWidget *readout)
{
  gtk_box_prepend (self->readouts, readout);
}

void
viv_board_overlay_add_controls (VivBoardOverlay *self, GtkWidget *controls)
{
  gtk_overlay_add_overlay (self->overlay, controls);
}
