#include "config.h"

#include "viv-toast-area.h"

#include <string.h>

#include "viv-compat.h"

#define SECONDS_WITH_BUTTON 10

/* In pixels. The trim is a toast's margins and its close button. */
#define MAX_LINE 440
#define TRIM 90
#define BUTTON_TRIM 40

struct _VivToastArea
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  AdwToastOverlay *toasts;
  GtkWidget *notice;
  GtkLabel *notice_label;
  GtkButton *notice_button;

  gboolean is_lasting; /* the notice was asked for, and is not just a long toast */
  AdwToast *toast;     /* weak; NULL once it is dismissed */
};

G_DEFINE_FINAL_TYPE (VivToastArea, viv_toast_area, ADW_TYPE_BIN)

static void
hide_notice (VivToastArea *self)
{
  if (gtk_widget_get_state_flags (self->notice) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_child_focus (gtk_overlay_get_child (self->overlay), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (self->notice, FALSE);
}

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
  gtk_widget_class_bind_template_child (widget_class, VivToastArea, notice);
  gtk_widget_class_bind_template_child (widget_class, VivToastArea, notice_label);
  gtk_widget_class_bind_template_child (widget_class, VivToastArea, notice_button);
  gtk_widget_class_bind_template_callback (widget_class, hide_notice);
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

static int
measure_text (VivToastArea *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static gboolean
fits_a_toast (VivToastArea *self, const char *text, const char *button)
{
  /* A page that has just been made has no size yet. */
  const int own_width = gtk_widget_get_width (GTK_WIDGET (self));
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  const int width = own_width == 0 && root ? gtk_widget_get_width (GTK_WIDGET (root)) : own_width;
  const int room = width - TRIM - (button ? measure_text (self, button) + BUTTON_TRIM : 0);

  return strchr (text, '\n') == NULL &&
         measure_text (self, text) <= (width > 0 ? MIN (room, MAX_LINE) : MAX_LINE);
}

static void
make_way (VivToastArea *self, const char *text)
{
  viv_compat_announce (GTK_WIDGET (self), text, FALSE);
  viv_toast_area_dismiss (self);
}

void
viv_toast_area_show_notice (VivToastArea *self,
                            const char *text,
                            const char *button,
                            const char *action)
{
  g_return_if_fail (VIV_IS_TOAST_AREA (self));

  make_way (self, text);
  self->is_lasting = TRUE;
  gtk_label_set_text (self->notice_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notice_button), button != NULL);
  if (button != NULL)
    {
      g_autofree char *name = NULL;
      g_autoptr (GVariant) target = NULL;

      /* GTK warns if an action and the target differ in type, even for an instant. */
      g_action_parse_detailed_name (action, &name, &target, NULL);
      g_object_set (self->notice_button, "label", button, "action-name", NULL, "action-target",
                    target, "action-name", name, NULL);
    }
  gtk_widget_set_visible (self->notice, TRUE);
}

void
viv_toast_area_show (VivToastArea *self, const char *text, const char *button, const char *action)
{
  g_return_if_fail (VIV_IS_TOAST_AREA (self));

  /* Under a held key, a toast that began again each time could never be read. */
  if (button == NULL && is_showing_plain (self, text))
    return;

  if (!fits_a_toast (self, text, button))
    {
      viv_toast_area_show_notice (self, text, button, action);
      self->is_lasting = FALSE;
      return;
    }

  make_way (self, text);

  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup. */
  adw_toast_set_custom_title (
      toast, g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  if (button != NULL)
    {
      adw_toast_set_button_label (toast, button);
      adw_toast_set_detailed_action_name (toast, action);
      adw_toast_set_timeout (toast, SECONDS_WITH_BUTTON);
    }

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
  if (gtk_widget_get_visible (GTK_WIDGET (self->notice_button)))
    hide_notice (self);
}

char *
viv_toast_area_take_long_toast (VivToastArea *self)
{
  g_return_val_if_fail (VIV_IS_TOAST_AREA (self), NULL);

  if (self->is_lasting || !gtk_widget_get_visible (self->notice))
    return NULL;

  hide_notice (self);
  return g_strdup (gtk_label_get_text (self->notice_label));
}
