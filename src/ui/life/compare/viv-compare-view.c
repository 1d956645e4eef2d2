#include "config.h"

#include "viv-compare-view.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"
#include "viv-page.h"

#define SEARCH_REPORT_INTERVAL_MS 250

struct _VivCompareView
{
  GtkBox parent_instance;

  GtkLabel *summary_label;
  GtkButton *find_button;
  VivComparePane *left_pane;
  VivComparePane *right_pane;

  VivEditor *editors[VIV_N_SIDES];
  size_t active;
  VivComparison *comparison; /* NULL once disposed */
  gboolean aligning;
  guint report_timer; /* while a search is under way */
};

static guint side_chosen_signal;

G_DEFINE_FINAL_TYPE (VivCompareView, viv_compare_view, GTK_TYPE_BOX)

static VivLifeView *
get_view (const VivCompareView *self, size_t side)
{
  return viv_editor_get_view (self->editors[side]);
}

static VivLifeController *
get_controller (const VivCompareView *self, size_t side)
{
  return viv_editor_get_controller (self->editors[side]);
}

static gboolean
is_slow (const VivCompareView *self, size_t side)
{
  double progress = -1;

  g_object_get (get_controller (self, side), "progress", &progress, NULL);
  return progress >= 0;
}

/* Only the active side moves the view, or two that follow their patterns would fight over it. */
static void
align_views (VivCompareView *self)
{
  if (self->aligning)
    return;

  self->aligning = TRUE;
  viv_life_view_align (get_view (self, !self->active), get_view (self, self->active));
  self->aligning = FALSE;
}

static gboolean
align_once (GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
  align_views (VIV_COMPARE_VIEW (self));
  return G_SOURCE_REMOVE;
}

/* A move changes labels, which must wait until the layout is over. */
static void
on_resized (VivCompareView *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), align_once, NULL, NULL);
}

static char *
describe (VivCompareView *self, const VivDifference *difference)
{
  int64_t reached = 0;

  if (viv_comparison_is_searching (self->comparison, &reached))
    {
      g_autofree char *generation = viv_format_integer (reached);

      return g_strdup_printf (_ ("Alike until generation %s…"), generation);
    }

  if (difference == NULL)
    return g_strdup (_ ("Not compared yet"));
  if (life_pattern_is_empty (difference->all))
    return g_strdup (_ ("No cells differ"));

  const LifeCount count = life_pattern_get_population (difference->all);
  g_autofree char *number = viv_format_count (count);

  /* Plural forms depend only on the last few digits of a large number. */
  const gulong plural = (gulong) (count > 1000000 ? count % 1000000 + 1000000 : count);

  return g_strdup_printf (ngettext ("%s cell differs", "%s cells differ", plural), number);
}

static void
show_marks (VivCompareView *self, const VivDifference *difference)
{
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    {
      viv_life_view_set_layer (get_view (self, side), VIV_LAYER_DIFFERENT,
                               difference ? difference->own[side] : NULL);
      viv_life_view_set_layer (get_view (self, side), VIV_LAYER_MISSING,
                               difference ? difference->own[!side] : NULL);
    }
}

static gboolean on_report_due (gpointer self);

/* Marks that lag by a frame stay, so as not to flicker. Those that a slow side has outdated go. */
static void
update (VivCompareView *self)
{
  const gboolean outdated =
      !viv_comparison_is_settled (self->comparison) && (is_slow (self, 0) || is_slow (self, 1));
  const VivDifference *difference =
      outdated ? NULL : viv_comparison_get_difference (self->comparison);
  const gboolean searching = viv_comparison_is_searching (self->comparison, NULL);
  const char *action = searching ? _ ("_Stop Searching") : _ ("_Find First Difference");
  g_autofree char *summary = describe (self, difference);

  show_marks (self, difference);
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    viv_compare_pane_show_count (viv_compare_view_get_pane (self, side),
                                 difference ? difference->own[side] : NULL);
  if (!g_str_equal (summary, gtk_label_get_text (self->summary_label)))
    gtk_label_set_text (self->summary_label, summary);
  if (g_strcmp0 (action, gtk_button_get_label (self->find_button)) != 0)
    gtk_button_set_label (self->find_button, action);

  if (!searching)
    g_clear_handle_id (&self->report_timer, g_source_remove);
  else if (self->report_timer == 0)
    self->report_timer = g_timeout_add (SEARCH_REPORT_INTERVAL_MS, on_report_due, self);
}

static gboolean
on_report_due (gpointer self)
{
  update (self);
  return G_SOURCE_CONTINUE;
}

static char *
describe_parting (const VivParting *parting)
{
  g_autofree char *generation = viv_format_integer (parting->generation);

  if (parting->generation == VIV_NEVER_PART)
    return g_strdup (parting->mask ? _ ("They never differ within the selection")
                                   : _ ("They never differ"));
  if (parting->mask != NULL)
    return g_strdup_printf (_ ("The selection first differs at generation %s"), generation);
  if (parting->generation == parting->start)
    return g_strdup (_ ("They differ from the start. Select an area to find when it is reached."));
  return g_strdup_printf (_ ("They first differ at generation %s"), generation);
}

static void
on_found (VivCompareView *self, const VivParting *parting)
{
  VivLifeView *view = get_view (self, self->active);
  const VivViewport *viewport = viv_life_view_get_viewport (view);
  const LifeRect shown = viv_sheet_get_cells (&viewport->sheet, &viewport->view);
  g_autofree char *text = describe_parting (parting);

  if (parting->generation != VIV_NEVER_PART &&
      !life_rect_intersect (&shown, &parting->bounds, NULL))
    viv_life_view_reveal (view, life_rect_centre (&parting->bounds));
  viv_page_toast (GTK_WIDGET (self), text, NULL, NULL);
}

static void
on_failed (VivCompareView *self, const GError *error)
{
  viv_page_toast (GTK_WIDGET (self), error->message, NULL, NULL);
}

static void
on_find_clicked (VivCompareView *self)
{
  if (viv_comparison_is_searching (self->comparison, NULL))
    viv_comparison_cancel_search (self->comparison);
  else
    viv_comparison_find_first (self->comparison);
}

static void
on_pane_used (VivCompareView *self, VivComparePane *pane)
{
  const size_t side = pane == self->right_pane;

  if (self->comparison == NULL || side == self->active)
    return;

  viv_compare_view_set_active (self, side);
  g_signal_emit (self, side_chosen_signal, 0, (guint) side);
}

static void
viv_compare_view_dispose (GObject *object)
{
  VivCompareView *self = VIV_COMPARE_VIEW (object);

  /* Commands on their way hold the comparison, so it is told to stop. */
  if (self->comparison != NULL)
    {
      g_object_run_dispose (G_OBJECT (self->comparison));
      show_marks (self, NULL);
    }
  g_clear_object (&self->comparison);
  g_clear_handle_id (&self->report_timer, g_source_remove);
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    g_clear_object (&self->editors[side]);

  G_OBJECT_CLASS (viv_compare_view_parent_class)->dispose (object);
}

static void
viv_compare_view_class_init (VivCompareViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_compare_view_dispose;
  side_chosen_signal = g_signal_new ("side-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (VIV_TYPE_COMPARE_PANE);
  gtk_widget_class_set_css_name (widget_class, "compareview");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-compare-view.ui");
  gtk_widget_class_bind_template_child (widget_class, VivCompareView, summary_label);
  gtk_widget_class_bind_template_child (widget_class, VivCompareView, find_button);
  gtk_widget_class_bind_template_child (widget_class, VivCompareView, left_pane);
  gtk_widget_class_bind_template_child (widget_class, VivCompareView, right_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_find_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_pane_used);
}

static void
viv_compare_view_init (VivCompareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
watch (VivCompareView *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

VivCompareView *
viv_compare_view_new (VivEditor *left, VivEditor *right, size_t active)
{
  VivCompareView *self = g_object_new (VIV_TYPE_COMPARE_VIEW, NULL);

  self->editors[0] = g_object_ref (left);
  self->editors[1] = g_object_ref (right);
  self->comparison =
      viv_comparison_new (get_controller (self, 0), get_controller (self, 1), active);
  viv_compare_view_set_active (self, active);

  watch (self, self->comparison, "changed", G_CALLBACK (update));
  watch (self, self->comparison, "found", G_CALLBACK (on_found));
  watch (self, self->comparison, "failed", G_CALLBACK (on_failed));
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    {
      watch (self, get_controller (self, side), "notify::progress", G_CALLBACK (update));
      watch (self, get_view (self, side), "moved", G_CALLBACK (align_views));
      watch (self, viv_life_view_get_canvas (get_view (self, side)), "resized",
             G_CALLBACK (on_resized));
    }

  align_views (self);
  update (self);
  return self;
}

VivComparePane *
viv_compare_view_get_pane (VivCompareView *self, size_t side)
{
  return side == 0 ? self->left_pane : self->right_pane;
}

void
viv_compare_view_set_active (VivCompareView *self, size_t side)
{
  g_return_if_fail (VIV_IS_COMPARE_VIEW (self) && side < VIV_N_SIDES);

  self->active = side;
  viv_comparison_set_active (self->comparison, side);
  viv_compare_pane_set_active (self->left_pane, side == 0);
  viv_compare_pane_set_active (self->right_pane, side == 1);
}

gboolean
viv_compare_view_cancel (VivCompareView *self)
{
  g_return_val_if_fail (VIV_IS_COMPARE_VIEW (self), FALSE);

  if (viv_comparison_is_searching (self->comparison, NULL))
    viv_comparison_cancel_search (self->comparison);
  else if (is_slow (self, !self->active))
    viv_life_controller_cancel (get_controller (self, !self->active));
  else
    return FALSE;
  return TRUE;
}
