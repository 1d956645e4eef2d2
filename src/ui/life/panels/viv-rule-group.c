#include "config.h"

#include "viv-rule-group.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-isotropic.h"
#include "life-marks.h"
#include "life-named-rules.h"
#include "viv-page.h"
#include "viv-rule-job.h"
#include "viv-transitions-dialog.h"

/* A longer rule is written out under the entry. */
#define ENTRY_CHARACTERS 20

struct _VivRuleGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *name_row;
  GtkStringList *names; /* of the named rules, and last "Other" */
  GtkEditable *entry;
  GtkWidget *transitions_button;
  GtkWidget *history_list;
  GtkLabel *explanation;

  VivLifeController *controller;
  LifeRule *shown;
  gboolean showing;
  GCancellable *search; /* for a rule file with the entry's name */
  gboolean entered;     /* so the rule is to be used once it is found */
};

G_DEFINE_FINAL_TYPE (VivRuleGroup, viv_rule_group, ADW_TYPE_PREFERENCES_GROUP)

static void
describe (VivRuleGroup *self, const LifeRule *rule, const GError *error)
{
  const LifeNamedRule *named =
      rule ? life_named_rules_find_text (life_rule_get_transitions_text (rule)) : NULL;
  const char *text = named ? _ (named->summary) : "";
  const char *style = "dim-label";

  if (error != NULL)
    {
      text = error->message;
      style = "error";
    }
  else if (!life_rule_equal (rule, self->shown))
    text = _ ("Press Enter to use this rule.");
  else if (named == NULL && strlen (life_rule_get_text (rule)) > ENTRY_CHARACTERS)
    {
      text = life_rule_get_text (rule);
      style = "monospace";
    }

  gtk_label_set_text (self->explanation, text);
  gtk_widget_set_visible (GTK_WIDGET (self->explanation), *text != '\0');
  gtk_widget_set_css_classes (GTK_WIDGET (self->explanation),
                              (const char *[]){ "caption", style, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* The entry shows the grid too, so here a rule without one means the open plane. */
static void
take_result (VivRuleGroup *self, LifeRule *rule, const GError *error)
{
  describe (self, rule, error);
  if (!self->entered)
    return;

  if (rule == NULL)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  gtk_editable_set_text (self->entry, life_rule_get_text (rule));
  viv_life_controller_send (self->controller, &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = rule });
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (self)));
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = viv_job_run_finish (result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    take_result (self, rule, error);
}

static void
read_entry (VivRuleGroup *self, gboolean entered)
{
  const char *text = gtk_editable_get_text (self->entry);
  const gboolean unchanged =
      self->shown != NULL && strcmp (text, life_rule_get_text (self->shown)) == 0;
  g_autoptr (LifeRule) rule =
      unchanged ? life_rule_ref (self->shown) : life_rule_parse (text, NULL);

  viv_job_cancel (&self->search);
  self->entered = entered;
  if (rule != NULL)
    {
      take_result (self, rule, NULL);
      return;
    }

  self->search = g_cancellable_new ();
  viv_rule_job_find (viv_life_controller_get_snapshot (self->controller), text, self->search,
                     on_found, self);
}

static void
explain (VivRuleGroup *self)
{
  read_entry (self, FALSE);
}

static void
offer_transitions (VivRuleGroup *self, const LifeRule *rule)
{
  g_autoptr (GError) error = NULL;
  LifeIsotropic transitions;

  gtk_widget_set_sensitive (self->transitions_button,
                            life_isotropic_read (&transitions, rule, &error));
  gtk_widget_set_tooltip_text (self->transitions_button,
                               error != NULL ? error->message : _ ("Edit Transitions"));
}

static void
edit_transitions (VivRuleGroup *self)
{
  viv_transitions_dialog_show (GTK_WIDGET (self), self->controller);
}

static void
show_rule (VivRuleGroup *self)
{
  LifeRule *rule = viv_life_controller_get_board (self->controller)->rule;

  if (rule == self->shown)
    return;

  size_t n_rules = 0;
  const LifeNamedRule *rules = life_named_rules_get (&n_rules);
  const LifeNamedRule *named = life_named_rules_find_text (life_rule_get_transitions_text (rule));

  g_clear_pointer (&self->shown, life_rule_unref);
  self->shown = life_rule_ref (rule);
  self->showing = TRUE;
  adw_combo_row_set_selected (self->name_row, (guint) (named ? (size_t) (named - rules) : n_rules));
  gtk_editable_set_text (self->entry, life_rule_get_text (rule));
  self->showing = FALSE;

  g_autoptr (LifeRule) history = life_rule_to_history (rule, NULL);

  gtk_widget_set_visible (self->history_list, history != NULL);
  offer_transitions (self, rule);
  explain (self);
}

static void
on_name_chosen (VivRuleGroup *self)
{
  size_t n_rules = 0;
  const LifeNamedRule *rules = life_named_rules_get (&n_rules);
  const guint chosen = adw_combo_row_get_selected (self->name_row);

  if (!self->showing && self->shown != NULL && chosen < n_rules)
    gtk_widget_activate_action (GTK_WIDGET (self), "life.set-rule", "s", rules[chosen].text);
}

static void
on_entry_activated (VivRuleGroup *self)
{
  read_entry (self, TRUE);
}

static void
viv_rule_group_dispose (GObject *object)
{
  viv_job_cancel (&VIV_RULE_GROUP (object)->search);

  G_OBJECT_CLASS (viv_rule_group_parent_class)->dispose (object);
}

static void
viv_rule_group_finalize (GObject *object)
{
  g_clear_pointer (&VIV_RULE_GROUP (object)->shown, life_rule_unref);

  G_OBJECT_CLASS (viv_rule_group_parent_class)->finalize (object);
}

static void
viv_rule_group_class_init (VivRuleGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_rule_group_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_rule_group_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-rule-group.ui");
  gtk_widget_class_bind_template_child (widget_class, VivRuleGroup, name_row);
  gtk_widget_class_bind_template_child (widget_class, VivRuleGroup, names);
  gtk_widget_class_bind_template_child (widget_class, VivRuleGroup, entry);
  gtk_widget_class_bind_template_child (widget_class, VivRuleGroup, transitions_button);
  gtk_widget_class_bind_template_child (widget_class, VivRuleGroup, history_list);
  gtk_widget_class_bind_template_child (widget_class, VivRuleGroup, explanation);
  gtk_widget_class_bind_template_callback (widget_class, explain);
  gtk_widget_class_bind_template_callback (widget_class, edit_transitions);
  gtk_widget_class_bind_template_callback (widget_class, on_name_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
viv_rule_group_init (VivRuleGroup *self)
{
  size_t n_rules = 0;
  const LifeNamedRule *rules = life_named_rules_get (&n_rules);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (size_t i = 0; i < n_rules; i++)
    gtk_string_list_append (self->names, rules[i].name);
  gtk_string_list_append (self->names, C_ ("rule", "Other"));
}

void
viv_rule_group_attach (VivRuleGroup *self, VivLifeController *controller)
{
  self->controller = controller;
  g_signal_connect_object (controller, "notify::snapshot", G_CALLBACK (show_rule), self,
                           G_CONNECT_SWAPPED);
  show_rule (self);
}
