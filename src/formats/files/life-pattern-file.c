#include "life-pattern-file.h"

LifePatternFile *
life_pattern_file_new (const LifeBoard *board)
{
  LifePatternFile *pattern_file = g_new0 (LifePatternFile, 1);

  if (board != NULL)
    life_board_set (&pattern_file->board, board);
  pattern_file->format = LIFE_FORMAT_RLE;
  pattern_file->notices = g_ptr_array_new_with_free_func (g_free);
  return pattern_file;
}

void
life_pattern_file_free (LifePatternFile *pattern_file)
{
  life_board_clear (&pattern_file->board);
  g_free (pattern_file->name);
  g_free (pattern_file->author);
  g_free (pattern_file->comments);
  g_free (pattern_file->etag);
  g_ptr_array_unref (pattern_file->notices);
  g_free (pattern_file);
}
