/* Holds the shortcuts window to the keys that work, and those to actions that exist. */

#include "viv-application.h"
#include "viv-window.h"

static GtkWidget *window;

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

static GPtrArray *
find_all (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, type, found);
  return found;
}

static gboolean
has_action (const char *detailed)
{
  g_autoptr (GPtrArray) pages = find_all (window, VIV_TYPE_PAGE);
  g_autofree char *prefix = g_strndup (detailed, strcspn (detailed, "."));
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  gpointer group = g_str_equal (prefix, "app") ? (gpointer) g_application_get_default () : window;

  g_assert_true (g_action_parse_detailed_name (strchr (detailed, '.') + 1, &name, &target, NULL));
  for (guint i = 0; i < pages->len; i++)
    if (g_str_equal (viv_page_get_parts (pages->pdata[i])->action_prefix, prefix))
      group = viv_page_get_parts (pages->pdata[i])->actions;

  return g_action_group_has_action (group, name) &&
         (g_action_group_get_action_parameter_type (group, name) != NULL) == (target != NULL);
}

static void
check_table (const VivShortcut *table, const char *listed, GHashTable *taken)
{
  for (const VivShortcut *shortcut = table; shortcut->keys != NULL; shortcut++)
    {
      g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);
      gboolean is_alias = FALSE;

      g_test_message ("%s", shortcut->keys);
      g_assert_true (shortcut->action == NULL || has_action (shortcut->action));
      for (size_t i = 0; keys[i] != NULL; i++)
        {
          g_autofree char *word = g_strdup_printf (" %s ", keys[i]);

          if (g_str_equal (keys[i], "|"))
            {
              is_alias = TRUE;
              continue;
            }

          g_assert_true (gtk_accelerator_parse (keys[i], NULL, NULL));
          g_assert_true (is_alias || strstr (listed, word) != NULL);
          g_assert_true (shortcut->action == NULL || g_hash_table_add (taken, g_strdup (keys[i])));
        }
    }
}

static void
test_window_lists_every_key (void)
{
  gtk_widget_activate_action (window, "win.shortcuts", NULL);

  GListModel *toplevels = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) help =
      g_list_model_get_item (toplevels, g_list_model_get_n_items (toplevels) - 1);
  g_autoptr (GPtrArray) rows = find_all (help, GTK_TYPE_SHORTCUT_LABEL);
  g_autoptr (GPtrArray) pages = find_all (window, VIV_TYPE_PAGE);
  g_autoptr (GString) listed = g_string_new (" ");

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *keys = NULL;

      g_object_get (rows->pdata[i], "accelerator", &keys, NULL);
      g_string_append_printf (listed, "%s ", keys);
    }

  g_assert_cmpuint (pages->len, ==, 2);
  for (guint i = 0; i < pages->len; i++)
    {
      g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      check_table (viv_window_get_shortcuts (), listed->str, taken);
      check_table (viv_page_get_parts (pages->pdata[i])->shortcuts, listed->str, taken);
    }

  /* No key is bound behind the tables' back. */
  g_auto (GStrv) accelerated =
      gtk_application_list_action_descriptions (GTK_APPLICATION (g_application_get_default ()));

  g_assert_null (accelerated[0]);
  gtk_window_destroy (help);
}

static void
test_buttons_have_actions (void)
{
  g_autoptr (GPtrArray) buttons = find_all (window, GTK_TYPE_BUTTON);
  guint n_checked = 0;

  for (guint i = 0; i < buttons->len; i++)
    {
      const char *name = gtk_actionable_get_action_name (buttons->pdata[i]);

      if (name != NULL && (g_str_has_prefix (name, "life.") || g_str_has_prefix (name, "snake.")))
        {
          g_autofree char *detailed = g_action_print_detailed_name (
              name, gtk_actionable_get_action_target_value (buttons->pdata[i]));

          g_assert_true (has_action (detailed));
          n_checked++;
        }
    }

  g_assert_cmpuint (n_checked, >, 25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (VivApplication) application = viv_application_new ();

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  window = GTK_WIDGET (viv_window_new (GTK_APPLICATION (application),
                                       viv_application_get_session (application), "life"));

  g_test_add_func ("/shortcuts/window-lists-every-key", test_window_lists_every_key);
  g_test_add_func ("/shortcuts/buttons-have-actions", test_buttons_have_actions);

  const int status = g_test_run ();

  gtk_window_destroy (GTK_WINDOW (window));
  return status;
}
