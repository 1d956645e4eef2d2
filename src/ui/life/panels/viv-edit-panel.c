#include "viv-edit-panel.h"

#include <glib/gi18n-lib.h>

#include "viv-life-actions.h"
#include "viv-rows.h"

static void
show_states (GtkSpinButton *spin, GParamSpec *pspec, VivLifeController *controller)
{
  const uint32_t n_states =
      life_rule_get_n_states (viv_life_controller_get_board (controller)->rule);

  gtk_spin_button_set_range (spin, 1, n_states - 1);
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (spin), GTK_TYPE_LIST_BOX_ROW),
                          n_states > 2);
}

static GtkWidget *
make_state_row (VivEditor *editor)
{
  VivLifeController *controller = viv_editor_get_controller (editor);
  GtkWidget *spin = viv_spin_button_new (1, UINT8_MAX);
  GtkWidget *row = viv_row_new (_ ("State"), spin);

  g_object_bind_property (editor, "state", spin, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (controller, "notify::snapshot", G_CALLBACK (show_states), spin,
                           G_CONNECT_SWAPPED);
  show_states (GTK_SPIN_BUTTON (spin), NULL, controller);
  return row;
}

static GtkWidget *
make_options (VivEditor *editor)
{
  static const char *const symmetries[] = {
    N_ ("None"),      N_ ("Left–right"),   N_ ("Top–bottom"), N_ ("Both mirrors"),
    N_ ("Half turn"), N_ ("Quarter turn"), N_ ("Eightfold"),  NULL,
  };
  GSettings *settings = viv_editor_get_settings (editor);
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  adw_preferences_group_add (group,
                             viv_row_new_for_number (_ ("Brush Size"), settings, "brush-size"));
  adw_preferences_group_add (group, make_state_row (editor));
  adw_preferences_group_add (
      group, viv_row_new_for_choice (_ ("Symmetry"), settings, "symmetry", symmetries));
  /* xgettext: no-c-format */
  adw_preferences_group_add (group,
                             viv_row_new_for_number (_ ("Fill Density (%)"), settings, "density"));
  return GTK_WIDGET (group);
}

static GtkWidget *
make_commands (void)
{
  static const struct
  {
    const char *title;
    const char *icon;
    const char *action;
  } commands[] = {
    { N_ ("Select All"), "edit-select-all-symbolic", "life.select-all" },
    { N_ ("Paste"), "edit-paste-symbolic", "life.paste" },
    { N_ ("Add to Library…"), "list-add-symbolic", "life.add-to-library" },
    { N_ ("Play Snake Here"), "viv-snake-symbolic", "life.play-snake" },
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      GtkWidget *content =
          g_object_new (ADW_TYPE_BUTTON_CONTENT, "label", _ (commands[i].title), "icon-name",
                        commands[i].icon, "halign", GTK_ALIGN_START, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "action-name",
                                        commands[i].action, "has-frame", FALSE, NULL);

      viv_shortcuts_describe_control (viv_life_get_shortcuts (), button, _ (commands[i].title));
      gtk_box_append (GTK_BOX (box), button);
    }

  return box;
}

GtkWidget *
viv_edit_panel_new (VivEditor *editor)
{
  GtkWidget *panel = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (panel), make_options (editor));
  gtk_box_append (GTK_BOX (panel), make_commands ());
  return panel;
}
