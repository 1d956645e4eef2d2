/* A script's pattern files and folders. */

#include <string.h>

#include "life-rule-search.h"
#include "viv-script-cells.h"

static void
open_file (const VivScriptCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_path (viv_script_call_get_text (call, 0));
  g_autofree char *name = g_filename_display_basename (viv_script_call_get_text (call, 0));
  const VivLoadPayload load = { .file = file, .discard_changes = TRUE };

  if (viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_LOAD, .load = load }))
    viv_script_layers_set_name (call->layers, name);
}

static void
write_file (const VivScriptCall *call, const LifePatternFile *contents)
{
  g_autoptr (GFile) file = g_file_new_for_path (viv_script_call_get_text (call, 0));

  if (life_pattern_file_check_encoding (file, call->monitor, call->error))
    life_pattern_file_save (contents, file, call->monitor, call->error);
}

static void
save (const VivScriptCall *call)
{
  g_autoptr (LifePatternFile) contents = viv_undo_state_to_pattern_file (
      viv_script_call_get_state (call), viv_script_call_get_board (call));
  g_autofree char *name = g_strconcat ("pattern", viv_script_call_get_text (call, 1), NULL);

  if (life_pattern_file_set_format_for_name (contents, name, call->error))
    write_file (call, contents);
}

static void
store (const VivScriptCall *call)
{
  LifeRule *rule = viv_script_call_get_board (call)->rule;
  g_autoptr (LifePattern) cells = viv_script_read_cells (call, 0, rule, NULL);

  if (cells == NULL)
    return;

  g_autoptr (LifePatternFile) contents = life_pattern_file_new (&(LifeBoard){ cells, rule });

  if (*viv_script_call_get_text (call, 1) != '\0')
    contents->comments = viv_script_message_dup_label (call->request, 1);
  write_file (call, contents);
}

/* With their top left at the origin. Takes over @contents, which is NULL after an error. */
static void
write_contents (const VivScriptCall *call, LifePatternFile *contents)
{
  LifeRect bounds;

  if (contents == NULL)
    return;

  if (life_pattern_get_bounds (contents->board.pattern, &bounds))
    life_board_take_pattern (&contents->board, life_pattern_translate (contents->board.pattern,
                                                                       -bounds.left, -bounds.top));
  viv_script_write_cells (call, &contents->board, NULL);
  life_pattern_file_free (contents);
}

static void
load (const VivScriptCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_path (viv_script_call_get_text (call, 0));

  write_contents (call, life_pattern_file_load (call->store, file, call->monitor, call->error));
}

static void
read_text (const VivScriptCall *call)
{
  g_autoptr (GBytes) bytes =
      g_bytes_new (viv_script_call_get_text (call, 0), strlen (viv_script_call_get_text (call, 0)));

  write_contents (call, life_pattern_file_parse (call->store, bytes, call->monitor, call->error));
}

static void
get_folders (const VivScriptCall *call)
{
  g_autoptr (LifeRuleRepository) rules = life_rule_repository_dup_default ();
  const char *downloads = g_get_user_special_dir (G_USER_DIRECTORY_DOWNLOAD);
  char *app = g_build_filename (g_get_user_data_dir (), "vivarium", NULL);

  g_ptr_array_add (call->reply->texts, app);
  g_ptr_array_add (call->reply->texts,
                   rules ? g_file_get_path (life_rule_repository_get_own_folder (rules))
                         : g_build_filename (app, "rules", NULL));
  viv_script_message_add_text (call->reply, downloads ? downloads : g_get_home_dir ());
}

const VivScriptHandler viv_script_file_handlers[] = {
  { "getdirs", get_folders },
  { "load", load },
  { "open", open_file, TRUE },
  { "read", read_text },
  { "save", save, TRUE },
  { "store", store, TRUE },
  { NULL },
};
