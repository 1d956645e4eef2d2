/* A script's questions about the current layer. */

#include "viv-script-cells.h"

typedef void AreaWriter (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area);

static void
get_rule (const VivScriptCall *call)
{
  const LifeRule *rule = viv_script_call_get_board (call)->rule;
  const LifeTopology *topology = life_rule_get_topology (rule);
  const LifeRect grid = life_topology_get_rect (topology);
  const int64_t numbers[] = {
    life_rule_get_n_states (rule),
    topology->width,
    topology->height,
    grid.left,
    grid.top,
    grid.right,
    grid.bottom,
  };

  g_array_append_vals (call->reply->numbers, numbers, G_N_ELEMENTS (numbers));
  viv_script_message_add_text (call->reply, life_rule_get_text (rule));
}

static void
get_state (const VivScriptCall *call)
{
  const VivUndoState *state = viv_script_call_get_state (call);

  viv_script_message_add_number (call->reply, state->board.generation);
  viv_script_write_bounds (call, state->board.pattern);
  viv_script_write_bounds (call, state->selection);
  g_ptr_array_add (call->reply->texts,
                   life_count_to_string (life_pattern_get_population (state->board.pattern)));
}

static void
get_info (const VivScriptCall *call)
{
  const VivLifeSnapshot *snapshot = viv_script_layers_get_snapshot (call->layers);
  GFile *file = viv_script_layers_get_file (call->layers);
  const char *path = file ? g_file_peek_path (file) : NULL;

  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    viv_script_message_add_text (call->reply, snapshot->now.metadata[i]);
  viv_script_message_add_text (call->reply, path ? path : "");
}

static void
write_area (const VivScriptCall *call, AreaWriter *write)
{
  LifeRect area;

  if (viv_script_read_rect (call, &area))
    write (call, viv_script_call_get_board (call), &area);
}

static void
get_cells (const VivScriptCall *call)
{
  write_area (call, viv_script_write_cells);
}

static void
get_tile (const VivScriptCall *call)
{
  write_area (call, viv_script_write_tile);
}

static void
get_hash (const VivScriptCall *call)
{
  write_area (call, viv_script_write_hash);
}

static void
get_selected_bounds (const VivScriptCall *call)
{
  const VivUndoState *state = viv_script_call_get_state (call);
  g_autoptr (LifePattern) cells = NULL;
  LifeRect area;

  if (state->selection != NULL && life_pattern_get_bounds (state->selection, &area))
    cells = life_pattern_copy_area (state->board.pattern, &area, call->store);
  viv_script_write_bounds (call, cells);
}

static void
evolve (const VivScriptCall *call)
{
  g_auto (LifeBoard) board = { .rule = life_rule_ref (viv_script_call_get_board (call)->rule) };

  board.pattern = viv_script_read_cells (call, 1, board.rule, NULL);
  if (board.pattern != NULL &&
      life_stepper_advance (call->stepper, &board,
                            (uint64_t) MAX (viv_script_call_get_number (call, 0), 0), call->monitor,
                            call->error))
    viv_script_write_cells (call, &board, NULL);
}

const VivScriptHandler viv_script_read_handlers[] = {
  { "evolve", evolve, TRUE },
  { "getcells", get_cells, TRUE },
  { "getinfo", get_info, TRUE },
  { "getrule", get_rule, TRUE },
  { "getselectedbounds", get_selected_bounds, TRUE },
  { "getstate", get_state, TRUE },
  { "gettile", get_tile, TRUE },
  { "hash", get_hash, TRUE },
  { NULL },
};
