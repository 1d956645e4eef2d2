#include "viv-script-tab.h"

#include "viv-life-controller-private.h"

typedef struct
{
  VivScriptTab *tab;
  VivLifeCommand command;
  VivLifeSnapshot *snapshot;
  GError *error;
} Delivery;

typedef struct
{
  VivScriptTab *tab;
  uint32_t position;
} Change;

VivOpenDocument *
viv_script_tab_get_document (const VivScriptTab *tab)
{
  for (uint32_t i = 0; tab->document != NULL && i < viv_session_get_n_documents (tab->session); i++)
    if (viv_session_get_nth (tab->session, i) == tab->document)
      return tab->document;
  return NULL;
}

void
viv_script_tab_release (VivScriptTab *tab)
{
  g_autoptr (VivOpenDocument) document = g_steal_pointer (&tab->document);
  VivLifeController *controller = document ? viv_open_document_peek_controller (document) : NULL;

  if (controller != NULL)
    viv_life_controller_reserve (controller, 0);
}

static void
on_delivered (GObject *object, GAsyncResult *result, gpointer data)
{
  VivLifeController *controller = VIV_LIFE_CONTROLLER (object);
  Delivery *delivery = data;

  if (viv_life_controller_send_finish (controller, result, NULL, &delivery->error))
    delivery->snapshot = viv_life_snapshot_ref (viv_life_controller_get_snapshot (controller));
  viv_script_bridge_resume (delivery->tab->bridge);
}

static void
deliver (gpointer data)
{
  Delivery *delivery = data;
  VivScriptTab *tab = delivery->tab;

  if (viv_script_tab_get_document (tab) == NULL)
    {
      viv_script_bridge_resume (tab->bridge);
      return;
    }

  VivLifeController *controller = viv_open_document_get_controller (tab->document);

  if (tab->gesture == 0)
    tab->gesture = viv_life_controller_begin_gesture (controller);
  viv_life_controller_reserve (controller, tab->gesture);
  delivery->command.gesture = tab->gesture;
  viv_controller_pause (VIV_CONTROLLER (controller));
  viv_life_controller_send_async (controller, &delivery->command, on_delivered, delivery);
}

VivLifeSnapshot *
viv_script_tab_send (VivScriptTab *tab, const VivLifeCommand *command, GError **error)
{
  Delivery delivery = { tab, *command };

  viv_script_bridge_cross (tab->bridge, deliver, &delivery);
  if (delivery.error != NULL)
    g_propagate_error (error, delivery.error);
  return delivery.snapshot;
}

static void
change_on_main (VivScriptTab *tab, GSourceOnceFunc change, uint32_t position)
{
  if (tab->session != NULL)
    viv_script_bridge_cross (tab->bridge, change, &(Change){ tab, position });
}

static void
move_tab (gpointer data)
{
  const Change *change = data;
  const VivScriptTab *tab = change->tab;

  if (viv_script_tab_get_document (tab) != NULL)
    viv_session_move (tab->session, tab->document,
                      MIN (change->position, viv_session_get_n_documents (tab->session) - 1));
  viv_script_bridge_resume (tab->bridge);
}

static void
open_tab (gpointer data)
{
  VivScriptTab *tab = ((Change *) data)->tab;

  tab->is_scripts_own = TRUE;
  if (viv_session_get_current (tab->session) != NULL)
    tab->document = g_object_ref (viv_session_open_blank (tab->session));
  move_tab (data);
}

static void
show_tab (gpointer data)
{
  const VivScriptTab *tab = ((Change *) data)->tab;

  if (viv_script_tab_get_document (tab) != NULL)
    viv_session_set_current (tab->session, tab->document);
  viv_script_bridge_resume (tab->bridge);
}

static void
close_tab (gpointer data)
{
  VivScriptTab *tab = ((Change *) data)->tab;
  VivOpenDocument *document = viv_script_tab_get_document (tab);

  viv_script_tab_release (tab);
  if (document != NULL && (tab->is_scripts_own || !viv_open_document_get_modified (document)))
    viv_session_close (tab->session, document);
  viv_script_bridge_resume (tab->bridge);
}

void
viv_script_tab_open (VivScriptTab *tab, uint32_t position)
{
  change_on_main (tab, open_tab, position);
}

void
viv_script_tab_move (VivScriptTab *tab, uint32_t position)
{
  change_on_main (tab, move_tab, position);
}

void
viv_script_tab_show (VivScriptTab *tab)
{
  change_on_main (tab, show_tab, 0);
}

void
viv_script_tab_close (VivScriptTab *tab)
{
  change_on_main (tab, close_tab, 0);
}
