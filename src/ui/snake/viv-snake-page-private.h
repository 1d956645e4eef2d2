#pragma once

#include "viv-snake-page.h"

/* Puts away the picker or the records, and gives the board the focus. */
void viv_snake_page_show_board (VivSnakePage *page);

/* viv-snake-page-replays.c */

void viv_snake_page_watch (VivSnakePage *page, SnakeReplay *replay);

/* Each starts with a file chooser. */
void viv_snake_page_open_replay (VivSnakePage *page);
void viv_snake_page_save_replay (VivSnakePage *page);

/* The one that would be saved: the one being watched, or else the last game. It may be NULL. */
SnakeReplay *viv_snake_page_get_replay (VivSnakePage *page);

/* viv-snake-page-mazes.c */

/* Each asks first. */
void viv_snake_page_open_maze (VivSnakePage *page);
void viv_snake_page_delete_maze (VivSnakePage *page, const char *id);

void viv_snake_page_draw_maze (VivSnakePage *page);
