#include "config.h"

#include "viv-soup-status.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "viv-number.h"

struct _VivSoupStatus
{
  GtkBox parent_instance;

  GtkLabel *progress;
  GtkLabel *remark;
  GtkWidget *set_aside_button;
  GMenu *set_aside_menu;

  LifeSoupSearch *listed; /* in the menu */
};

G_DEFINE_FINAL_TYPE (VivSoupStatus, viv_soup_status, GTK_TYPE_BOX)

static void
show_progress (VivSoupStatus *self, uint64_t n_soups, double soups_a_second)
{
  g_autofree char *count = viv_format_count (n_soups);
  g_autofree char *rate = viv_format_integer (llround (soups_a_second));
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, g_dngettext (GETTEXT_PACKAGE, "%s soup", "%s soups", (gulong) n_soups),
                   count);
  if (soups_a_second >= 1)
    /* Translators: how many soups are searched in a second. */
    g_string_append_printf (g_string_append (text, " · "), _ ("%s a second"), rate);
  gtk_label_set_text (self->progress, text->str);
}

static void
show_set_aside (VivSoupStatus *self, const LifeSoupCensus *census)
{
  g_autofree char *count = viv_format_count (census->n_set_aside);
  g_autofree char *label = g_strdup_printf (
      /* Translators: a number of soups that did not settle. */
      g_dngettext (GETTEXT_PACKAGE, "%s Set Aside", "%s Set Aside", (gulong) census->n_set_aside),
      count);

  gtk_widget_set_visible (self->set_aside_button, census->n_set_aside > 0);
  gtk_menu_button_set_label (GTK_MENU_BUTTON (self->set_aside_button), label);

  if (self->listed != census->search)
    {
      g_menu_remove_all (self->set_aside_menu);
      g_clear_pointer (&self->listed, life_soup_search_unref);
      self->listed = life_soup_search_ref (census->search);
    }

  for (uint32_t i = (uint32_t) g_menu_model_get_n_items (G_MENU_MODEL (self->set_aside_menu));
       i < MIN (census->n_set_aside, LIFE_SOUP_MAX_LISTED); i++)
    {
      g_autofree char *number = viv_format_count (census->set_aside[i]);
      /* Translators: %s is the soup's number in a search. */
      g_autofree char *name = g_strdup_printf (_ ("Soup %s"), number);
      g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

      g_menu_item_set_action_and_target (item, "soups.open", "t", census->set_aside[i]);
      g_menu_append_item (self->set_aside_menu, item);
    }
}

void
viv_soup_status_show (VivSoupStatus *self,
                      VivSoupJob *job,
                      const LifeRule *rule,
                      const GError *trouble)
{
  const LifeSoupCensus *census = viv_soup_job_get_census (job);

  if (census == NULL)
    {
      show_progress (self, 0, 0);
      gtk_label_set_text (self->remark, life_rule_get_text (rule));
      return;
    }

  show_progress (self, census->n_soups, viv_soup_job_get_rate (job));
  gtk_label_set_text (self->remark, trouble != NULL
                                        ? trouble->message
                                        : life_rule_get_text (viv_soup_job_get_source (job)->rule));
  show_set_aside (self, census);
}

static void
viv_soup_status_finalize (GObject *object)
{
  g_clear_pointer (&VIV_SOUP_STATUS (object)->listed, life_soup_search_unref);

  G_OBJECT_CLASS (viv_soup_status_parent_class)->finalize (object);
}

static void
viv_soup_status_class_init (VivSoupStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_soup_status_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-soup-status.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSoupStatus, progress);
  gtk_widget_class_bind_template_child (widget_class, VivSoupStatus, remark);
  gtk_widget_class_bind_template_child (widget_class, VivSoupStatus, set_aside_button);
  gtk_widget_class_bind_template_child (widget_class, VivSoupStatus, set_aside_menu);
}

static void
viv_soup_status_init (VivSoupStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
