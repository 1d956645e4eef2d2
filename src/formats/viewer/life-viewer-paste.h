/* LifeViewer's PASTE, which adds cells to those of the pattern. */

#pragma once

#include "life-board.h"

#define LIFE_VIEWER_MAX_PASTES 10000

/* Reads bare RLE into the board's store, at the origin. Returns NULL if it is faulty. */
typedef LifePattern *(*LifeViewerReadFunc) (const char *rle, gpointer data);

typedef struct
{
  uint32_t n_done;
  uint32_t n_left;
  uint32_t first_left; /* counted among all the commands, from 0 */
  char *comments;      /* without the commands that were carried out; NULL if none was */
} LifeViewerPastes;

/* Carries out those for generation 0 alone. They count from @corner. Once their cells are on the
 * board they must not be added again, which is why they leave the comments. */
gboolean life_viewer_paste (const char *comments,
                            LifeBoard *board,
                            LifePoint corner,
                            LifeViewerReadFunc read,
                            gpointer data,
                            LifeViewerPastes *result,
                            const LifeMonitor *monitor,
                            GError **error);

/* Where a PASTE command is in @text, by its index; NULL if there are not so many. */
const char *life_viewer_find_paste (const char *text, uint32_t index);
