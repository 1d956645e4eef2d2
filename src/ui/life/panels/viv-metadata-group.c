#include "config.h"

#include "viv-metadata-group.h"

struct _VivMetadataGroup
{
  AdwPreferencesGroup parent_instance;

  GObject *name_row;
  GObject *author_row;
  GObject *comments;

  VivLifeController *controller;
  GObject *fields[VIV_N_METADATA_FIELDS]; /* each has a property "text" */
  gboolean showing;
  GObject *typing_in;
  uint32_t typing; /* all that is typed into one field in a row is one undo step */
};

G_DEFINE_FINAL_TYPE (VivMetadataGroup, viv_metadata_group, ADW_TYPE_PREFERENCES_GROUP)

/* Only when no command is pending, because an older snapshot would erase what was just typed. */
static void
show_metadata (VivMetadataGroup *self)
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
on_typed (VivMetadataGroup *self, GObject *field)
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
viv_metadata_group_class_init (VivMetadataGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/life/viv-metadata-group.ui");
  gtk_widget_class_bind_template_child (widget_class, VivMetadataGroup, name_row);
  gtk_widget_class_bind_template_child (widget_class, VivMetadataGroup, author_row);
  gtk_widget_class_bind_template_child (widget_class, VivMetadataGroup, comments);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
viv_metadata_group_init (VivMetadataGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->fields[VIV_METADATA_NAME] = self->name_row;
  self->fields[VIV_METADATA_AUTHOR] = self->author_row;
  self->fields[VIV_METADATA_COMMENTS] = self->comments;
}

GtkWidget *
viv_metadata_group_new (VivLifeController *controller)
{
  VivMetadataGroup *self = g_object_new (VIV_TYPE_METADATA_GROUP, NULL);

  self->controller = controller;
  g_signal_connect_object (controller, "settled", G_CALLBACK (show_metadata), self,
                           G_CONNECT_SWAPPED);
  show_metadata (self);
  return GTK_WIDGET (self);
}
