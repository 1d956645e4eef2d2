#include "viv-snake-stars.h"

#include <glib/gi18n-lib.h>

#include "viv-levels.h"

struct _VivSnakeStars
{
  GtkBox parent_instance;

  GtkWidget *stars[VIV_MAX_STARS];
};

G_DEFINE_FINAL_TYPE (VivSnakeStars, viv_snake_stars, GTK_TYPE_BOX)

static void
viv_snake_stars_class_init (VivSnakeStarsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "snakestars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
viv_snake_stars_init (VivSnakeStars *self)
{
  for (size_t i = 0; i < G_N_ELEMENTS (self->stars); i++)
    {
      self->stars[i] = g_object_new (GTK_TYPE_IMAGE, "icon-name", "starred-symbolic",
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_append (GTK_BOX (self), self->stars[i]);
    }
}

void
viv_snake_stars_set (VivSnakeStars *self, int32_t n_won)
{
  g_return_if_fail (VIV_IS_SNAKE_STARS (self));

  g_autofree char *name = viv_snake_stars_describe (n_won);

  for (int32_t i = 0; i < VIV_MAX_STARS; i++)
    gtk_widget_set_css_classes (self->stars[i], (const char *[]){ i < n_won ? "won" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

char *
viv_snake_stars_describe (int32_t n_won)
{
  return g_strdup_printf (ngettext ("%d star", "%d stars", n_won), n_won);
}
