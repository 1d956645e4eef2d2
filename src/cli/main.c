#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli-common.h"
#include "life-memory.h"

static const struct
{
  const char *name;
  const char *summary;
  CliStatus (*run) (int argc, char **argv);
} commands[] = {
  { "run", N_ ("Advance a pattern, and print or save the result"), cli_run },
  { "identify", N_ ("Tell what kind of pattern a file holds"), cli_identify },
  { "census", N_ ("Run a pattern until it settles, and count its objects"), cli_census },
  { "search", N_ ("Run random soups, and count the objects they leave"), cli_search },
  { "place", N_ ("Find where a still life takes part in a reaction and survives"), cli_place },
  { "render", N_ ("Draw a pattern as PNG, SVG or GIF"), cli_render },
  { "script", N_ ("Run a Python script written for Golly"), cli_script },
  { "snake", N_ ("Let the autopilot play Snake"), cli_snake },
};

static void
print_usage (void (*print) (const char *format, ...))
{
  print ("%s\n\n%s\n", _ ("Usage: vivarium-cli COMMAND [OPTION…]"), _ ("Commands:"));
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-10s %s\n", commands[i].name, gettext (commands[i].summary));
  print ("\n%s\n", _ ("“vivarium-cli COMMAND --help” lists the options of a command, and "
                      "“vivarium-cli --version” prints the version."));
}

static CliStatus
dispatch (int argc, char **argv)
{
  if (argc < 2)
    {
      print_usage (g_printerr);
      return CLI_STATUS_WRONG_CALL;
    }

  if (strcmp (argv[1], "--help") == 0 || strcmp (argv[1], "-h") == 0)
    {
      print_usage (g_print);
      return CLI_STATUS_OK;
    }

  if (strcmp (argv[1], "--version") == 0)
    {
      g_print ("vivarium-cli %s\n", PACKAGE_VERSION);
      return CLI_STATUS_OK;
    }

  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strcmp (argv[1], commands[i].name) == 0)
      {
        g_autofree char *name = g_strconcat ("vivarium-cli ", argv[1], NULL);

        g_set_prgname (name);
        return commands[i].run (argc - 1, argv + 1);
      }

  g_printerr (_ ("vivarium-cli: there is no command “%s”"), argv[1]);
  g_printerr ("\n\n");
  print_usage (g_printerr);
  return CLI_STATUS_WRONG_CALL;
}

int
main (int argc, char **argv)
{
  const char *translations = g_getenv ("TEXTDOMAINDIR");

  life_memory_prepare_process ();
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations != NULL ? translations : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  cli_set_up_printing ();

  /* A save that passes the limit on file sizes then fails with a message. */
  signal (SIGXFSZ, SIG_IGN);

  const CliStatus status = dispatch (argc, argv);

  if (fflush (stdout) != 0 || ferror (stdout))
    {
      g_printerr (_ ("vivarium-cli: could not write the results: %s"), g_strerror (errno));
      g_printerr ("\n");
      return CLI_STATUS_BAD_INPUT;
    }

  return (int) status;
}
