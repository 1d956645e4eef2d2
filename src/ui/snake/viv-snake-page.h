/* Snake in the window: its widgets, actions and keys.
 *
 * Signal: "draw-maze" (const LifeBoard *), an empty board that is to be shown in Life. */

#pragma once

#include "life-board.h"
#include "viv-page.h"
#include "viv-snake-session.h"

#define VIV_TYPE_SNAKE_PAGE (viv_snake_page_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakePage, viv_snake_page, VIV, SNAKE_PAGE, VivPage)

GtkWidget *viv_snake_page_new (void);

VivSnakeSession *viv_snake_page_get_session (VivSnakePage *self);

/* Asks whether @board is to be a maze of still or of living walls, unless it can be neither. */
gboolean viv_snake_page_offer_maze (VivSnakePage *self, const LifeBoard *board, GError **error);

/* Plays the replay in @file, or says why it cannot. */
void viv_snake_page_watch_file (VivSnakePage *page, GFile *file);
