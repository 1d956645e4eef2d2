#include "config.h"

#include "viv-grid-group.h"

#include "viv-page.h"
#include "viv-rows.h"

#define DEFAULT_SIDE 100

struct _VivGridGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *shape_row;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  GtkWidget *columns_row;
  GtkWidget *rows_row;

  VivLifeController *controller;
  LifeRule *shown;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (VivGridGroup, viv_grid_group, ADW_TYPE_PREFERENCES_GROUP)

static void
show_topology (VivGridGroup *self, const LifeTopology *topology)
{
  const gboolean bounded = topology->kind != LIFE_GRID_UNBOUNDED;

  self->showing = TRUE;
  adw_combo_row_set_selected (self->shape_row, topology->kind);
  gtk_spin_button_set_value (self->columns, (double) topology->width);
  gtk_spin_button_set_value (self->rows, (double) topology->height);
  gtk_widget_set_visible (self->columns_row, bounded);
  gtk_widget_set_visible (self->rows_row, bounded && topology->kind != LIFE_GRID_SPHERE);
  self->showing = FALSE;
}

static void
show_rule (VivGridGroup *self)
{
  LifeRule *rule = viv_life_controller_get_board (self->controller)->rule;

  /* While commands are pending, the snapshot is older than the rows. */
  if (rule == self->shown ||
      (self->shown != NULL && viv_life_controller_is_busy (self->controller)))
    return;

  g_clear_pointer (&self->shown, life_rule_unref);
  self->shown = life_rule_ref (rule);
  show_topology (self, life_rule_get_topology (rule));
}

/* The least round size that holds the cells from @low to @high about the origin. */
static int64_t
choose_side (int64_t low, int64_t high)
{
  const int64_t reach = MIN (MAX (-low, high + 1), LIFE_MAX_GRID_SIDE / 2);

  return MAX (DEFAULT_SIDE, (2 * reach + DEFAULT_SIDE - 1) / DEFAULT_SIDE * DEFAULT_SIDE);
}

static LifeTopology
read_rows (VivGridGroup *self)
{
  const LifeTopology *old = life_rule_get_topology (self->shown);
  const LifeGridKind kind = adw_combo_row_get_selected (self->shape_row);
  LifeTopology topology =
      kind == old->kind ? *old : (LifeTopology){ kind, .twist_x = kind == LIFE_GRID_KLEIN };
  LifeRect bounds = { 0 };

  if (kind == LIFE_GRID_UNBOUNDED)
    return topology;

  topology.width = (int64_t) gtk_spin_button_get_value (self->columns);
  topology.height = (int64_t) gtk_spin_button_get_value (self->rows);

  life_pattern_get_bounds (viv_life_controller_get_board (self->controller)->pattern, &bounds);
  if (kind != old->kind && topology.width == 0)
    topology.width = choose_side (bounds.left, bounds.right);
  if (kind != old->kind && topology.height == 0)
    topology.height = choose_side (bounds.top, bounds.bottom);

  if (kind == LIFE_GRID_SPHERE)
    topology.width = topology.height =
        kind == old->kind ? topology.width : MAX (topology.width, topology.height);
  return topology;
}

static void
on_row_changed (VivGridGroup *self)
{
  if (self->showing)
    return;

  const LifeTopology topology = read_rows (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = life_rule_with_topology (self->shown, &topology, &error);

  if (rule != NULL)
    viv_life_controller_send (self->controller,
                              &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = rule });
  else
    viv_page_toast (GTK_WIDGET (self), error->message, NULL, NULL);
  show_topology (self, life_rule_get_topology (rule ? rule : self->shown));
}

static GtkSpinButton *
prepare_side (VivGridGroup *self, GtkWidget *row)
{
  GtkSpinButton *spin = viv_spin_row_get_spin (VIV_SPIN_ROW (row));

  gtk_spin_button_set_range (spin, 0, LIFE_MAX_GRID_SIDE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 6);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 6);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_row_changed), self);
  return spin;
}

static void
viv_grid_group_finalize (GObject *object)
{
  g_clear_pointer (&VIV_GRID_GROUP (object)->shown, life_rule_unref);

  G_OBJECT_CLASS (viv_grid_group_parent_class)->finalize (object);
}

static void
viv_grid_group_class_init (VivGridGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_grid_group_finalize;

  g_type_ensure (VIV_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-grid-group.ui");
  gtk_widget_class_bind_template_child (widget_class, VivGridGroup, shape_row);
  gtk_widget_class_bind_template_child (widget_class, VivGridGroup, columns_row);
  gtk_widget_class_bind_template_child (widget_class, VivGridGroup, rows_row);
}

static void
viv_grid_group_init (VivGridGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->shape_row, "notify::selected", G_CALLBACK (on_row_changed), self);
  self->columns = prepare_side (self, self->columns_row);
  self->rows = prepare_side (self, self->rows_row);
}

void
viv_grid_group_attach (VivGridGroup *self, VivLifeController *controller)
{
  self->controller = controller;
  g_signal_connect_object (controller, "notify::snapshot", G_CALLBACK (show_rule), self,
                           G_CONNECT_SWAPPED);
  show_rule (self);
}
