#include "config.h"

#include "viv-snake-hall.h"

#include <glib/gi18n-lib.h>

#include "viv-levels.h"
#include "viv-number.h"
#include "viv-shortcut.h"
#include "viv-snake-strings.h"

struct _VivSnakeHall
{
  AdwBin parent_instance;

  GtkWidget *back_button;
  GtkLabel *stars;
  GtkLabel *levels;
  GtkLabel *streak;
  GtkLabel *best_streak;
  GtkListBox *list;
  GtkWidget *empty;

  VivSnakeRecords *records; /* the page's */
  GPtrArray *shown;         /* of SnakeRecord, one for each row */
};

G_DEFINE_FINAL_TYPE (VivSnakeHall, viv_snake_hall, ADW_TYPE_BIN)

G_GNUC_PRINTF (2, 3)
static void
add_fact (GString *line, const char *format, ...)
{
  va_list arguments;

  if (line->len > 0 && line->str[line->len - 1] != '\n')
    g_string_append (line, " · ");
  va_start (arguments, format);
  g_string_append_vprintf (line, format, arguments);
  va_end (arguments);
}

static char *
name_record (const SnakeRecord *record)
{
  const VivSnakeSetup setup = { record->settings, .computer = record->settings.n_players > 1 };
  GString *name = g_string_new (NULL);

  add_fact (name, "%s", viv_snake_mode_get_name (viv_snake_mode_of_setup (&setup)));
  if (record->settings.day > 0)
    {
      char text[128] = "";
      GDate date;

      g_date_clear (&date, 1);
      g_date_set_julian (&date, record->settings.day);
      g_date_strftime (text, sizeof text, "%x", &date);
      add_fact (name, "%s", text);
    }
  else if (record->maze_id != NULL)
    add_fact (name, "%s", record->maze_name != NULL ? record->maze_name : _ ("Another maze"));

  return g_string_free (name, FALSE);
}

static void
add_settings (GString *text, const SnakeSettings *settings)
{
  const char *const strengths[] = {
    [SNAKE_STRENGTH_HARD] = _ ("Hard"),
    [SNAKE_STRENGTH_MEDIUM] = _ ("Medium"),
    [SNAKE_STRENGTH_EASY] = _ ("Easy"),
  };

  add_fact (text, "%d×%d", settings->grid.width, settings->grid.height);
  if (settings->n_players > 1)
    add_fact (text, "%s", strengths[settings->strength]);
  if (settings->mode == SNAKE_MODE_TIMED)
    add_fact (text, ngettext ("%d second", "%d seconds", settings->seconds), settings->seconds);
  if (settings->grid.wraps)
    add_fact (text, "%s", _ ("Wrapping Edges"));
  if (settings->n_foods > 1)
    add_fact (text, ngettext ("%d food", "%d foods", settings->n_foods), settings->n_foods);
  if (!settings->bonus)
    add_fact (text, "%s", _ ("No Bonus Stars"));
  for (uint32_t twist = 1; twist < SNAKE_ALL_TWISTS; twist <<= 1)
    if (settings->twists & twist)
      add_fact (text, "%s", snake_twist_get_name (twist));
}

static char *
describe_record (const SnakeRecord *record)
{
  GString *text = g_string_new (NULL);

  if (record->level == 0 && record->settings.day == 0)
    add_settings (text, &record->settings);
  if (text->len > 0 && record->split_ms[0] > 0)
    g_string_append_c (text, '\n');
  for (int32_t i = 0; i < SNAKE_N_SPLITS; i++)
    if (record->split_ms[i] > 0)
      /* Translators: the best time to 25, 50 or 100 foods, in minutes and seconds. */
      add_fact (text, _ ("%d foods in %d:%04.1f"), SNAKE_SPLIT_FOODS (i),
                record->split_ms[i] / 60000, (int32_t) (record->split_ms[i] % 60000 / 100) / 10.0);

  return g_string_free (text, FALSE);
}

static void
add_score (AdwExpanderRow *expander, int32_t place, const SnakeScore *score)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->time);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x") : g_strdup ("");
  /* Translators: the date of a score, and the moves a second that it was played at. */
  g_autofree char *facts = g_strdup_printf (_ ("%s · speed %d"), date, score->speed);
  g_autofree char *points = viv_snake_strings_count_points (score->points);
  g_autofree char *digits = viv_format_integer (place);
  g_autofree char *name = g_strdup_printf (_ ("Watch Number %d"), place);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/snake/viv-snake-score-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  GtkWidget *watch = GTK_WIDGET (gtk_builder_get_object (builder, "watch"));

  g_object_set (row, "title", points, "subtitle", facts, NULL);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "place")), digits);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (watch), "t", score->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (watch), "snake.watch-best");
  viv_shortcuts_describe_control (NULL, watch, name);
  adw_expander_row_add_row (expander, row);
}

/* There may be thousands of scores, so a record's rows are made when it is first opened. */
static void
on_expanded (AdwExpanderRow *expander, GParamSpec *pspec, const SnakeRecord *record)
{
  g_signal_handlers_disconnect_by_func (expander, on_expanded, (gpointer) record);
  for (guint i = 0; i < record->scores->len; i++)
    add_score (expander, (int32_t) i + 1, &g_array_index (record->scores, SnakeScore, i));
}

static GtkWidget *
new_row (SnakeRecord *record)
{
  g_autofree char *name =
      record->level > 0 ? viv_snake_strings_name_level (record->level) : name_record (record);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *facts = describe_record (record);
  g_autofree char *subtitle = g_markup_escape_text (facts, -1);
  g_autofree char *best = viv_format_integer (g_array_index (record->scores, SnakeScore, 0).points);
  GtkWidget *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", subtitle, NULL);

  adw_expander_row_add_prefix (ADW_EXPANDER_ROW (row),
                               g_object_new (GTK_TYPE_LABEL, "label", best, "width-chars", 3,
                                             "css-classes",
                                             (const char *[]){ "title-2", "numeric", NULL }, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect (row, "notify::expanded", G_CALLBACK (on_expanded), record);

  return row;
}

static void
show_number (GtkLabel *label, int32_t number)
{
  g_autofree char *digits = viv_format_integer (number);

  gtk_label_set_text (label, digits);
}

static void
update (VivSnakeHall *self)
{
  const VivDailyResult daily = viv_snake_records_get_daily (self->records, viv_daily_get_today ());
  int32_t n_stars = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (int32_t level = 1; level <= VIV_N_LEVELS; level++)
    n_stars += viv_snake_records_get_stars (self->records, level);
  show_number (self->stars, n_stars);
  show_number (self->levels,
               MIN (viv_snake_records_get_levels_passed (self->records), VIV_N_LEVELS));
  show_number (self->streak, daily.streak);
  show_number (self->best_streak, daily.best_streak);

  while (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
  g_clear_pointer (&self->shown, g_ptr_array_unref);
  self->shown = viv_snake_records_list (self->records);
  for (guint i = 0; i < self->shown->len; i++)
    gtk_list_box_append (self->list, new_row (self->shown->pdata[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->shown->len > 0);
  gtk_widget_set_visible (self->empty, self->shown->len == 0);
}

static void
viv_snake_hall_finalize (GObject *object)
{
  g_clear_pointer (&VIV_SNAKE_HALL (object)->shown, g_ptr_array_unref);

  G_OBJECT_CLASS (viv_snake_hall_parent_class)->finalize (object);
}

static void
viv_snake_hall_class_init (VivSnakeHallClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_snake_hall_finalize;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "snakehall");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/snake/viv-snake-hall.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHall, back_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHall, stars);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHall, levels);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHall, streak);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHall, best_streak);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHall, list);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeHall, empty);
}

static void
viv_snake_hall_init (VivSnakeHall *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (NULL, self->back_button);
}

GtkWidget *
viv_snake_hall_new (VivSnakeRecords *records)
{
  VivSnakeHall *self = g_object_new (VIV_TYPE_SNAKE_HALL, NULL);

  self->records = records;
  g_signal_connect_object (records, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
viv_snake_hall_begin (VivSnakeHall *self)
{
  g_return_if_fail (VIV_IS_SNAKE_HALL (self));

  gtk_widget_grab_focus (self->back_button);
  update (self);
}
