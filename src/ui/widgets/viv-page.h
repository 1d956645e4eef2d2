/* One game in the window: a board, and a sidebar that folds over it when the window is narrow.
 *
 * Properties: "title" (for the window; may be NULL), "show-sidebar", "folded", and "active":
 * whether the page is on show in a window that has the focus. */

#pragma once

#include <adwaita.h>

#include "viv-shortcut.h"

#define VIV_TYPE_PAGE (viv_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (VivPage, viv_page, VIV, PAGE, AdwBin)

struct _VivPageClass
{
  AdwBinClass parent_class;

  /* Optional. They see keys before the table of shortcuts does, but never those meant for a text
   * entry or for a control reached with Tab, and return whether they took the key. The repeats of a
   * held key go to key_repeated() if there is one, else to key_pressed(). */
  gboolean (*key_pressed) (VivPage *self, guint keyval, guint keycode, GdkModifierType state);
  gboolean (*key_repeated) (VivPage *self, guint keyval, guint keycode, GdkModifierType state);

  /* Optional. Finishes writing files, and returns from @task, whose reference it takes, whether the
   * window may go. It is hidden by now, and comes back if the answer is FALSE. */
  void (*close) (VivPage *self, GTask *task);
};

/* A subclass passes these to viv_page_set_parts() as it is made. The page takes references. */
typedef struct
{
  GtkWidget *content;
  GtkWidget *board; /* within the content; it has the focus by default */
  GtkWidget *sidebar;
  GtkWidget *header; /* for the start of the header bar; may be NULL */
  GMenuModel *menu;  /* for the top of the main menu; may be NULL */
  GActionGroup *actions;
  const char *action_prefix; /* static, like the table */
  const VivShortcut *shortcuts;
} VivPageParts;

void viv_page_set_parts (VivPage *self, const VivPageParts *parts);
const VivPageParts *viv_page_get_parts (VivPage *self);

/* For a page that has more than one. */
void viv_page_set_board (VivPage *self, GtkWidget *board);

/* The page that holds @widget, or NULL. */
VivPage *viv_page_find (GtkWidget *widget);

gboolean viv_page_get_active (VivPage *self);
gboolean viv_page_get_folded (VivPage *self);

/* Gives the board the focus, and puts the sidebar away if it is folded over it. */
void viv_page_return_to_board (VivPage *self);

void viv_page_close_async (VivPage *self, GAsyncReadyCallback callback, gpointer data);
gboolean viv_page_close_finish (VivPage *self, GAsyncResult *result);

/* Shows @text, as text, on the page that holds @widget, if it is still in a window. @button and its
 * detailed @action may be NULL. */
void viv_page_toast (GtkWidget *widget, const char *text, const char *button, const char *action);
void viv_page_dismiss_toast (VivPage *self);

/* See viv_toast_area_take_long_toast(). */
char *viv_page_take_long_toast (VivPage *self);

/* For a message that must not time out. */
void viv_page_show_notice (VivPage *self, const char *text, const char *button, const char *action);
