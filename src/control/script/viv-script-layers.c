#include "viv-script-layers.h"

#include <glib/gi18n-lib.h>

#include "viv-script-tab.h"

/* Clones share one. */
typedef struct
{
  VivDocument *document;
  VivLifeSnapshot *snapshot; /* NULL until it is asked for */
  VivLifeSnapshot *origin;   /* as it was copied from the tab */
  GFile *file;               /* the tab's, or NULL */
  uint64_t n_commands;
} Work;

typedef struct
{
  Work *work; /* NULL until it is used */
  VivScriptTab tab;
  char *name;
  uint64_t revision; /* of the tab's timeline when it was copied; 0 for a clone */
  uint64_t n_commands_published;
} Layer;

struct VivScriptLayers
{
  VivScriptBridge *bridge;
  VivSession *session;
  GPtrArray *all;
  uint32_t current;
  VivLifeSnapshot *input;
};

static void
work_clear (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->snapshot, viv_life_snapshot_unref);
  g_clear_pointer (&work->origin, viv_life_snapshot_unref);
  g_clear_object (&work->file);
  viv_document_free (work->document);
}

static void
layer_unload (Layer *layer)
{
  if (layer->work != NULL)
    g_rc_box_release_full (g_steal_pointer (&layer->work), work_clear);
}

static void
layer_free (gpointer data)
{
  Layer *layer = data;

  layer_unload (layer);
  viv_script_tab_release (&layer->tab);
  g_free (layer->name);
  g_free (layer);
}

static Layer *
insert_layer (VivScriptLayers *layers, uint32_t index, const char *name)
{
  Layer *layer = g_new0 (Layer, 1);

  layer->tab = (VivScriptTab){ layers->bridge, layers->session };
  layer->name = g_strdup (name ? name : "untitled");
  g_ptr_array_insert (layers->all, (int) index, layer);
  return layer;
}

static Layer *
get_layer (const VivScriptLayers *layers)
{
  return g_ptr_array_index (layers->all, layers->current);
}

static VivLifeSnapshot *
snapshot_file (const LifePatternFile *file)
{
  g_auto (VivUndoState) state = { .timeline = viv_timeline_new (NULL, NULL, &file->board),
                                  .last_generation = file->board.generation };

  life_board_set (&state.board, &file->board);
  viv_undo_state_set_metadata (&state, VIV_METADATA_NAME, file->name);
  viv_undo_state_set_metadata (&state, VIV_METADATA_AUTHOR, file->author);
  viv_undo_state_set_metadata (&state, VIV_METADATA_COMMENTS, file->comments);
  return viv_life_snapshot_new (&(VivLifeSnapshot){ .now = state });
}

VivScriptLayers *
viv_script_layers_new (VivScriptBridge *bridge, VivSession *session, const LifePatternFile *input)
{
  VivScriptLayers *layers = g_new0 (VivScriptLayers, 1);

  layers->bridge = bridge;
  layers->all = g_ptr_array_new_with_free_func (layer_free);
  if (session == NULL)
    {
      insert_layer (layers, 0, input ? input->name : NULL);
      layers->input = input ? snapshot_file (input) : NULL;
      return layers;
    }

  layers->session = g_object_ref (session);
  for (uint32_t i = 0; i < viv_session_get_n_documents (session); i++)
    {
      VivOpenDocument *tab = viv_session_get_nth (session, i);

      insert_layer (layers, i, viv_open_document_get_title (tab))->tab.document =
          g_object_ref (tab);
      if (tab == viv_session_get_current (session))
        layers->current = i;
    }
  return layers;
}

void
viv_script_layers_free (VivScriptLayers *layers)
{
  g_ptr_array_unref (layers->all);
  g_clear_pointer (&layers->input, viv_life_snapshot_unref);
  g_clear_object (&layers->session);
  g_free (layers);
}

void
viv_script_layers_unload (VivScriptLayers *layers)
{
  for (guint i = 0; i < layers->all->len; i++)
    layer_unload (layers->all->pdata[i]);
}

VivOpenDocument *
viv_script_layers_get_tab (const VivScriptLayers *layers, int64_t index)
{
  const Layer *layer = index >= 0 && index < layers->all->len ? layers->all->pdata[index] : NULL;

  return layer ? viv_script_tab_get_document (&layer->tab) : NULL;
}

uint32_t
viv_script_layers_count (const VivScriptLayers *layers)
{
  return layers->all->len;
}

uint32_t
viv_script_layers_get_current (const VivScriptLayers *layers)
{
  return layers->current;
}

void
viv_script_layers_set_current (VivScriptLayers *layers, uint32_t index)
{
  g_return_if_fail (index < layers->all->len);

  layers->current = index;
}

const char *
viv_script_layers_get_name (const VivScriptLayers *layers, uint32_t index)
{
  return ((const Layer *) g_ptr_array_index (layers->all, index))->name;
}

void
viv_script_layers_set_name (VivScriptLayers *layers, const char *name)
{
  g_free (get_layer (layers)->name);
  get_layer (layers)->name = g_strdup (name);
}

static VivLifeSnapshot *
get_snapshot (Work *work)
{
  if (work->snapshot == NULL)
    work->snapshot = viv_document_snapshot (work->document);
  return work->snapshot;
}

VivLifeSnapshot *
viv_script_layers_get_snapshot (VivScriptLayers *layers)
{
  return get_snapshot (get_layer (layers)->work);
}

GFile *
viv_script_layers_get_file (VivScriptLayers *layers)
{
  Work *work = get_layer (layers)->work;

  return get_snapshot (work)->serial == work->origin->serial ? work->file : work->snapshot->file;
}

gboolean
viv_script_layers_execute (VivScriptLayers *layers,
                           const VivLifeCommand *command,
                           const LifeMonitor *monitor,
                           GError **error)
{
  Work *work = get_layer (layers)->work;
  g_auto (VivDocumentOutcome) outcome = { 0 };
  VivLifeCommand joined = *command;

  /* As one gesture, so that no history piles up. */
  joined.gesture = 1;
  viv_document_execute (work->document, &joined, monitor, &outcome);
  g_clear_pointer (&work->snapshot, viv_life_snapshot_unref);
  viv_document_tidy (work->document);
  work->n_commands++;

  if (outcome.error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&outcome.error));
  return FALSE;
}

gboolean
viv_script_layers_prepare (VivScriptLayers *layers, GError **error)
{
  Layer *layer = get_layer (layers);

  if (layer->work != NULL)
    return TRUE;

  g_autoptr (VivLifeSnapshot) source =
      layer->tab.document
          ? viv_script_tab_send (&layer->tab, &(VivLifeCommand){ VIV_LIFE_SYNC }, NULL)
          : g_steal_pointer (&layers->input);

  if (layer->tab.document != NULL && source == NULL)
    {
      g_set_error_literal (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED,
                           _ ("The layer’s tab has been closed"));
      return FALSE;
    }

  layer->work = g_rc_box_new0 (Work);
  layer->work->document = viv_document_new (0);
  if (source != NULL &&
      !viv_script_layers_execute (layers, &(VivLifeCommand){ VIV_LIFE_DUPLICATE, .source = source },
                                  NULL, error))
    {
      layer_unload (layer);
      return FALSE;
    }

  layer->revision = source ? viv_timeline_get_revision (source->now.timeline) : 0;
  layer->work->origin = viv_life_snapshot_ref (get_snapshot (layer->work));
  layer->work->n_commands = 0;
  if (source != NULL)
    g_set_object (&layer->work->file, source->file);
  return TRUE;
}

static gboolean
publish_layer (Layer *layer, gboolean last, GError **error)
{
  Work *work = layer->work;

  if (layer->tab.document == NULL || work == NULL ||
      (work->n_commands == (last ? 0 : layer->n_commands_published) && layer->revision != 0))
    return TRUE;

  VivLifeSnapshot *source = get_snapshot (work);
  const VivMirrorPayload mirror = {
    .source = source,
    .unedited_from = source->now.timeline == work->origin->now.timeline ? layer->revision : 0,
    .with_past = last,
    .replaced = source->serial != work->origin->serial,
  };
  g_autoptr (GError) failure = NULL;
  g_autoptr (VivLifeSnapshot) shown = viv_script_tab_send (
      &layer->tab, &(VivLifeCommand){ VIV_LIFE_MIRROR, .mirror = mirror }, &failure);

  layer->n_commands_published = work->n_commands;
  if (shown != NULL || failure == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
viv_script_layers_publish (VivScriptLayers *layers, gboolean last, GError **error)
{
  gboolean whole = TRUE;

  for (guint i = 0; i < layers->all->len; i++)
    whole &= publish_layer (layers->all->pdata[i], last, whole ? error : NULL);
  viv_script_tab_show (&get_layer (layers)->tab);
  return whole;
}

gboolean
viv_script_layers_add (VivScriptLayers *layers, VivLayerKind kind, GError **error)
{
  const Layer *old = get_layer (layers);
  VivLifeSnapshot *source = get_snapshot (old->work);
  Layer *layer =
      insert_layer (layers, ++layers->current, kind == VIV_LAYER_KIND_BLANK ? NULL : old->name);
  const VivLifeCommand set_rule = { VIV_LIFE_SET_RULE, .rule = source->now.board.rule };
  const VivLifeCommand copy = { VIV_LIFE_MIRROR, .mirror = { source, .with_past = TRUE } };

  viv_script_tab_open (&layer->tab, layers->current);
  if (kind == VIV_LAYER_KIND_CLONE)
    {
      layer->work = g_rc_box_acquire (old->work);
      return TRUE;
    }

  return viv_script_layers_prepare (layers, error) &&
         viv_script_layers_execute (layers, kind == VIV_LAYER_KIND_BLANK ? &set_rule : &copy, NULL,
                                    error);
}

void
viv_script_layers_move (VivScriptLayers *layers, uint32_t to)
{
  g_return_if_fail (to < layers->all->len);

  g_ptr_array_insert (layers->all, (int) to,
                      g_ptr_array_steal_index (layers->all, layers->current));
  layers->current = to;
  viv_script_tab_move (&get_layer (layers)->tab, to);
}

gboolean
viv_script_layers_remove (VivScriptLayers *layers, GError **error)
{
  if (layers->all->len == 1)
    {
      g_set_error_literal (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED,
                           _ ("The only layer cannot be deleted"));
      return FALSE;
    }

  viv_script_tab_close (&get_layer (layers)->tab);
  g_ptr_array_remove_index (layers->all, layers->current);
  layers->current -= layers->current > 0;
  return TRUE;
}
