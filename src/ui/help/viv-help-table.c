#include "viv-help-table.h"

struct _VivHelpTable
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (VivHelpTable, viv_help_table, GTK_TYPE_WIDGET)

/* A @width of -1 is unlimited. */
static GtkWidget *
choose_child (GtkWidget *self, int width)
{
  GtkWidget *grid = gtk_widget_get_first_child (self);
  int needed = 0;

  gtk_widget_measure (grid, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  return width < 0 || width >= needed ? grid : gtk_widget_get_last_child (self);
}

static GtkSizeRequestMode
viv_help_table_get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
viv_help_table_measure (GtkWidget *self,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_measure (gtk_widget_get_last_child (self), orientation, -1, minimum, natural, NULL,
                        NULL);
  else
    gtk_widget_measure (choose_child (self, for_size), orientation, for_size, minimum, natural,
                        NULL, NULL);
}

static void
viv_help_table_size_allocate (GtkWidget *self, int width, int height, int baseline)
{
  GtkWidget *shown = choose_child (self, width);

  for (GtkWidget *child = gtk_widget_get_first_child (self); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_child_visible (child) != (child == shown))
      {
        gtk_widget_set_child_visible (child, child == shown);
        gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                     child != shown, -1);
      }
  gtk_widget_allocate (shown, width, height, -1, NULL);
}

static void
viv_help_table_dispose (GObject *object)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (object)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (object)));

  G_OBJECT_CLASS (viv_help_table_parent_class)->dispose (object);
}

static void
viv_help_table_class_init (VivHelpTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_help_table_dispose;
  widget_class->get_request_mode = viv_help_table_get_request_mode;
  widget_class->measure = viv_help_table_measure;
  widget_class->size_allocate = viv_help_table_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "helptable");
}

static void
viv_help_table_init (VivHelpTable *self)
{
}
