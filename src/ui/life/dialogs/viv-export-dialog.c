#include "config.h"

#include "viv-export-dialog.h"

#include <glib/gi18n-lib.h>

#include "viv-export-file.h"
#include "viv-export-labels.h"
#include "viv-export-preview.h"
#include "viv-page.h"
#include "viv-spin-row.h"

#define WIDTH 560
#define HEIGHT 640

G_DECLARE_FINAL_TYPE (VivExportDialog, viv_export_dialog, VIV, EXPORT_DIALOG, GtkBox)

typedef struct
{
  VivExportFormat format;
  VivExportOptions options;
} Order;

struct _VivExportDialog
{
  GtkBox parent_instance;

  GtkWidget *gif_button;
  VivExportPreview *preview;
  VivSpinRow *cell_size_row;
  VivSpinRow *frames_row;
  VivSpinRow *speed_row;
  GtkWidget *copy_button;
  GtkWidget *save_button;

  GtkWidget *page;
  VivLifeController *controller;
  LifeBoard board;
  LifePattern *selection; /* may be NULL */
  Order order;            /* a number stays 0, and is chosen for the user, until the user sets it */
  uint32_t loop_length;   /* 0 if no loop is known */
  gboolean showing;

  GCancellable *job; /* the preview or the export */
  GFile *file;       /* NULL for the clipboard */
};

static const struct
{
  const char *extension;
  const char *type_name;
} formats[] = {
  [VIV_EXPORT_PNG] = { "png", N_ ("PNG Images") },
  [VIV_EXPORT_SVG] = { "svg", N_ ("SVG Images") },
  [VIV_EXPORT_GIF] = { "gif", N_ ("GIF Animations") },
};

G_DEFINE_FINAL_TYPE (VivExportDialog, viv_export_dialog, GTK_TYPE_BOX)

static gpointer
encode (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Order *order = input;

  return viv_export_to_bytes (board, order->format, &order->options, monitor, error);
}

static gpointer
make_preview (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Order *order = input;

  return viv_preview_new (board, order->format, &order->options, monitor, error);
}

static void
order_free (gpointer order)
{
  viv_export_labels_clear (&((Order *) order)->options.overlay);
  g_free (order);
}

static void
start_job (VivExportDialog *self, VivJob job, VivExportFormat format, GAsyncReadyCallback done)
{
  const Order order = { format, self->order.options };

  job.board = &self->board;
  job.mask = self->selection;
  job.input = g_memdup2 (&order, sizeof order);
  job.free_input = order_free;
  viv_export_labels_ref (&order.options.overlay);
  viv_job_cancel (&self->job);
  self->job = g_cancellable_new ();
  viv_job_run_async (&job, self->job, done, self);
}

/* A number that the user has set is left alone, as more of it may be being typed. */
static void
show_choice (VivSpinRow *row, uint32_t asked, uint32_t chosen)
{
  if (asked == 0)
    gtk_spin_button_set_value (viv_spin_row_get_spin (row), chosen);
}

static void
on_previewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VivPreview) preview = viv_job_run_finish (result, &error);
  VivExportDialog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (preview == NULL)
    {
      viv_export_preview_show_error (self->preview, self->order.format == VIV_EXPORT_SVG
                                                        ? _ ("Too large to preview")
                                                        : error->message);
      return;
    }

  const VivExportOptions *options = &self->order.options;
  const gboolean animated = self->order.format == VIV_EXPORT_GIF;

  viv_export_preview_show (self->preview, preview, animated);
  self->showing = TRUE;
  show_choice (self->cell_size_row, options->cell_size, preview->cell_size);
  if (animated)
    {
      show_choice (self->frames_row, options->n_frames, preview->n_frames);
      show_choice (self->speed_row, options->frame_rate,
                   (100 + preview->delay / 2) / preview->delay);
    }
  if (preview->loops)
    self->loop_length = preview->n_frames;
  self->showing = FALSE;
}

static void
update_preview (VivExportDialog *self)
{
  const gboolean animated = self->order.format == VIV_EXPORT_GIF;

  gtk_widget_set_visible (GTK_WIDGET (self->frames_row), animated);
  gtk_widget_set_visible (GTK_WIDGET (self->speed_row), animated);
  gtk_widget_set_visible (self->copy_button, self->order.format == VIV_EXPORT_PNG);
  viv_export_preview_show_waiting (self->preview, _ ("Making the preview…"));
  start_job (self, (VivJob){ make_preview, (GDestroyNotify) viv_preview_free }, self->order.format,
             on_previewed);
}

static void
on_number_changed (VivExportDialog *self, GtkSpinButton *spin)
{
  const uint32_t number = (uint32_t) gtk_spin_button_get_value_as_int (spin);
  VivExportOptions *options = &self->order.options;

  if (self->showing)
    return;

  if (spin == viv_spin_row_get_spin (self->cell_size_row))
    options->cell_size = number;
  else if (spin == viv_spin_row_get_spin (self->frames_row))
    options->n_frames = number == self->loop_length ? 0 : number;
  else
    options->frame_rate = number;
  update_preview (self);
}

static void
change_format (GSimpleAction *action, GVariant *extension, gpointer data)
{
  VivExportDialog *self = data;

  for (VivExportFormat format = 0; format < G_N_ELEMENTS (formats); format++)
    if (g_str_equal (formats[format].extension, g_variant_get_string (extension, NULL)))
      self->order.format = format;
  g_simple_action_set_state (action, extension);
  update_preview (self);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  VivExportDialog *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  const gboolean failed = g_task_had_error (G_TASK (result));

  viv_export_file_report (result, failed ? GTK_WIDGET (self) : self->page);
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
  if (failed)
    update_preview (self);
  else
    viv_compat_dialog_close (GTK_WIDGET (self));
}

static void
copy_png (VivExportDialog *self, GBytes *png)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (self->page), content);
  viv_page_toast (self->page, _ ("Copied the image"), NULL, NULL);
  viv_compat_dialog_close (GTK_WIDGET (self));
}

static void
on_encoded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = viv_job_run_finish (result, &error);
  VivExportDialog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (bytes == NULL)
    {
      gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
      viv_compat_alert (GTK_WIDGET (self), _ ("Could Not Export"), error->message);
      update_preview (self);
    }
  else if (self->file != NULL)
    viv_export_file_write_async (self->file, bytes, self->job, on_written, self);
  else
    copy_png (self, bytes);
}

/* Closing the dialog cancels it. */
static void
start_export (VivExportDialog *self, VivExportFormat format, GFile *file)
{
  g_set_object (&self->file, file);
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  viv_export_preview_show_waiting (self->preview, _ ("Exporting…"));
  start_job (self, (VivJob){ encode, (GDestroyNotify) g_bytes_unref }, format, on_encoded);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  VivExportDialog *self = VIV_EXPORT_DIALOG (widget);
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  VivExportFormat named;

  /* A typed extension overrides the format that was chosen. */
  if (name != NULL)
    start_export (
        self, viv_export_format_for_name (name, &named, NULL) ? named : self->order.format, file);
}

static void
on_save_clicked (VivExportDialog *self)
{
  const VivExportFormat format = self->order.format;

  viv_export_file_choose (GTK_WIDGET (self), self->controller, _ ("Export Picture"),
                          _ (formats[format].type_name), formats[format].extension, on_file_chosen);
}

static void
on_copy_clicked (VivExportDialog *self)
{
  start_export (self, VIV_EXPORT_PNG, NULL);
}

static void
on_closed (VivExportDialog *self)
{
  viv_job_cancel (&self->job);
}

static void
viv_export_dialog_dispose (GObject *object)
{
  VivExportDialog *self = VIV_EXPORT_DIALOG (object);

  self->showing = TRUE;
  viv_job_cancel (&self->job);
  g_clear_object (&self->file);
  g_clear_object (&self->controller);
  g_clear_object (&self->page);
  g_clear_pointer (&self->selection, life_pattern_unref);
  life_board_clear (&self->board);
  viv_export_labels_clear (&self->order.options.overlay);

  G_OBJECT_CLASS (viv_export_dialog_parent_class)->dispose (object);
}

static void
viv_export_dialog_class_init (VivExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_export_dialog_dispose;

  g_type_ensure (VIV_TYPE_EXPORT_PREVIEW);
  g_type_ensure (VIV_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VivExportDialog, gif_button);
  gtk_widget_class_bind_template_child (widget_class, VivExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, VivExportDialog, cell_size_row);
  gtk_widget_class_bind_template_child (widget_class, VivExportDialog, frames_row);
  gtk_widget_class_bind_template_child (widget_class, VivExportDialog, speed_row);
  gtk_widget_class_bind_template_child (widget_class, VivExportDialog, copy_button);
  gtk_widget_class_bind_template_child (widget_class, VivExportDialog, save_button);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
}

static void
prepare_row (VivExportDialog *self, VivSpinRow *row, uint32_t maximum)
{
  GtkSpinButton *spin = viv_spin_row_get_spin (row);

  gtk_spin_button_set_range (spin, 1, maximum);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_number_changed), self);
}

static void
viv_export_dialog_init (VivExportDialog *self)
{
  static const GActionEntry entry = { "format", NULL, "s", "'png'", change_format };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &entry, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "export", G_ACTION_GROUP (actions));
  gtk_widget_set_visible (self->gif_button, HAVE_GIF);
  prepare_row (self, self->cell_size_row, VIV_EXPORT_MAX_CELL_SIZE);
  prepare_row (self, self->frames_row, VIV_EXPORT_MAX_FRAMES);
  prepare_row (self, self->speed_row, VIV_EXPORT_MAX_FRAME_RATE);
}

void
viv_export_dialog_show (GtkWidget *page, VivEditor *editor)
{
  VivExportDialog *self = g_object_new (viv_export_dialog_get_type (), NULL);
  VivExportOptions *options = &self->order.options;
  VivLifeController *controller = viv_editor_get_controller (editor);
  LifePattern *selection = viv_life_controller_get_selection (controller);
  GSettings *settings = viv_editor_get_settings (editor);
  GtkWidget *dialog = viv_compat_dialog_new (selection ? C_ ("heading", "Export Selection")
                                                       : C_ ("heading", "Export"),
                                             GTK_WIDGET (self), WIDTH, HEIGHT);

  self->page = g_object_ref (page);
  self->controller = g_object_ref (controller);
  self->selection = selection ? life_pattern_ref (selection) : NULL;
  life_board_set (&self->board, viv_life_controller_get_board (controller));
  options->palette = *viv_life_view_get_palette (viv_editor_get_view (editor));
  options->grid = g_settings_get_boolean (settings, "show-grid");
  options->has_area = selection != NULL && life_pattern_get_bounds (selection, &options->area);
  options->overlay = viv_export_labels_new (
      &self->board,
      viv_life_controller_get_snapshot (controller)->now.metadata[VIV_METADATA_COMMENTS]);
  update_preview (self);

  g_object_set (dialog, "focus-widget", self->save_button, NULL);
  viv_compat_dialog_connect_closed (dialog, G_CALLBACK (on_closed), self);
  viv_compat_dialog_present (dialog, page);
}
