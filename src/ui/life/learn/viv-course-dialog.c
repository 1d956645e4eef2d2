#include "config.h"

#include "viv-course-dialog.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-course.h"
#include "viv-progress.h"

#define WIDTH 460
#define HEIGHT 640

static void
on_activated (GtkWidget *row, GtkWidget *page)
{
  const VivExercise *exercise = g_object_get_data (G_OBJECT (row), "viv-exercise");

  viv_compat_dialog_close (row);
  gtk_widget_activate_action (page, "life.exercise", "s", exercise->id);
}

static GtkWidget *
make_row (const VivExercise *exercise, gboolean done, GtkWidget *page)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (exercise->title), "activatable", TRUE, NULL);

  if (done)
    {
      GtkWidget *label =
          gtk_label_new (viv_exercise_is_lesson (exercise) ? _ ("Done") : _ ("Solved"));

      gtk_widget_add_css_class (label, "success");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
    }
  g_object_set_data (G_OBJECT (row), "viv-exercise", (gpointer) exercise);
  g_signal_connect_object (row, "activated", G_CALLBACK (on_activated), page, 0);
  return row;
}

void
viv_course_dialog_show (GtkWidget *page, GSettings *life_settings)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/life/viv-course-dialog.ui");
  g_autoptr (GVariant) progress = g_settings_get_value (life_settings, "learn-progress");

  for (const VivExercise *exercise = viv_course_list (); exercise->id != NULL; exercise++)
    adw_preferences_group_add (
        ADW_PREFERENCES_GROUP (gtk_builder_get_object (
            builder, viv_exercise_is_lesson (exercise) ? "lessons" : "puzzles")),
        make_row (exercise, viv_progress_has (progress, exercise->id), page));
  viv_compat_dialog_present (
      viv_compat_dialog_new (_ ("Learn Life"),
                             GTK_WIDGET (gtk_builder_get_object (builder, "content")), WIDTH,
                             HEIGHT),
      page);
}
