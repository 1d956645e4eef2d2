#include "viv-tab-defaults.h"

#include "viv-settings.h"

typedef struct
{
  VivSession *session;
  GSettings *settings;
  GSignalGroup *document_signals;
  GSignalGroup *controller_signals;
} Defaults;

static void
defaults_free (gpointer data)
{
  Defaults *self = data;

  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->settings);
  g_object_unref (self->controller_signals);
  g_object_unref (self->document_signals);
  g_free (self);
}

static void
on_setting_changed (Defaults *self, const char *key)
{
  const LifeTabSettings stored = { g_settings_get_double (self->settings, "speed"),
                                   g_settings_get_int (self->settings, "step-exponent"),
                                   g_settings_get_boolean (self->settings, "follow") };
  VivOpenDocument *current = viv_session_get_current (self->session);

  viv_session_set_defaults (self->session, &stored);
  if (current == NULL)
    return;

  if (g_str_equal (key, "follow"))
    g_object_set (current, key, stored.follow, NULL);
  else if (g_str_equal (key, "speed"))
    g_object_set (viv_open_document_get_controller (current), key, stored.speed, NULL);
  else if (g_str_equal (key, "step-exponent"))
    g_object_set (viv_open_document_get_controller (current), key, stored.step_exponent, NULL);
}

/* Each of these properties has the name of its key. */
static void
store (Defaults *self, const GParamSpec *pspec, GObject *object)
{
  g_auto (GValue) value = G_VALUE_INIT;
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, pspec->name);

  /* A speed that comes with a pattern is not the user's choice. */
  if (viv_open_document_get_loading (viv_session_get_current (self->session)))
    return;

  g_object_get_property (object, pspec->name, &value);

  g_autoptr (GVariant) wanted = g_dbus_gvalue_to_gvariant (&value, g_variant_get_type (stored));

  if (!g_variant_equal (stored, wanted))
    g_settings_set_value (self->settings, pspec->name, wanted);
}

static void
follow_controller (Defaults *self)
{
  VivOpenDocument *current = viv_session_get_current (self->session);

  g_signal_group_set_target (self->document_signals, current);
  g_signal_group_set_target (self->controller_signals,
                             current ? viv_open_document_peek_controller (current) : NULL);
}

void
viv_tab_defaults_attach (VivSession *session)
{
  Defaults *self = g_new (Defaults, 1);

  *self =
      (Defaults){ session, viv_settings_new ("Life"), g_signal_group_new (VIV_TYPE_OPEN_DOCUMENT),
                  g_signal_group_new (VIV_TYPE_LIFE_CONTROLLER) };
  g_object_set_data_full (G_OBJECT (session), "viv-tab-defaults", self, defaults_free);

  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (on_setting_changed), self);
  g_signal_connect_swapped (session, "notify::current", G_CALLBACK (follow_controller), self);
  g_signal_group_connect_swapped (self->document_signals, "notify::controller",
                                  G_CALLBACK (follow_controller), self);
  g_signal_group_connect_swapped (self->document_signals, "notify::follow", G_CALLBACK (store),
                                  self);
  g_signal_group_connect_swapped (self->controller_signals, "notify::speed", G_CALLBACK (store),
                                  self);
  g_signal_group_connect_swapped (self->controller_signals, "notify::step-exponent",
                                  G_CALLBACK (store), self);
  on_setting_changed (self, "");
}
