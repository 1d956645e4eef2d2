#include "viv-thumbnail.h"

#include <adwaita.h>

#include "viv-compat.h"
#include "viv-job.h"
#include "viv-life-painter.h"
#include "viv-theme.h"
#include "viv-thumbnail-loop.h"

#define MILLISECONDS_A_FRAME 100
#define ICON_SIDE 32

struct _VivThumbnail
{
  GtkWidget parent_instance;

  int32_t side;
  LifeBoard board;
  LifeViewerScript *script; /* for its colours; may be NULL */
  const char *icon_name;    /* in place of the board */
  VivLibraryEntry *unread;  /* whose board is to come */
  GCancellable *reading;

  gboolean wants_to_play;
  GCancellable *making_loop;
  VivThumbnailLoop *loop;
  guint frame;
  guint timer;
};

G_DEFINE_FINAL_TYPE (VivThumbnail, viv_thumbnail, GTK_TYPE_WIDGET)

static gpointer
read_entry (const LifeBoard *unused, gpointer entry, const LifeMonitor *monitor, GError **error)
{
  return viv_library_entry_read (entry, monitor, error);
}

static void
on_entry_read (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePatternFile) pattern_file = viv_job_run_finish (result, &error);
  VivThumbnail *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  const gboolean wanted_to_play = self->wants_to_play;

  viv_thumbnail_set_board (self, pattern_file != NULL ? &pattern_file->board : NULL);
  if (pattern_file != NULL && pattern_file->comments != NULL)
    self->script = life_viewer_script_parse (pattern_file->comments);
  if (pattern_file == NULL)
    self->icon_name = "text-x-generic-symbolic";
  else if (wanted_to_play)
    viv_thumbnail_play (self);
}

static gboolean
show_next_frame (gpointer data)
{
  VivThumbnail *self = data;

  self->frame = (self->frame + 1) % self->loop->frames->len;
  gtk_widget_queue_draw (data);
  return G_SOURCE_CONTINUE;
}

static gpointer
make_loop (const LifeBoard *board, gpointer unused, const LifeMonitor *monitor, GError **error)
{
  return viv_thumbnail_loop_new (board, monitor, error);
}

static void
on_loop_made (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivThumbnailLoop) loop = viv_job_run_finish (result, NULL);
  VivThumbnail *self = data;

  if (loop == NULL || loop->frames->len < 2)
    return;

  self->loop = g_steal_pointer (&loop);
  self->frame = 0;
  self->timer = g_timeout_add (MILLISECONDS_A_FRAME, show_next_frame, self);
}

static void
draw_icon (VivThumbnail *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const GdkRGBA colour = viv_compat_get_foreground (widget);
  const float margin = (float) (self->side - ICON_SIDE) / 2;
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), self->icon_name, NULL,
      ICON_SIDE, gtk_widget_get_scale_factor (widget), gtk_widget_get_direction (widget), 0);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (margin, margin));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, ICON_SIDE,
                                            ICON_SIDE, &colour, 1);
}

static void
viv_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  VivThumbnail *self = VIV_THUMBNAIL (widget);

  if (self->unread != NULL && self->reading == NULL)
    {
      self->reading = g_cancellable_new ();
      viv_job_run_async (&(VivJob){ read_entry, (GDestroyNotify) life_pattern_file_free,
                                    .input = g_object_ref (self->unread),
                                    .free_input = g_object_unref },
                         self->reading, on_entry_read, self);
    }

  if (self->icon_name != NULL)
    draw_icon (self, snapshot);
  if (self->board.pattern == NULL)
    return;

  AdwStyleManager *style = adw_style_manager_get_default ();
  VivPalette palette = viv_palette_get_default (adw_style_manager_get_dark (style),
                                                adw_style_manager_get_high_contrast (style));
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) self->side, (float) self->side));

  if (self->script != NULL)
    viv_theme_apply_script (&palette, self->board.rule, self->script);
  if (self->loop != NULL)
    viv_paint_thumbnail (self->loop->frames->pdata[self->frame], &self->loop->bounds,
                         self->board.rule, &palette, cr, self->side);
  else
    viv_paint_thumbnail (self->board.pattern, NULL, self->board.rule, &palette, cr, self->side);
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
viv_thumbnail_unmap (GtkWidget *widget)
{
  viv_thumbnail_stop (VIV_THUMBNAIL (widget));

  GTK_WIDGET_CLASS (viv_thumbnail_parent_class)->unmap (widget);
}

static void
viv_thumbnail_dispose (GObject *object)
{
  viv_thumbnail_set_board (VIV_THUMBNAIL (object), NULL);

  G_OBJECT_CLASS (viv_thumbnail_parent_class)->dispose (object);
}

static void
viv_thumbnail_class_init (VivThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_thumbnail_dispose;
  widget_class->unmap = viv_thumbnail_unmap;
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
  self->icon_name = NULL;
  g_clear_pointer (&self->script, life_viewer_script_free);
  g_clear_object (&self->unread);
  viv_job_cancel (&self->reading);
  viv_thumbnail_stop (self);
}

const LifeBoard *
viv_thumbnail_get_board (VivThumbnail *self)
{
  return &self->board;
}

void
viv_thumbnail_set_entry (VivThumbnail *self, VivLibraryEntry *entry)
{
  viv_thumbnail_set_board (self, NULL);
  if (viv_library_entry_is_folder (entry))
    self->icon_name = "folder-symbolic";
  else
    self->unread = g_object_ref (entry);
}

void
viv_thumbnail_play (VivThumbnail *self)
{
  self->wants_to_play = !viv_compat_get_reduced_motion (GTK_WIDGET (self));
  if (!self->wants_to_play || self->board.pattern == NULL || self->making_loop != NULL)
    return;

  self->making_loop = g_cancellable_new ();
  viv_job_run_async (&(VivJob){ make_loop, (GDestroyNotify) viv_thumbnail_loop_free, &self->board },
                     self->making_loop, on_loop_made, self);
}

void
viv_thumbnail_stop (VivThumbnail *self)
{
  self->wants_to_play = FALSE;
  viv_job_cancel (&self->making_loop);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->loop, viv_thumbnail_loop_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
