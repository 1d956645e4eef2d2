/* The model's items stand for places in the order, not for objects. A list view would follow an
 * object as it grew common, and so scroll away from the rare ones by itself. */

#include "config.h"

#include "viv-soup-list.h"

#include "viv-soup-row.h"

/* Rows must not change places under a pointer that is about to click. */
#define HOLD_TIME (2 * G_TIME_SPAN_SECOND)

struct _VivSoupList
{
  AdwBin parent_instance;

  GListStore *places;
  GPtrArray *bound; /* of GtkListItem */
  LifeSoupCensus *census;

  int64_t held_until;
  graphene_point_t pointer;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (VivSoupList, viv_soup_list, ADW_TYPE_BIN)

static void
fill (gpointer item, gpointer data)
{
  const LifeSoupCensus *census = VIV_SOUP_LIST (data)->census;
  const guint place = gtk_list_item_get_position (item);

  if (place < census->tallies->len)
    viv_soup_row_show (VIV_SOUP_ROW (gtk_list_item_get_child (item)),
                       life_soup_search_get_source (census->search)->rule,
                       &g_array_index (census->tallies, LifeSoupTally, place));
}

static void
on_setup (VivSoupList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (VIV_TYPE_SOUP_ROW, NULL));
}

static void
on_bind (VivSoupList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  fill (item, self);
}

static void
on_unbind (VivSoupList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_activate (VivSoupList *self, guint place)
{
  g_signal_emit (self, chosen_signal, 0, self->census->search,
                 &g_array_index (self->census->tallies, LifeSoupTally, place));
}

static gboolean
hold (VivSoupList *self)
{
  self->held_until = g_get_monotonic_time () + HOLD_TIME;
  return GDK_EVENT_PROPAGATE;
}

/* GTK also reports a motion whenever what is under the pointer changes. */
static void
on_motion (VivSoupList *self, double x, double y)
{
  const graphene_point_t pointer = { (float) x, (float) y };

  if (!graphene_point_near (&pointer, &self->pointer, 1))
    hold (self);
  self->pointer = pointer;
}

void
viv_soup_list_set_census (VivSoupList *self, LifeSoupCensus *census, gboolean passing)
{
  const guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  const guint n_kept =
      self->census != NULL && self->census->search == census->search ? n_before : 0;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  if (census == self->census ||
      (passing && n_kept > 0 && g_get_monotonic_time () < self->held_until))
    return;

  g_clear_pointer (&self->census, life_soup_census_unref);
  self->census = life_soup_census_ref (census);

  while (n_kept + added->len < census->tallies->len)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->places, n_kept, n_before - n_kept, added->pdata, added->len);
  g_ptr_array_foreach (self->bound, fill, self);
}

static void
viv_soup_list_finalize (GObject *object)
{
  VivSoupList *self = VIV_SOUP_LIST (object);

  g_clear_pointer (&self->census, life_soup_census_unref);
  g_ptr_array_unref (self->bound);

  G_OBJECT_CLASS (viv_soup_list_parent_class)->finalize (object);
}

static void
viv_soup_list_class_init (VivSoupListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_soup_list_finalize;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-soup-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSoupList, places);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, hold);
}

static void
viv_soup_list_init (VivSoupList *self)
{
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
