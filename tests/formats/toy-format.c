/* A whole format in one file: a single row of live cells, written as "#Toy 5". */

#include "life-reader.h"
#include "life-writer.h"

#define SIGNATURE "#Toy"

static gboolean
read_toy (LifeReader *reader)
{
  const char *number = life_text_skip_prefix (reader->at, SIGNATURE);
  int64_t length = 0;

  reader->at = life_text_read_integer (number, &length);
  if (reader->at == NULL || length < 1)
    return life_reader_fail_character (reader, life_text_skip_spaces (number));
  return life_reader_set_run (reader, number, (LifePoint){ 0, 0 }, length, 1);
}

static gboolean
write_toy (LifeWriter *writer)
{
  g_autofree char *length =
      life_count_to_string (life_pattern_get_population (writer->pattern_file->board.pattern));

  g_string_append_printf (writer->text, SIGNATURE " %s\n", length);
  return TRUE;
}

const LifeFormat life_format_toy = {
  .name = "Toy",
  .suffixes = { ".toy" },
  .signature = SIGNATURE,
  .read = read_toy,
  .write = write_toy,
};
