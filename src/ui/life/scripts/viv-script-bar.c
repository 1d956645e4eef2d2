#include "config.h"

#include "viv-script-bar.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"

/* A script that ends sooner than this does not make the window flicker. */
#define BUSY_MILLISECONDS 400
#define MAX_MESSAGE_LENGTH 1000

struct _VivScriptBar
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *stop_button;
  GtkWidget *dismiss_button;

  VivScript *script;
  char *running_text;
  char *message; /* NULL for none */
  guint busy_timer;
};

static GParamSpec *busy_property;

G_DEFINE_FINAL_TYPE (VivScriptBar, viv_script_bar, GTK_TYPE_BOX)

static gboolean
is_busy (const VivScriptBar *self)
{
  return self->script != NULL && self->busy_timer == 0;
}

static void
show_state (VivScriptBar *self)
{
  gtk_label_set_text (self->label, self->message ? self->message : self->running_text);
  gtk_widget_set_visible (self->stop_button, self->script != NULL);
  gtk_widget_set_visible (self->dismiss_button, self->script == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), self->message != NULL || is_busy (self));
}

static void
dismiss (VivScriptBar *self)
{
  viv_script_bar_show_message (self, "", FALSE);
}

static void
become_busy (gpointer data)
{
  VivScriptBar *self = data;

  self->busy_timer = 0;
  show_state (self);
  g_object_notify_by_pspec (data, busy_property);
}

void
viv_script_bar_begin (VivScriptBar *self, VivScript *script, const char *name)
{
  g_return_if_fail (VIV_IS_SCRIPT_BAR (self) && self->script == NULL);

  self->script = g_object_ref (script);
  self->busy_timer = g_timeout_add_once (BUSY_MILLISECONDS, become_busy, self);
  g_free (self->running_text);
  /* Translators: %s is a script's name. */
  self->running_text = g_strdup_printf (_ ("Running %s…"), name);
  dismiss (self);
}

void
viv_script_bar_end (VivScriptBar *self)
{
  g_clear_handle_id (&self->busy_timer, g_source_remove);
  g_clear_object (&self->script);
  show_state (self);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
  if (self->message != NULL)
    viv_compat_announce (GTK_WIDGET (self), self->message, FALSE);
}

VivScript *
viv_script_bar_get_script (VivScriptBar *self)
{
  return self->script;
}

void
viv_script_bar_show_message (VivScriptBar *self, const char *text, gboolean is_error)
{
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_MESSAGE_LENGTH));

  g_free (self->message);
  self->message = *g_strstrip (start) != '\0' ? g_steal_pointer (&start) : NULL;
  gtk_widget_set_css_classes (GTK_WIDGET (self->label),
                              (const char *[]){ is_error && self->message ? "error" : NULL, NULL });
  show_state (self);
}

static void
viv_script_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, is_busy (VIV_SCRIPT_BAR (object)));
}

static void
viv_script_bar_dispose (GObject *object)
{
  VivScriptBar *self = VIV_SCRIPT_BAR (object);

  g_clear_handle_id (&self->busy_timer, g_source_remove);
  g_clear_object (&self->script);
  g_clear_pointer (&self->running_text, g_free);
  g_clear_pointer (&self->message, g_free);

  G_OBJECT_CLASS (viv_script_bar_parent_class)->dispose (object);
}

static void
viv_script_bar_class_init (VivScriptBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = viv_script_bar_get_property;
  object_class->dispose = viv_script_bar_dispose;

  busy_property =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, busy_property);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-script-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, VivScriptBar, label);
  gtk_widget_class_bind_template_child (widget_class, VivScriptBar, stop_button);
  gtk_widget_class_bind_template_child (widget_class, VivScriptBar, dismiss_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
viv_script_bar_init (VivScriptBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
