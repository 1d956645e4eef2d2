#include "config.h"

#include "viv-state-palette.h"

#include "viv-life-actions.h"
#include "viv-state-colours.h"
#include "viv-swatch.h"

/* Up to this many have their names beside them. More are a grid, with the chosen one named above.
 */
#define MAX_NAMED 8
#define N_NAMED_COLUMNS 2
#define N_COLUMNS 8

/* A grid with more rows than this scrolls, within that height. */
#define MAX_ROWS 4
#define SCROLLED_HEIGHT 140

#define VIV_TYPE_STATE_PALETTE (viv_state_palette_get_type ())
G_DECLARE_FINAL_TYPE (VivStatePalette, viv_state_palette, VIV, STATE_PALETTE, GtkBox)

struct _VivStatePalette
{
  GtkBox parent_instance;

  GtkWidget *header;
  GtkLabel *title;
  GtkWidget *scroller;
  GtkFlowBox *swatches; /* from state 1 */

  VivEditor *editor; /* which outlives its panels */
  LifeRule *rule;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (VivStatePalette, viv_state_palette, GTK_TYPE_BOX)

static GtkWidget *
make_child (VivStatePalette *self, uint32_t state, gboolean named)
{
  g_autofree char *name = life_rule_get_state_name (self->rule, state);
  g_autofree char *full_name = viv_state_dup_title (self->rule, state);
  GtkWidget *content = viv_swatch_new (self->editor, (uint8_t) state);

  if (named)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "wrap", TRUE, "lines", 2,
                                       "max-width-chars", 1, "hexpand", TRUE, NULL);

      gtk_widget_add_css_class (label, "caption");
      gtk_box_append (GTK_BOX (box), content);
      gtk_box_append (GTK_BOX (box), label);
      content = box;
    }

  GtkWidget *child =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", content, "tooltip-text", full_name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, full_name,
                                  -1);
  return child;
}

static void
show_state (VivStatePalette *self)
{
  int32_t state = 1;

  g_object_get (self->editor, "state", &state, NULL);
  state = MIN (state, (int32_t) life_rule_get_n_states (self->rule) - 1);

  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->swatches, state - 1);
  g_autofree char *title = viv_state_dup_title (self->rule, (uint32_t) state);

  gtk_label_set_text (self->title, title);
  self->updating = TRUE;
  if (child != NULL)
    gtk_flow_box_select_child (self->swatches, child);
  self->updating = FALSE;
}

static void
show_rule (VivStatePalette *self)
{
  LifeRule *rule = viv_life_controller_get_board (viv_editor_get_controller (self->editor))->rule;
  const uint32_t n_states = life_rule_get_n_states (rule);
  const gboolean named = n_states - 1 <= MAX_NAMED;
  const gboolean scrolls = n_states - 1 > MAX_ROWS * N_COLUMNS;
  GtkWidget *child = NULL;

  if (rule == self->rule)
    return;

  g_clear_pointer (&self->rule, life_rule_unref);
  self->rule = life_rule_ref (rule);

  self->updating = TRUE;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->swatches))) != NULL)
    gtk_flow_box_remove (self->swatches, child);
  for (uint32_t state = 1; n_states > 2 && state < n_states; state++)
    gtk_flow_box_append (self->swatches, make_child (self, state, named));

  gtk_flow_box_set_min_children_per_line (self->swatches, named ? N_NAMED_COLUMNS : N_COLUMNS);
  gtk_flow_box_set_max_children_per_line (self->swatches, named ? N_NAMED_COLUMNS : N_COLUMNS);
  g_object_set (self->scroller, "vscrollbar-policy",
                scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, "height-request",
                scrolls ? SCROLLED_HEIGHT : -1, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), n_states > 2);
  show_state (self);
}

static void
on_selected (VivStatePalette *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->swatches);

  if (!self->updating && selected != NULL)
    g_object_set (self->editor, "state", gtk_flow_box_child_get_index (selected->data) + 1, NULL);
}

static void
on_colours_clicked (VivStatePalette *self)
{
  viv_state_colours_present (self->editor);
}

static void
viv_state_palette_finalize (GObject *object)
{
  g_clear_pointer (&VIV_STATE_PALETTE (object)->rule, life_rule_unref);

  G_OBJECT_CLASS (viv_state_palette_parent_class)->finalize (object);
}

static void
viv_state_palette_class_init (VivStatePaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_state_palette_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-state-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, VivStatePalette, header);
  gtk_widget_class_bind_template_child (widget_class, VivStatePalette, title);
  gtk_widget_class_bind_template_child (widget_class, VivStatePalette, scroller);
  gtk_widget_class_bind_template_child (widget_class, VivStatePalette, swatches);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_colours_clicked);
}

static void
viv_state_palette_init (VivStatePalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), self->header);
}

GtkWidget *
viv_state_palette_new (VivEditor *editor)
{
  VivStatePalette *self = g_object_new (VIV_TYPE_STATE_PALETTE, NULL);

  self->editor = editor;
  g_signal_connect_object (editor, "notify::state", G_CALLBACK (show_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_editor_get_view (editor), "looks-changed", G_CALLBACK (show_rule),
                           self, G_CONNECT_SWAPPED);
  show_rule (self);
  return GTK_WIDGET (self);
}
