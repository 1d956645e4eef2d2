#include "config.h"

#include "viv-go-to.h"

#include <glib/gi18n-lib.h>

#include "viv-destination.h"
#include "viv-number.h"
#include "viv-page.h"

struct _VivGoTo
{
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkLabel *hint;

  VivEditor *editor;
};

G_DEFINE_FINAL_TYPE (VivGoTo, viv_go_to, GTK_TYPE_POPOVER)

static char *
describe (const VivDestination *destination)
{
  g_autofree char *count = viv_format_integer (destination->count);
  g_autofree char *x = viv_format_integer (destination->cell.x);
  g_autofree char *y = viv_format_integer (destination->cell.y);
  const gulong plural = (gulong) destination->count;

  switch (destination->kind)
    {
    case VIV_DESTINATION_LATER:
      return g_strdup_printf (
          ngettext ("Go on by %s generation", "Go on by %s generations", plural), count);
    case VIV_DESTINATION_EARLIER:
      return g_strdup_printf (
          ngettext ("Go back by %s generation", "Go back by %s generations", plural), count);
    case VIV_DESTINATION_CELL:
      return g_strdup_printf (_ ("Centre the view on x %1$s, y %2$s"), x, y);
    default:
      return g_strdup_printf (_ ("Go to generation %s"), count);
    }
}

/* 100,200 could be a generation or a cell, so the hint says how the text is read. */
static void
explain (VivGoTo *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  g_autofree char *hint = NULL;
  VivDestination destination;

  if (*text == '\0')
    hint =
        g_strdup (_ ("A generation: 1000, 1e9 or 2^40\nOn or back: +30 or -30\nA cell: 120, -45"));
  else if (viv_destination_parse (text, &destination, &error))
    hint = describe (&destination);

  gtk_label_set_text (self->hint, error ? error->message : hint);
  gtk_widget_set_css_classes (GTK_WIDGET (self->hint),
                              (const char *[]){ "caption", error ? "error" : "dim-label", NULL });
}

static void
centre_on (VivLifeView *view, LifePoint cell)
{
  LifeViewPlace place = viv_life_view_get_place (view);
  const int64_t whole_pixels = (int64_t) (UINT64_MAX << place.shrink);

  place.anchor = (LifePoint){ cell.x & whole_pixels, cell.y & whole_pixels };
  place.offset_x = place.offset_y = place.cell_size / 2;
  g_object_set (view, "follow", FALSE, NULL);
  viv_life_view_set_place (view, &place);
}

static void
go (VivGoTo *self)
{
  VivDestination destination;

  if (!viv_destination_parse (gtk_editable_get_text (self->entry), &destination, NULL))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  if (destination.kind == VIV_DESTINATION_CELL)
    centre_on (viv_editor_get_view (self->editor), destination.cell);
  else if (destination.kind == VIV_DESTINATION_GENERATION)
    viv_editor_send (self->editor,
                     &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = destination.count });
  else
    viv_editor_send (self->editor,
                     &(VivLifeCommand){ destination.kind == VIV_DESTINATION_LATER ? VIV_LIFE_STEP
                                                                                  : VIV_LIFE_BACK,
                                        .count = destination.count });
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_shown (VivGoTo *self)
{
  explain (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
on_closed (VivGoTo *self)
{
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (self)));
}

static void
viv_go_to_class_init (VivGoToClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-go-to.ui");
  gtk_widget_class_bind_template_child (widget_class, VivGoTo, entry);
  gtk_widget_class_bind_template_child (widget_class, VivGoTo, hint);
  gtk_widget_class_bind_template_callback (widget_class, explain);
  gtk_widget_class_bind_template_callback (widget_class, go);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
}

static void
viv_go_to_init (VivGoTo *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
viv_go_to_new (VivEditor *editor)
{
  VivGoTo *self = g_object_new (VIV_TYPE_GO_TO, NULL);

  self->editor = editor;
  return GTK_WIDGET (self);
}
