#include "life-writer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

void
life_writer_add_metadata (LifeWriter *writer, const char *label, const char *metadata)
{
  if (metadata == NULL || *metadata == '\0')
    return;

  g_autofree char *valid = g_utf8_make_valid (metadata, -1);

  for (const char *line = valid;;)
    {
      const size_t length = strcspn (line, "\r\n");

      /* A reader takes one space as part of the label, and an empty line needs none. */
      g_string_append (writer->text, label);
      if (length > 0 && (strcmp (label, "!") != 0 || g_ascii_isspace (*line)))
        g_string_append_c (writer->text, ' ');
      g_string_append_len (writer->text, line, (gssize) length);
      g_string_append_c (writer->text, '\n');

      line += length;
      if (*line == '\0')
        return;
      line += line[0] == '\r' && line[1] == '\n' ? 2 : 1;
    }
}

void
life_writer_add_all_metadata (LifeWriter *writer)
{
  life_writer_add_metadata (writer, "#N", writer->pattern_file->name);
  life_writer_add_metadata (writer, "#O", writer->pattern_file->author);
  life_writer_add_metadata (writer, "#C", writer->pattern_file->comments);
}

void
life_writer_add_rule_file (LifeWriter *writer, const char *prefix)
{
  const LifeRuleFile *file = life_rule_get_file (writer->pattern_file->board.rule);

  if (file != NULL && file->origin == NULL && !writer->pattern_file->omits_rule_file)
    life_rule_text_append (writer->text, file->text, prefix);
}

char *
life_writer_format_number (char *out, uint64_t number)
{
  char *end = out + 1;

  for (uint64_t rest = number / 10; rest > 0; rest /= 10)
    end++;
  for (char *at = end; at > out; number /= 10)
    *--at = (char) ('0' + number % 10);
  return end;
}

gboolean
life_writer_check_size (LifeWriter *writer, LifeCount size)
{
  if (size <= LIFE_MAX_FILE_SIZE)
    return TRUE;

  if ((writer->pattern_file->format->holds & LIFE_HOLDS_TREE) != 0)
    g_set_error (writer->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("The file would be larger than the limit of %d MiB"), LIFE_MAX_FILE_MIB);
  else
    g_set_error (writer->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("In this format the pattern would be larger than the limit of %d MiB; save it "
                    "as macrocell (.mc)"),
                 LIFE_MAX_FILE_MIB);
  return FALSE;
}

gboolean
life_writer_poll (LifeWriter *writer, double fraction)
{
  return life_writer_check_size (writer, writer->text->len) &&
         life_monitor_report (writer->monitor, fraction, writer->error);
}
