#include "viv-verbs.h"

#include "viv-document-private.h"

static void
paint_acquire (VivLifeCommand *command)
{
  if (command->paint.mask != NULL)
    life_pattern_ref (command->paint.mask);
  if (command->paint.cells != NULL)
    life_pattern_ref (command->paint.cells);
}

static void
paint_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->paint.mask, life_pattern_unref);
  g_clear_pointer (&command->paint.cells, life_pattern_unref);
}

static void
rule_acquire (VivLifeCommand *command)
{
  if (command->rule != NULL)
    life_rule_ref (command->rule);
}

static void
rule_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->rule, life_rule_unref);
}

static void
metadata_acquire (VivLifeCommand *command)
{
  command->metadata.text = g_strdup (command->metadata.text);
}

static void
metadata_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->metadata.text, g_free);
}

static void
select_acquire (VivLifeCommand *command)
{
  if (command->select.mask != NULL)
    life_pattern_ref (command->select.mask);
}

static void
select_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->select.mask, life_pattern_unref);
}

static void
polygon_acquire (VivLifeCommand *command)
{
  g_array_ref (command->polygon.corners);
}

static void
polygon_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->polygon.corners, g_array_unref);
}

static void
cells_acquire (VivLifeCommand *command)
{
  g_array_ref (command->cells);
}

static void
cells_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->cells, g_array_unref);
}

static void
extract_acquire (VivLifeCommand *command)
{
  command->extract.name = g_strdup (command->extract.name);
}

static void
extract_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->extract.name, g_free);
}

static void
promise_acquire (VivLifeCommand *command)
{
  if (command->promise != NULL)
    g_async_queue_ref (command->promise);
}

static void
promise_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->promise, g_async_queue_unref);
}

static void
load_acquire (VivLifeCommand *command)
{
  if (command->load.file != NULL)
    g_object_ref (command->load.file);
  if (command->load.promise != NULL)
    g_async_queue_ref (command->load.promise);
  command->load.member = g_strdup (command->load.member);
  command->load.name = g_strdup (command->load.name);
}

static void
load_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->load.file, g_object_unref);
  g_clear_pointer (&command->load.promise, g_async_queue_unref);
  g_clear_pointer (&command->load.member, g_free);
  g_clear_pointer (&command->load.name, g_free);
}

static void
source_acquire (VivLifeCommand *command)
{
  viv_life_snapshot_ref (command->source);
}

static void
source_release (VivLifeCommand *command)
{
  viv_life_snapshot_unref (command->source);
}

static void
mirror_acquire (VivLifeCommand *command)
{
  viv_life_snapshot_ref (command->mirror.source);
}

static void
mirror_release (VivLifeCommand *command)
{
  viv_life_snapshot_unref (command->mirror.source);
}

static void
save_acquire (VivLifeCommand *command)
{
  if (command->save.file != NULL)
    g_object_ref (command->save.file);
}

static void
save_release (VivLifeCommand *command)
{
  g_clear_pointer (&command->save.file, g_object_unref);
}

static const VivPayloadFuncs paint_funcs = { paint_acquire, paint_release };
static const VivPayloadFuncs rule_funcs = { rule_acquire, rule_release };
static const VivPayloadFuncs metadata_funcs = { metadata_acquire, metadata_release };
static const VivPayloadFuncs select_funcs = { select_acquire, select_release };
static const VivPayloadFuncs polygon_funcs = { polygon_acquire, polygon_release };
static const VivPayloadFuncs cells_funcs = { cells_acquire, cells_release };
static const VivPayloadFuncs extract_funcs = { extract_acquire, extract_release };
static const VivPayloadFuncs promise_funcs = { promise_acquire, promise_release };
static const VivPayloadFuncs load_funcs = { load_acquire, load_release };
static const VivPayloadFuncs source_funcs = { source_acquire, source_release };
static const VivPayloadFuncs mirror_funcs = { mirror_acquire, mirror_release };
static const VivPayloadFuncs save_funcs = { save_acquire, save_release };

static void
do_nothing (VivDocument *document, const VivDocumentCall *call)
{
}

#define POLICY(undo, urgency, cancelled_by, run)                                                   \
  VIV_UNDO_##undo, VIV_URGENCY_##urgency, VIV_URGENCY_##cancelled_by, VIV_RUN_##run

static const VivVerbPolicy policies[VIV_LIFE_N_VERBS] = {
  [VIV_LIFE_SYNC] = { do_nothing, POLICY (STEP, PAUSE, CANCEL, CONTINUES) },
  [VIV_LIFE_TICK] = { viv_document_advance, POLICY (RUN, NONE, PAUSE, CONTINUES) },
  [VIV_LIFE_STEP] = { viv_document_step, POLICY (STEP, PAUSE, CANCEL, PAUSES) },
  [VIV_LIFE_BACK] = { viv_document_back, POLICY (STEP, PAUSE, CANCEL, PAUSES) },
  [VIV_LIFE_GO_TO] = { viv_document_go_to, POLICY (STEP, EDIT, EDIT, PAUSES) },
  [VIV_LIFE_FOLLOW] = { viv_document_go_to, POLICY (SKIP, EDIT, EDIT, CONTINUES) },
  [VIV_LIFE_RESET] = { viv_document_reset, POLICY (STEP, EDIT, CANCEL, ENDS) },
  [VIV_LIFE_DISCARD_LATER_EDITS] = { viv_document_discard_later_edits,
                                     POLICY (STEP, PAUSE, CANCEL, PAUSES) },
  [VIV_LIFE_UNDO] = { viv_document_undo, POLICY (NONE, EDIT, CANCEL, PAUSES) },
  [VIV_LIFE_REDO] = { viv_document_redo, POLICY (NONE, EDIT, CANCEL, PAUSES) },
  [VIV_LIFE_PAINT] = { viv_document_paint, POLICY (STEP, EDIT, CANCEL, CONTINUES), &paint_funcs,
                       .metadata = VIV_METADATA_RESTORES },
  [VIV_LIFE_DRAW] = { viv_document_draw, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_FLOOD] = { viv_document_flood, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_RANDOM_FILL] = { viv_document_random_fill, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_CLEAR] = { viv_document_clear, POLICY (RESTART, EDIT, CANCEL, ENDS) },
  [VIV_LIFE_SET_RULE] = { viv_document_set_rule, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                          &rule_funcs },
  [VIV_LIFE_REDEFINE_RULE] = { viv_document_redefine_rule, POLICY (SKIP, EDIT, CANCEL, CONTINUES),
                               &rule_funcs, .metadata = VIV_METADATA_FOLLOWS },
  [VIV_LIFE_TO_HISTORY] = { viv_document_to_history, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_TO_PLAIN] = { viv_document_to_plain, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_CLEAR_ENVELOPE] = { viv_document_clear_envelope,
                                POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_SET_METADATA] = { viv_document_set_metadata, POLICY (STEP, PAUSE, CANCEL, CONTINUES),
                              &metadata_funcs },
  [VIV_LIFE_SELECT] = { viv_document_select, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                        &select_funcs },
  [VIV_LIFE_SELECT_POLYGON] = { viv_document_select_polygon, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                                &polygon_funcs },
  [VIV_LIFE_SELECT_OBJECT] = { viv_document_select_object, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_SELECT_ALL] = { viv_document_select_all, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_MOVE] = { viv_document_move, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                      .metadata = VIV_METADATA_FOLLOWS },
  [VIV_LIFE_COPY] = { viv_document_copy, POLICY (STEP, PAUSE, CANCEL, CONTINUES) },
  [VIV_LIFE_CUT] = { viv_document_cut, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_EXTRACT] = { viv_document_extract, POLICY (STEP, PAUSE, CANCEL, CONTINUES),
                         &extract_funcs },
  [VIV_LIFE_DELETE] = { viv_document_delete, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_CROP] = { viv_document_crop, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_INVERT] = { viv_document_invert, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_TRANSFORM] = { viv_document_transform, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                           .metadata = VIV_METADATA_FOLLOWS },
  [VIV_LIFE_EVOLVE] = { viv_document_evolve, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                        .metadata = VIV_METADATA_FOLLOWS },
  [VIV_LIFE_SHIFT] = { viv_document_shift, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                       .metadata = VIV_METADATA_FOLLOWS },
  [VIV_LIFE_FLOAT] = { viv_document_float, POLICY (STEP, EDIT, REPLACE, CONTINUES),
                       &promise_funcs },
  [VIV_LIFE_PASTE] = { viv_document_paste, POLICY (STEP, EDIT, REPLACE, CONTINUES),
                       &promise_funcs },
  [VIV_LIFE_USE_PASTE_RULE] = { viv_document_use_paste_rule,
                                POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_PLACE] = { viv_document_place, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                       .metadata = VIV_METADATA_RESTORES },
  [VIV_LIFE_SWAP_FLOATING] = { viv_document_swap_floating, POLICY (STEP, EDIT, CANCEL, CONTINUES),
                               &cells_funcs },
  [VIV_LIFE_DROP_FLOATING] = { viv_document_drop_floating, POLICY (STEP, EDIT, CANCEL, CONTINUES) },
  [VIV_LIFE_NEW] = { viv_document_start_new, POLICY (STEP, REPLACE, CANCEL, ENDS), &load_funcs },
  [VIV_LIFE_LOAD] = { viv_document_load, POLICY (STEP, REPLACE, REPLACE, ENDS), &load_funcs },
  [VIV_LIFE_RECOVER] = { viv_document_recover, POLICY (STEP, REPLACE, CANCEL, ENDS), &load_funcs },
  [VIV_LIFE_DUPLICATE] = { viv_document_duplicate, POLICY (STEP, REPLACE, CANCEL, ENDS),
                           &source_funcs },
  [VIV_LIFE_RELOAD] = { viv_document_reload, POLICY (RESTART, REPLACE, REPLACE, ENDS),
                        .metadata = VIV_METADATA_REPLACED },
  [VIV_LIFE_MIRROR] = { viv_document_mirror, POLICY (RESTART, EDIT, CANCEL, PAUSES), &mirror_funcs,
                        .metadata = VIV_METADATA_REPLACED },
  [VIV_LIFE_SAVE] = { viv_document_save, POLICY (STEP, PAUSE, CANCEL, CONTINUES), &save_funcs,
                      .must_finish = TRUE },
};

const VivVerbPolicy *
viv_verb_get_policy (VivLifeVerb verb)
{
  g_assert (verb < VIV_LIFE_N_VERBS && policies[verb].handler != NULL);

  return &policies[verb];
}

VivLifeCommand *
viv_life_command_copy (const VivLifeCommand *command)
{
  const VivPayloadFuncs *payload = viv_verb_get_policy (command->verb)->payload;
  VivLifeCommand *copy = g_memdup2 (command, sizeof *command);

  if (payload != NULL)
    payload->acquire (copy);
  return copy;
}

void
viv_life_command_free (VivLifeCommand *command)
{
  const VivPayloadFuncs *payload = viv_verb_get_policy (command->verb)->payload;

  if (payload != NULL)
    payload->release (command);
  g_free (command);
}
