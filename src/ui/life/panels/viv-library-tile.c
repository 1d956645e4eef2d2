#include "config.h"

#include "viv-library-tile.h"

#include <glib/gi18n-lib.h>

#include "viv-thumbnail.h"

#define THUMBNAIL_SIDE 64

/* Its RLE is written as the drag begins. */
#define MAX_DRAGGED_POPULATION 100000

struct _VivLibraryTile
{
  GtkBox parent_instance;

  VivThumbnail *thumbnail;
  GtkLabel *label;
  VivLibraryEntry *entry;
};

G_DEFINE_FINAL_TYPE (VivLibraryTile, viv_library_tile, GTK_TYPE_BOX)

/* The board pastes text, and the window opens a file. */
static GdkContentProvider *
offer_listed (VivLibraryTile *self)
{
  const LifeBoard *board = viv_thumbnail_get_board (self->thumbnail);
  const gboolean small = board->pattern != NULL &&
                         life_pattern_get_population (board->pattern) <= MAX_DRAGGED_POPULATION;
  g_autofree char *text = small ? life_board_to_rle (board, NULL, NULL) : NULL;

  return text != NULL
             ? gdk_content_provider_new_typed (G_TYPE_STRING, text)
             : gdk_content_provider_new_typed (
                   GDK_TYPE_FILE_LIST, &(GSList){ viv_library_entry_get_file (self->entry) });
}

static GdkContentProvider *
on_drag_prepare (VivLibraryTile *self)
{
  GBytes *bytes = viv_library_entry_get_bytes (self->entry);

  viv_thumbnail_stop (self->thumbnail);
  if (bytes == NULL)
    return viv_library_entry_is_folder (self->entry) ? NULL : offer_listed (self);

  g_autofree char *text =
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  return gdk_content_provider_new_typed (G_TYPE_STRING, text);
}

/* No drag icon: the board previews the pattern, and an icon would cover it. */
static void
on_drag_begin (GtkDragSource *source)
{
  g_autoptr (GdkPaintable) nothing = gdk_paintable_new_empty (1, 1);

  gtk_drag_source_set_icon (source, nothing, 0, 0);
}

static void
on_enter (VivLibraryTile *self)
{
  viv_thumbnail_play (self->thumbnail);
}

static void
on_leave (VivLibraryTile *self)
{
  viv_thumbnail_stop (self->thumbnail);
}

static void
viv_library_tile_finalize (GObject *object)
{
  g_clear_object (&VIV_LIBRARY_TILE (object)->entry);

  G_OBJECT_CLASS (viv_library_tile_parent_class)->finalize (object);
}

static void
viv_library_tile_class_init (VivLibraryTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_library_tile_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-library-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, VivLibraryTile, label);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
viv_library_tile_init (VivLibraryTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->thumbnail = VIV_THUMBNAIL (viv_thumbnail_new (THUMBNAIL_SIDE));
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->thumbnail));
}

GtkWidget *
viv_library_tile_new (void)
{
  return g_object_new (VIV_TYPE_LIBRARY_TILE, NULL);
}

char *
viv_library_tile_describe (VivLibraryEntry *entry)
{
  const char *discoverer = viv_library_entry_get_discoverer (entry);
  const int32_t year = viv_library_entry_get_year (entry);
  GString *text = g_string_new (viv_library_entry_get_name (entry));

  g_string_append_c (text, '\n');
  if (*discoverer != '\0' && year != 0)
    /* Translators: who found a pattern, and in what year */
    g_string_append_printf (text, _ ("%1$s, %2$d"), discoverer, year);
  else if (year != 0)
    g_string_append_printf (text, "%d", year);
  else
    g_string_append (text, discoverer);

  if (!g_str_equal (viv_library_entry_get_description (entry), viv_library_entry_get_name (entry)))
    g_string_append_printf (text, "\n%s", viv_library_entry_get_description (entry));
  g_string_replace (text, "\n\n", "\n", 0);
  return g_strchomp (g_string_free (text, FALSE));
}

void
viv_library_tile_set_entry (VivLibraryTile *self, VivLibraryEntry *entry)
{
  if (!g_set_object (&self->entry, entry) || entry == NULL)
    return;

  g_autofree char *description = viv_library_tile_describe (entry);
  GtkWidget *cell = gtk_widget_get_parent (GTK_WIDGET (self));

  gtk_label_set_text (self->label, viv_library_entry_get_name (entry));
  viv_thumbnail_set_entry (self->thumbnail, entry);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), description);

  /* The grid's own cell takes the focus, so it is the one that screen readers speak. */
  if (cell != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    viv_library_entry_get_name (entry),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
