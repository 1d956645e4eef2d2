/* All that differs between GTK 4.8 with libadwaita 1.2 and their later versions. Each call uses the
 * newest widget that the build has. The rest of the source uses only what all versions share.
 *
 * Callbacks get the widget that asked, and are not called if it has left its window. */

#pragma once

#include <adwaita.h>

#include "viv-shortcut.h"

/* Binds the sidebar's state to the properties "show-sidebar" and "folded" of @owner. The
 * sidebar folds over the content where there is no room for the widths that both request. */
GtkWidget *viv_compat_split_view_new (GtkWidget *content, GtkWidget *sidebar, GObject *owner);

/* @content under a header bar or a toolbar. */
GtkWidget *viv_compat_toolbar_view_new (GtkWidget *bar, GtkWidget *content);

/* Shows @child only while the application's @window has room for it. */
GtkWidget *viv_compat_optional_new (GtkWindow *window, GtkWidget *child);

/* Use this to add a toast. @overlay has no child, because it may be hidden for an instant. */
void viv_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast);

/* A list of types ends with { NULL }. */
typedef struct
{
  const char *name;     /* translated */
  const char *patterns; /* globs, apart by spaces */
} VivFileType;

/* @file is NULL if the user cancelled. */
typedef void (*VivFileChosenFunc) (GtkWidget *asker, GFile *file);

void viv_compat_open_file (GtkWidget *asker,
                           const char *title,
                           const VivFileType *types,
                           VivFileChosenFunc chosen);
void viv_compat_save_file (GtkWidget *asker,
                           const char *title,
                           const VivFileType *types,
                           const char *suggested_name,
                           VivFileChosenFunc chosen);
void viv_compat_choose_folder (GtkWidget *asker, const char *title, VivFileChosenFunc chosen);

/* A modal dialog: @content under a header bar. Escape closes it, and closing destroys it. A size of
 * -1 is the content's own. It has the properties "title", "default-widget" and "focus-widget". It
 * may be a window of its own, so insert into it any action group that its controls use. */
GtkWidget *viv_compat_dialog_new (const char *title, GtkWidget *content, int width, int height);
AdwHeaderBar *viv_compat_dialog_get_header_bar (GtkWidget *dialog);

/* It closes if @parent leaves the window, so a dialog about a tab has that tab as its parent. */
void viv_compat_dialog_present (GtkWidget *dialog, GtkWidget *parent);

/* The dialog that @widget is, or is in; NULL if there is none. */
GtkWidget *viv_compat_dialog_find (GtkWidget *widget);
void viv_compat_dialog_close (GtkWidget *widget);

/* Calls @callback with @object when the dialog closes, if @object still lives. */
void viv_compat_dialog_connect_closed (GtkWidget *dialog, GCallback callback, gpointer object);

/* Whether a dialog lies inside the application's window, which stays active under it. */
gboolean viv_compat_is_covered (GtkWindow *window);
void viv_compat_connect_covered (GtkWindow *window, void (*changed) (GtkWindow *window));

/* gtk_window_close() would close only the topmost dialog. */
void viv_compat_close_window (GtkWindow *window);
void viv_compat_destroy_window (GtkWindow *window);

/* A list of answers ends with { NULL }. The first is Escape's, and the last is Enter's. */
typedef struct
{
  const char *id;
  const char *label; /* translated */
  AdwResponseAppearance appearance;
} VivAnswer;

/* @extra is the widget that was passed with the question. */
typedef void (*VivAnsweredFunc) (GtkWidget *asker, const char *answer, GtkWidget *extra);

/* Text is never markup. @body and @extra may be NULL. */
void viv_compat_ask (GtkWidget *asker,
                     const char *heading,
                     const char *body,
                     GtkWidget *extra,
                     const VivAnswer *answers,
                     VivAnsweredFunc answered);
void viv_compat_alert (GtkWidget *asker, const char *heading, const char *body);

void viv_compat_show_about (GtkWindow *parent);

/* A window in the style of preferences, showing the first page. */
void viv_compat_show_pages (GtkWindow *parent,
                            const char *title,
                            AdwPreferencesPage *const *pages,
                            size_t n_pages);

typedef struct
{
  const char *title; /* translated */
  const char *icon_name;
  const VivShortcut *table;
} VivShortcutPage;

void viv_compat_show_shortcuts (GtkWindow *parent, const VivShortcutPage *pages, size_t n_pages);

/* Gives accessible names to the buttons of the tabs that are now in an AdwTabBar. */
void viv_compat_name_tab_buttons (GtkWidget *bar);

/* Makes the view switchers and tabs that are now within @widget safe to destroy. */
void viv_compat_protect_bindings (GtkWidget *widget);

/* Sees that each drag of a tab off @bar comes to an end. @bar already has its view. */
void viv_compat_finish_tab_drops (AdwTabBar *bar);

/* A key, drawn as key caps. */
GtkWidget *viv_compat_key_label_new (const char *accelerator);

/* The button has the property "rgba". @picked runs only when the user picks a colour. */
GtkWidget *viv_compat_colour_button_new (const char *title,
                                         void (*picked) (GtkWidget *button, gpointer data),
                                         gpointer data);

/* The colour of a widget's text. */
GdkRGBA viv_compat_get_foreground (GtkWidget *widget);

/* Has a screen reader speak @text, from GTK 4.14. What is @urgent interrupts other speech. */
void viv_compat_announce (GtkWidget *widget, const char *text, gboolean urgent);

/* Whether the user has asked for less motion, or for no animations. Ask again at each use. */
gboolean viv_compat_get_reduced_motion (GtkWidget *widget);

/* Sets @accent to the desktop's accent colour, and returns whether that is other than the default
 * blue. The default AdwStyleManager emits "notify" when it changes. */
gboolean viv_compat_get_accent (GdkRGBA *accent);

/* Device pixels to a logical pixel. It can be fractional from GTK 4.12. */
double viv_compat_get_scale (GtkWidget *widget);
