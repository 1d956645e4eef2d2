#include "config.h"

#include "viv-rule-banner.h"

#include <glib/gi18n-lib.h>

#include "life-family-file.h"
#include "viv-compat.h"
#include "viv-page.h"
#include "viv-rule-job.h"

struct _VivRuleBanner
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *detail;
  GtkWidget *choices;

  VivOpenDocument *document;
  GSignalGroup *controller_signals;
  GCancellable *adding;
};

G_DEFINE_FINAL_TYPE (VivRuleBanner, viv_rule_banner, ADW_TYPE_BIN)

/* NULL until the document is loaded. */
static const LifeRule *
get_rule (VivRuleBanner *self)
{
  VivLifeController *controller = viv_open_document_peek_controller (self->document);

  return controller != NULL ? viv_life_controller_get_board (controller)->rule : NULL;
}

static void
update (VivRuleBanner *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const LifeRule *rule = get_rule (self);
  const char *fault = viv_open_document_get_rule_fault (self->document);
  const gboolean missing = rule != NULL && life_rule_is_missing (rule);

  if (rule == NULL || (!missing && fault == NULL))
    {
      if (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN)
        viv_page_return_to_board (viv_page_find (widget));
      gtk_widget_set_visible (widget, FALSE);
      return;
    }

  const char *name = life_rule_get_transitions_text (rule);
  g_autofree char *heading = fault != NULL
                                 ? g_strdup_printf (_ ("The file for %s cannot be used"), name)
                                 : g_strdup_printf (_ ("The rule %s was not found"), name);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->detail,
                      fault != NULL ? fault : _ ("You can edit the cells, but not run them."));
  gtk_widget_set_visible (self->choices, missing);
  gtk_widget_set_visible (widget, TRUE);
}

static void
on_added (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) places = viv_job_run_finish (result, &error);

  if (places != NULL)
    viv_open_document_check_rule (VIV_RULE_BANNER (data)->document);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    viv_page_toast (data, error->message, NULL, NULL);
}

static void
on_chosen (GtkWidget *widget, GFile *place)
{
  VivRuleBanner *self = VIV_RULE_BANNER (widget);

  if (place == NULL || get_rule (self) == NULL)
    return;

  viv_job_cancel (&self->adding);
  self->adding = g_cancellable_new ();
  viv_rule_job_change_places (
      &(VivPlacesChange){ place, .wanted = life_rule_get_transitions_text (get_rule (self)) },
      self->adding, on_added, self);
}

static void
choose_file (GtkWidget *self)
{
  const VivFileType types[] = { { _ ("Rule Files"), "*.rule" },
                                { _ ("All Files"), "*" },
                                { NULL } };

  viv_compat_open_file (self, _ ("Choose a Rule File"), types, on_chosen);
}

static void
choose_folder (GtkWidget *self)
{
  viv_compat_choose_folder (self, _ ("Choose a Folder of Rules"), on_chosen);
}

static void
viv_rule_banner_dispose (GObject *object)
{
  VivRuleBanner *self = VIV_RULE_BANNER (object);

  viv_job_cancel (&self->adding);
  g_clear_object (&self->controller_signals);
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (viv_rule_banner_parent_class)->dispose (object);
}

static void
viv_rule_banner_class_init (VivRuleBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_rule_banner_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-rule-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, VivRuleBanner, heading);
  gtk_widget_class_bind_template_child (widget_class, VivRuleBanner, detail);
  gtk_widget_class_bind_template_child (widget_class, VivRuleBanner, choices);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
}

static void
viv_rule_banner_init (VivRuleBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->controller_signals = g_signal_group_new (VIV_TYPE_LIFE_CONTROLLER);
  g_signal_group_connect_swapped (self->controller_signals, "notify::snapshot", G_CALLBACK (update),
                                  self);
}

GtkWidget *
viv_rule_banner_new (VivOpenDocument *document)
{
  VivRuleBanner *self = g_object_new (VIV_TYPE_RULE_BANNER, NULL);

  self->document = g_object_ref (document);
  g_object_bind_property (document, "controller", self->controller_signals, "target",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (document, "notify::rule-fault", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}
