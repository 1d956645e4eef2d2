#include "config.h"

#include "viv-board-panel.h"

#include "viv-grid-group.h"
#include "viv-rule-group.h"
#include "viv-state-colours.h"

#define VIV_TYPE_BOARD_PANEL (viv_board_panel_get_type ())
G_DECLARE_FINAL_TYPE (VivBoardPanel, viv_board_panel, VIV, BOARD_PANEL, GtkBox)

struct _VivBoardPanel
{
  GtkBox parent_instance;

  VivRuleGroup *rule_group;
  VivGridGroup *grid_group;
  GtkWidget *colours_row;
};

G_DEFINE_FINAL_TYPE (VivBoardPanel, viv_board_panel, GTK_TYPE_BOX)

static void
viv_board_panel_class_init (VivBoardPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VIV_TYPE_GRID_GROUP);
  g_type_ensure (VIV_TYPE_RULE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-board-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VivBoardPanel, rule_group);
  gtk_widget_class_bind_template_child (widget_class, VivBoardPanel, grid_group);
  gtk_widget_class_bind_template_child (widget_class, VivBoardPanel, colours_row);
}

static void
viv_board_panel_init (VivBoardPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
viv_board_panel_new (VivEditor *editor)
{
  VivBoardPanel *self = g_object_new (VIV_TYPE_BOARD_PANEL, NULL);

  viv_rule_group_attach (self->rule_group, viv_editor_get_controller (editor));
  viv_grid_group_attach (self->grid_group, viv_editor_get_controller (editor));
  g_signal_connect_object (self->colours_row, "activated", G_CALLBACK (viv_state_colours_present),
                           editor, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
