/* A script's changes to the current layer's cells, rule and time. */

#include <glib/gi18n-lib.h>

#include "life-rule-search.h"
#include "life-shape.h"
#include "viv-script-cells.h"

static gboolean
execute_verb (const VivScriptCall *call, VivLifeVerb verb)
{
  return viv_script_call_execute (call, &(VivLifeCommand){ verb });
}

static void
paint (const VivScriptCall *call)
{
  g_autoptr (LifePattern) mask = NULL;
  g_autoptr (LifePattern) cells =
      viv_script_read_cells (call, 0, viv_script_call_get_board (call)->rule, &mask);

  if (cells != NULL)
    viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_PAINT, .paint = { mask, cells } });
}

static void
select_rect (const VivScriptCall *call)
{
  g_autoptr (LifePattern) mask = NULL;
  LifeRect area;

  if (call->request->numbers->len > 0)
    {
      if (!viv_script_read_rect (call, &area))
        return;
      mask = life_shape_rectangle (call->store, &area);
    }
  viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_SELECT, .select.mask = mask });
}

static void
delete_selected (const VivScriptCall *call)
{
  execute_verb (call, VIV_LIFE_DELETE);
}

static void
crop (const VivScriptCall *call)
{
  execute_verb (call, VIV_LIFE_CROP);
}

static void
fill_at_random (const VivScriptCall *call)
{
  const VivRandomFillPayload fill = {
    .density = (double) CLAMP (viv_script_call_get_number (call, 0), 0, 100) / 100,
    .seed = g_random_int ()
  };

  viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_RANDOM_FILL, .random_fill = fill });
}

/* Selecting again puts the cells down: the window would keep them apart from those under them. */
static void
flip (const VivScriptCall *call)
{
  const LifeTransform how =
      viv_script_call_get_number (call, 0) ? LIFE_TRANSFORM_FLIP_Y : LIFE_TRANSFORM_FLIP_X;

  if (viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_TRANSFORM, .transform = how }))
    viv_script_call_execute (call,
                             &(VivLifeCommand){ VIV_LIFE_SELECT, .select.mode = VIV_SELECT_ADD });
}

/* The window translates states between rules. Scripts count on Golly's way, in which a state keeps
 * its number, or becomes the highest that the new rule has. */
static void
set_rule (const VivScriptCall *call)
{
  g_autoptr (LifeRule) rule = life_rule_search (&(LifeRuleSearch){ .beside = call->script },
                                                viv_script_call_get_text (call, 0), call->error);
  g_auto (LifeBoard) before = { 0 };
  uint8_t states[LIFE_MAX_STATES];

  life_board_set (&before, viv_script_call_get_board (call));
  if (rule == NULL || life_rule_equal (rule, before.rule) ||
      !viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = rule }) ||
      life_rule_get_n_states (before.rule) == 2)
    return;

  for (uint32_t i = 0; i < LIFE_MAX_STATES; i++)
    states[i] = (uint8_t) MIN (i, life_rule_get_n_states (rule) - 1);

  g_autoptr (LifePattern) old = life_pattern_copy_to (before.pattern, call->store);
  g_autoptr (LifePattern) cells = life_pattern_map_states (old, states);

  if (life_store_check (call->store, call->error))
    viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_PAINT, .paint = { old, cells } });
}

/* A script does not expect edits at later generations to be replayed. */
static void
run (const VivScriptCall *call)
{
  const VivUndoState *state = viv_script_call_get_state (call);
  const VivLifeCommand step = { VIV_LIFE_STEP,
                                .count = MAX (viv_script_call_get_number (call, 0), 0) };

  if (!life_pattern_is_empty (state->board.pattern) &&
      (viv_timeline_get_generation (state->timeline) <= state->board.generation ||
       execute_verb (call, VIV_LIFE_DISCARD_LATER_EDITS)))
    viv_script_call_execute (call, &step);
}

static void
reset (const VivScriptCall *call)
{
  if (execute_verb (call, VIV_LIFE_RESET))
    execute_verb (call, VIV_LIFE_DISCARD_LATER_EDITS);
}

static void
set_generation (const VivScriptCall *call)
{
  VivLifeSnapshot fields = { .now = *viv_script_call_get_state (call) };

  fields.now.board.generation = viv_script_call_get_number (call, 0);
  if (fields.now.board.generation < 0 || fields.now.board.generation > LIFE_LIMIT)
    {
      g_set_error_literal (call->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("The generation is out of range"));
      return;
    }

  g_autoptr (VivLifeSnapshot) source = viv_life_snapshot_new (&fields);

  viv_script_call_execute (call, &(VivLifeCommand){ VIV_LIFE_MIRROR, .mirror.source = source });
}

const VivScriptHandler viv_script_edit_handlers[] = {
  { "crop", crop, TRUE },
  { "delete", delete_selected, TRUE },
  { "flip", flip, TRUE },
  { "paint", paint, TRUE },
  { "randfill", fill_at_random, TRUE },
  { "reset", reset, TRUE },
  { "run", run, TRUE },
  { "select", select_rect, TRUE },
  { "setgen", set_generation, TRUE },
  { "setrule", set_rule, TRUE },
  { NULL },
};
