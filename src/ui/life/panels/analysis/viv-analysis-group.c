#include "config.h"

#include "viv-analysis-group.h"

#include <glib/gi18n-lib.h>

/* Most answers come sooner than this, and a spinner would only flash. */
#define PATIENCE_MS 200

#define MARGIN 12

struct _VivAnalysisGroup
{
  AdwPreferencesGroup parent_instance;

  GtkButton *button;
  GtkWidget *status;
  GtkWidget *spinner;
  GtkLabel *message;
  AdwBin *answer;

  const VivAnalysisLook *look;
  VivAnalysisJob *analysis;
  guint patience_source;
};

G_DEFINE_FINAL_TYPE (VivAnalysisGroup, viv_analysis_group, ADW_TYPE_PREFERENCES_GROUP)

/* NULL if the answer needs no message. */
static const char *
get_message (VivAnalysisGroup *self)
{
  const char *refusal = viv_analysis_job_get_refusal (self->analysis);

  switch (viv_analysis_job_get_state (self->analysis))
    {
    case VIV_ANALYSIS_JOB_IDLE:
      return refusal != NULL ? refusal : _ (self->look->hint);
    case VIV_ANALYSIS_JOB_BUSY:
      return _ (self->look->waiting);
    case VIV_ANALYSIS_JOB_FAILED:
      return viv_analysis_job_get_error (self->analysis)->message;
    default:
      return viv_analysis_job_is_of_selection (self->analysis) ? _ ("Of the selected cells alone")
                                                               : NULL;
    }
}

static void
show_state (gpointer data)
{
  VivAnalysisGroup *self = data;
  const VivAnalysisJobState state = viv_analysis_job_get_state (self->analysis);
  const char *message = get_message (self);

  self->patience_source = 0;
  gtk_button_set_label (self->button,
                        state == VIV_ANALYSIS_JOB_BUSY ? _ ("Cancel") : _ (self->look->button));
  gtk_widget_set_sensitive (GTK_WIDGET (self->button),
                            state == VIV_ANALYSIS_JOB_BUSY ||
                                viv_analysis_job_get_refusal (self->analysis) == NULL);
  gtk_widget_set_visible (self->spinner, state == VIV_ANALYSIS_JOB_BUSY);
  gtk_widget_set_visible (self->status, message != NULL);
  gtk_label_set_text (self->message, message != NULL ? message : "");
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->message),
      (const char *[]){ state == VIV_ANALYSIS_JOB_FAILED ? "warning" : "dim-label", NULL });
  adw_bin_set_child (self->answer, state == VIV_ANALYSIS_JOB_ANSWERED
                                       ? self->look->show_answer (self->analysis)
                                       : NULL);
}

/* Scrolls to show the answer, unless the user has scrolled away from the heading meanwhile. */
static gboolean
reveal_answer (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  const VivAnalysisGroup *self = VIV_ANALYSIS_GROUP (widget);
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  GtkWidget *answer = adw_bin_get_child (self->answer);
  graphene_rect_t bounds;

  if (scroller == NULL || answer == NULL || !gtk_widget_get_mapped (answer))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (answer) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (widget, scroller, &bounds) && bounds.origin.y >= 0 &&
      bounds.origin.y < (float) gtk_widget_get_height (scroller))
    {
      GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
      const double top = gtk_adjustment_get_value (scroll) + bounds.origin.y;

      gtk_adjustment_clamp_page (scroll, top - MARGIN, top + bounds.size.height + MARGIN);
    }
  return G_SOURCE_REMOVE;
}

static void
on_analysis_changed (VivAnalysisGroup *self)
{
  g_clear_handle_id (&self->patience_source, g_source_remove);
  if (viv_analysis_job_get_state (self->analysis) == VIV_ANALYSIS_JOB_BUSY)
    self->patience_source = g_timeout_add_once (PATIENCE_MS, show_state, self);
  else
    show_state (self);

  if (viv_analysis_job_get_state (self->analysis) == VIV_ANALYSIS_JOB_ANSWERED)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_answer, NULL, NULL);
}

static void
on_clicked (VivAnalysisGroup *self)
{
  if (gtk_widget_get_visible (self->spinner))
    viv_analysis_job_cancel (self->analysis);
  else
    viv_analysis_job_start (self->analysis);
}

static void
viv_analysis_group_dispose (GObject *object)
{
  VivAnalysisGroup *self = VIV_ANALYSIS_GROUP (object);

  g_clear_handle_id (&self->patience_source, g_source_remove);
  g_clear_object (&self->analysis);

  G_OBJECT_CLASS (viv_analysis_group_parent_class)->dispose (object);
}

static void
viv_analysis_group_class_init (VivAnalysisGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_analysis_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-analysis-group.ui");
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisGroup, button);
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisGroup, status);
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisGroup, spinner);
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisGroup, message);
  gtk_widget_class_bind_template_child (widget_class, VivAnalysisGroup, answer);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
viv_analysis_group_init (VivAnalysisGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
viv_analysis_group_new (VivLifeController *controller, const VivAnalysisLook *look)
{
  VivAnalysisGroup *self = g_object_new (VIV_TYPE_ANALYSIS_GROUP, "title", _ (look->title), NULL);

  self->look = look;
  self->analysis = viv_analysis_job_new (controller, look->question);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (on_analysis_changed), self,
                           G_CONNECT_SWAPPED);
  show_state (self);
  return GTK_WIDGET (self);
}
