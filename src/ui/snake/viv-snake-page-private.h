#pragma once

#include "viv-snake-page.h"

/* viv-snake-page-files.c */

void viv_snake_page_watch (VivSnakePage *page, SnakeReplay *replay);
void viv_snake_page_watch_file (VivSnakePage *page, GFile *file);

/* Each starts with a file chooser. */
void viv_snake_page_open_replay (VivSnakePage *page);
void viv_snake_page_save_replay (VivSnakePage *page);
void viv_snake_page_open_maze (VivSnakePage *page);

/* Asks whether the walls are to be still or living, or says why they can be neither. */
void viv_snake_page_offer_maze (VivSnakePage *page, const LifeBoard *board);

/* The one that would be saved: the one being watched, or else the last game. It may be NULL. */
SnakeReplay *viv_snake_page_get_replay (VivSnakePage *page);
