#include "config.h"

#include "viv-coach.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "viv-compat.h"
#include "viv-course-dialog.h"
#include "viv-exercise-marks.h"
#include "viv-job.h"
#include "viv-page.h"
#include "viv-progress.h"
#include "viv-puzzle.h"
#include "viv-settings.h"

#define MAX_CELL_SIZE 40
#define MARGIN 2

struct _VivCoach
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *task;
  GtkLabel *verdict;
  GtkWidget *restart_button;
  GtkWidget *maze_button;
  GtkWidget *check_button;
  GtkWidget *next_button;

  VivSession *session;
  VivEditor *current;
  VivEditor *editor; /* weak; of the exercise's tab */
  GSignalGroup *controller_signals;
  GSignalGroup *canvas_signals;

  const VivExercise *exercise;
  gboolean ready; /* its cells are on the board */
  gboolean done;
  LifeBoard answer; /* the board when it was last at generation 0 */
  GCancellable *checking;
};

G_DEFINE_FINAL_TYPE (VivCoach, viv_coach, GTK_TYPE_BOX)

/* An empty verdict keeps its line, so that the board does not jump when one comes. */
static void
set_verdict (VivCoach *self, const char *text, const char *style)
{
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "heading", style, NULL });
  if (*text != '\0')
    viv_compat_announce (GTK_WIDGET (self), text, FALSE);
}

static void
succeed (VivCoach *self)
{
  GSettings *settings = viv_editor_get_settings (self->current);
  g_autoptr (GVariant) progress = g_settings_get_value (settings, "learn-progress");
  /* Translators: %s is a sentence about the puzzle's answer */
  g_autofree char *solved = g_strdup_printf (_ ("Solved! %s"), _ (self->exercise->moral));

  self->done = TRUE;
  g_settings_set_value (settings, "learn-progress",
                        viv_progress_add (progress, self->exercise->id));
  set_verdict (self, viv_exercise_is_lesson (self->exercise) ? _ (self->exercise->moral) : solved,
               "success");
  gtk_widget_remove_css_class (self->check_button, "suggested-action");
  if (gtk_widget_get_visible (self->maze_button))
    gtk_widget_add_css_class (self->maze_button, "suggested-action");
  else
    gtk_widget_add_css_class (self->next_button, "suggested-action");
}

static void
on_snapshot (VivCoach *self)
{
  if (!self->ready || self->editor == NULL)
    return;

  const LifeBoard *board = viv_life_controller_get_board (viv_editor_get_controller (self->editor));
  const VivGoal *goal = &self->exercise->goal;

  if (board->generation == 0)
    life_board_set (&self->answer, board);
  if (goal->kind == VIV_GOAL_LESSON && !self->done && board->generation >= goal->generation &&
      life_pattern_get_population (board->pattern) >= goal->population)
    succeed (self);
}

static void
on_overlay (VivCoach *self, GtkSnapshot *snapshot)
{
  if (self->ready && self->editor != NULL)
    viv_exercise_marks_snapshot (self->exercise, self->editor, snapshot);
}

/* Shows the given cells and the zone, as large as they fit. */
static void
frame_exercise (VivCoach *self)
{
  if (!self->ready || self->editor == NULL)
    return;

  VivLifeView *view = viv_editor_get_view (self->editor);
  const LifeRect *zone = &self->exercise->zone;
  const int64_t room_x = gtk_widget_get_width (GTK_WIDGET (view));
  const int64_t room_y = gtk_widget_get_height (GTK_WIDGET (view));
  LifeRect cells = *zone;

  life_pattern_get_bounds (self->answer.pattern, &cells);
  cells = (LifeRect){ MIN (cells.left, zone->left), MIN (cells.top, zone->top),
                      MAX (cells.right, zone->right), MAX (cells.bottom, zone->bottom) };

  const int64_t width = (int64_t) life_rect_width (&cells);
  const int64_t height = (int64_t) life_rect_height (&cells);
  const int64_t size =
      CLAMP (MIN (room_x / (width + MARGIN), room_y / (height + MARGIN)), 1, MAX_CELL_SIZE);

  g_object_set (view, "follow", FALSE, NULL);
  viv_life_view_set_place (view, &(LifeViewPlace){ { cells.left, cells.top },
                                                   (int32_t) (width * size / 2),
                                                   (int32_t) (height * size / 2),
                                                   (int32_t) size });
}

static gboolean
frame_again (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  VivCoach *self = VIV_COACH (widget);

  if (self->ready && self->editor != NULL &&
      viv_life_controller_get_snapshot (viv_editor_get_controller (self->editor))->n_undo_steps ==
          0)
    frame_exercise (self);
  return G_SOURCE_REMOVE;
}

/* The bar takes its room from the board, perhaps only after the cells have come. A move changes
 * labels, which must wait until the layout is over. */
static void
on_resized (VivCoach *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), frame_again, NULL, NULL);
}

static void
on_loaded (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivCoach) self = data;

  if (self->editor == NULL || controller != G_OBJECT (viv_editor_get_controller (self->editor)))
    return;

  self->ready = TRUE;
  life_board_set (&self->answer, viv_life_controller_get_board (VIV_LIFE_CONTROLLER (controller)));
  frame_exercise (self);
}

static void
follow (VivCoach *self, VivEditor *editor)
{
  if (self->editor != NULL)
    gtk_widget_queue_draw (
        GTK_WIDGET (viv_life_view_get_canvas (viv_editor_get_view (self->editor))));

  self->ready = self->done = FALSE;
  viv_job_cancel (&self->checking);
  life_board_clear (&self->answer);
  g_set_weak_pointer (&self->editor, editor);
  g_signal_group_set_target (self->controller_signals,
                             editor ? viv_editor_get_controller (editor) : NULL);
  g_signal_group_set_target (self->canvas_signals,
                             editor ? viv_life_view_get_canvas (viv_editor_get_view (editor))
                                    : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), editor != NULL);
}

static void
show_exercise (VivCoach *self)
{
  const VivExercise *exercise = self->exercise;
  const gboolean is_lesson = viv_exercise_is_lesson (exercise);
  int number = 0;
  int count = 0;

  for (const VivExercise *other = viv_course_list (); other->id != NULL; other++)
    if (viv_exercise_is_lesson (other) == is_lesson)
      {
        count++;
        number += other <= exercise;
      }

  g_autofree char *title = g_strdup_printf (is_lesson ? _ ("Lesson %1$d of %2$d: %3$s")
                                                      : _ ("Puzzle %1$d of %2$d: %3$s"),
                                            number, count, _ (exercise->title));

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->task, _ (exercise->task));
  viv_compat_announce (GTK_WIDGET (self), _ (exercise->task), FALSE);
  set_verdict (self, "", NULL);
  gtk_widget_set_visible (self->restart_button, !is_lesson);
  gtk_widget_set_visible (self->check_button, !is_lesson);
  gtk_widget_set_visible (self->maze_button, is_lesson && number == count);
  gtk_widget_add_css_class (self->check_button, "suggested-action");
  gtk_widget_remove_css_class (self->maze_button, "suggested-action");
  gtk_widget_remove_css_class (self->next_button, "suggested-action");
}

/* One tab serves for all the exercises, unless the user has saved it as a file. */
static void
begin (VivCoach *self, const VivExercise *exercise)
{
  g_autofree char *text = viv_exercise_dup_text (exercise);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GAsyncQueue) promise = viv_promise_new (bytes);

  if (self->editor == self->current &&
      viv_open_document_get_file (viv_session_get_current (self->session)) == NULL)
    viv_editor_send (self->editor,
                     &(VivLifeCommand){ VIV_LIFE_LOAD, .load = { .promise = promise,
                                                                 .name = _ (exercise->title),
                                                                 .discard_changes = TRUE } });
  else
    viv_session_open_promise (self->session, promise, _ (exercise->title));

  self->exercise = exercise;
  follow (self, self->current);
  show_exercise (self);
  g_settings_set_string (viv_editor_get_settings (self->editor), "tool", "pencil");
  g_object_set (viv_editor_get_controller (self->editor), "step", (gint64) 1, NULL);
  viv_life_controller_send_async (viv_editor_get_controller (self->editor),
                                  &(VivLifeCommand){ VIV_LIFE_SYNC }, on_loaded,
                                  g_object_ref (self));
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (self)));
}

static gpointer
run_check (const LifeBoard *answer, gpointer puzzle, const LifeMonitor *monitor, GError **error)
{
  return viv_puzzle_check (puzzle, answer, monitor, error) ? puzzle : NULL;
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (viv_job_run_finish (result, &error) != NULL)
    succeed (data);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    set_verdict (data, error->message, "error");
}

static void
check_answer (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivCoach) self = data;

  if (!self->ready)
    return;

  viv_job_cancel (&self->checking);
  self->checking = g_cancellable_new ();
  viv_job_run_async (
      &(VivJob){ run_check, NULL, &self->answer, .input = (gpointer) self->exercise },
      self->checking, on_checked, self);
}

/* It waits for any strokes that are still in the queue. */
static void
check (VivCoach *self)
{
  viv_life_controller_send_async (viv_editor_get_controller (self->editor),
                                  &(VivLifeCommand){ VIV_LIFE_SYNC }, check_answer,
                                  g_object_ref (self));
}

static void
restart (VivCoach *self)
{
  begin (self, self->exercise);
}

static void
go_on (VivCoach *self)
{
  if (self->exercise[1].id != NULL)
    begin (self, self->exercise + 1);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "life.learn", NULL);
}

static void
stop (VivCoach *self)
{
  viv_page_return_to_board (viv_page_find (GTK_WIDGET (self)));
  follow (self, NULL);
}

static void
play_living_maze (VivCoach *self)
{
  g_autoptr (GSettings) snake = viv_settings_new ("Snake");

  g_settings_set_string (snake, "mode", "living");
  gtk_widget_activate_action (GTK_WIDGET (self), "app.snake", NULL);
}

static void
activate_learn (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  viv_course_dialog_show (GTK_WIDGET (viv_page_find (data)),
                          viv_editor_get_settings (VIV_COACH (data)->current));
}

static void
activate_exercise (GSimpleAction *action, GVariant *id, gpointer data)
{
  const VivExercise *exercise = viv_course_find (g_variant_get_string (id, NULL));

  if (exercise != NULL)
    begin (data, exercise);
}

static void
viv_coach_dispose (GObject *object)
{
  VivCoach *self = VIV_COACH (object);

  self->ready = FALSE;
  viv_job_cancel (&self->checking);
  life_board_clear (&self->answer);
  g_clear_weak_pointer (&self->editor);
  g_clear_object (&self->controller_signals);
  g_clear_object (&self->canvas_signals);

  G_OBJECT_CLASS (viv_coach_parent_class)->dispose (object);
}

static void
viv_coach_class_init (VivCoachClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_coach_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-coach.ui");
  gtk_widget_class_bind_template_child (widget_class, VivCoach, title);
  gtk_widget_class_bind_template_child (widget_class, VivCoach, task);
  gtk_widget_class_bind_template_child (widget_class, VivCoach, verdict);
  gtk_widget_class_bind_template_child (widget_class, VivCoach, restart_button);
  gtk_widget_class_bind_template_child (widget_class, VivCoach, maze_button);
  gtk_widget_class_bind_template_child (widget_class, VivCoach, check_button);
  gtk_widget_class_bind_template_child (widget_class, VivCoach, next_button);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, play_living_maze);
  gtk_widget_class_set_css_name (widget_class, "coach");
}

static void
viv_coach_init (VivCoach *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->controller_signals = g_signal_group_new (VIV_TYPE_LIFE_CONTROLLER);
  self->canvas_signals = g_signal_group_new (VIV_TYPE_CANVAS);
  g_signal_group_connect_swapped (self->controller_signals, "notify::snapshot",
                                  G_CALLBACK (on_snapshot), self);
  g_signal_group_connect_swapped (self->canvas_signals, "overlay", G_CALLBACK (on_overlay), self);
  g_signal_group_connect_swapped (self->canvas_signals, "resized", G_CALLBACK (on_resized), self);
}

void
viv_coach_attach (VivCoach *self, VivSession *session, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "learn", activate_learn },
    { "exercise", activate_exercise, "s" },
  };

  self->session = session;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}

void
viv_coach_set_editor (VivCoach *self, VivEditor *editor)
{
  self->current = editor;
  gtk_widget_set_visible (GTK_WIDGET (self), editor == self->editor);
}

void
viv_coach_offer (VivCoach *self)
{
  GSettings *settings = viv_editor_get_settings (self->current);
  g_autofree char *action = g_strconcat ("life.exercise::", viv_course_list ()->id, NULL);

  if (g_settings_get_boolean (settings, "learn-offered"))
    return;

  g_settings_set_boolean (settings, "learn-offered", TRUE);
  viv_page_toast (GTK_WIDGET (self),
                  _ ("New to the Game of Life?\nFive short lessons show how it works."),
                  _ ("_Learn Life"), action);
}
