#include "config.h"

#include "viv-identity-card.h"

#include <glib/gi18n-lib.h>

#include "viv-identity-strings.h"
#include "viv-number.h"
#include "viv-object-name.h"
#include "viv-page.h"

#define VIV_TYPE_IDENTITY_CARD (viv_identity_card_get_type ())
G_DECLARE_FINAL_TYPE (VivIdentityCard, viv_identity_card, VIV, IDENTITY_CARD, GtkBox)

struct _VivIdentityCard
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *apgcode_line;
  GtkLabel *apgcode;
};

G_DEFINE_FINAL_TYPE (VivIdentityCard, viv_identity_card, GTK_TYPE_BOX)

static void
set_heading (VivIdentityCard *card, const char *text, const char *style)
{
  gtk_label_set_text (card->heading, text);
  gtk_widget_add_css_class (GTK_WIDGET (card->heading), style);
}

/* Takes over @value. */
static void
add_fact (VivIdentityCard *card, const char *title, char *value)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/viv-identity-fact.ui");

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "value")), value);
  gtk_widget_insert_before (GTK_WIDGET (gtk_builder_get_object (builder, "line")),
                            GTK_WIDGET (card), card->apgcode_line);
  g_free (value);
}

static void
copy_apgcode (VivIdentityCard *card)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (card)),
                          gtk_label_get_text (card->apgcode));
  viv_page_toast (GTK_WIDGET (card), _ ("Copied the apgcode"), NULL, NULL);
}

static void
describe_periodic (VivIdentityCard *card, const LifeIdentity *identity, const LifeRule *rule)
{
  const char *name = viv_name_object (rule, identity->apgcode);
  const char *kind = viv_describe_kind (identity->kind);

  set_heading (card, name != NULL ? _ (name) : kind, "title-4");
  if (name != NULL)
    add_fact (card, _ ("Kind"), g_strdup (kind));
  if (identity->kind != LIFE_KIND_STILL_LIFE)
    add_fact (card, _ ("Period"), viv_format_count (identity->period));

  if (identity->kind == LIFE_KIND_SPACESHIP)
    {
      add_fact (card, _ ("Speed"), life_identity_describe_speed (identity));
      add_fact (card, _ ("Displacement"),
                g_strdup_printf ("(%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT ")",
                                 identity->displacement.x, identity->displacement.y));
    }
  if (identity->kind != LIFE_KIND_STILL_LIFE)
    /* Translators: the mean number of cells that change in a generation. */
    add_fact (card, _ ("Heat"), g_strdup_printf ("%.1f", identity->heat));
  gtk_label_set_text (card->apgcode, identity->apgcode != NULL ? identity->apgcode : "");
  gtk_widget_set_visible (card->apgcode_line, identity->apgcode != NULL);
}

static void
describe_fate (VivIdentityCard *card, const LifeIdentity *identity, int64_t asked_at)
{
  g_autofree char *fate = viv_describe_fate (identity->kind, identity->generation, asked_at);

  set_heading (card, fate, "heading");
  if (identity->kind != LIFE_KIND_DIES)
    add_fact (card, _ ("Population by then"), viv_format_count (identity->population));
}

static void
viv_identity_card_class_init (VivIdentityCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-identity-card.ui");
  gtk_widget_class_bind_template_child (widget_class, VivIdentityCard, heading);
  gtk_widget_class_bind_template_child (widget_class, VivIdentityCard, apgcode_line);
  gtk_widget_class_bind_template_child (widget_class, VivIdentityCard, apgcode);
  gtk_widget_class_bind_template_callback (widget_class, copy_apgcode);
}

static void
viv_identity_card_init (VivIdentityCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
viv_identity_card_new (VivAnalysisJob *analysis)
{
  const LifeIdentity *identity = viv_analysis_job_get_identity (analysis);
  VivIdentityCard *card = g_object_new (VIV_TYPE_IDENTITY_CARD, NULL);

  if (life_identity_is_periodic (identity))
    describe_periodic (card, identity, viv_analysis_job_get_rule (analysis));
  else
    describe_fate (card, identity, viv_analysis_job_get_generation (analysis));
  return GTK_WIDGET (card);
}
