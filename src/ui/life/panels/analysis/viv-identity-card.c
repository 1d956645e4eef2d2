#include "config.h"

#include "viv-identity-card.h"

#include <glib/gi18n-lib.h>

#include "viv-identity-strings.h"
#include "viv-number.h"
#include "viv-object-name.h"
#include "viv-page.h"
#include "viv-period-map.h"

/* A dirty puffer leaves dozens of kinds. The rest are among the details. */
#define MAX_EMISSIONS 6

#define VIV_TYPE_IDENTITY_CARD (viv_identity_card_get_type ())
G_DECLARE_FINAL_TYPE (VivIdentityCard, viv_identity_card, VIV, IDENTITY_CARD, GtkBox)

struct _VivIdentityCard
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkBox *facts;
  GtkBox *details;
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

static void
add (GtkBox *box, GtkWidget *line)
{
  gtk_box_append (box, line);
  gtk_widget_set_visible (GTK_WIDGET (box), TRUE);
}

static void
add_line (GtkBox *box, const char *resource, const char *title, const char *value)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "value")), value);
  add (box, GTK_WIDGET (gtk_builder_get_object (builder, "line")));
}

/* Takes over @value. */
static void
add_fact (GtkBox *box, const char *title, char *value)
{
  add_line (box, APP_PATH "/viv-identity-fact.ui", title, value);
  g_free (value);
}

/* The same for a long @value, which goes under its title. */
static void
add_passage (GtkBox *box, const char *title, char *value)
{
  add_line (box, APP_PATH "/viv-identity-passage.ui", title, value);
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
describe_motion (VivIdentityCard *card, const LifeIdentity *identity)
{
  if (identity->kind != LIFE_KIND_STILL_LIFE)
    add_fact (card->facts, _ ("Period"), viv_format_count (identity->period));

  if (life_identity_moves (identity))
    {
      add_fact (card->facts, _ ("Speed"), life_identity_describe_speed (identity));
      add_fact (card->facts, _ ("Displacement"),
                g_strdup_printf ("(%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT ")",
                                 identity->displacement.x, identity->displacement.y));
    }
}

static void
describe_periodic (VivIdentityCard *card, const LifeIdentity *identity, const LifeRule *rule)
{
  const char *name = viv_name_object (rule, identity->apgcode);
  const char *kind = viv_describe_kind (identity->kind);

  set_heading (card, name != NULL ? _ (name) : kind, "title-4");
  if (name != NULL)
    add_fact (card->facts, _ ("Kind"), g_strdup (kind));
  describe_motion (card, identity);
  if (identity->kind != LIFE_KIND_STILL_LIFE)
    /* Translators: the mean number of cells that change in a generation. */
    add_fact (card->facts, _ ("Heat"), g_strdup_printf ("%.1f", identity->heat));
  gtk_label_set_text (card->apgcode, identity->apgcode != NULL ? identity->apgcode : "");
  gtk_widget_set_visible (card->apgcode_line, identity->apgcode != NULL);
}

static char *
list_emissions (const GArray *emissions, guint first, guint end, const LifeRule *rule)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < MIN (end, emissions->len); i++)
    {
      const LifeEmission *emission = &g_array_index (emissions, LifeEmission, i);
      const char *name = viv_name_object (rule, emission->apgcode);
      g_autofree char *count = viv_format_integer (emission->count);

      g_string_append_printf (text, "%s%s × %s", i > first ? "\n" : "", count,
                              name != NULL ? _ (name) : emission->apgcode);
    }
  return g_string_free (text, FALSE);
}

static void
describe_growth (VivIdentityCard *card,
                 const LifeIdentity *identity,
                 const LifeRule *rule,
                 int64_t asked_at)
{
  const GArray *emissions = identity->emissions;

  set_heading (card, viv_describe_growth (identity, asked_at), "title-4");
  describe_motion (card, identity);
  if (identity->generation != asked_at)
    /* Translators: the generation by which a gun or puffer grows evenly follows. */
    add_fact (card->facts, _ ("Regular by generation"), viv_format_integer (identity->generation));
  if (emissions->len > 0)
    /* Translators: a list of the objects that a gun or puffer makes follows. */
    add_passage (card->facts, _ ("Emits each period"),
                 list_emissions (emissions, 0, MAX_EMISSIONS, rule));
  if (emissions->len > MAX_EMISSIONS)
    add_passage (card->details, _ ("Also emits"),
                 list_emissions (emissions, MAX_EMISSIONS, G_MAXUINT, rule));
}

static void
describe_traits (VivIdentityCard *card, const LifeIdentity *identity, const LifeTraits *traits)
{
  GtkWidget *map = traits->period_map != NULL ? viv_period_map_new (traits->period_map) : NULL;

  if (traits->mod != 0 && identity->kind != LIFE_KIND_STILL_LIFE)
    /* Translators: the generations until a pattern returns, if only turned or reflected. */
    add_fact (card->details, _ ("Mod"), viv_format_count (traits->mod));
  if (traits->has_volatility && identity->kind != LIFE_KIND_STILL_LIFE)
    /* Translators: the share of an oscillator's cells that ever change. */
    add_fact (card->details, _ ("Volatility"), g_strdup_printf ("%.2f", traits->volatility));
  if (traits->period_map != NULL)
    /* Translators: the share of an oscillator's cells that have its full period. */
    add_fact (card->details, _ ("Strict volatility"),
              g_strdup_printf ("%.2f", traits->strict_volatility));
  if (map != NULL)
    add (card->details, map);
  if (traits->min_rule != NULL)
    {
      /* Translators: the rule with the fewest transitions under which a pattern does the same. */
      add_passage (card->details, _ ("Least rule"),
                   g_strdup (life_rule_get_transitions_text (traits->min_rule)));
      /* Translators: the rule with the most transitions under which a pattern does the same. */
      add_passage (card->details, _ ("Greatest rule"),
                   g_strdup (life_rule_get_transitions_text (traits->max_rule)));
    }
}

static void
describe_fate (VivIdentityCard *card, const LifeIdentity *identity, int64_t asked_at)
{
  g_autofree char *fate = viv_describe_fate (identity->kind, identity->generation, asked_at);

  set_heading (card, fate, "heading");
  if (identity->kind != LIFE_KIND_DIES)
    add_fact (card->facts, _ ("Population by then"), viv_format_count (identity->population));
}

static void
viv_identity_card_class_init (VivIdentityCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-identity-card.ui");
  gtk_widget_class_bind_template_child (widget_class, VivIdentityCard, heading);
  gtk_widget_class_bind_template_child (widget_class, VivIdentityCard, facts);
  gtk_widget_class_bind_template_child (widget_class, VivIdentityCard, details);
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
  else if (life_identity_grows (identity))
    describe_growth (card, identity, viv_analysis_job_get_rule (analysis),
                     viv_analysis_job_get_generation (analysis));
  else
    describe_fate (card, identity, viv_analysis_job_get_generation (analysis));
  describe_traits (card, identity, viv_analysis_job_get_traits (analysis));
  return GTK_WIDGET (card);
}
