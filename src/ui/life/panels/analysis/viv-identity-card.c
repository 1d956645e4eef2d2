#include "viv-identity-card.h"

#include <glib/gi18n-lib.h>

#include "viv-identity-strings.h"
#include "viv-number.h"
#include "viv-object-name.h"
#include "viv-page.h"

static GtkWidget *
create_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkBox *
add_line (GtkBox *card, const char *title)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *label = gtk_label_new (title);

  gtk_widget_add_css_class (label, "dim-label");
  gtk_box_append (line, label);
  gtk_box_append (card, GTK_WIDGET (line));
  return line;
}

/* Takes over @value. */
static void
add_fact (GtkBox *card, const char *title, char *value)
{
  GtkWidget *label = create_label (value, "numeric");

  g_object_set (label, "hexpand", TRUE, "xalign", 1.0F, NULL);
  gtk_box_append (add_line (card, title), label);
  g_free (value);
}

static void
copy_apgcode (GtkLabel *label)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (label)),
                          gtk_label_get_text (label));
  viv_page_toast (GTK_WIDGET (label), _ ("Copied the apgcode"), NULL, NULL);
}

static void
add_apgcode (GtkBox *card, const char *apgcode)
{
  /* Translators: the standard code of a Life object. The word is best left as it is. */
  GtkBox *line = add_line (card, _ ("apgcode"));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", apgcode, "hexpand", TRUE, "xalign", 1.0F, "ellipsize",
                    PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *copy =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "tooltip-text",
                    _ ("Copy apgcode"), "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (label, "monospace");
  gtk_widget_add_css_class (copy, "flat");
  gtk_accessible_update_property (GTK_ACCESSIBLE (copy), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Copy apgcode"), -1);
  g_signal_connect_object (copy, "clicked", G_CALLBACK (copy_apgcode), label, G_CONNECT_SWAPPED);
  gtk_box_append (line, label);
  gtk_box_append (line, copy);
}

static void
describe_periodic (GtkBox *card, const LifeIdentity *identity, const LifeRule *rule)
{
  const char *name = viv_name_object (rule, identity->apgcode);
  const char *kind = viv_describe_kind (identity->kind);

  gtk_box_append (card, create_label (name != NULL ? _ (name) : kind, "title-4"));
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
  add_apgcode (card, identity->apgcode);
}

static void
describe_fate (GtkBox *card, const LifeIdentity *identity, int64_t asked_at)
{
  g_autofree char *fate = viv_describe_fate (identity->kind, identity->generation, asked_at);

  gtk_box_append (card, create_label (fate, "heading"));
  if (identity->kind != LIFE_KIND_DIES)
    add_fact (card, _ ("Population by then"), viv_format_count (identity->population));
}

GtkWidget *
viv_identity_card_new (VivAnalysisJob *analysis)
{
  const LifeIdentity *identity = viv_analysis_job_get_identity (analysis);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "identity");
  if (life_identity_is_periodic (identity))
    describe_periodic (GTK_BOX (card), identity, viv_analysis_job_get_rule (analysis));
  else
    describe_fate (GTK_BOX (card), identity, viv_analysis_job_get_generation (analysis));
  return card;
}
