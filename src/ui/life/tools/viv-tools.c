#include "viv-tools.h"

#include <glib/gi18n-lib.h>

extern const VivTool viv_tool_invert, viv_tool_line, viv_tool_rectangle, viv_tool_ellipse,
    viv_tool_fill, viv_tool_select, viv_tool_lasso, viv_tool_object, viv_tool_label, viv_tool_pick;

/* Panning works in pixels, not cells, so viv-life-pointer.c does it. */
static const VivTool pan = { VIV_TOOL_PANS, .cursor = "grab" };

static const VivToolInfo built_in[] = {
  { "pencil", N_ ("Pencil"), &viv_tool_pencil, "F2", N_ ("Draw") },
  { "eraser", N_ ("Eraser"), &viv_tool_eraser },
  { "invert", N_ ("Invert Brush"), &viv_tool_invert },
  { "line", N_ ("Line"), &viv_tool_line },
  { "rectangle", N_ ("Rectangle"), &viv_tool_rectangle },
  { "ellipse", N_ ("Ellipse"), &viv_tool_ellipse },
  { "fill", N_ ("Flood Fill"), &viv_tool_fill },
  { "select", N_ ("Select Rectangle"), &viv_tool_select, "F4", N_ ("Select") },
  { "lasso", N_ ("Lasso"), &viv_tool_lasso },
  { "object", N_ ("Select Object"), &viv_tool_object },
  { "label", N_ ("Label"), &viv_tool_label },
  { "pick", N_ ("Pick a State"), &viv_tool_pick, "F3", .unlisted = TRUE },
  { "pan", N_ ("Pan"), &pan, "F5" },
};

static GArray *
get_table (void)
{
  static GArray *table;

  if (table == NULL)
    table = g_array_append_vals (g_array_new (TRUE, TRUE, sizeof (VivToolInfo)), built_in,
                                 G_N_ELEMENTS (built_in));
  return table;
}

const VivToolInfo *
viv_tools_list (void)
{
  return (const VivToolInfo *) get_table ()->data;
}

const VivTool *
viv_tools_find (const char *id)
{
  for (const VivToolInfo *info = viv_tools_list (); info->id != NULL; info++)
    if (g_str_equal (info->id, id))
      return info->tool;

  return built_in[0].tool;
}

void
viv_tools_register (const VivToolInfo *info)
{
  g_array_append_vals (get_table (), info, 1);
}

VivShortcut *
viv_tools_add_shortcuts (const VivShortcut *table)
{
  const char *group = N_ ("Tools");
  GArray *all = g_array_new (TRUE, TRUE, sizeof (VivShortcut));

  for (; table->keys != NULL && g_strcmp0 (table->group, group) != 0; table++)
    g_array_append_vals (all, table, 1);

  for (const VivToolInfo *info = viv_tools_list (); info->id != NULL; info++)
    if (info->keys != NULL)
      {
        g_autofree char *action = g_strconcat ("life.tool::", info->id, NULL);
        const VivShortcut shortcut = { group, info->keys_title ? info->keys_title : info->name,
                                       info->keys, g_intern_string (action) };

        g_array_append_val (all, shortcut);
      }

  for (; table->keys != NULL; table++)
    g_array_append_vals (all, table, 1);
  return (VivShortcut *) g_array_free (all, FALSE);
}
