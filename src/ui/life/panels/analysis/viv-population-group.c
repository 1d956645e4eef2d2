#include "config.h"

#include "viv-population-group.h"

#include <glib/gi18n-lib.h>

#include "viv-export-file.h"
#include "viv-population-graph.h"

struct _VivPopulationGroup
{
  AdwPreferencesGroup parent_instance;

  VivPopulationGraph *graph;
  VivPopulationLog *log;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (VivPopulationGroup, viv_population_group, ADW_TYPE_PREFERENCES_GROUP)

static void
on_saved (GObject *source, GAsyncResult *result, gpointer self)
{
  viv_export_file_report (result, self);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  VivPopulationGroup *self = VIV_POPULATION_GROUP (widget);
  g_autoptr (GBytes) csv =
      viv_population_history_to_csv (viv_population_log_get_history (self->log));

  if (file != NULL)
    viv_export_file_write_async (file, csv, self->cancellable, on_saved, self);
}

static void
on_export_clicked (VivPopulationGroup *self)
{
  viv_export_file_choose (GTK_WIDGET (self), viv_population_log_get_controller (self->log),
                          _ ("Export Population"), _ ("CSV Tables"), "csv", on_file_chosen);
}

static void
viv_population_group_dispose (GObject *object)
{
  VivPopulationGroup *self = VIV_POPULATION_GROUP (object);

  viv_job_cancel (&self->cancellable);
  g_clear_object (&self->log);

  G_OBJECT_CLASS (viv_population_group_parent_class)->dispose (object);
}

static void
viv_population_group_class_init (VivPopulationGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_population_group_dispose;

  g_type_ensure (VIV_TYPE_POPULATION_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-population-group.ui");
  gtk_widget_class_bind_template_child (widget_class, VivPopulationGroup, graph);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
}

static void
viv_population_group_init (VivPopulationGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
}

GtkWidget *
viv_population_group_new (VivLifeController *controller)
{
  VivPopulationGroup *self = g_object_new (VIV_TYPE_POPULATION_GROUP, NULL);

  self->log = viv_population_log_new (controller);
  viv_population_graph_set_log (self->graph, self->log);
  return GTK_WIDGET (self);
}
