/* A closed tab leaves nothing behind. */

#include "viv-life-page.h"

static void
await_finalisation (gpointer *weak)
{
  while (*weak != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_closed_tab_is_freed (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_BUILT, "no-session", NULL);
  g_autoptr (VivSession) session = viv_session_new (NULL, folder);
  GtkWidget *page = g_object_ref_sink (viv_life_page_new (session));
  VivLifeTabs *tabs = viv_life_page_get_tabs (VIV_LIFE_PAGE (page));
  VivOpenDocument *document = viv_session_open_blank (session);
  gpointer parts[] = { viv_life_tabs_get_current (tabs),
                       viv_life_tab_get_editor (viv_life_tabs_get_current (tabs)), document,
                       viv_open_document_get_controller (document), page };

  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_add_weak_pointer (parts[i], &parts[i]);

  viv_session_close (session, document);
  g_assert_cmpuint (viv_session_get_n_documents (session), ==, 1);
  for (size_t i = 0; i + 1 < G_N_ELEMENTS (parts); i++)
    await_finalisation (&parts[i]);

  g_object_unref (page);
  await_finalisation (&parts[G_N_ELEMENTS (parts) - 1]);
  g_assert_finalize_object (g_steal_pointer (&session));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/tabs/closed-tab-is-freed", test_closed_tab_is_freed);
  return g_test_run ();
}
