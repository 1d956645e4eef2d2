#include "config.h"

#include "viv-export-preview.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"

#define MILLISECONDS_IN_A_DELAY 10

struct _VivExportPreview
{
  GtkBox parent_instance;

  GtkPicture *picture;
  GtkLabel *error_label;
  GtkWidget *spinner;
  GtkLabel *caption;

  GPtrArray *textures;
  guint shown;
  guint timer;
};

G_DEFINE_FINAL_TYPE (VivExportPreview, viv_export_preview, GTK_TYPE_BOX)

static void
set_status (VivExportPreview *self, const char *caption, gboolean waiting)
{
  gtk_label_set_text (self->caption, caption);
  g_object_set (self->spinner, "visible", waiting, "spinning", waiting, NULL);
}

static void
clear (VivExportPreview *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->textures, g_ptr_array_unref);
}

static gboolean
show_next (gpointer data)
{
  VivExportPreview *self = data;

  self->shown = (self->shown + 1) % self->textures->len;
  gtk_picture_set_paintable (self->picture, self->textures->pdata[self->shown]);
  return G_SOURCE_CONTINUE;
}

static char *
describe (const VivPreview *preview, gboolean animated)
{
  g_autofree char *width = viv_format_count (preview->width);
  g_autofree char *height = viv_format_count (preview->height);
  g_autofree char *size = g_strdup_printf (_ ("%1$s × %2$s pixels"), width, height);
  g_autofree char *count = viv_format_count (preview->n_frames);
  g_autofree char *frames = g_strdup_printf (
      preview->loops ? ngettext ("a loop of %s frame", "a loop of %s frames", preview->n_frames)
                     : ngettext ("%s frame", "%s frames", preview->n_frames),
      count);

  return animated ? g_strjoin (" · ", size, frames, NULL) : g_steal_pointer (&size);
}

static void
viv_export_preview_dispose (GObject *object)
{
  clear (VIV_EXPORT_PREVIEW (object));

  G_OBJECT_CLASS (viv_export_preview_parent_class)->dispose (object);
}

static void
viv_export_preview_class_init (VivExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_export_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/life/viv-export-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, VivExportPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, VivExportPreview, error_label);
  gtk_widget_class_bind_template_child (widget_class, VivExportPreview, spinner);
  gtk_widget_class_bind_template_child (widget_class, VivExportPreview, caption);
}

static void
viv_export_preview_init (VivExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
viv_export_preview_show_waiting (VivExportPreview *self, const char *text)
{
  set_status (self, text, TRUE);
}

void
viv_export_preview_show (VivExportPreview *self, const VivPreview *preview, gboolean animated)
{
  g_autofree char *caption = describe (preview, animated);
  const guint n_images = preview->images->len;

  clear (self);
  self->textures = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < n_images; i++)
    g_ptr_array_add (self->textures,
                     gdk_memory_texture_new (
                         (int) preview->image_width, (int) preview->image_height, GDK_MEMORY_R8G8B8,
                         preview->images->pdata[i], (gsize) preview->image_width * 3));

  self->shown = n_images - 1;
  show_next (self);
  if (n_images > 1)
    self->timer =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                            MILLISECONDS_IN_A_DELAY * preview->delay * preview->n_frames / n_images,
                            show_next, self, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), FALSE);
  set_status (self, caption, FALSE);
}

void
viv_export_preview_show_error (VivExportPreview *self, const char *message)
{
  clear (self);
  gtk_picture_set_paintable (self->picture, NULL);
  g_object_set (self->error_label, "label", message, "visible", TRUE, NULL);
  set_status (self, "", FALSE);
}
