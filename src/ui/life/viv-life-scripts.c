#include "viv-life-scripts.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-page.h"
#include "viv-script-dialogs.h"
#include "viv-script-input.h"
#include "viv-script-menu.h"

#define SCRIPTS_KEY "viv-life-scripts"

struct _VivLifeScripts
{
  GObject parent_instance;

  VivLifeTabs *tabs;
  GSettings *settings;
  VivScriptMenu *menu;
  VivScriptBar *bar;
  VivScriptInput *input; /* while a script runs */

  GSourceOnceFunc stopped;
  gpointer stopped_data;
};

G_DEFINE_FINAL_TYPE (VivLifeScripts, viv_life_scripts, G_TYPE_OBJECT)

static VivScript *
get_script (VivLifeScripts *self)
{
  return viv_script_bar_get_script (self->bar);
}

/* Of the layer that the request's first number names, or the one on show if that has no tab. */
static VivEditor *
find_editor (VivLifeScripts *self, const VivScriptMessage *request)
{
  VivOpenDocument *document =
      viv_script_get_tab (get_script (self), viv_script_message_get_number (request, 0));

  return viv_life_tab_get_editor (document ? viv_life_tabs_find (self->tabs, document)
                                           : viv_life_tabs_get_current (self->tabs));
}

static void
get_view (VivLifeScripts *self, const VivScriptMessage *request)
{
  VivLifeView *view = viv_editor_get_view (find_editor (self, request));
  const LifePoint centre = viv_viewport_get_centre (viv_life_view_get_viewport (view));
  const LifeViewPlace place = viv_life_view_get_place (view);

  /* A tab that has yet to show has no size. */
  GtkWidget *sized =
      gtk_widget_get_width (GTK_WIDGET (view)) > 0 ? GTK_WIDGET (view) : GTK_WIDGET (self->tabs);
  const int64_t numbers[] = {
    centre.x,
    centre.y,
    place.cell_size,
    place.shrink,
    MAX (gtk_widget_get_width (sized), 1),
    MAX (gtk_widget_get_height (sized), 1),
  };

  viv_script_answer_numbers (get_script (self), numbers, G_N_ELEMENTS (numbers));
}

static void
set_view (VivLifeScripts *self, const VivScriptMessage *request)
{
  const int64_t size = CLAMP (viv_script_message_get_number (request, 3), 1, VIV_MAX_CELL_SIZE);
  const int64_t shrink = CLAMP (viv_script_message_get_number (request, 4), 0, 62);
  const int64_t unit_mask = -(INT64_C (1) << shrink);
  const LifeViewPlace place = { { viv_script_message_get_number (request, 1) & unit_mask,
                                  viv_script_message_get_number (request, 2) & unit_mask },
                                (int32_t) size / 2,
                                (int32_t) size / 2,
                                (int32_t) size,
                                (uint32_t) shrink };

  viv_life_view_set_place (viv_editor_get_view (find_editor (self, request)), &place);
  viv_script_answer (get_script (self), VIV_SCRIPT_OK, NULL);
}

static void
swap_drawing_state (VivLifeScripts *self, const VivScriptMessage *request)
{
  VivEditor *editor = find_editor (self, request);
  const int64_t wanted = viv_script_message_get_number (request, 1);
  int state = 1;

  g_object_get (editor, "state", &state, NULL);
  if (wanted >= 1 && wanted <= UINT8_MAX)
    g_object_set (editor, "state", (int) wanted, NULL);
  viv_script_answer_numbers (get_script (self), &(int64_t){ state }, 1);
}

static void
swap_tool (VivLifeScripts *self, const VivScriptMessage *request)
{
  g_autofree char *old = g_settings_get_string (self->settings, "tool");
  g_autofree char *wanted = viv_script_message_dup_label (request, 0);

  if (*wanted != '\0')
    g_settings_set_string (self->settings, "tool", wanted);
  viv_script_answer (get_script (self), VIV_SCRIPT_OK, old);
}

static void
get_event (VivLifeScripts *self, const VivScriptMessage *request)
{
  g_autofree char *event =
      viv_script_input_pop_event (self->input, viv_script_message_get_number (request, 0) != 0);

  viv_script_answer (get_script (self), VIV_SCRIPT_OK, event);
}

static void
get_position (VivLifeScripts *self, const VivScriptMessage *request)
{
  g_autofree char *position = viv_script_input_dup_position (self->input);

  viv_script_answer (get_script (self), VIV_SCRIPT_OK, position);
}

static void
on_request (VivLifeScripts *self, const VivScriptMessage *request, VivScript *script)
{
  static const struct
  {
    const char *name;
    void (*handle) (VivLifeScripts *self, const VivScriptMessage *request);
  } handlers[] = {
    { "getview", get_view }, { "setview", set_view },   { "drawingstate", swap_drawing_state },
    { "tool", swap_tool },   { "getevent", get_event }, { "getxy", get_position },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (g_str_equal (request->name, handlers[i].name))
      {
        handlers[i].handle (self, request);
        return;
      }

  if (!viv_script_dialogs_handle (self->bar, request))
    viv_script_answer (script, VIV_SCRIPT_FAILED, _ ("There is no such request"));
}

static void
on_finished (VivLifeScripts *self, const GError *error)
{
  const GSourceOnceFunc stopped = self->stopped;

  self->stopped = NULL;
  g_clear_pointer (&self->input, viv_script_input_free);
  if (error != NULL)
    viv_script_bar_show_message (self->bar, "", FALSE);
  viv_script_bar_end (self->bar);

  if (stopped != NULL)
    stopped (self->stopped_data);
  else if (error != NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    viv_page_toast (GTK_WIDGET (self->tabs), error->message, NULL, NULL);
  else if (error != NULL)
    viv_script_dialogs_show_failure (GTK_WIDGET (self->tabs), error);
}

/* @text is run if there is no @file. */
static void
start (VivLifeScripts *self, GFile *file, char *text)
{
  if (get_script (self) != NULL)
    {
      viv_page_toast (GTK_WIDGET (self->tabs), _ ("Another script is still running"), NULL, NULL);
      return;
    }

  VivEditor *editor = viv_life_tab_get_editor (viv_life_tabs_get_current (self->tabs));
  g_auto (GStrv) folders = viv_script_menu_dup_folders (self->menu);
  g_autofree char *base_name = file ? g_file_get_basename (file) : NULL;
  g_autofree char *name = g_filename_display_name (base_name ? base_name : "clipboard.py");

  viv_editor_cancel_stroke (editor);
  viv_editor_drop_floating (editor);
  viv_controller_pause (VIV_CONTROLLER (viv_editor_get_controller (editor)));

  g_autoptr (VivScript) script = viv_script_start (&(VivScriptSource){ file, text, folders, TRUE },
                                                   viv_life_tabs_get_session (self->tabs), NULL);

  g_signal_connect_object (script, "request", G_CALLBACK (on_request), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (script, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  self->input = viv_script_input_new (GTK_WIDGET (self->tabs));
  viv_script_bar_begin (self->bar, script, name);
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (self->tabs)));
  if (file != NULL)
    viv_script_menu_add_recent (self->menu, file);
}

/* NULL once the page has gone. */
static VivLifeScripts *
from_tabs (gpointer tabs)
{
  return g_object_get_data (tabs, SCRIPTS_KEY);
}

static void
on_script_chosen (GtkWidget *tabs, GFile *file)
{
  if (file != NULL)
    start (from_tabs (tabs), file, NULL);
}

static void
activate_run (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  const VivFileType types[] = { { _ ("Python Scripts"), "*.py" }, { NULL } };

  viv_compat_open_file (tabs, _ ("Run Script"), types, on_script_chosen);
}

static void
activate_run_file (GSimpleAction *action, GVariant *uri, gpointer tabs)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  start (from_tabs (tabs), file, NULL);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) tabs = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL || *text == '\0')
    viv_page_toast (tabs, _ ("There is no text on the clipboard"), NULL, NULL);
  else if (from_tabs (tabs) != NULL)
    start (from_tabs (tabs), NULL, text);
}

static void
activate_run_clipboard (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (tabs), NULL, on_clipboard_read,
                                 g_object_ref (tabs));
}

static void
activate_stop (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  viv_life_scripts_handle_key (from_tabs (tabs), GDK_KEY_Escape, 0);
}

static void
on_folder_chosen (GtkWidget *tabs, GFile *folder)
{
  if (folder != NULL)
    viv_script_menu_set_has_folder (from_tabs (tabs)->menu, folder, TRUE);
}

static void
activate_add_folder (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  viv_compat_choose_folder (tabs, _ ("Add a Folder of Scripts"), on_folder_chosen);
}

static void
activate_remove_folder (GSimpleAction *action, GVariant *uri, gpointer tabs)
{
  g_autoptr (GFile) folder = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  viv_script_menu_set_has_folder (from_tabs (tabs)->menu, folder, FALSE);
}

gboolean
viv_life_scripts_handle_key (VivLifeScripts *self, guint keyval, GdkModifierType state)
{
  if (get_script (self) == NULL)
    return FALSE;
  if (keyval != GDK_KEY_Escape)
    return viv_script_input_take_key (self->input, keyval, state);

  viv_script_stop (get_script (self));
  return TRUE;
}

void
viv_life_scripts_stop (VivLifeScripts *self, GSourceOnceFunc stopped, gpointer data)
{
  if (get_script (self) == NULL || self->stopped != NULL)
    {
      stopped (data);
      return;
    }

  self->stopped = stopped;
  self->stopped_data = data;
  viv_script_stop (get_script (self));
}

void
viv_life_scripts_disable_when_busy (VivLifeScripts *self, GtkWidget *widget)
{
  g_object_bind_property (self->bar, "busy", widget, "sensitive", G_BINDING_INVERT_BOOLEAN);
}

static void
viv_life_scripts_finalize (GObject *object)
{
  VivLifeScripts *self = VIV_LIFE_SCRIPTS (object);

  if (get_script (self) != NULL)
    viv_script_stop (get_script (self));
  g_clear_pointer (&self->input, viv_script_input_free);
  g_object_set_data (G_OBJECT (self->tabs), SCRIPTS_KEY, NULL);
  g_object_unref (self->menu);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (viv_life_scripts_parent_class)->finalize (object);
}

static void
viv_life_scripts_class_init (VivLifeScriptsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_life_scripts_finalize;
}

static void
viv_life_scripts_init (VivLifeScripts *self)
{
}

VivLifeScripts *
viv_life_scripts_new (VivLifeTabs *tabs, GSettings *settings, GActionMap *actions, GMenu *menu)
{
  static const GActionEntry entries[] = {
    { "run-script", activate_run },
    { "run-script-file", activate_run_file, "s" },
    { "run-clipboard", activate_run_clipboard },
    { "stop-script", activate_stop },
    { "add-script-folder", activate_add_folder },
    { "remove-script-folder", activate_remove_folder, "s" },
  };
  VivLifeScripts *self = g_object_new (VIV_TYPE_LIFE_SCRIPTS, NULL);

  self->tabs = tabs;
  self->settings = g_object_ref (settings);
  self->menu = viv_script_menu_new (settings, menu);
  self->bar = g_object_new (VIV_TYPE_SCRIPT_BAR, NULL);
  gtk_box_prepend (GTK_BOX (tabs), GTK_WIDGET (self->bar));
  g_object_set_data (G_OBJECT (tabs), SCRIPTS_KEY, self);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), tabs);
  return self;
}
