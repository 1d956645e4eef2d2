#include "viv-census-list.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "viv-identity-strings.h"
#include "viv-number.h"
#include "viv-object-name.h"
#include "viv-page.h"
#include "viv-thumbnail.h"

#define THUMBNAIL_SIDE 36

/* A large soup leaves hundreds of kinds, which would bury the rest of the sidebar. */
#define FIRST_BATCH 10
#define NEXT_BATCH 50

#define VIV_TYPE_CENSUS_LIST (viv_census_list_get_type ())
G_DECLARE_FINAL_TYPE (VivCensusList, viv_census_list, VIV, CENSUS_LIST, GtkBox)

struct _VivCensusList
{
  GtkBox parent_instance;

  VivAnalysisJob *analysis;
  LifeCensus *census;
  GtkListBox *list;
  GtkWidget *more_row;
  guint n_shown;
};

G_DEFINE_FINAL_TYPE (VivCensusList, viv_census_list, GTK_TYPE_BOX)

static GtkWidget *
create_row (const LifeCensusEntry *entry, LifeRule *rule)
{
  const char *name = viv_name_object (rule, entry->apgcode);
  const char *title = name != NULL ? _ (name) : viv_describe_kind (entry->kind);
  g_autofree char *count = viv_format_count (entry->count);
  GtkWidget *thumbnail = viv_thumbnail_new (THUMBNAIL_SIDE);
  GtkWidget *label = gtk_label_new (count);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 2, "subtitle-lines", 1, NULL);

  g_object_set (row, "title", title, "subtitle", entry->apgcode, NULL);
  viv_thumbnail_set_board (VIV_THUMBNAIL (thumbnail), &(LifeBoard){ entry->sample, rule });
  gtk_widget_set_valign (thumbnail, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_add_css_class (label, "heading");
  adw_action_row_add_prefix (row, thumbnail);
  adw_action_row_add_suffix (row, label);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, label,
                                  NULL, -1);
  return GTK_WIDGET (row);
}

static void
show_more (VivCensusList *self, guint count)
{
  const GPtrArray *entries = self->census->entries;
  const guint end = MIN (self->n_shown + count, entries->len);
  const guint n_left = entries->len - end;
  g_autofree char *title = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u More Kind", "%u More Kinds", n_left), n_left);

  for (; self->n_shown < end; self->n_shown++)
    gtk_list_box_insert (
        self->list,
        create_row (g_ptr_array_index (entries, self->n_shown), self->census->board.rule),
        (int) self->n_shown);

  if (n_left > 0)
    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->more_row), title);
  else
    gtk_list_box_remove (self->list, g_steal_pointer (&self->more_row));
}

static void
on_row_activated (VivCensusList *self, GtkListBoxRow *row)
{
  const int index = gtk_list_box_row_get_index (row);

  if (GTK_WIDGET (row) == self->more_row)
    {
      show_more (self, NEXT_BATCH);
      gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, index)));
    }
  /* The list stays on show for a moment after another census is begun. */
  else if (viv_analysis_job_get_census (self->analysis) == self->census)
    viv_analysis_job_select_entry (self->analysis, (guint) index);
}

static void
on_selected (VivCensusList *self)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (self), VIV_TYPE_PAGE);

  gtk_widget_activate_action (GTK_WIDGET (self), "life.fit-selection", NULL);
  if (page != NULL && viv_page_get_folded (VIV_PAGE (page)))
    viv_page_return_to_board (VIV_PAGE (page));
}

static void
viv_census_list_finalize (GObject *object)
{
  life_census_unref (VIV_CENSUS_LIST (object)->census);

  G_OBJECT_CLASS (viv_census_list_parent_class)->finalize (object);
}

static void
viv_census_list_class_init (VivCensusListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_census_list_finalize;
}

static void
viv_census_list_init (VivCensusList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 12);

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Objects"), -1);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));

  self->more_row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->more_row),
                             gtk_image_new_from_icon_name ("pan-down-symbolic"));
  gtk_list_box_append (self->list, self->more_row);
}

GtkWidget *
viv_census_list_new (VivAnalysisJob *analysis)
{
  VivCensusList *self = g_object_new (VIV_TYPE_CENSUS_LIST, NULL);
  LifeCensus *census = viv_analysis_job_get_census (analysis);
  const gboolean survives = census->entries->len > 0;
  g_autofree char *fate =
      viv_describe_fate (survives ? LIFE_KIND_SETTLES : LIFE_KIND_DIES, census->board.generation,
                         viv_analysis_job_get_generation (analysis));

  /* The analysis job outlives the list: both belong to one group. */
  self->analysis = analysis;
  self->census = life_census_ref (census);
  g_signal_connect_object (analysis, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);

  gtk_box_prepend (GTK_BOX (self), g_object_new (GTK_TYPE_LABEL, "label", fate, "xalign", 0.0F,
                                                 "wrap", TRUE, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->list), survives);
  show_more (self, census->entries->len > FIRST_BATCH + 1 ? FIRST_BATCH : FIRST_BATCH + 1);
  return GTK_WIDGET (self);
}
