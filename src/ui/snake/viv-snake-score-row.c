#include "config.h"

#include "viv-snake-score-row.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"
#include "viv-shortcut.h"
#include "viv-snake-strings.h"

#define ROWS_KEY "viv-score-rows"

typedef struct
{
  VivSnakeSession *session; /* the page's */
  GtkWidget *list;
  GtkWidget *rows[SNAKE_TABLE_SIZE];
  SnakeScore shown[SNAKE_TABLE_SIZE];
  int32_t n_rows;
} Rows;

static GtkWidget *
add_row (AdwExpanderRow *expander, int32_t place, const SnakeScore *score)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->time);
  g_autofree char *date = g_date_time_format (time, "%x");
  g_autofree char *points = viv_snake_strings_count_points (score->points);
  g_autofree char *digits = viv_format_integer (place);
  g_autofree char *name = g_strdup_printf (_ ("Watch Number %d"), place);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/snake/viv-snake-score-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  GtkWidget *watch = GTK_WIDGET (gtk_builder_get_object (builder, "watch"));

  g_object_set (row, "title", points, "subtitle", date, NULL);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "place")), digits);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (watch), "t", score->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (watch), "snake.watch-best");
  viv_shortcuts_describe_control (NULL, watch, name);
  adw_expander_row_add_row (expander, row);

  return row;
}

static void
update (AdwExpanderRow *expander)
{
  Rows *rows = g_object_get_data (G_OBJECT (expander), ROWS_KEY);
  VivSnakeController *controller = viv_snake_session_get_controller (rows->session);
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (controller);
  const SnakeScoreTable *table =
      viv_snake_records_get_table (viv_snake_session_get_records (rows->session), controller);
  int32_t n_kept = 0;

  while (n_kept < MIN (rows->n_rows, table->length) &&
         rows->shown[n_kept].id == table->scores[n_kept].id)
    n_kept++;
  while (rows->n_rows > n_kept)
    adw_expander_row_remove (expander, rows->rows[--rows->n_rows]);
  for (; rows->n_rows < table->length; rows->n_rows++)
    {
      rows->shown[rows->n_rows] = table->scores[rows->n_rows];
      rows->rows[rows->n_rows] = add_row (expander, rows->n_rows + 1, &table->scores[rows->n_rows]);
    }

  adw_expander_row_set_subtitle (expander,
                                 table->length == 0 ? _ ("None yet with these settings") : "");
  gtk_widget_set_sensitive (GTK_WIDGET (expander), table->length > 0);
  gtk_widget_set_visible (rows->list,
                          setup->settings.n_players == 1 || setup->computer || table->length > 0);
}

void
viv_snake_score_row_attach (VivSnakeSession *session, AdwExpanderRow *expander)
{
  Rows *rows = g_new0 (Rows, 1);

  rows->session = session;
  rows->list = gtk_widget_get_parent (GTK_WIDGET (expander));
  g_object_set_data_full (G_OBJECT (expander), ROWS_KEY, rows, g_free);
  viv_snake_session_watch (session, "changed", G_CALLBACK (update), expander);
}
