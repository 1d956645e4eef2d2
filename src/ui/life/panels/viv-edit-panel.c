#include "config.h"

#include "viv-edit-panel.h"

#include "viv-life-actions.h"
#include "viv-rows.h"
#include "viv-state-palette.h"

#define VIV_TYPE_EDIT_PANEL (viv_edit_panel_get_type ())
G_DECLARE_FINAL_TYPE (VivEditPanel, viv_edit_panel, VIV, EDIT_PANEL, GtkBox)

struct _VivEditPanel
{
  GtkBox parent_instance;

  VivSpinRow *brush_row;
  AdwComboRow *symmetry_row;
  VivSpinRow *density_row;
  VivSpinRow *look_ahead_row;
  GtkWidget *commands;
};

G_DEFINE_FINAL_TYPE (VivEditPanel, viv_edit_panel, GTK_TYPE_BOX)

static void
viv_edit_panel_class_init (VivEditPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VIV_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-edit-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VivEditPanel, brush_row);
  gtk_widget_class_bind_template_child (widget_class, VivEditPanel, symmetry_row);
  gtk_widget_class_bind_template_child (widget_class, VivEditPanel, density_row);
  gtk_widget_class_bind_template_child (widget_class, VivEditPanel, look_ahead_row);
  gtk_widget_class_bind_template_child (widget_class, VivEditPanel, commands);
}

static void
viv_edit_panel_init (VivEditPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_increments (viv_spin_row_get_spin (self->look_ahead_row), 10, 100);
  viv_shortcuts_describe_controls (viv_life_get_shortcuts (), self->commands);
}

GtkWidget *
viv_edit_panel_new (VivEditor *editor)
{
  VivEditPanel *self = g_object_new (VIV_TYPE_EDIT_PANEL, NULL);
  GSettings *settings = viv_editor_get_settings (editor);

  viv_row_bind (self->brush_row, settings, "brush-size");
  viv_row_bind (self->symmetry_row, settings, "symmetry");
  viv_row_bind (self->density_row, settings, "density");
  viv_row_bind (self->look_ahead_row, settings, "look-ahead");

  gtk_box_prepend (GTK_BOX (self), viv_state_palette_new (editor));
  return GTK_WIDGET (self);
}
