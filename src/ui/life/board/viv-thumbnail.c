#include "viv-thumbnail.h"

#include <adwaita.h>

#include "life-pattern-file.h"
#include "viv-life-painter.h"

struct _VivThumbnail
{
  GtkWidget parent_instance;

  int32_t side;
  LifeBoard board;
  GBytes *source;
  gboolean reading;
};

G_DEFINE_FINAL_TYPE (VivThumbnail, viv_thumbnail, GTK_TYPE_WIDGET)

static void
read_source (GTask *task, gpointer unused, gpointer source, GCancellable *cancellable)
{
  g_autoptr (LifeStore) store = life_store_new (0);

  g_task_return_pointer (
      task,
      life_pattern_file_parse_with (store, g_bytes_ref (source),
                                    &(LifeReadOptions){ .allow_missing_rule = TRUE }, NULL, NULL),
      (GDestroyNotify) life_pattern_file_free);
}

static void
on_source_read (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivThumbnail) self = data;
  g_autoptr (LifePatternFile) pattern_file = g_task_propagate_pointer (G_TASK (result), NULL);

  /* Lists reuse their widgets, so another source may have come since. */
  self->reading = FALSE;
  if (self->source == g_task_get_task_data (G_TASK (result)))
    viv_thumbnail_set_board (self, pattern_file != NULL ? &pattern_file->board : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
viv_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  VivThumbnail *self = VIV_THUMBNAIL (widget);

  if (self->source != NULL && !self->reading)
    {
      /* Not the task's source object, whose last reference a thread might drop. */
      g_autoptr (GTask) task = g_task_new (NULL, NULL, on_source_read, g_object_ref (self));

      self->reading = TRUE;
      g_task_set_task_data (task, g_bytes_ref (self->source), (GDestroyNotify) g_bytes_unref);
      g_task_run_in_thread (task, read_source);
    }

  if (self->board.pattern == NULL)
    return;

  AdwStyleManager *style = adw_style_manager_get_default ();
  const VivPalette palette = viv_palette_get_default (adw_style_manager_get_dark (style),
                                                      adw_style_manager_get_high_contrast (style));
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) self->side, (float) self->side));

  viv_paint_thumbnail (self->board.pattern, self->board.rule, &palette, cr, self->side);
  cairo_destroy (cr);
}

static void
viv_thumbnail_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = *natural = VIV_THUMBNAIL (widget)->side;
}

static void
viv_thumbnail_finalize (GObject *object)
{
  life_board_clear (&VIV_THUMBNAIL (object)->board);
  g_clear_pointer (&VIV_THUMBNAIL (object)->source, g_bytes_unref);

  G_OBJECT_CLASS (viv_thumbnail_parent_class)->finalize (object);
}

static void
viv_thumbnail_class_init (VivThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_thumbnail_finalize;
  widget_class->snapshot = viv_thumbnail_snapshot;
  widget_class->measure = viv_thumbnail_measure;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
viv_thumbnail_init (VivThumbnail *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
viv_thumbnail_new (int32_t side)
{
  VivThumbnail *self = g_object_new (VIV_TYPE_THUMBNAIL, "halign", GTK_ALIGN_CENTER, "valign",
                                     GTK_ALIGN_CENTER, NULL);

  self->side = side;
  return GTK_WIDGET (self);
}

void
viv_thumbnail_set_board (VivThumbnail *self, const LifeBoard *board)
{
  g_return_if_fail (VIV_IS_THUMBNAIL (self));

  if (board != NULL)
    life_board_set (&self->board, board);
  else
    life_board_clear (&self->board);
  g_clear_pointer (&self->source, g_bytes_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
viv_thumbnail_set_source (VivThumbnail *self, GBytes *source)
{
  viv_thumbnail_set_board (self, NULL);
  self->source = g_bytes_ref (source);
}
