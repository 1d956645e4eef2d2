#include "viv-snake-arrows.h"

#include <math.h>

/* A pixel to the side counts as this many ahead. */
#define SIDEWAYS_COST 0.01

typedef struct
{
  GtkWidget *screen;
  graphene_rect_t from;
  int across;
  int down;
  GtkWidget *best;
  double distance;
} Search;

/* Left and right keep to a row. Up and down go to the next row, wherever in it there is a button.
 */
static void
consider (Search *search, GtkWidget *widget)
{
  graphene_rect_t to;

  if (!gtk_widget_compute_bounds (widget, search->screen, &to))
    return;

  const graphene_rect_t *from = &search->from;
  const double across = to.origin.x + to.size.width / 2 - from->origin.x - from->size.width / 2;
  const double down = to.origin.y + to.size.height / 2 - from->origin.y - from->size.height / 2;
  const gboolean in_row = fabs (down) < (to.size.height + from->size.height) / 2 - 1;
  const double ahead = across * search->across + down * search->down;
  const double distance = ahead + SIDEWAYS_COST * fabs (search->across != 0 ? down : across);

  if (ahead > 1 && in_row == (search->across != 0) && distance < search->distance)
    {
      search->best = widget;
      search->distance = distance;
    }
}

static void
search_within (Search *search, GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_get_mapped (child) || !gtk_widget_is_sensitive (child))
        continue;

      if (GTK_IS_BUTTON (child) || (GTK_IS_LIST_BOX_ROW (child) &&
                                    gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (child))))
        consider (search, child);
      search_within (search, child);
    }
}

gboolean
viv_snake_arrows_press (GtkWidget *screen, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (screen));
  const gboolean has_focus = focus != NULL && gtk_widget_is_ancestor (focus, screen);
  Search search = { screen, .across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                    .down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up),
                    .distance = G_MAXDOUBLE };

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    {
      /* Activating a button clicks it only after a pause, in which the next key would be lost. */
      if (has_focus && GTK_IS_BUTTON (focus))
        g_signal_emit_by_name (focus, "clicked");
      else if (has_focus)
        gtk_widget_activate (focus);
      return TRUE;
    }
  if (search.across == 0 && search.down == 0)
    return FALSE;

  /* A bar that stays put lies over what has been scrolled away, so it comes last. */
  if (has_focus && gtk_widget_compute_bounds (focus, screen, &search.from))
    {
      GtkWidget *scrolled = gtk_widget_get_ancestor (focus, GTK_TYPE_VIEWPORT);

      if (scrolled != NULL)
        search_within (&search, scrolled);
      if (search.best == NULL)
        search_within (&search, screen);
    }
  else
    gtk_widget_child_focus (screen, GTK_DIR_TAB_FORWARD);

  if (search.best != NULL)
    gtk_widget_grab_focus (search.best);

  return TRUE;
}

static gboolean
scroll_when_placed (GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (button, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_get_mapped (button) && gtk_widget_get_height (button) == 0)
    return G_SOURCE_CONTINUE;

  if (viewport != NULL &&
      gtk_widget_compute_bounds (button, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + 1.1 * bounds.size.height);

  return G_SOURCE_REMOVE;
}

void
viv_snake_arrows_start_at (GtkWidget *button)
{
  gtk_widget_grab_focus (button);
  gtk_widget_add_tick_callback (button, scroll_when_placed, NULL, NULL);
}
