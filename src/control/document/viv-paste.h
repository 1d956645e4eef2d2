/* What placing a paste does to a board, for the document to apply and for the look-ahead to
 * foresee. */

#pragma once

#include "viv-life-command.h"

/* The board becomes held over under. Start from { 0 }. */
typedef struct
{
  LifePattern *held;
  LifePattern *under;
  LifePattern *footprint; /* a mask of the paste's rectangle */
  gboolean lost_states;   /* it had cells in states that the board's rule lacks */
} VivPaste;

/* @floating is in the board's store, which the caller writes. Returns FALSE if the store failed. */
gboolean viv_paste_init (VivPaste *paste,
                         const LifeBoard *board,
                         LifePattern *floating,
                         LifePoint at,
                         VivPasteMode mode);
void viv_paste_clear (VivPaste *paste);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivPaste, viv_paste_clear)
