#include "config.h"

#include "viv-soup-dialog.h"

#include <glib/gi18n-lib.h>

#include "viv-export-file.h"
#include "viv-soup-csv.h"
#include "viv-soup-list.h"
#include "viv-soup-status.h"
#include "viv-soup-tab.h"

#define WIDTH 520
#define HEIGHT 660

/* What lasts from one dialog to the next. */
typedef struct
{
  GtkWidget *page;
  VivSession *session;
  VivSoupJob *job;
  gboolean interrupted; /* by the dialog closing */
} Keeper;

G_DECLARE_FINAL_TYPE (VivSoupDialog, viv_soup_dialog, VIV, SOUP_DIALOG, GtkBox)

struct _VivSoupDialog
{
  GtkBox parent_instance;

  GtkWidget *settings;
  GtkEditable *seed_row;
  AdwComboRow *symmetry_row;
  GtkStringList *symmetries;
  VivSoupStatus *status;
  GtkStack *stack;
  GtkLabel *message;
  VivSoupList *list;
  GtkWidget *export_button;
  GtkButton *run_button;

  Keeper *keeper;
  VivLifeController *controller;
  GCancellable *opening;
  char *opening_name;
};

G_DEFINE_FINAL_TYPE (VivSoupDialog, viv_soup_dialog, GTK_TYPE_BOX)

static const char *const GROUP_NAMES[] = {
  /* Translators: this and the next few describe the symmetry of a soup, a random pattern. */
  [LIFE_SOUP_PLAIN] = N_ ("A plain square"),
  [LIFE_SOUP_STRIP] = N_ ("A plain strip"),
  [LIFE_SOUP_HALF_TURN] = N_ ("The same after a half turn"),
  [LIFE_SOUP_QUARTER_TURN] = N_ ("The same after a quarter turn"),
  [LIFE_SOUP_MIRROR] = N_ ("One mirror"),
  [LIFE_SOUP_DIAGONAL_MIRROR] = N_ ("One diagonal mirror"),
  [LIFE_SOUP_TWO_MIRRORS] = N_ ("Two mirrors"),
  [LIFE_SOUP_TWO_DIAGONAL_MIRRORS] = N_ ("Two diagonal mirrors"),
  [LIFE_SOUP_FOUR_MIRRORS] = N_ ("Four mirrors"),
};

static void
clear_keeper (gpointer data)
{
  Keeper *keeper = data;

  g_object_unref (keeper->job);
}

static void
release_keeper (gpointer keeper)
{
  g_rc_box_release_full (keeper, clear_keeper);
}

static LifeRule *
get_rule (VivSoupDialog *self)
{
  return viv_life_controller_get_board (self->controller)->rule;
}

static const LifeSoupSymmetry *
get_symmetry (VivSoupDialog *self)
{
  return &life_soup_list_symmetries ()[adw_combo_row_get_selected (self->symmetry_row)];
}

/* Whether the search in hand is the one that the settings and the board's rule describe. */
static gboolean
can_resume (VivSoupDialog *self)
{
  const LifeSoupSource *source = viv_soup_job_get_source (self->keeper->job);
  g_auto (LifeSoupSource) wanted = { 0 };

  life_soup_source_init (&wanted, get_rule (self), gtk_editable_get_text (self->seed_row),
                         get_symmetry (self));
  return source != NULL && life_rule_equal (source->rule, wanted.rule) &&
         g_str_equal (source->seed, wanted.seed) && source->symmetry == wanted.symmetry;
}

/* Why there is no list. */
static const char *
explain_emptiness (const LifeSoupCensus *census, const GError *trouble)
{
  if (census == NULL && trouble != NULL)
    return trouble->message;
  if (census == NULL)
    return _ ("Run thousands of random patterns under the board’s rule, and see what they leave "
              "behind. The rarest objects come first. Choose one to see it form.");
  return census->n_set_aside > 0 && census->n_set_aside == census->n_soups
             ? _ ("No soup has settled under this rule")
             : _ ("Nothing found yet");
}

static void
show_results (VivSoupDialog *self, const GError *refusal)
{
  VivSoupJob *job = self->keeper->job;
  LifeSoupCensus *census = viv_soup_job_get_census (job);
  const GError *trouble = refusal != NULL ? refusal : viv_soup_job_get_error (job);

  viv_soup_status_show (self->status, job, get_rule (self), trouble);
  gtk_widget_set_sensitive (self->export_button, census != NULL && census->n_soups > 0);
  gtk_label_set_text (self->message, explain_emptiness (census, trouble));
  gtk_stack_set_visible_child_name (self->stack,
                                    census != NULL && census->n_objects > 0 ? "list" : "message");
  if (census != NULL)
    viv_soup_list_set_census (self->list, census, viv_soup_job_is_running (job));
}

static void
update (VivSoupDialog *self)
{
  g_autoptr (GError) refusal = NULL;

  if (self->keeper == NULL)
    return;

  const gboolean running = viv_soup_job_is_running (self->keeper->job);
  const gboolean begun = viv_soup_job_get_census (self->keeper->job) != NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self->run_button),
                            running || life_soup_check_rule (get_rule (self), &refusal));
  gtk_widget_set_sensitive (self->settings, !running && refusal == NULL);
  gtk_button_set_label (self->run_button, running             ? _ ("_Pause")
                                          : can_resume (self) ? _ ("_Resume")
                                          : begun             ? _ ("_Start Over")
                                                              : _ ("_Start"));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->symmetry_row),
                               _ (GROUP_NAMES[get_symmetry (self)->group]));
  show_results (self, refusal);
}

static void
on_run_clicked (VivSoupDialog *self)
{
  VivSoupJob *job = self->keeper->job;

  gtk_widget_grab_focus (GTK_WIDGET (self->run_button));
  if (viv_soup_job_is_running (job))
    viv_soup_job_pause (job);
  else if (can_resume (self))
    viv_soup_job_resume (job);
  else
    viv_soup_job_start (job, get_rule (self), gtk_editable_get_text (self->seed_row),
                        get_symmetry (self));
}

static void
on_origin_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeSoupOrigin) origin = viv_job_run_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  VivSoupDialog *self = data;
  const Keeper *keeper = self->keeper;
  g_autofree char *name = g_steal_pointer (&self->opening_name);

  gtk_widget_set_cursor (data, NULL);
  if (origin == NULL)
    {
      viv_compat_alert (data, _ ("Could Not Open the Soup"), error->message);
      return;
    }

  viv_compat_dialog_close (data);
  viv_soup_open_tab (keeper->page, keeper->session, origin, name);
}

static void
open_soup (VivSoupDialog *self, LifeSoupSearch *search, uint64_t soup, const char *apgcode)
{
  const LifeSoupSource *source = life_soup_search_get_source (search);
  g_autofree char *text = life_soup_source_dup_text (source, soup);

  g_free (self->opening_name);
  self->opening_name = g_strdup_printf ("%s (%s)", text, source->symmetry->name);
  viv_job_cancel (&self->opening);
  self->opening = g_cancellable_new ();
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  viv_soup_find_origin_async (search, soup, apgcode, self->opening, on_origin_found, self);
}

static void
on_chosen (VivSoupDialog *self, LifeSoupSearch *search, const LifeSoupTally *tally)
{
  open_soup (self, search, tally->first_soup, tally->apgcode);
}

static void
activate_open (GtkWidget *widget, const char *action, GVariant *soup)
{
  VivSoupDialog *self = VIV_SOUP_DIALOG (widget);

  open_soup (self, viv_soup_job_get_census (self->keeper->job)->search, g_variant_get_uint64 (soup),
             NULL);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;

  viv_export_file_report (result, page);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  const Keeper *keeper = VIV_SOUP_DIALOG (widget)->keeper;

  if (file == NULL || keeper == NULL)
    return;

  g_autoptr (GBytes) csv = viv_soup_census_to_csv (viv_soup_job_get_census (keeper->job));

  viv_export_file_write_async (file, csv, NULL, on_exported, g_object_ref (keeper->page));
}

static void
on_export_clicked (VivSoupDialog *self)
{
  const LifeSoupSource *source = viv_soup_job_get_source (self->keeper->job);
  g_autofree char *name = g_strdup_printf ("%s-%s.csv", source->symmetry->name, source->seed);

  viv_compat_save_file (GTK_WIDGET (self), _ ("Export Census"),
                        (const VivFileType[]){ { _ ("CSV Tables"), "*.csv" }, { NULL } },
                        g_strdelimit (name, G_DIR_SEPARATOR_S, '-'), on_file_chosen);
}

/* Nothing else would show that all the cores are taken. */
static void
on_closed (VivSoupDialog *self)
{
  Keeper *keeper = g_steal_pointer (&self->keeper);

  viv_job_cancel (&self->opening);
  if (keeper == NULL)
    return;

  keeper->interrupted = viv_soup_job_is_running (keeper->job);
  viv_soup_job_pause (keeper->job);
  release_keeper (keeper);
}

static void
viv_soup_dialog_dispose (GObject *object)
{
  VivSoupDialog *self = VIV_SOUP_DIALOG (object);

  on_closed (self);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->opening_name, g_free);

  G_OBJECT_CLASS (viv_soup_dialog_parent_class)->dispose (object);
}

static void
viv_soup_dialog_class_init (VivSoupDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_soup_dialog_dispose;

  g_type_ensure (VIV_TYPE_SOUP_LIST);
  g_type_ensure (VIV_TYPE_SOUP_STATUS);
  gtk_widget_class_install_action (widget_class, "soups.open", "t", activate_open);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-soup-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, settings);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, seed_row);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, symmetry_row);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, symmetries);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, status);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, message);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, list);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, VivSoupDialog, run_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_run_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
viv_soup_dialog_init (VivSoupDialog *self)
{
  /* A random seed gives new soups. The dash separates it from each soup's number. */
  g_autofree char *seed = g_strdup_printf ("%08x-", g_random_int ());

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->seed_row, seed);
  for (const LifeSoupSymmetry *each = life_soup_list_symmetries (); each->name != NULL; each++)
    gtk_string_list_append (self->symmetries, each->name);
}

static void
present (Keeper *keeper)
{
  VivSoupDialog *self = g_object_new (viv_soup_dialog_get_type (), NULL);
  GtkWidget *dialog = viv_compat_dialog_new (_ ("Soup Search"), GTK_WIDGET (self), WIDTH, HEIGHT);
  const LifeSoupSource *source = viv_soup_job_get_source (keeper->job);

  if (source != NULL)
    {
      gtk_editable_set_text (self->seed_row, source->seed);
      adw_combo_row_set_selected (self->symmetry_row,
                                  (guint) (source->symmetry - life_soup_list_symmetries ()));
    }

  self->keeper = g_rc_box_acquire (keeper);
  self->controller =
      g_object_ref (viv_open_document_get_controller (viv_session_get_current (keeper->session)));
  viv_controller_pause (VIV_CONTROLLER (self->controller));
  g_signal_connect_object (keeper->job, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "notify::snapshot", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  viv_compat_dialog_connect_closed (dialog, G_CALLBACK (on_closed), self);

  if (keeper->interrupted && can_resume (self))
    viv_soup_job_resume (keeper->job);
  update (self);
  g_object_set (dialog, "focus-widget", self->run_button, NULL);
  viv_compat_dialog_present (dialog, keeper->page);
}

void
viv_soup_dialog_add_action (GActionMap *actions, GtkWidget *page, VivSession *session)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("search-soups", NULL);
  Keeper *keeper = g_rc_box_new (Keeper);

  *keeper = (Keeper){ page, session, viv_soup_job_new () };
  g_object_set_data_full (G_OBJECT (page), "viv-soup-keeper", keeper, release_keeper);
  g_signal_connect_swapped (action, "activate", G_CALLBACK (present), keeper);
  g_action_map_add_action (actions, G_ACTION (action));
}
