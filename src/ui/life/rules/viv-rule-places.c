#include "config.h"

#include "viv-rule-places.h"

#include <glib/gi18n-lib.h>

#include "life-rule-repository.h"
#include "viv-compat.h"
#include "viv-rule-job.h"

struct _VivRulePlaces
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *own_row;
  GSList *rows;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (VivRulePlaces, viv_rule_places, ADW_TYPE_PREFERENCES_GROUP)

static void change (VivRulePlaces *self, const VivPlacesChange *request);

static void
show_path (AdwActionRow *row, GFile *place)
{
  g_autofree char *path = g_file_get_parse_name (place);
  g_autofree char *markup = g_markup_escape_text (path, -1);

  adw_action_row_set_subtitle (row, markup);
}

static void
on_remove_clicked (GtkWidget *button, GFile *place)
{
  change (VIV_RULE_PLACES (gtk_widget_get_ancestor (button, VIV_TYPE_RULE_PLACES)),
          &(VivPlacesChange){ .remove = place });
}

static void
add_row (VivRulePlaces *self, GFile *place)
{
  g_autofree char *base_name = g_file_get_basename (place);
  g_autofree char *name = g_filename_display_name (base_name != NULL ? base_name : "");
  g_autofree char *title = g_markup_escape_text (name, -1);
  /* Translators: %s is a folder or a file, which is taken off a list and not deleted. */
  g_autofree char *label = g_strdup_printf (_ ("Stop Using “%s”"), name);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "valign",
                    GTK_ALIGN_CENTER, "has-frame", FALSE, "tooltip-text", label, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_object_set_data_full (G_OBJECT (button), "place", g_object_ref (place), g_object_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (on_remove_clicked), place);
  show_path (row, place);
  adw_action_row_add_suffix (row, button);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  self->rows = g_slist_prepend (self->rows, row);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) places = viv_job_run_finish (result, &error);
  VivRulePlaces *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (places == NULL)
    {
      viv_compat_alert (data, _ ("Could Not Change the Rule Folders"), error->message);
      return;
    }

  for (; self->rows != NULL; self->rows = g_slist_delete_link (self->rows, self->rows))
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows->data);
  for (guint i = 0; i < places->len; i++)
    add_row (self, places->pdata[i]);
}

static void
change (VivRulePlaces *self, const VivPlacesChange *request)
{
  viv_rule_job_change_places (request, self->cancellable, on_listed, self);
}

static void
on_chosen (GtkWidget *self, GFile *folder)
{
  if (folder != NULL)
    change (VIV_RULE_PLACES (self), &(VivPlacesChange){ folder });
}

static void
choose_folder (GtkWidget *self)
{
  viv_compat_choose_folder (self, _ ("Choose a Folder of Rules"), on_chosen);
}

static void
viv_rule_places_dispose (GObject *object)
{
  VivRulePlaces *self = VIV_RULE_PLACES (object);

  viv_job_cancel (&self->cancellable);
  g_clear_pointer (&self->rows, g_slist_free);

  G_OBJECT_CLASS (viv_rule_places_parent_class)->dispose (object);
}

static void
viv_rule_places_class_init (VivRulePlacesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_rule_places_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-rule-places.ui");
  gtk_widget_class_bind_template_child (widget_class, VivRulePlaces, own_row);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
}

static void
viv_rule_places_init (VivRulePlaces *self)
{
  g_autoptr (LifeRuleRepository) repository = life_rule_repository_dup_default ();

  gtk_widget_init_template (GTK_WIDGET (self));
  if (repository != NULL)
    show_path (self->own_row, life_rule_repository_get_own_folder (repository));

  self->cancellable = g_cancellable_new ();
  change (self, &(VivPlacesChange){ NULL });
}

AdwPreferencesGroup *
viv_rule_places_new (void)
{
  return g_object_new (VIV_TYPE_RULE_PLACES, NULL);
}
