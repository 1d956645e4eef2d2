#include "viv-life-actions.h"

#include <glib/gi18n-lib.h>

#include "viv-life-clipboard.h"
#include "viv-page.h"
#include "viv-rows.h"
#include "viv-shift-dialog.h"
#include "viv-speed.h"

/* Without a selection or a grid, a random fill covers the view, up to this many cells each way. */
#define MAX_SOUP_REACH 1024

static const VivShortcut shortcuts[] = {
  { N_ ("Running"), N_ ("Run or pause"), "Return | KP_Enter", "life.run" },
  { N_ ("Running"), N_ ("One step"), "space", "life.step" },
  { N_ ("Running"), N_ ("One step back"), "BackSpace", "life.back" },
  { N_ ("Running"), N_ ("Back to the start"), "<Control>r", "life.reset" },
  { N_ ("Running"), N_ ("Go to a generation or a cell"), "<Control>g", "life.go-to" },
  { N_ ("Running"), N_ ("Faster"), "plus | equal KP_Add", "life.faster" },
  { N_ ("Running"), N_ ("Slower"), "minus | KP_Subtract", "life.slower" },
  { N_ ("Files"), N_ ("Open"), "<Control>o", "life.open" },
  { N_ ("Files"), N_ ("Open the clipboard in a new tab"), "<Control><Shift>o",
    "life.open-clipboard" },
  { N_ ("Files"), N_ ("Save"), "<Control>s", "life.save" },
  { N_ ("Files"), N_ ("Save as"), "<Control><Shift>s", "life.save-as" },
  { N_ ("Files"), N_ ("Export a picture"), "<Control>e", "life.export" },
  { N_ ("Files"), N_ ("Pattern information"), "<Control>i", "life.information" },
  { N_ ("Tabs"), N_ ("New tab"), "<Control>n <Control>t", "life.new" },
  { N_ ("Tabs"), N_ ("Close the tab"), "<Control>w", "life.close-tab" },
  { N_ ("Tabs"), N_ ("Reopen the closed tab"), "<Control><Shift>t", "life.reopen-tab" },
  { N_ ("Tabs"), N_ ("Duplicate the tab"), "<Control>d", "life.duplicate-tab" },
  { N_ ("Tabs"), N_ ("Previous tab"), "<Control>Page_Up | <Control>KP_Page_Up",
    "life.previous-tab" },
  { N_ ("Tabs"), N_ ("Next tab"), "<Control>Page_Down | <Control>KP_Page_Down", "life.next-tab" },
  { N_ ("Tabs"), N_ ("Move the tab left"), "<Control><Shift>Page_Up", "life.move-tab-left" },
  { N_ ("Tabs"), N_ ("Move the tab right"), "<Control><Shift>Page_Down", "life.move-tab-right" },
  { N_ ("View"), N_ ("Zoom in"), "bracketright", "life.zoom-in" },
  { N_ ("View"), N_ ("Zoom out"), "bracketleft", "life.zoom-out" },
  { N_ ("View"), N_ ("Fit the pattern"), "f", "life.fit" },
  { N_ ("View"), N_ ("Fit the selection"), "<Shift>f", "life.fit-selection" },
  { N_ ("View"), N_ ("Follow the pattern"), "t", "life.follow" },
  { N_ ("View"), N_ ("Grid lines"), "l", "life.show-grid" },
  { N_ ("Tools"), N_ ("Cell cursor"), "F7", "life.cell-cursor" },
  { N_ ("Tools"), N_ ("Toggle the cell under the cursor"), "d", "life.toggle-cell" },
  { N_ ("Editing"), N_ ("Undo"), "<Control>z", "life.undo" },
  { N_ ("Editing"), N_ ("Redo"), "<Control><Shift>z | <Control>y", "life.redo" },
  { N_ ("Editing"), N_ ("Cut"), "<Control>x", "life.cut" },
  { N_ ("Editing"), N_ ("Copy"), "<Control>c", "life.copy" },
  { N_ ("Editing"), N_ ("Paste"), "<Control>v", "life.paste" },
  { N_ ("Editing"), N_ ("Select all"), "<Control>a", "life.select-all" },
  { N_ ("Editing"), N_ ("Delete the selected cells"), "Delete | KP_Delete", "life.delete" },
  { N_ ("Editing"), N_ ("Cancel, or select nothing"), "Escape", "life.cancel" },
  { N_ ("Paste and Selection"), N_ ("Rotate clockwise"), "greater", "life.transform::clockwise" },
  { N_ ("Paste and Selection"), N_ ("Rotate anticlockwise"), "less",
    "life.transform::anticlockwise" },
  { N_ ("Paste and Selection"), N_ ("Flip left to right"), "x", "life.transform::flip-x" },
  { N_ ("Paste and Selection"), N_ ("Flip top to bottom"), "y", "life.transform::flip-y" },
  { N_ ("Paste and Selection"), N_ ("Advance only the selection"), "<Control>space",
    "life.evolve" },
  { N_ ("Paste and Selection"), N_ ("Rewind only the selection"), "<Control>BackSpace",
    "life.rewind" },
  { N_ ("Paste and Selection"), N_ ("Rewind or advance by any count"), "<Control><Shift>BackSpace",
    "life.shift" },
  { N_ ("Paste and Selection"), N_ ("Next phase of the paste"), "space" },
  { N_ ("Paste and Selection"), N_ ("Previous phase of the paste"), "BackSpace" },
  { N_ ("Paste and Selection"), N_ ("Place the paste"), "Return" },
  { N_ ("Paste and Selection"), N_ ("Place it and keep another in hand"), "<Shift>Return" },
  { N_ ("Placement Map"), N_ ("Next placement"), "n", "life.next-placement" },
  { N_ ("Placement Map"), N_ ("Previous placement"), "<Shift>n", "life.previous-placement" },
  { N_ ("Placement Map"), N_ ("Show or hide the map"), "m", "life.placement-map" },
  { N_ ("Arrow Keys"), N_ ("Move the paste, cursor, selection or view"), "Left Right Up Down" },
  { N_ ("Arrow Keys"), N_ ("Move ten times as far"),
    "<Control>Left <Control>Right <Control>Up <Control>Down" },
  { N_ ("Arrow Keys"), N_ ("Select with the cell cursor"),
    "<Shift>Left <Shift>Right <Shift>Up <Shift>Down" },
  { NULL },
};

/* The actions that only send a command. */
static const struct
{
  const char *name;
  VivLifeCommand command;
} plain_actions[] = {
  { "undo", { VIV_LIFE_UNDO } },
  { "redo", { VIV_LIFE_REDO } },
  { "clear", { VIV_LIFE_CLEAR } },
  { "select-all", { VIV_LIFE_SELECT_ALL } },
  { "select-none", { VIV_LIFE_SELECT } },
  { "delete", { VIV_LIFE_DELETE } },
  { "crop", { VIV_LIFE_CROP } },
  { "evolve", { VIV_LIFE_EVOLVE } },
  { "rewind", { VIV_LIFE_SHIFT, .count = -1 } },
  { "use-paste-rule", { VIV_LIFE_USE_PASTE_RULE } },
  { "to-history", { VIV_LIFE_TO_HISTORY } },
  { "to-plain", { VIV_LIFE_TO_PLAIN } },
  { "clear-envelope", { VIV_LIFE_CLEAR_ENVELOPE } },
};

const VivShortcut *
viv_life_get_shortcuts (void)
{
  static const VivShortcut *with_tools;

  if (with_tools == NULL)
    with_tools = viv_tools_add_shortcuts (shortcuts);
  return with_tools;
}

static gboolean
is_named (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

static void
activate_plain (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  for (size_t i = 0; i < G_N_ELEMENTS (plain_actions); i++)
    if (is_named (action, plain_actions[i].name))
      viv_editor_send (editor, &plain_actions[i].command);
}

static void
activate_run (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_controller_toggle (VIV_CONTROLLER (viv_editor_get_controller (editor)));
}

static void
activate_step (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_controller_step (VIV_CONTROLLER (viv_editor_get_controller (editor)));
}

static void
activate_back (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  const int64_t step = viv_life_controller_get_step (viv_editor_get_controller (editor));

  viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_BACK, .count = step });
}

static void
activate_reset (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_controller_restart (VIV_CONTROLLER (viv_editor_get_controller (editor)));
}

static void
activate_speed (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  VivLifeController *controller = viv_editor_get_controller (editor);

  viv_speed_set_level (controller,
                       viv_speed_get_level (controller) + (is_named (action, "faster") ? 1 : -1));
}

static void
activate_zoom (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  VivLifeView *view = viv_editor_get_view (editor);
  GtkWidget *board = GTK_WIDGET (viv_life_view_get_canvas (view));

  viv_life_view_zoom (view, is_named (action, "zoom-in") ? 1 : -1,
                      gtk_widget_get_width (board) / 2.0, gtk_widget_get_height (board) / 2.0);
}

static void
activate_fit (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  LifePattern *selection = viv_life_controller_get_selection (viv_editor_get_controller (editor));

  viv_life_view_fit (viv_editor_get_view (editor),
                     is_named (action, "fit-selection") ? selection : NULL);
}

static void
activate_copy (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_life_clipboard_copy (editor, is_named (action, "cut"));
}

static void
activate_paste (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_life_clipboard_paste (editor);
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (viv_editor_get_view (editor))));
}

static void
activate_place (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_editor_place (editor, FALSE);
}

static void
activate_placement (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_editor_next_placement (editor, is_named (action, "next-placement") ? 1 : -1);
}

static void
activate_shift (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_shift_dialog_show (editor);
}

static void
activate_transform (GSimpleAction *action, GVariant *name, gpointer editor)
{
  static const char *const names[LIFE_N_TRANSFORMS] = {
    [LIFE_TRANSFORM_CLOCKWISE] = "clockwise",
    [LIFE_TRANSFORM_ANTICLOCKWISE] = "anticlockwise",
    [LIFE_TRANSFORM_FLIP_X] = "flip-x",
    [LIFE_TRANSFORM_FLIP_Y] = "flip-y",
  };

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    if (g_strcmp0 (names[transform], g_variant_get_string (name, NULL)) == 0)
      viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_TRANSFORM, .transform = transform,
                                                  .as_drawn = TRUE });
}

static void
activate_invert (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  int32_t state = 1;

  g_object_get (editor, "state", &state, NULL);
  viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_INVERT, .state = (uint8_t) state });
}

static void
activate_toggle_cell (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  viv_editor_toggle_cell (editor);
}

static LifeRect
choose_soup_area (VivEditor *editor)
{
  const VivViewport *viewport = viv_life_view_get_viewport (viv_editor_get_view (editor));
  const LifeRect shown = viv_sheet_get_cells (&viewport->sheet, &viewport->view);
  const LifePoint centre = viv_viewport_get_centre (viewport);
  const LifeRect grid = viv_life_controller_get_grid (viv_editor_get_controller (editor));
  LifeRect area = { centre.x - MAX_SOUP_REACH, centre.y - MAX_SOUP_REACH,
                    centre.x + MAX_SOUP_REACH - 1, centre.y + MAX_SOUP_REACH - 1 };

  if (MAX (life_rect_width (&grid), life_rect_height (&grid)) <= UINT64_C (4) * MAX_SOUP_REACH)
    return grid;

  life_rect_intersect (&area, &shown, &area);
  life_rect_intersect (&area, &grid, &area);
  return area;
}

static void
activate_random_fill (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  GSettings *settings = viv_editor_get_settings (editor);

  viv_editor_send (
      editor,
      &(VivLifeCommand){ VIV_LIFE_RANDOM_FILL, .random_fill.area = choose_soup_area (editor),
                         .random_fill.seed = g_random_int (),
                         .random_fill.density = g_settings_get_int (settings, "density") / 100.0,
                         .random_fill.symmetry = viv_settings_get_choice (settings, "symmetry") });
}

/* A rule that names no grid goes on the present one. */
static void
activate_set_rule (GSimpleAction *action, GVariant *text, gpointer editor)
{
  const LifeRule *present =
      viv_life_controller_get_board (viv_editor_get_controller (editor))->rule;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) named = life_rule_parse (g_variant_get_string (text, NULL), &error);
  g_autoptr (LifeRule) rule = NULL;

  if (named != NULL)
    {
      const gboolean has_grid = life_rule_get_topology (named)->kind != LIFE_GRID_UNBOUNDED;

      rule = life_rule_with_topology (named, life_rule_get_topology (has_grid ? named : present),
                                      &error);
    }

  if (rule != NULL)
    viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = rule });
  else
    viv_page_toast (GTK_WIDGET (viv_editor_get_view (editor)), error->message, NULL, NULL);
}

static void
activate_cancel (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  VivLifeController *controller = viv_editor_get_controller (editor);
  double progress = -1;

  g_object_get (controller, "progress", &progress, NULL);
  if (progress >= 0 || (!viv_editor_escape (editor) && viv_life_controller_is_busy (controller)))
    viv_life_controller_cancel (controller);
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (viv_editor_get_view (editor))));
}

void
viv_life_actions_add (GActionMap *actions, VivEditor *editor)
{
  static const GActionEntry entries[] = {
    { "run", activate_run },
    { "step", activate_step },
    { "back", activate_back },
    { "reset", activate_reset },
    { "faster", activate_speed },
    { "slower", activate_speed },
    { "zoom-in", activate_zoom },
    { "zoom-out", activate_zoom },
    { "fit", activate_fit },
    { "fit-selection", activate_fit },
    { "cut", activate_copy },
    { "copy", activate_copy },
    { "paste", activate_paste },
    { "place", activate_place },
    { "next-placement", activate_placement },
    { "previous-placement", activate_placement },
    { "shift", activate_shift },
    { "transform", activate_transform, "s" },
    { "invert", activate_invert },
    { "toggle-cell", activate_toggle_cell },
    { "random-fill", activate_random_fill },
    { "set-rule", activate_set_rule, "s" },
    { "cancel", activate_cancel },
  };
  static const char *const keys[] = { "tool", "show-grid", "paste-mode", "placement-map" };
  g_autoptr (GPropertyAction) cell_cursor =
      g_property_action_new ("cell-cursor", editor, "cell-cursor");
  g_autoptr (GPropertyAction) follow =
      g_property_action_new ("follow", viv_editor_get_view (editor), "follow");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), editor);
  g_action_map_add_action (actions, G_ACTION (cell_cursor));
  g_action_map_add_action (actions, G_ACTION (follow));

  for (size_t i = 0; i < G_N_ELEMENTS (plain_actions); i++)
    g_action_map_add_action_entries (
        actions, &(GActionEntry){ plain_actions[i].name, activate_plain }, 1, editor);

  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (viv_editor_get_settings (editor), keys[i]);

      g_action_map_add_action (actions, action);
    }
}

gboolean
viv_life_handle_key (VivEditor *editor, guint keyval, GdkModifierType state)
{
  static const struct
  {
    guint keyvals[2];
    int32_t dx;
    int32_t dy;
  } arrows[] = {
    { { GDK_KEY_Left, GDK_KEY_KP_Left }, -1, 0 },
    { { GDK_KEY_Right, GDK_KEY_KP_Right }, 1, 0 },
    { { GDK_KEY_Up, GDK_KEY_KP_Up }, 0, -1 },
    { { GDK_KEY_Down, GDK_KEY_KP_Down }, 0, 1 },
  };

  if (state & GDK_ALT_MASK)
    return FALSE;

  for (size_t i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (keyval == arrows[i].keyvals[0] || keyval == arrows[i].keyvals[1])
      {
        viv_editor_nudge (editor, arrows[i].dx, arrows[i].dy, state);
        return TRUE;
      }

  if (!viv_editor_is_floating (editor))
    return FALSE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    viv_editor_place (editor, (state & GDK_SHIFT_MASK) != 0);
  else if (keyval == GDK_KEY_space)
    viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_EVOLVE });
  else if (keyval == GDK_KEY_BackSpace && (state & GDK_CONTROL_MASK) == 0)
    viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_SHIFT, .count = -1 });
  else
    return FALSE;
  return TRUE;
}
