#include "config.h"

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
  GtkLabel *fate;
  GtkListBox *list;
  GtkWidget *more_row;
  guint n_shown;
};

G_DEFINE_FINAL_TYPE (VivCensusList, viv_census_list, GTK_TYPE_BOX)

static void
add_row (VivCensusList *self, const LifeCensusEntry *entry)
{
  const char *name = viv_name_object (self->census->board.rule, entry->apgcode);
  const char *title = name != NULL ? _ (name) : viv_describe_kind (entry->kind);
  g_autofree char *count = viv_format_count (entry->count);
  GtkWidget *thumbnail = viv_thumbnail_new (THUMBNAIL_SIDE);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/viv-census-row.ui");
  AdwActionRow *row = ADW_ACTION_ROW (gtk_builder_get_object (builder, "row"));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "count")), count);
  g_object_set (row, "title", title, "subtitle", entry->apgcode, NULL);
  viv_thumbnail_set_board (VIV_THUMBNAIL (thumbnail),
                           &(LifeBoard){ entry->sample, self->census->board.rule });
  gtk_widget_set_valign (thumbnail, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (row, thumbnail);
  gtk_list_box_insert (self->list, GTK_WIDGET (row), (int) self->n_shown++);
}

static void
show_more (VivCensusList *self, guint count)
{
  const GPtrArray *entries = self->census->entries;
  const guint end = MIN (self->n_shown + count, entries->len);
  const guint n_left = entries->len - end;
  g_autofree char *title = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u More Kind", "%u More Kinds", n_left), n_left);

  while (self->n_shown < end)
    add_row (self, g_ptr_array_index (entries, self->n_shown));

  if (n_left > 0)
    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->more_row), title);
  else
    gtk_list_box_remove (self->list, self->more_row);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_census_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-census-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VivCensusList, fate);
  gtk_widget_class_bind_template_child (widget_class, VivCensusList, list);
  gtk_widget_class_bind_template_child (widget_class, VivCensusList, more_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
viv_census_list_init (VivCensusList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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

  gtk_label_set_text (self->fate, fate);
  gtk_widget_set_visible (GTK_WIDGET (self->list), survives);
  show_more (self, census->entries->len > FIRST_BATCH + 1 ? FIRST_BATCH : FIRST_BATCH + 1);
  return GTK_WIDGET (self);
}
