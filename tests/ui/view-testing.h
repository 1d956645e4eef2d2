/* An editor on a real canvas, which the test draws by hand. Needs a display. */

#pragma once

#include "document-testing.h"
#include "fake-clock.h"
#include "viv-editor.h"

typedef struct
{
  FakeClock *clock;
  VivLifeController *controller;
  GSettings *settings;
  VivLifeView *view;
  VivCanvas *canvas;
  VivEditor *editor;
} Board;

/* @text is the pattern to load. */
void board_set_up (Board *board, gconstpointer text);
void board_tear_down (Board *board, gconstpointer text);

void board_resize (Board *board, int width, int height);

/* Waits for the controller, and makes a frame. Returns NULL unless @keep. */
cairo_surface_t *board_draw (Board *board, gboolean keep);
