#include "config.h"

#include "viv-speed-control.h"

#include <glib/gi18n-lib.h>

#include "life-number.h"
#include "viv-number.h"
#include "viv-page.h"
#include "viv-speed.h"

/* The slider ends at steps of 2^20; the buttons go on, and take its end with them. */
#define SLIDER_LEVELS (VIV_N_PACED_SPEEDS + 20)
#define MAX_EXPONENT_IN_DIGITS 20

struct _VivSpeedControl
{
  GtkBox parent_instance;

  GtkMenuButton *step_button;
  GtkLabel *label;
  GtkEditable *step_entry;
  GtkLabel *step_hint;
  GtkRange *slider;

  VivLifeController *controller;
  GSignalGroup *controller_signals;
};

G_DEFINE_FINAL_TYPE (VivSpeedControl, viv_speed_control, GTK_TYPE_BOX)

static char *
describe_full_speed (int64_t step, int32_t exponent)
{
  const LifeCount stride = (LifeCount) step << exponent;
  g_autofree char *number =
      viv_format_count (exponent > MAX_EXPONENT_IN_DIGITS ? (LifeCount) step : stride);

  if (stride == 1)
    return g_strdup (_ ("As fast as possible"));
  if (exponent <= MAX_EXPONENT_IN_DIGITS)
    return g_strdup_printf (ngettext ("Steps of %s generation", "Steps of %s generations",
                                      (gulong) MIN (stride, G_MAXULONG)),
                            number);
  if (step == 1)
    return g_strdup_printf (_ ("Steps of 2^%d generations"), exponent);
  return g_strdup_printf (_ ("Steps of %1$s × 2^%2$d"), number, exponent);
}

static char *
describe_speed (VivLifeController *controller)
{
  const int32_t exponent = viv_speed_get_level (controller) - VIV_N_PACED_SPEEDS;
  const int64_t step = viv_life_controller_get_step (controller);

  if (exponent >= 0)
    return describe_full_speed (step, exponent);

  const uint32_t count = (uint32_t) viv_controller_get_speed (VIV_CONTROLLER (controller));
  g_autofree char *number = viv_format_count (count);
  g_autofree char *size = viv_format_integer (step);

  if (step == 1)
    return g_strdup_printf (ngettext ("%s generation a second", "%s generations a second", count),
                            number);
  /* Translators: the speed; the second number is the generations in each step */
  return g_strdup_printf (
      ngettext ("%1$s step of %2$s a second", "%1$s steps of %2$s a second", count), number, size);
}

static void
on_slider_moved (VivSpeedControl *self)
{
  viv_speed_set_level (self->controller, (int32_t) (gtk_range_get_value (self->slider) + 0.5));
}

static void
show_speed (VivSpeedControl *self)
{
  const int32_t level = viv_speed_get_level (self->controller);
  g_autofree char *text = describe_speed (self->controller);

  gtk_label_set_text (self->label, text);
  g_signal_handlers_block_by_func (self->slider, on_slider_moved, self);
  gtk_adjustment_configure (gtk_range_get_adjustment (self->slider), level, 0,
                            MAX (level, SLIDER_LEVELS), 1, 4, 0);
  g_signal_handlers_unblock_by_func (self->slider, on_slider_moved, self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* Returns the step that is typed, or 0 if that is none. */
static int64_t
explain_step (VivSpeedControl *self)
{
  g_autoptr (GError) error = NULL;
  uint64_t step = 0;
  const char *hint = _ ("The generations in each step, whether you step or run. A pattern’s period "
                        "makes it stand still.");

  if (!life_number_parse (gtk_editable_get_text (self->step_entry), &step, &error))
    hint = error->message;
  else if (step == 0)
    hint = _ ("A step is at least one generation");

  gtk_label_set_text (self->step_hint, hint);
  gtk_widget_set_css_classes (GTK_WIDGET (self->step_hint),
                              (const char *[]){ "caption", step ? "dim-label" : "error", NULL });
  return (int64_t) step;
}

static void
on_step_given (VivSpeedControl *self)
{
  const int64_t step = explain_step (self);

  if (step == 0)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  g_object_set (self->controller, "step", step, "step-exponent", 0, NULL);
  gtk_menu_button_popdown (self->step_button);
}

/* A popover is measured before it is mapped, so its text is set earlier. */
static void
prepare_popover (GtkMenuButton *button, gpointer data)
{
  VivSpeedControl *self = data;
  g_autofree char *text =
      life_count_to_string ((LifeCount) viv_life_controller_get_step (self->controller));

  gtk_editable_set_text (self->step_entry, text);
}

static void
on_step_shown (VivSpeedControl *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->step_entry));
}

static void
on_step_closed (VivSpeedControl *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (viv_page_find (GTK_WIDGET (self))));
}

static void
viv_speed_control_dispose (GObject *object)
{
  g_clear_object (&VIV_SPEED_CONTROL (object)->controller_signals);

  G_OBJECT_CLASS (viv_speed_control_parent_class)->dispose (object);
}

static void
viv_speed_control_class_init (VivSpeedControlClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_speed_control_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-speed-control.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSpeedControl, step_button);
  gtk_widget_class_bind_template_child (widget_class, VivSpeedControl, label);
  gtk_widget_class_bind_template_child (widget_class, VivSpeedControl, step_entry);
  gtk_widget_class_bind_template_child (widget_class, VivSpeedControl, step_hint);
  gtk_widget_class_bind_template_child (widget_class, VivSpeedControl, slider);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, explain_step);
  gtk_widget_class_bind_template_callback (widget_class, on_step_given);
  gtk_widget_class_bind_template_callback (widget_class, on_step_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_step_closed);
  gtk_widget_class_set_css_name (widget_class, "speedcontrol");
}

static void
viv_speed_control_init (VivSpeedControl *self)
{
  static const char *const signals[] = { "notify::speed", "notify::step", "notify::step-exponent" };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->step_button, prepare_popover, self, NULL);
  self->controller_signals = g_signal_group_new (VIV_TYPE_LIFE_CONTROLLER);
  for (size_t i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_group_connect_swapped (self->controller_signals, signals[i], G_CALLBACK (show_speed),
                                    self);
}

void
viv_speed_control_set_controller (VivSpeedControl *self, VivLifeController *controller)
{
  g_return_if_fail (VIV_IS_SPEED_CONTROL (self) && VIV_IS_LIFE_CONTROLLER (controller));

  self->controller = controller;
  g_signal_group_set_target (self->controller_signals, controller);
  show_speed (self);
}
