#include "config.h"

#include "viv-placement-list.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-life-actions.h"
#include "viv-number.h"
#include "viv-page.h"
#include "viv-workbench-marks.h"

#define MAX_ROWS 40

#define VIV_TYPE_PLACEMENT_LIST (viv_placement_list_get_type ())
G_DECLARE_FINAL_TYPE (VivPlacementList, viv_placement_list, VIV, PLACEMENT_LIST, GtkBox)

struct _VivPlacementList
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkWidget *next_button;
  GtkWidget *popover;
  GtkEditable *wanted_entry;
  GtkListBox *rows;

  VivEditor *editor;
  VivPlacementJob *job;
  int32_t rank; /* as it was last announced */
};

G_DEFINE_FINAL_TYPE (VivPlacementList, viv_placement_list, GTK_TYPE_BOX)

static char *
describe_place (const LifePlacement *placement)
{
  const LifePoint centre = life_placement_get_centre (placement);
  g_autofree char *first = viv_format_integer (placement->is_ship ? placement->lane : centre.x);
  g_autofree char *second = viv_format_integer (placement->is_ship ? placement->timing : centre.y);

  if (!placement->is_ship)
    return g_strdup_printf (_ ("x %1$s  y %2$s"), first, second);

  /* Translators: how many lanes to the right of the spaceship in hand, and generations ahead of it
   */
  return g_strdup_printf (_ ("Lane %1$s, timing %2$s"), first, second);
}

static void
add_row (VivPlacementList *self, const LifePlacement *placement, const char *outcome)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/life/viv-placement-row.ui");
  GObject *row = gtk_builder_get_object (builder, "row");
  g_autofree char *place = describe_place (placement);
  g_autofree char *name = g_strjoin (" · ", outcome, place, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "outcome")), outcome);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "place")), place);
  gtk_box_prepend (GTK_BOX (gtk_builder_get_object (builder, "box")),
                   viv_outcome_mark_new (placement->outcome));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data_full (row, "placement", life_placement_copy (placement),
                          (GDestroyNotify) life_placement_free);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

/* Many of a spaceship's placements leave the same, so only the best of each is listed until an
 * object is asked for. */
static void
fill (VivPlacementList *self)
{
  const GPtrArray *placements = viv_placement_job_get_placements (self->job);
  const gboolean filters = *viv_placement_job_get_wanted (self->job) != '\0';
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (old));

  for (guint i = 0, n_rows = 0; i < placements->len && n_rows < MAX_ROWS; i++)
    {
      const LifePlacement *placement = g_ptr_array_index (placements, i);
      char *outcome = viv_placement_job_describe (self->job, placement);

      if (g_hash_table_add (listed, outcome) || filters || !placement->is_ship)
        {
          add_row (self, placement, outcome);
          n_rows++;
        }
    }
}

static void
show_count (VivPlacementList *self)
{
  const GPtrArray *placements = viv_placement_job_get_placements (self->job);
  const guint count = placements->len;
  const int32_t rank = viv_editor_get_placement_rank (self->editor);
  g_autofree char *label =
      rank < 0 ? g_strdup_printf (ngettext ("%u Placement", "%u Placements", count), count)
               : g_strdup_printf (_ ("Placement %1$d of %2$u"), rank + 1, count);

  if (g_strcmp0 (label, gtk_menu_button_get_label (self->button)) != 0)
    {
      gtk_menu_button_set_label (self->button, label);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      label, -1);
    }

  if (rank >= 0 && rank != self->rank)
    {
      g_autofree char *outcome =
          viv_placement_job_describe (self->job, g_ptr_array_index (placements, rank));

      viv_compat_announce (GTK_WIDGET (self), outcome, FALSE);
    }
  self->rank = rank;
}

static void
on_map_changed (VivPlacementList *self)
{
  const GPtrArray *placements = viv_placement_job_get_placements (self->job);
  const gboolean running = viv_placement_job_is_running (self->job);
  const char *wanted = viv_placement_job_get_wanted (self->job);
  const gboolean open = gtk_widget_get_mapped (self->popover);

  if (!open && *wanted == '\0')
    gtk_editable_set_text (self->wanted_entry, "");

  /* The controls do not blink while the map follows the paste. */
  if (running && placements->len == 0 && *wanted == '\0')
    return;

  if (placements->len > 0)
    gtk_widget_set_visible (GTK_WIDGET (self->wanted_entry),
                            ((const LifePlacement *) g_ptr_array_index (placements, 0))->is_ship);
  show_count (self);
  if (open)
    fill (self);
  gtk_widget_set_visible (GTK_WIDGET (self), viv_placement_job_get_query (self->job) != NULL &&
                                                 (placements->len > 0 || *wanted != '\0'));
}

static void
on_editor_changed (VivPlacementList *self)
{
  if (viv_placement_job_get_placements (self->job)->len > 0)
    show_count (self);
}

static void
on_wanted_changed (VivPlacementList *self)
{
  viv_placement_job_set_wanted (self->job, gtk_editable_get_text (self->wanted_entry));
}

static void
dismiss (VivPlacementList *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
on_row_activated (VivPlacementList *self, GObject *row)
{
  viv_editor_choose_placement (self->editor, g_object_get_data (row, "placement"));
  dismiss (self);
}

static void
choose_best (VivPlacementList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, 0);

  if (row != NULL)
    on_row_activated (self, G_OBJECT (row));
}

static void
on_closed (VivPlacementList *self)
{
  VivPage *page = viv_page_find (GTK_WIDGET (self));

  if (page != NULL)
    viv_page_return_to_board (page);
}

static void
viv_placement_list_class_init (VivPlacementListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/life/viv-placement-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VivPlacementList, button);
  gtk_widget_class_bind_template_child (widget_class, VivPlacementList, next_button);
  gtk_widget_class_bind_template_child (widget_class, VivPlacementList, popover);
  gtk_widget_class_bind_template_child (widget_class, VivPlacementList, wanted_entry);
  gtk_widget_class_bind_template_child (widget_class, VivPlacementList, rows);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, choose_best);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_wanted_changed);
}

static void
viv_placement_list_init (VivPlacementList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), self->next_button);
}

GtkWidget *
viv_placement_list_new (VivEditor *editor)
{
  VivPlacementList *self = g_object_new (VIV_TYPE_PLACEMENT_LIST, NULL);

  self->editor = editor;
  self->job = viv_editor_get_placement_job (editor);
  g_signal_connect_object (self->job, "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  on_map_changed (self);
  return GTK_WIDGET (self);
}
