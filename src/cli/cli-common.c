#include "cli-common.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "life-file.h"
#include "life-number.h"
#include "life-rule-search.h"

#define FIRST_PROGRESS_DELAY (400 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define MOST_GROWTH 4
#define CLEAR_LINE "\r\033[K"

/* g_convert() will not do, since it takes a near equivalent for a failure. */
static char *
transliterate (const char *text, const char *charset)
{
  g_autofree char *lenient = g_strconcat (charset, "//TRANSLIT", NULL);
  g_autofree char *source = g_strdup (text);
  gsize n_left = strlen (source);
  gsize room = MOST_GROWTH * n_left;
  g_autofree char *result = g_malloc0 (room + 1);
  char *in = source;
  char *out = result;
  GIConv converter = g_iconv_open (lenient, "UTF-8");

  if ((intptr_t) converter == -1)
    return NULL;

  g_iconv (converter, &in, &n_left, &out, &room);
  g_iconv_close (converter);
  return n_left == 0 ? g_steal_pointer (&result) : NULL;
}

static void
put_text (const char *text, FILE *stream)
{
  const char *charset = NULL;
  const gboolean is_fine = g_str_is_ascii (text) || g_get_console_charset (&charset);
  g_autofree char *converted = is_fine ? NULL : transliterate (text, charset);

  fputs (converted != NULL ? converted : text, stream);
}

static void
put_on_stdout (const char *text)
{
  put_text (text, stdout);
}

static void
put_on_stderr (const char *text)
{
  put_text (text, stderr);
}

void
cli_set_up_printing (void)
{
  g_set_print_handler (put_on_stdout);
  g_set_printerr_handler (put_on_stderr);
}

/* Messages quote files, whose control characters must not reach the terminal. */
void
cli_notice (const char *text)
{
  g_autofree char *safe = g_utf8_make_valid (text, -1);

  for (char *at = safe; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = '?';
  g_printerr ("vivarium-cli: %s\n", safe);
}

CliStatus
cli_fail (const GError *error)
{
  cli_notice (error->message);
  return CLI_STATUS_BAD_INPUT;
}

static void
notice_on_file (const char *path, const char *text)
{
  g_autofree char *name =
      strcmp (path, "-") == 0 ? g_strdup (_ ("standard input")) : g_filename_display_name (path);
  g_autofree char *line = g_strdup_printf ("%s: %s", name, text);

  cli_notice (line);
}

CliStatus
cli_fail_on_file (const char *path, const GError *error)
{
  notice_on_file (path, error->message);
  return CLI_STATUS_BAD_INPUT;
}

CliStatus
cli_wrong_call (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cli_notice (message);
  g_printerr (_ ("“%s --help” lists the options."), g_get_prgname ());
  g_printerr ("\n");
  return CLI_STATUS_WRONG_CALL;
}

/* The value of --member, which lasts as long as the process. */
static char *member;

/* The same folder as the window's. */
static gboolean
set_up_rules (const char *const *folders)
{
  g_autofree char *own_folder =
      g_build_filename (g_get_user_data_dir (), "vivarium", "rules", NULL);
  g_autoptr (LifeRuleRepository) repository = life_rule_repository_new (own_folder, folders);

  for (; folders != NULL && *folders != NULL; folders++)
    if (!g_file_test (*folders, G_FILE_TEST_EXISTS))
      {
        cli_wrong_call (_ ("--rules %s: there is no such folder"), *folders);
        return FALSE;
      }

  life_rule_repository_set_default (repository);
  return TRUE;
}

gboolean
cli_parse_options (
    int *argc, char ***argv, const char *summary, const GOptionEntry *entries, const char **file)
{
  g_autoptr (GOptionContext) context = g_option_context_new (file != NULL ? _ ("FILE") : NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) rule_folders = NULL;
  const GOptionEntry shared_entries[] = {
    { "rules", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &rule_folders,
      N_ ("A folder of rule files to search; may be repeated"), N_ ("FOLDER") },
    { file != NULL ? "member" : NULL, 0, 0, G_OPTION_ARG_STRING, (gpointer) &member,
      N_ ("Which file to read from a zip archive"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, summary);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, shared_entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, argc, argv, &error))
    {
      cli_wrong_call ("%s", error->message);
      return FALSE;
    }

  /* GLib leaves the "--" in place when a name that starts with a dash follows it. */
  const int first = *argc > 1 && strcmp ((*argv)[1], "--") == 0 ? 2 : 1;
  const int end = first + (file != NULL);

  if (*argc < end)
    cli_wrong_call ("%s", _ ("Give a pattern file, or - for standard input"));
  else if (*argc > end)
    cli_wrong_call (_ ("“%s” is one argument too many"), (*argv)[end]);
  else if (file != NULL)
    *file = (*argv)[first];
  return *argc == end && set_up_rules ((const char *const *) rule_folders);
}

gboolean
cli_parse_number (
    const char *option, const char *text, uint64_t min, uint64_t max, uint64_t *number)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *lowest = life_count_to_string (min);
  g_autofree char *highest = life_count_to_string (max);

  if (text == NULL)
    return TRUE;

  if (!life_number_parse (text, number, &error))
    cli_wrong_call ("%s %s: %s", option, text, error->message);
  else if (*number < min || *number > max)
    cli_wrong_call (_ ("%s takes a number from %s to %s"), option, lowest, highest);
  else
    return TRUE;
  return FALSE;
}

static GBytes *
read_standard_input (GError **error)
{
  g_auto (LifeBuffer) buffer = { 0 };

  while (!feof (stdin) && !ferror (stdin))
    {
      char *room = life_buffer_reserve (&buffer, BUFSIZ, error);

      if (room == NULL)
        return NULL;
      buffer.size += fread (room, 1, BUFSIZ, stdin);
    }

  if (!ferror (stdin))
    return life_buffer_finish (&buffer, error);

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  return NULL;
}

GFile *
cli_file_new (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

LifePatternFile *
cli_load (LifeStore *store, const char *path, LifeRule *rule)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = strcmp (path, "-") != 0 ? cli_file_new (path) : NULL;
  GBytes *bytes = file != NULL ? life_file_read (file, NULL, &error) : read_standard_input (&error);
  LifePatternFile *pattern_file = NULL;
  CliProgress progress;

  if (bytes != NULL)
    {
      pattern_file =
          life_pattern_file_parse_with (store, bytes, &(LifeReadOptions){ file, member, rule },
                                        cli_progress_begin (&progress, _ ("Reading")), &error);
      cli_progress_end (&progress);
    }

  /* GIO's messages name the file themselves. */
  if (error != NULL && file != NULL && error->domain == G_IO_ERROR)
    cli_fail (error);
  else if (error != NULL)
    cli_fail_on_file (path, error);
  else if (pattern_file != NULL)
    for (guint i = 0; i < pattern_file->notices->len; i++)
      notice_on_file (path, g_ptr_array_index (pattern_file->notices, i));

  if (g_error_matches (error, LIFE_ARCHIVE_ERROR, LIFE_ARCHIVE_ERROR_CHOOSE))
    cli_notice (_ ("Name a file in the archive with --member."));
  return pattern_file;
}

static gboolean
show_progress (double fraction, gpointer data)
{
  CliProgress *progress = data;
  const int64_t now = g_get_monotonic_time ();

  if (now >= progress->next_time)
    {
      g_printerr (CLEAR_LINE "%s %.1f%%", progress->label, 100 * fraction);
      progress->next_time = now + PROGRESS_INTERVAL;
      progress->shown = TRUE;
    }
  return TRUE;
}

const LifeMonitor *
cli_progress_begin (CliProgress *progress, const char *label)
{
  *progress = (CliProgress){
    { show_progress, progress },
    label,
    g_get_monotonic_time () + FIRST_PROGRESS_DELAY,
  };
  return isatty (STDERR_FILENO) ? &progress->monitor : NULL;
}

void
cli_progress_end (CliProgress *progress)
{
  if (progress->shown)
    g_printerr (CLEAR_LINE);
  progress->shown = FALSE;
}

CliStatus
cli_save (const LifePatternFile *pattern_file, const char *path)
{
  g_autoptr (GFile) file = cli_file_new (path);
  g_autoptr (GError) error = NULL;
  CliProgress progress;
  const gboolean saved = life_pattern_file_save (
      pattern_file, file, cli_progress_begin (&progress, _ ("Saving")), &error);

  cli_progress_end (&progress);
  if (!saved)
    return cli_fail_on_file (path, error);

  g_autoptr (GPtrArray) notices = life_pattern_file_get_save_notices (pattern_file);

  for (guint i = 0; i < notices->len; i++)
    cli_notice (g_ptr_array_index (notices, i));
  return CLI_STATUS_OK;
}
