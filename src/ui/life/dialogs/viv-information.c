#include "config.h"

#include "viv-information.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "viv-compat.h"

/* Room for 80 columns. */
#define WIDTH 820
#define HEIGHT 620
#define LONGEST_WRAPPED_LINE 132

G_DECLARE_FINAL_TYPE (VivInformation, viv_information, VIV, INFORMATION, GtkBox)

struct _VivInformation
{
  GtkBox parent_instance;

  GObject *name_row;
  GObject *author_row;
  GObject *comments;
  GtkTextView *comments_view;

  VivLifeController *controller;
  GObject *fields[VIV_N_METADATA_FIELDS]; /* each has a property "text" */
  gboolean showing;
  GObject *typing_in;
  uint32_t typing; /* all that is typed into one field in a row is one undo step */
};

G_DEFINE_FINAL_TYPE (VivInformation, viv_information, GTK_TYPE_BOX)

/* Only when no command is pending, because an older snapshot would erase what was just typed. */
static void
show_metadata (VivInformation *self)
{
  const VivUndoState *now = &viv_life_controller_get_snapshot (self->controller)->now;

  self->showing = TRUE;
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    {
      g_autofree char *text = NULL;

      g_object_get (self->fields[i], "text", &text, NULL);
      if (g_strcmp0 (text, now->metadata[i]) != 0)
        g_object_set (self->fields[i], "text", now->metadata[i], NULL);
    }
  self->showing = FALSE;
}

static void
on_typed (VivInformation *self, GObject *field)
{
  g_autofree char *text = NULL;

  if (self->showing)
    return;

  if (field != self->typing_in)
    self->typing = viv_life_controller_begin_gesture (self->controller);
  self->typing_in = field;

  g_object_get (field, "text", &text, NULL);
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    if (self->fields[i] == field)
      viv_life_controller_send (self->controller,
                                &(VivLifeCommand){ VIV_LIFE_SET_METADATA, self->typing,
                                                   .metadata.field = i, .metadata.text = text });
}

static void
viv_information_finalize (GObject *object)
{
  g_object_unref (VIV_INFORMATION (object)->controller);

  G_OBJECT_CLASS (viv_information_parent_class)->finalize (object);
}

static void
viv_information_class_init (VivInformationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_information_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-information.ui");
  gtk_widget_class_bind_template_child (widget_class, VivInformation, name_row);
  gtk_widget_class_bind_template_child (widget_class, VivInformation, author_row);
  gtk_widget_class_bind_template_child (widget_class, VivInformation, comments);
  gtk_widget_class_bind_template_child (widget_class, VivInformation, comments_view);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
viv_information_init (VivInformation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->fields[VIV_METADATA_NAME] = self->name_row;
  self->fields[VIV_METADATA_AUTHOR] = self->author_row;
  self->fields[VIV_METADATA_COMMENTS] = self->comments;
}

/* Tables and diagrams keep their lines. Only an author who wrapped nothing is wrapped. */
static gboolean
has_unwrapped_line (const char *comments)
{
  while (*comments != '\0')
    {
      const size_t length = strcspn (comments, "\n");

      if (g_utf8_strlen (comments, (gssize) length) > LONGEST_WRAPPED_LINE &&
          g_strstr_len (comments, (gssize) length, "://") == NULL)
        return TRUE;
      comments += length + (comments[length] == '\n');
    }
  return FALSE;
}

void
viv_information_show (GtkWidget *parent, VivLifeController *controller)
{
  VivInformation *self = g_object_new (viv_information_get_type (), NULL);
  const char *comments =
      viv_life_controller_get_snapshot (controller)->now.metadata[VIV_METADATA_COMMENTS];
  GtkWidget *dialog =
      viv_compat_dialog_new (_ ("Pattern Information"), GTK_WIDGET (self), WIDTH, HEIGHT);
  GtkTextIter start;

  self->controller = g_object_ref (controller);
  g_signal_connect_object (controller, "settled", G_CALLBACK (show_metadata), self,
                           G_CONNECT_SWAPPED);
  show_metadata (self);

  if (*comments == '\0' || has_unwrapped_line (comments))
    gtk_text_view_set_wrap_mode (self->comments_view, GTK_WRAP_WORD_CHAR);
  gtk_text_buffer_get_start_iter (GTK_TEXT_BUFFER (self->comments), &start);
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self->comments), &start);
  g_object_set (dialog, "focus-widget", self->comments_view, NULL);
  viv_compat_dialog_present (dialog, parent);
}
