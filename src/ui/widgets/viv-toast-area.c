#include "config.h"

#include "viv-toast-area.h"

#include "viv-compat.h"

#define SECONDS_WITH_BUTTON 10

/* In characters. The trim is the toast's margins and its close button. */
#define MIN_LINE 12
#define MAX_LINE 60
#define TRIM 14

struct _VivToastArea
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  AdwToastOverlay *toasts;

  AdwToast *toast; /* weak; NULL once it is dismissed */
};

G_DEFINE_FINAL_TYPE (VivToastArea, viv_toast_area, ADW_TYPE_BIN)

static void
viv_toast_area_dispose (GObject *object)
{
  g_clear_weak_pointer (&VIV_TOAST_AREA (object)->toast);

  G_OBJECT_CLASS (viv_toast_area_parent_class)->dispose (object);
}

static void
viv_toast_area_class_init (VivToastAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_toast_area_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/viv-toast-area.ui");
  gtk_widget_class_bind_template_child (widget_class, VivToastArea, overlay);
  gtk_widget_class_bind_template_child (widget_class, VivToastArea, toasts);
}

static void
viv_toast_area_init (VivToastArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

VivToastArea *
viv_toast_area_new (GtkWidget *content)
{
  VivToastArea *self = g_object_new (VIV_TYPE_TOAST_AREA, NULL);

  gtk_overlay_set_child (self->overlay, content);
  return self;
}

static void
on_dismissed (VivToastArea *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

static gboolean
is_showing_plain (const VivToastArea *self, const char *text)
{
  return self->toast != NULL && adw_toast_get_button_label (self->toast) == NULL &&
         g_str_equal (gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (self->toast))),
                      text);
}

/* A toast takes the height of its natural width, so in a narrow window that must be narrow too. */
static int
choose_line_length (VivToastArea *self, const char *button)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (self)), NULL, NULL);
  const int character = MAX (pango_font_metrics_get_approximate_char_width (metrics),
                             pango_font_metrics_get_approximate_digit_width (metrics));
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int taken = TRIM + (button ? (int) g_utf8_strlen (button, -1) + 4 : 0);

  pango_font_metrics_unref (metrics);
  if (width == 0 || character == 0)
    return MAX_LINE;
  return CLAMP (width * PANGO_SCALE / character - taken, MIN_LINE, MAX_LINE);
}

void
viv_toast_area_show (VivToastArea *self, const char *text, const char *button, const char *action)
{
  g_return_if_fail (VIV_IS_TOAST_AREA (self));

  /* Under a held key, a toast that began again each time could never be read. */
  if (button == NULL && is_showing_plain (self, text))
    return;

  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup, and is cut short rather than wrapped. */
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                                                   0.0F, "max-width-chars",
                                                   choose_line_length (self, button), NULL));
  if (button != NULL)
    {
      adw_toast_set_button_label (toast, button);
      adw_toast_set_detailed_action_name (toast, action);
      adw_toast_set_timeout (toast, SECONDS_WITH_BUTTON);
    }

  viv_toast_area_dismiss (self);
  g_set_weak_pointer (&self->toast, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), self, G_CONNECT_SWAPPED);
  viv_compat_add_toast (self->toasts, toast);
}

void
viv_toast_area_dismiss (VivToastArea *self)
{
  g_return_if_fail (VIV_IS_TOAST_AREA (self));

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
}
