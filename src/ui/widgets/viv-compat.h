/* Everything that newer GTK and libadwaita deprecate, and whose replacement GTK 4.8 and
 * libadwaita 1.2 lack. The rest of the source uses only what both generations share.
 *
 * Callbacks get the widget that asked, and are not called if it has left its window. */

#pragma once

#include <adwaita.h>

/* Binds the sidebar's state to the properties "show-sidebar" and "folded" of @owner. */
GtkWidget *viv_compat_split_view_new (GtkWidget *content, GtkWidget *sidebar, GObject *owner);

/* Shows @child only where there is room for it. */
GtkWidget *viv_compat_optional_new (GtkWidget *child);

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

/* Gives accessible names to the buttons of the tabs that are now in an AdwTabBar. */
void viv_compat_name_tab_buttons (GtkWidget *bar);

/* A key, drawn as key caps. */
GtkWidget *viv_compat_key_label_new (const char *accelerator);

/* The button has the property "rgba". @picked runs only when the user picks a colour. */
GtkWidget *viv_compat_colour_button_new (const char *title,
                                         void (*picked) (GtkWidget *button, gpointer data),
                                         gpointer data);

/* The colour of a widget's text. */
GdkRGBA viv_compat_get_foreground (GtkWidget *widget);
