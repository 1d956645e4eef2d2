#include "config.h"

#include "viv-transitions-dialog.h"

#include <glib/gi18n-lib.h>

#include "viv-analysis-job.h"
#include "viv-compat.h"
#include "viv-transition-button.h"

/* Four neighbours have thirteen shapes, which take two rows in a narrow window. */
#define WIDE 600
#define WIDE_COLUMNS 13
#define NARROW 360
#define NARROW_COLUMNS 7
#define HEIGHT 670

G_DECLARE_FINAL_TYPE (VivTransitionsDialog, viv_transitions_dialog, VIV, TRANSITIONS_DIALOG, GtkBox)

struct _VivTransitionsDialog
{
  GtkBox parent_instance;

  GtkGrid *births;
  GtkGrid *survivals;
  GtkLabel *rule_label;
  GtkLabel *status;
  GtkWidget *least_button;
  GtkWidget *greatest_button;
  GtkWidget *apply_button;
  GtkToggleButton *buttons[LIFE_N_ISOTROPIC];

  VivLifeController *controller;
  VivAnalysisJob *analysis;
  LifeRule *rule;         /* the board's */
  LifeIsotropic original; /* and its transitions */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (VivTransitionsDialog, viv_transitions_dialog, GTK_TYPE_BOX)

static LifeIsotropic
read_buttons (const VivTransitionsDialog *self)
{
  LifeIsotropic set;

  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    set.has[i] = (uint8_t) gtk_toggle_button_get_active (self->buttons[i]);
  return set;
}

/* NULL unless it is known what the pattern needs. */
static const LifeTraits *
get_traits (const VivTransitionsDialog *self)
{
  const LifeTraits *traits = viv_analysis_job_get_traits (self->analysis);

  return traits != NULL && traits->min_rule != NULL ? traits : NULL;
}

static const char *
describe_effect (const VivTransitionsDialog *self, const LifeIsotropic *draft, gboolean *warns)
{
  const LifeTraits *traits = get_traits (self);

  if (viv_analysis_job_get_state (self->analysis) == VIV_ANALYSIS_JOB_BUSY)
    return _ ("Finding the transitions that the pattern needs…");
  if (traits == NULL)
    return _ ("Coloured transitions are on. It is not known which the pattern needs.");

  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    *warns |= traits->needed.has[i] && draft->has[i] != self->original.has[i];
  if (*warns)
    return _ ("A transition that the pattern needs has changed, so it will run differently.");
  return viv_analysis_job_is_of_selection (self->analysis)
             ? _ ("Coloured transitions are on. The selection needs the outlined ones as they are.")
             : _ ("Coloured transitions are on. The pattern needs the outlined ones as they are.");
}

static void
show_draft (VivTransitionsDialog *self)
{
  if (self->showing)
    return;

  const LifeIsotropic draft = read_buttons (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = life_isotropic_write (&draft, self->rule, &error);
  gboolean warns = rule == NULL;
  const char *status = rule != NULL ? describe_effect (self, &draft, &warns) : error->message;

  gtk_label_set_text (self->rule_label, rule != NULL ? life_rule_get_text (rule) : "");
  if (!g_str_equal (status, gtk_label_get_text (self->status)))
    viv_compat_announce (GTK_WIDGET (self), status, FALSE);
  gtk_label_set_text (self->status, status);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ warns ? "warning" : "dim-label", NULL });
  gtk_widget_set_sensitive (self->apply_button, rule != NULL);
}

static void
set_draft (VivTransitionsDialog *self, const LifeIsotropic *draft)
{
  self->showing = TRUE;
  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    gtk_toggle_button_set_active (self->buttons[i], draft->has[i]);
  self->showing = FALSE;
  show_draft (self);
}

static void
show_needs (VivTransitionsDialog *self)
{
  const LifeTraits *traits = get_traits (self);

  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    {
      const VivNeed need = self->original.has[i] ? VIV_NEED_ON : VIV_NEED_OFF;

      viv_transition_button_set_need (VIV_TRANSITION_BUTTON (self->buttons[i]),
                                      traits != NULL && traits->needed.has[i] ? need
                                                                              : VIV_NEED_NONE);
    }
  gtk_widget_set_sensitive (self->least_button, traits != NULL);
  gtk_widget_set_sensitive (self->greatest_button, traits != NULL);
  show_draft (self);
}

static void
on_extreme_clicked (VivTransitionsDialog *self, GtkWidget *button)
{
  const LifeTraits *traits = get_traits (self);
  LifeIsotropic draft;

  life_isotropic_read (&draft, button == self->least_button ? traits->min_rule : traits->max_rule,
                       NULL);
  set_draft (self, &draft);
}

/* Turns on all the transitions with one count of neighbours, or if they are on, turns them off. */
static void
toggle_count (GtkWidget *widget, const char *action, GVariant *parameter)
{
  VivTransitionsDialog *self = VIV_TRANSITIONS_DIALOG (widget);
  const uint32_t first = MIN (g_variant_get_uint32 (parameter), LIFE_N_ISOTROPIC - 1);
  const uint32_t count = life_isotropic_describe (first).count;
  LifeIsotropic draft = read_buttons (self);
  gboolean all_on = TRUE;
  uint32_t end = first;

  for (; end < LIFE_N_ISOTROPIC && life_isotropic_describe (end).count == count; end++)
    all_on = all_on && draft.has[end];
  for (uint32_t i = first; i < end; i++)
    draft.has[i] = !all_on;
  set_draft (self, &draft);
}

static void
apply (VivTransitionsDialog *self)
{
  const LifeIsotropic draft = read_buttons (self);
  g_autoptr (LifeRule) rule = life_isotropic_write (&draft, self->rule, NULL);

  if (!life_rule_equal (rule, self->rule))
    viv_life_controller_send (self->controller,
                              &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = rule });
  viv_compat_dialog_close (GTK_WIDGET (self));
}

static GtkWidget *
make_count_button (uint32_t first, const LifeIsotropicTransition *transition)
{
  g_autofree char *label =
      g_strdup_printf ("%c%u", transition->is_survival ? 'S' : 'B', transition->count);
  /* Translators: %s is like "B3", which stands for several transitions. */
  g_autofree char *name = g_strdup_printf (_ ("Toggle All of %s"), label);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (label), "tooltip-text", name,
                    "css-classes", (const char *[]){ "flat", "transition", NULL }, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", first);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "transitions.toggle-count");
  return button;
}

static void
add_buttons (VivTransitionsDialog *self, int n_columns)
{
  uint32_t count = UINT32_MAX;
  int column = 0;
  int row = 0;

  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    {
      const LifeIsotropicTransition transition = life_isotropic_describe (i);
      GtkGrid *grid = transition.is_survival ? self->survivals : self->births;
      GtkWidget *button = viv_transition_button_new (i);

      if (transition.count != count || column == n_columns)
        {
          row++;
          column = 0;
        }
      if (transition.count != count)
        gtk_grid_attach (grid, make_count_button (i, &transition), 0, row, 1, 1);
      count = transition.count;

      gtk_grid_attach (grid, button, ++column, row, 1, 1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (show_draft), self);
      self->buttons[i] = GTK_TOGGLE_BUTTON (button);
    }
}

static void
viv_transitions_dialog_dispose (GObject *object)
{
  VivTransitionsDialog *self = VIV_TRANSITIONS_DIALOG (object);

  g_clear_object (&self->analysis);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->rule, life_rule_unref);

  G_OBJECT_CLASS (viv_transitions_dialog_parent_class)->dispose (object);
}

static void
viv_transitions_dialog_class_init (VivTransitionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_transitions_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "transitions.toggle-count", "u", toggle_count);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/life/viv-transitions-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VivTransitionsDialog, births);
  gtk_widget_class_bind_template_child (widget_class, VivTransitionsDialog, survivals);
  gtk_widget_class_bind_template_child (widget_class, VivTransitionsDialog, rule_label);
  gtk_widget_class_bind_template_child (widget_class, VivTransitionsDialog, status);
  gtk_widget_class_bind_template_child (widget_class, VivTransitionsDialog, least_button);
  gtk_widget_class_bind_template_child (widget_class, VivTransitionsDialog, greatest_button);
  gtk_widget_class_bind_template_child (widget_class, VivTransitionsDialog, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, on_extreme_clicked);
  gtk_widget_class_bind_template_callback (widget_class, apply);
}

static void
viv_transitions_dialog_init (VivTransitionsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
viv_transitions_dialog_show (GtkWidget *parent, VivLifeController *controller)
{
  LifeRule *rule = viv_life_controller_get_board (controller)->rule;
  const gboolean is_wide = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (parent))) > WIDE;
  LifeIsotropic original;

  if (!life_isotropic_read (&original, rule, NULL))
    return;

  VivTransitionsDialog *self = g_object_new (viv_transitions_dialog_get_type (), NULL);
  GtkWidget *dialog =
      viv_compat_dialog_new (_ ("Transitions"), GTK_WIDGET (self), is_wide ? WIDE : NARROW, HEIGHT);

  self->controller = g_object_ref (controller);
  self->rule = life_rule_ref (rule);
  self->original = original;
  self->analysis = viv_analysis_job_new (controller, VIV_QUESTION_IDENTITY);
  viv_analysis_job_start (self->analysis);
  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (show_needs), self,
                           G_CONNECT_SWAPPED);

  add_buttons (self, is_wide ? WIDE_COLUMNS : NARROW_COLUMNS);
  set_draft (self, &original);
  show_needs (self);
  viv_compat_dialog_present (dialog, parent);
}
