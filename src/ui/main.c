#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "life-memory.h"
#include "viv-application.h"

int
main (int argc, char **argv)
{
  const char *translations = g_getenv ("TEXTDOMAINDIR");

  life_memory_prepare_process ();
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations ? translations : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Vivarium"));

  g_autoptr (VivApplication) application = viv_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
