/* What LifeViewer's scripts do to a pattern as it is read. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-reader.h"
#include "life-viewer-script.h"

static void
notice_pastes (LifeReader *reader, const LifeViewerPastes *pastes)
{
  if (pastes->n_done > 0)
    life_reader_notice (
        reader, FALSE,
        /* Translators: LifeViewer is a program, and PASTE is one of its commands. */
        _ ("The cells of LifeViewer’s command PASTE are now part of the pattern."));
  if (pastes->n_left == 0)
    return;

  const char *place = life_viewer_find_paste (reader->text, pastes->first_left);
  g_autofree char *sentence =
      /* Translators: LifeViewer is a program, and PASTE is one of its commands. */
      g_strdup_printf (_ ("Line %u has LifeViewer’s command PASTE, whose cells were not added."),
                       life_reader_get_line_number (reader, place ? place : reader->text));

  life_reader_notice (reader, FALSE, sentence);
}

gboolean
life_reader_follow_script (LifeReader *reader, LifeViewerReadFunc read)
{
  GString *comments = reader->metadata[LIFE_METADATA_COMMENTS];
  LifeBoard *board = &reader->pattern_file->board;
  LifeRect frame = { 0 };
  LifeViewerPastes pastes;

  if (comments == NULL || strstr (comments->str, "[[") == NULL)
    return TRUE;

  /* A tree has no top left to count from. */
  if ((reader->pattern_file->format->holds & LIFE_HOLDS_TREE) != 0)
    {
      notice_pastes (reader, &(LifeViewerPastes){
                                 .n_left = life_viewer_find_paste (comments->str, 0) != NULL });
      return TRUE;
    }

  /* Blank rows and columns at the start of an RLE count. */
  if (!life_pattern_get_bounds (board->pattern, &frame))
    frame = life_rect_from_corners (reader->corner, reader->corner);
  else if (reader->has_corner && reader->corner.x <= frame.left && reader->corner.y <= frame.top)
    frame = life_rect_from_corners (reader->corner, (LifePoint){ frame.right, frame.bottom });

  g_autofree char *moved = life_viewer_from_file (comments->str, &frame);

  if (moved != NULL)
    g_string_assign (comments, moved);

  if (!life_viewer_paste (comments->str, board, (LifePoint){ frame.left, frame.top }, read, reader,
                          &pastes, reader->monitor, reader->error))
    return FALSE;

  if (pastes.comments != NULL)
    g_string_assign (comments, pastes.comments);
  g_free (pastes.comments);
  notice_pastes (reader, &pastes);
  return TRUE;
}
