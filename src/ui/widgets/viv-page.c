#include "viv-page.h"

#include "viv-compat.h"
#include "viv-toast-area.h"

#define SIDEBAR_WIDTH 300
#define MIN_CONTENT_WIDTH 350 /* a window of 360 has less inside where nothing composites it */

typedef struct
{
  VivPageParts parts;
  VivToastArea *toasts;
  char *title;
  gboolean show_sidebar;
  gboolean folded;
  gboolean active;
} VivPagePrivate;

enum
{
  PROP_TITLE = 1,
  PROP_SHOW_SIDEBAR,
  PROP_FOLDED,
  PROP_ACTIVE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (VivPage, viv_page, ADW_TYPE_BIN)

static gboolean *
find_flag (VivPagePrivate *priv, guint id)
{
  if (id == PROP_SHOW_SIDEBAR)
    return &priv->show_sidebar;
  return id == PROP_FOLDED ? &priv->folded : &priv->active;
}

static void
viv_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  VivPagePrivate *priv = viv_page_get_instance_private (VIV_PAGE (object));

  if (id == PROP_TITLE)
    g_value_set_string (value, priv->title);
  else
    g_value_set_boolean (value, *find_flag (priv, id));
}

static void
viv_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  VivPagePrivate *priv = viv_page_get_instance_private (VIV_PAGE (object));

  if (id == PROP_TITLE)
    {
      if (g_strcmp0 (priv->title, g_value_get_string (value)) == 0)
        return;
      g_free (priv->title);
      priv->title = g_value_dup_string (value);
    }
  else
    {
      if (*find_flag (priv, id) == g_value_get_boolean (value))
        return;
      *find_flag (priv, id) = g_value_get_boolean (value);
    }

  g_object_notify_by_pspec (object, pspec);
}

static gboolean
viv_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (viv_page_get_parts (VIV_PAGE (widget))->board);
}

/* By default Tab would enter by grabbing the focus, and so pass the sidebar by. */
static gboolean
viv_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
viv_page_dispose (GObject *object)
{
  VivPagePrivate *priv = viv_page_get_instance_private (VIV_PAGE (object));

  g_clear_object (&priv->parts.header);
  g_clear_object (&priv->parts.menu);
  g_clear_object (&priv->parts.actions);
  g_clear_pointer (&priv->title, g_free);

  G_OBJECT_CLASS (viv_page_parent_class)->dispose (object);
}

static void
viv_page_class_init (VivPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = viv_page_get_property;
  object_class->set_property = viv_page_set_property;
  object_class->dispose = viv_page_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = viv_page_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = viv_page_focus;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_SHOW_SIDEBAR] = g_param_spec_boolean ("show-sidebar", NULL, NULL, TRUE, flags);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, flags);
  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gamepage");
}

static void
viv_page_init (VivPage *self)
{
  VivPagePrivate *priv = viv_page_get_instance_private (self);

  priv->show_sidebar = TRUE;
}

void
viv_page_set_parts (VivPage *self, const VivPageParts *parts)
{
  g_return_if_fail (VIV_IS_PAGE (self));

  VivPagePrivate *priv = viv_page_get_instance_private (self);

  g_return_if_fail (priv->parts.content == NULL);

  priv->parts = *parts;
  g_object_ref (parts->actions);
  if (parts->header != NULL)
    g_object_ref_sink (parts->header);
  if (parts->menu != NULL)
    g_object_ref (parts->menu);

  priv->toasts = viv_toast_area_new (parts->content);
  gtk_widget_set_size_request (GTK_WIDGET (priv->toasts), MIN_CONTENT_WIDTH, -1);
  gtk_widget_set_hexpand (GTK_WIDGET (priv->toasts), TRUE);
  gtk_widget_set_size_request (parts->sidebar, SIDEBAR_WIDTH, -1);
  gtk_widget_set_hexpand (parts->sidebar, FALSE);

  gtk_widget_insert_action_group (GTK_WIDGET (self), parts->action_prefix, parts->actions);
  adw_bin_set_child (ADW_BIN (self), viv_compat_split_view_new (GTK_WIDGET (priv->toasts),
                                                                parts->sidebar, G_OBJECT (self)));
}

const VivPageParts *
viv_page_get_parts (VivPage *self)
{
  const VivPagePrivate *priv = viv_page_get_instance_private (self);

  return &priv->parts;
}

void
viv_page_set_board (VivPage *self, GtkWidget *board)
{
  VivPagePrivate *priv = viv_page_get_instance_private (self);

  priv->parts.board = board;
}

VivPage *
viv_page_find (GtkWidget *widget)
{
  return VIV_PAGE (gtk_widget_get_ancestor (widget, VIV_TYPE_PAGE));
}

gboolean
viv_page_get_active (VivPage *self)
{
  const VivPagePrivate *priv = viv_page_get_instance_private (self);

  return priv->active;
}

gboolean
viv_page_get_folded (VivPage *self)
{
  const VivPagePrivate *priv = viv_page_get_instance_private (self);

  return priv->folded;
}

void
viv_page_return_to_board (VivPage *self)
{
  g_return_if_fail (VIV_IS_PAGE (self));

  if (viv_page_get_folded (self))
    g_object_set (self, "show-sidebar", FALSE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
viv_page_close_async (VivPage *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (VIV_IS_PAGE (self));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);

  if (VIV_PAGE_GET_CLASS (self)->close != NULL)
    VIV_PAGE_GET_CLASS (self)->close (self, g_steal_pointer (&task));
  else
    g_task_return_boolean (task, TRUE);
}

gboolean
viv_page_close_finish (VivPage *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

void
viv_page_toast (GtkWidget *widget, const char *text, const char *button, const char *action)
{
  VivPage *page = viv_page_find (widget);

  if (page == NULL || gtk_widget_get_root (widget) == NULL)
    return;

  const VivPagePrivate *priv = viv_page_get_instance_private (page);

  viv_toast_area_show (priv->toasts, text, button, action);
}

void
viv_page_show_notice (VivPage *self, const char *text, const char *button, const char *action)
{
  const VivPagePrivate *priv = viv_page_get_instance_private (self);

  viv_toast_area_show_notice (priv->toasts, text, button, action);
}

void
viv_page_dismiss_toast (VivPage *self)
{
  const VivPagePrivate *priv = viv_page_get_instance_private (self);

  viv_toast_area_dismiss (priv->toasts);
}

char *
viv_page_take_long_toast (VivPage *self)
{
  const VivPagePrivate *priv = viv_page_get_instance_private (self);

  return viv_toast_area_take_long_toast (priv->toasts);
}
