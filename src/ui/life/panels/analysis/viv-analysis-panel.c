#include "config.h"

#include "viv-analysis-panel.h"

#include <glib/gi18n-lib.h>

#include "viv-analysis-group.h"
#include "viv-census-list.h"
#include "viv-identity-card.h"
#include "viv-population-group.h"
#include "viv-rows.h"

struct _VivAnalysisPanel
{
  GtkBox parent_instance;

  AdwBin *population;
  AdwBin *identity;
  AdwBin *census;
  AdwComboRow *colouring_row;
};

G_DEFINE_FINAL_TYPE (VivAnalysisPanel, viv_analysis_panel, GTK_TYPE_BOX)

static GtkWidget *
show_census (VivAnalysisJob *analysis)
{
  return viv_analysis_job_get_census (analysis) != NULL ? viv_census_list_new (analysis)
                                                        : viv_identity_card_new (analysis);
}

static const VivAnalysisLook IDENTITY_LOOK = {
  .question = VIV_QUESTION_IDENTITY,
  .title = N_ ("Identity"),
  .button = N_ ("Identify"),
  .hint = N_ ("Find the name, period and speed of the pattern, or how it ends"),
  .waiting = N_ ("Watching the pattern run…"),
  .show_answer = viv_identity_card_new,
};

static const VivAnalysisLook CENSUS_LOOK = {
  .question = VIV_QUESTION_CENSUS,
  .title = N_ ("Census"),
  .button = N_ ("Count Objects"),
  .hint = N_ ("List what is left once the pattern has settled"),
  .waiting = N_ ("Waiting for the pattern to settle…"),
  .show_answer = show_census,
};

static void
viv_analysis_panel_class_init (VivAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-analysis-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisPanel, population);
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisPanel, identity);
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisPanel, census);
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisPanel, colouring_row);
}

static void
viv_analysis_panel_init (VivAnalysisPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
viv_analysis_panel_new (VivLifeController *controller, GSettings *settings)
{
  VivAnalysisPanel *self = g_object_new (VIV_TYPE_ANALYSIS_PANEL, NULL);

  adw_bin_set_child (self->population, viv_population_group_new (controller));
  adw_bin_set_child (self->identity, viv_analysis_group_new (controller, &IDENTITY_LOOK));
  adw_bin_set_child (self->census, viv_analysis_group_new (controller, &CENSUS_LOOK));
  viv_row_bind (self->colouring_row, settings, "colouring");
  return GTK_WIDGET (self);
}
