#include "config.h"

#include "viv-application.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <signal.h>

#include "viv-compat.h"
#include "viv-rows.h"
#include "viv-settings.h"
#include "viv-tab-defaults.h"
#include "viv-window.h"

struct _VivApplication
{
  AdwApplication parent_instance;

  VivSession *session;
  GSettings *settings;
  guint signal_sources[3];
};

G_DEFINE_FINAL_TYPE (VivApplication, viv_application, ADW_TYPE_APPLICATION)

static VivWindow *
find_window (VivApplication *self)
{
  for (const GList *item = gtk_application_get_windows (GTK_APPLICATION (self)); item != NULL;
       item = item->next)
    if (VIV_IS_WINDOW (item->data))
      return item->data;

  return NULL;
}

static void
present (VivApplication *self, const char *game)
{
  VivWindow *window = find_window (self);

  if (window == NULL)
    window = viv_window_new (GTK_APPLICATION (self), self->session, game);
  else if (game != NULL)
    viv_window_show_game (window, game);

  gtk_window_present (GTK_WINDOW (window));
}

static void
activate_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present (data, g_action_get_name (G_ACTION (action)));
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VivWindow *window = find_window (data);

  if (window != NULL)
    viv_compat_close_window (GTK_WINDOW (window));
}

/* Logging out, or Ctrl+C in a terminal, keeps unsaved work just as closing the window does. */
static gboolean
on_quit_signal (gpointer data)
{
  g_action_group_activate_action (data, "quit", NULL);
  return G_SOURCE_CONTINUE;
}

static void
apply_style (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[viv_settings_get_choice (settings, "style")]);
}

static void
viv_application_startup (GApplication *application)
{
  VivApplication *self = VIV_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "vivarium", NULL);

  G_APPLICATION_CLASS (viv_application_parent_class)->startup (application);

  self->settings = viv_settings_new (NULL);
  g_signal_connect (self->settings, "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (self->settings);

  self->session = viv_session_new (NULL, folder);
  viv_tab_defaults_attach (self->session);

  gtk_icon_theme_add_search_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                  DATADIR "/icons");
  gtk_window_set_default_icon_name (APP_ID);
  self->signal_sources[0] = g_unix_signal_add (SIGTERM, on_quit_signal, self);
  self->signal_sources[1] = g_unix_signal_add (SIGINT, on_quit_signal, self);

  /* Under nohup it stays ignored. */
  if (signal (SIGHUP, SIG_IGN) != SIG_IGN)
    self->signal_sources[2] = g_unix_signal_add (SIGHUP, on_quit_signal, self);
}

static void
viv_application_shutdown (GApplication *application)
{
  VivApplication *self = VIV_APPLICATION (application);

  for (size_t i = 0; i < G_N_ELEMENTS (self->signal_sources); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  /* Dialogs and jobs may still hold the session, which must stop all the same. */
  g_object_run_dispose (G_OBJECT (self->session));

  G_APPLICATION_CLASS (viv_application_parent_class)->shutdown (application);
}

static void
viv_application_activate (GApplication *application)
{
  present (VIV_APPLICATION (application), NULL);
}

static void
viv_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  VivApplication *self = VIV_APPLICATION (application);
  GFile *replay = NULL;

  /* Before the window is made, so that the tab that was current last time need not be loaded. */
  for (int i = 0; i < n_files; i++)
    if (viv_window_is_replay (files[i]))
      replay = files[i];
    else
      {
        viv_session_restore (self->session);
        viv_session_open_file (self->session, files[i]);
      }

  present (self, replay != NULL ? "snake" : "life");
  if (replay != NULL)
    viv_window_watch_replay (find_window (self), replay);
}

static int
viv_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  static const char *const games[] = { "life", "snake" };

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("vivarium %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  /* If registering fails, it does so again just after this, and is reported there. */
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++)
    if (g_variant_dict_contains (options, games[i]) &&
        g_application_register (application, NULL, NULL))
      g_action_group_activate_action (G_ACTION_GROUP (application), games[i], NULL);

  return -1;
}

static void
viv_application_finalize (GObject *object)
{
  g_clear_object (&VIV_APPLICATION (object)->session);
  g_clear_object (&VIV_APPLICATION (object)->settings);

  G_OBJECT_CLASS (viv_application_parent_class)->finalize (object);
}

static void
viv_application_class_init (VivApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_application_finalize;
  application_class->startup = viv_application_startup;
  application_class->shutdown = viv_application_shutdown;
  application_class->activate = viv_application_activate;
  application_class->open = viv_application_open;
  application_class->handle_local_options = viv_application_handle_local_options;
}

static void
viv_application_init (VivApplication *self)
{
  static const GActionEntry actions[] = {
    { "life", activate_game },
    { "snake", activate_game },
    { "quit", activate_quit },
  };
  static const GOptionEntry options[] = {
    { "life", .description = N_ ("Show Life") },
    { "snake", .description = N_ ("Show Snake") },
    { "version", .description = N_ ("Print the version and exit") },
    { NULL },
  };
  GApplication *application = G_APPLICATION (self);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option_entries (application, options);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
      application, _ ("A laboratory for Conway’s Life, and a game of Snake."));
}

VivApplication *
viv_application_new (void)
{
  return g_object_new (VIV_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

VivSession *
viv_application_get_session (VivApplication *self)
{
  return self->session;
}
