#include "viv-board-panel.h"

#include "viv-grid-group.h"
#include "viv-rule-group.h"
#include "viv-state-colours.h"

GtkWidget *
viv_board_panel_new (VivEditor *editor)
{
  VivLifeController *controller = viv_editor_get_controller (editor);
  GtkWidget *panel = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (panel), viv_rule_group_new (controller));
  gtk_box_append (GTK_BOX (panel), viv_grid_group_new (controller));
  gtk_box_append (GTK_BOX (panel), viv_state_colours_group_new (editor));
  return panel;
}
