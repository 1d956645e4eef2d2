#include "config.h"

#include "viv-soup-row.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"
#include "viv-object-name.h"
#include "viv-thumbnail.h"

#define THUMBNAIL_SIDE 40

struct _VivSoupRow
{
  GtkBox parent_instance;

  VivThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *apgcode;
  GtkLabel *count;

  const LifePattern *sample; /* the thumbnail holds it */
};

G_DEFINE_FINAL_TYPE (VivSoupRow, viv_soup_row, GTK_TYPE_BOX)

static char *
describe (const LifeRule *rule, const LifeSoupTally *tally)
{
  const char *name = viv_name_object (rule, tally->apgcode);
  const guint n_cells = (guint) life_pattern_get_population (tally->sample);

  if (name != NULL)
    return g_strdup (_ (name));
  if (tally->kind == LIFE_KIND_STILL_LIFE)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Still life of %u cell", "Still life of %u cells", n_cells),
        n_cells);
  return g_strdup_printf (tally->kind == LIFE_KIND_OSCILLATOR ? _ ("Oscillator of period %u")
                                                              : _ ("Spaceship of period %u"),
                          (guint) tally->period);
}

void
viv_soup_row_show (VivSoupRow *self, LifeRule *rule, const LifeSoupTally *tally)
{
  g_autofree char *count = viv_format_count (tally->count);

  gtk_label_set_label (self->count, count);
  if (self->sample == tally->sample)
    return;

  g_autofree char *title = describe (rule, tally);

  self->sample = tally->sample;
  viv_thumbnail_set_board (self->thumbnail, &(LifeBoard){ tally->sample, rule });
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->apgcode, tally->apgcode);

  /* The list's own cell takes the focus, so it is the one that screen readers speak. */
  GtkAccessible *cell = GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self)));

  gtk_accessible_update_property (cell, GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_accessible_update_relation (cell, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->count, NULL,
                                  -1);
}

static void
viv_soup_row_class_init (VivSoupRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-soup-row.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSoupRow, title);
  gtk_widget_class_bind_template_child (widget_class, VivSoupRow, apgcode);
  gtk_widget_class_bind_template_child (widget_class, VivSoupRow, count);
}

static void
viv_soup_row_init (VivSoupRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->thumbnail = VIV_THUMBNAIL (viv_thumbnail_new (THUMBNAIL_SIDE));
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->thumbnail));
}
