#include "viv-panels.h"

#include <glib/gi18n-lib.h>

#include "viv-analysis-panel.h"
#include "viv-board-panel.h"
#include "viv-edit-panel.h"

static GtkWidget *
make_analysis_panel (VivEditor *editor)
{
  return viv_analysis_panel_new (viv_editor_get_controller (editor),
                                 viv_editor_get_settings (editor));
}

static const VivPanelInfo panels[] = {
  { "library", N_ ("Library") },
  { "edit", N_ ("Edit"), viv_edit_panel_new },
  { "board", N_ ("Rule"), viv_board_panel_new },
  { "analysis", N_ ("Analyse"), make_analysis_panel },
  { NULL },
};

const VivPanelInfo *
viv_panels_list (void)
{
  return panels;
}
