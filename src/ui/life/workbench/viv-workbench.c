#include "viv-workbench.h"

#include "viv-legend.h"
#include "viv-placement-list.h"
#include "viv-workbench-marks.h"

#define VIV_TYPE_WORKBENCH (viv_workbench_get_type ())
G_DECLARE_FINAL_TYPE (VivWorkbench, viv_workbench, VIV, WORKBENCH, GObject)

struct _VivWorkbench
{
  GObject parent_instance;

  VivEditor *editor;
  VivBoardOverlay *overlay;
  VivLanesJob *lanes_job;
  gboolean has_widgets; /* they are built when first needed, to keep the start quick */
};

G_DEFINE_FINAL_TYPE (VivWorkbench, viv_workbench, G_TYPE_OBJECT)

static void
follow_document (VivWorkbench *self)
{
  VivLifeController *controller = viv_editor_get_controller (self->editor);
  VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (controller);
  const gboolean running =
      viv_controller_get_state (VIV_CONTROLLER (controller)) == VIV_STATE_RUNNING;

  if (!self->has_widgets && (snapshot->floating != NULL || snapshot->now.selection != NULL))
    {
      self->has_widgets = TRUE;
      viv_board_overlay_add_readout (self->overlay, viv_legend_new (self->editor, self->lanes_job));
      viv_board_overlay_add_controls (self->overlay, viv_placement_list_new (self->editor));
    }
  viv_lanes_job_request (self->lanes_job, running ? NULL : snapshot);
}

static void
on_overlay (VivWorkbench *self, GtkSnapshot *snapshot)
{
  const GArray *lanes = viv_lanes_job_get_lanes (self->lanes_job);

  if (lanes != NULL)
    viv_workbench_snapshot_lanes (self->editor, lanes, snapshot);
  viv_workbench_snapshot_map (self->editor, snapshot);
}

static void
viv_workbench_finalize (GObject *object)
{
  g_object_unref (VIV_WORKBENCH (object)->lanes_job);

  G_OBJECT_CLASS (viv_workbench_parent_class)->finalize (object);
}

static void
viv_workbench_class_init (VivWorkbenchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_workbench_finalize;
}

static void
viv_workbench_init (VivWorkbench *self)
{
  self->lanes_job = viv_lanes_job_new ();
}

static void
watch (gpointer source, const char *signal, GCallback handler, gpointer object)
{
  g_signal_connect_object (source, signal, handler, object, G_CONNECT_SWAPPED);
}

void
viv_workbench_attach (VivEditor *editor, VivBoardOverlay *overlay)
{
  VivWorkbench *self = g_object_new (VIV_TYPE_WORKBENCH, NULL);
  VivLifeController *controller = viv_editor_get_controller (editor);
  VivCanvas *canvas = viv_life_view_get_canvas (viv_editor_get_view (editor));

  self->editor = editor;
  self->overlay = overlay;
  g_object_set_data_full (G_OBJECT (overlay), "workbench", self, g_object_unref);

  watch (controller, "notify::snapshot", G_CALLBACK (follow_document), self);
  watch (controller, "notify::state", G_CALLBACK (follow_document), self);
  watch (canvas, "overlay", G_CALLBACK (on_overlay), self);
  watch (self->lanes_job, "changed", G_CALLBACK (gtk_widget_queue_draw), canvas);
  watch (viv_editor_get_placement_job (editor), "changed", G_CALLBACK (gtk_widget_queue_draw),
         canvas);
}
