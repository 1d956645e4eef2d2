#include "config.h"

#include "viv-snake-tile.h"

#include "viv-snake-stars.h"

struct _VivSnakeTile
{
  GtkBox parent_instance;

  VivSnakePicture *picture;
  GtkLabel *title;
  GtkImage *mark;
  VivSnakeStars *stars;
  GtkLabel *rules;
};

G_DEFINE_FINAL_TYPE (VivSnakeTile, viv_snake_tile, GTK_TYPE_BOX)

static void
viv_snake_tile_class_init (VivSnakeTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VIV_TYPE_SNAKE_PICTURE);
  g_type_ensure (VIV_TYPE_SNAKE_STARS);
  gtk_widget_class_set_css_name (widget_class, "snaketile");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/snake/viv-snake-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakeTile, picture);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeTile, title);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeTile, mark);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeTile, stars);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeTile, rules);
}

static void
viv_snake_tile_init (VivSnakeTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
describe (VivSnakeTile *self, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (viv_snake_tile_get_button (self)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* The buttons take the clicks and the focus. The box's own keys would use the child that was last
 * clicked, which GTK remembers even after it has been removed. */
static void
use_for_layout_only (GtkFlowBox *box)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (box));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

VivSnakeTile *
viv_snake_tile_add (GtkFlowBox *box, GtkWidget *button, const char *title, const char *rules)
{
  VivSnakeTile *self = g_object_new (VIV_TYPE_SNAKE_TILE, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->rules, rules != NULL ? rules : "");
  gtk_widget_set_visible (GTK_WIDGET (self->rules), rules != NULL);

  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (self));
  gtk_widget_add_css_class (button, "card");
  gtk_widget_add_css_class (button, "snake-tile");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  describe (self, gtk_label_get_text (self->rules));

  use_for_layout_only (box);

  /* The overlay is for a second button, such as one that deletes. */
  gtk_flow_box_append (box,
                       g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_GROUP, "child",
                                     g_object_new (GTK_TYPE_OVERLAY, "child", button, NULL), NULL));

  return self;
}

VivSnakePicture *
viv_snake_tile_get_picture (VivSnakeTile *self)
{
  return self->picture;
}

GtkWidget *
viv_snake_tile_get_button (VivSnakeTile *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self));
}

GtkWidget *
viv_snake_tile_mark (VivSnakeTile *self, const char *icon_name)
{
  gtk_image_set_from_icon_name (self->mark, icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), TRUE);

  return GTK_WIDGET (self->mark);
}

void
viv_snake_tile_set_stars (VivSnakeTile *self, int32_t n_won)
{
  g_autofree char *stars = viv_snake_stars_describe (n_won);
  g_autofree char *text = g_strjoin ("\n", stars, gtk_label_get_text (self->rules), NULL);

  viv_snake_stars_set (self->stars, n_won);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), TRUE);
  describe (self, text);
}
