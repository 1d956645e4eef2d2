#include "viv-soup-tab.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"
#include "viv-page.h"

typedef struct
{
  GtkWidget *page;
  VivSession *session;
  LifePattern *object; /* NULL for a soup that was set aside */
} Visit;

static void
free_visit (Visit *visit)
{
  g_object_unref (visit->page);
  g_object_unref (visit->session);
  g_clear_pointer (&visit->object, life_pattern_unref);
  g_free (visit);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Visit, free_visit)

/* Whether the command was carried out, in a tab that is still on show. */
static gboolean
finish (const Visit *visit, GObject *source, GAsyncResult *result)
{
  VivLifeController *controller = VIV_LIFE_CONTROLLER (source);

  return viv_life_controller_send_finish (controller, result, NULL, NULL) &&
         gtk_widget_get_mapped (visit->page) &&
         viv_open_document_peek_controller (viv_session_get_current (visit->session)) == controller;
}

static void
offer_way_back (const Visit *visit, const char *text)
{
  viv_page_toast (visit->page, text, _ ("_Back to Search"), "life.search-soups");
}

static void
on_selected (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (Visit) visit = data;

  if (!finish (visit, controller, result))
    return;

  g_autofree char *generation = viv_format_integer (
      viv_life_controller_get_board (VIV_LIFE_CONTROLLER (controller))->generation);
  /* Translators: of the object that is selected, in a soup that a search found. */
  g_autofree char *text = g_strdup_printf (_ ("Forms at generation %s"), generation);

  gtk_widget_activate_action (visit->page, "life.fit-selection", NULL);
  offer_way_back (visit, text);
}

/* A selection sent sooner would cancel the run. */
static void
on_arrived (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (Visit) visit = data;
  const VivLifeCommand select = { VIV_LIFE_SELECT, .select.mask = visit->object };

  if (!finish (visit, controller, result))
    return;

  if (visit->object == NULL)
    offer_way_back (visit, _ ("This soup did not settle"));
  else
    viv_life_controller_send_async (VIV_LIFE_CONTROLLER (controller), &select, on_selected,
                                    g_steal_pointer (&visit));
}

void
viv_soup_open_tab (GtkWidget *page,
                   VivSession *session,
                   const LifeSoupOrigin *origin,
                   const char *name)
{
  VivOpenDocument *document = viv_session_open_board (session, &origin->soup, name);
  const Visit visit = { g_object_ref (page), g_object_ref (session),
                        origin->object != NULL ? life_pattern_ref (origin->object) : NULL };

  viv_life_controller_send_async (
      viv_open_document_get_controller (document),
      &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = origin->generation }, on_arrived,
      g_memdup2 (&visit, sizeof visit));
}
