#include "config.h"

#include "viv-export-group.h"

#include <glib/gi18n-lib.h>

#include "viv-export-file.h"
#include "viv-export.h"
#include "viv-page.h"
#include "viv-theme.h"

struct _VivExportGroup
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *animation_row;
  GtkWidget *progress;

  VivLifeController *controller;
  GSettings *settings;

  /* Of the running export. There is one at a time. */
  VivExportFormat format;
  GFile *file;
  GCancellable *cancellable;
};

typedef struct
{
  VivExportFormat format;
  VivExportOptions options;
} Order;

static const struct
{
  const char *extension;
  const char *type_name;
} FORMATS[] = {
  [VIV_EXPORT_PNG] = { "png", N_ ("PNG Images") },
  [VIV_EXPORT_SVG] = { "svg", N_ ("SVG Images") },
  [VIV_EXPORT_GIF] = { "gif", N_ ("GIF Animations") },
};

G_DEFINE_FINAL_TYPE (VivExportGroup, viv_export_group, ADW_TYPE_PREFERENCES_GROUP)

static gpointer
encode (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Order *order = input;

  return viv_export_to_bytes (board, order->format, &order->options, monitor, error);
}

static void
set_busy (VivExportGroup *self, gboolean busy)
{
  viv_job_cancel (&self->cancellable);
  if (busy)
    self->cancellable = g_cancellable_new ();
  else
    g_clear_object (&self->file);

  gtk_widget_set_visible (self->progress, busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save", !busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.copy", !busy);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer self)
{
  if (viv_export_file_report (result, self))
    set_busy (self, FALSE);
}

static void
copy_png (VivExportGroup *self, GBytes *png)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
  viv_page_toast (GTK_WIDGET (self), _ ("Copied the image"), NULL, NULL);
}

static void
on_encoded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = viv_job_run_finish (result, &error);
  VivExportGroup *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (bytes != NULL && self->file != NULL)
    {
      viv_export_file_write_async (self->file, bytes, self->cancellable, on_written, self);
      return;
    }

  if (bytes != NULL)
    copy_png (self, bytes);
  else
    viv_compat_alert (GTK_WIDGET (self), _ ("Could Not Export"), error->message);
  set_busy (self, FALSE);
}

/* To the clipboard if @file is NULL. */
static void
start (VivExportGroup *self, VivExportFormat format, GFile *file)
{
  LifePattern *selection = viv_life_controller_get_selection (self->controller);
  Order *order = g_new0 (Order, 1);

  order->format = format;
  order->options.palette = viv_theme_get_palette (self->settings);
  order->options.grid = g_settings_get_boolean (self->settings, "show-grid");
  order->options.has_area =
      selection != NULL && life_pattern_get_bounds (selection, &order->options.area);

  set_busy (self, TRUE);
  g_set_object (&self->file, file);
  viv_job_run_async (&(VivJob){ encode, (GDestroyNotify) g_bytes_unref,
                                viv_life_controller_get_board (self->controller), selection, order,
                                g_free },
                     self->cancellable, on_encoded, self);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  VivExportGroup *self = VIV_EXPORT_GROUP (widget);
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  VivExportFormat named;

  /* A typed extension overrides the format of the button. */
  if (name != NULL)
    start (self, viv_export_format_for_name (name, &named, NULL) ? named : self->format, file);
}

static void
save (GtkWidget *widget, const char *action, GVariant *extension)
{
  VivExportGroup *self = VIV_EXPORT_GROUP (widget);

  for (VivExportFormat format = 0; format < G_N_ELEMENTS (FORMATS); format++)
    if (g_str_equal (FORMATS[format].extension, g_variant_get_string (extension, NULL)))
      {
        self->format = format;
        viv_export_file_choose (widget, self->controller, _ ("Export Picture"),
                                _ (FORMATS[format].type_name), FORMATS[format].extension,
                                on_file_chosen);
      }
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start (VIV_EXPORT_GROUP (widget), VIV_EXPORT_PNG, NULL);
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_busy (VIV_EXPORT_GROUP (widget), FALSE);
}

static void
update_title (VivExportGroup *self)
{
  const char *title = viv_life_controller_get_selection (self->controller) != NULL
                          ? C_ ("heading", "Export Selection")
                          : C_ ("heading", "Export");

  if (g_strcmp0 (title, adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (self))) != 0)
    adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), title);
}

static void
viv_export_group_dispose (GObject *object)
{
  VivExportGroup *self = VIV_EXPORT_GROUP (object);

  viv_job_cancel (&self->cancellable);
  g_clear_object (&self->file);
  g_clear_object (&self->controller);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (viv_export_group_parent_class)->dispose (object);
}

static void
viv_export_group_class_init (VivExportGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_export_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-export-group.ui");
  gtk_widget_class_bind_template_child (widget_class, VivExportGroup, animation_row);
  gtk_widget_class_bind_template_child (widget_class, VivExportGroup, progress);
  gtk_widget_class_install_action (widget_class, "export.save", "s", save);
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "export.cancel", NULL, cancel);
}

static void
viv_export_group_init (VivExportGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  if (!HAVE_GIF)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self),
                                  g_steal_pointer (&self->animation_row));
}

GtkWidget *
viv_export_group_new (VivLifeController *controller, GSettings *settings)
{
  VivExportGroup *self = g_object_new (VIV_TYPE_EXPORT_GROUP, NULL);

  self->controller = g_object_ref (controller);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (controller, "notify::snapshot", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  update_title (self);
  return GTK_WIDGET (self);
}
