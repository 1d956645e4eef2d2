#include "viv-analysis-panel.h"

#include <glib/gi18n-lib.h>

#include "life-look-ahead.h"
#include "viv-analysis-group.h"
#include "viv-census-list.h"
#include "viv-export-group.h"
#include "viv-identity-card.h"
#include "viv-population-group.h"
#include "viv-rows.h"

#define GROUP_SPACING 18

struct _VivAnalysisPanel
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (VivAnalysisPanel, viv_analysis_panel, GTK_TYPE_BOX)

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
  .show_answer = viv_census_list_new,
};

static GtkWidget *
create_display_group (GSettings *settings)
{
  /* Translators: ways to colour the cells. Trails show where cells have been alive. */
  static const char *const COLOURINGS[] = { N_ ("Plain"), N_ ("By Age"), N_ ("Trails"), NULL };
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Display"), NULL);
  GtkWidget *spin = viv_spin_button_new (0, LIFE_MAX_LOOK_AHEAD);
  GtkWidget *look_ahead = viv_row_new (_ ("Look Ahead"), spin);

  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (spin), 10, 100);
  g_settings_bind (settings, "look-ahead", spin, "value", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (look_ahead), _ ("Generations"));
  gtk_widget_set_tooltip_text (
      look_ahead, _ ("How many generations to preview while placing or moving cells; 0 for none"));
  adw_preferences_group_add (
      group, viv_row_new_for_choice (_ ("Colouring"), settings, "colouring", COLOURINGS));
  adw_preferences_group_add (group, look_ahead);
  return GTK_WIDGET (group);
}

static void
viv_analysis_panel_class_init (VivAnalysisPanelClass *klass)
{
}

static void
viv_analysis_panel_init (VivAnalysisPanel *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), GROUP_SPACING);
}

GtkWidget *
viv_analysis_panel_new (VivLifeController *controller, GSettings *settings)
{
  GtkBox *self = g_object_new (VIV_TYPE_ANALYSIS_PANEL, NULL);

  gtk_box_append (self, viv_population_group_new (controller));
  gtk_box_append (self, viv_analysis_group_new (controller, &IDENTITY_LOOK));
  gtk_box_append (self, viv_analysis_group_new (controller, &CENSUS_LOOK));
  gtk_box_append (self, create_display_group (settings));
  gtk_box_append (self, viv_export_group_new (controller, settings));
  return GTK_WIDGET (self);
}
