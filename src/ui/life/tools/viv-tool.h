/* A tool turns one stroke of the pointer into commands. A new one is a file that defines a VivTool,
 * and a row in viv-tools.c. */

#pragma once

#include "viv-pending-strokes.h"

/* The state of a stroke. The editor fills it in; the last four fields are the tool's own, and are
 * released for it. */
typedef struct
{
  VivLifeController *controller;
  VivLifeView *view;
  VivPendingStrokes *strokes;
  uint32_t gesture;

  uint32_t brush_size;
  uint8_t state; /* to paint with: 0 for the right button */
  LifeSymmetry symmetry;
  LifeRect symmetry_frame;
  GdkModifierType modifiers; /* at the press */
  gboolean constrained;      /* Shift is down now */

  LifePoint start;
  LifePoint previous;
  LifePoint cell;
  gboolean has_moved; /* to another cell, at any time */
  GError *error;      /* set by a tool to end the stroke and tell the user */

  LifeFigure figure;
  LifePattern *visited;
  GArray *points;
  LifePoint offset;
} VivStroke;

/* All that the editor knows of a tool. */
typedef enum
{
  VIV_TOOL_DRAWS = 1 << 0,        /* shows the axes of symmetry, and is refused from far away */
  VIV_TOOL_SELECTS = 1 << 1,      /* a press inside the selection drags that instead */
  VIV_TOOL_PANS = 1 << 2,         /* the pointer moves the view, and there is no stroke */
  VIV_TOOL_HAS_BRUSH = 1 << 3,    /* shows the outline of the brush */
  VIV_TOOL_CAN_ERASE = 1 << 4,    /* the right button uses it with state 0, not the eraser */
  VIV_TOOL_FOLLOWS_PATH = 1 << 5, /* gets every point of a drag, not only each frame's last */
  VIV_TOOL_DRAGS_PASTE = 1 << 6,  /* a drag moves a selection that was just placed or moved */
  VIV_TOOL_MARQUEE = 1 << 7,      /* the size of the dragged rectangle shows as the selection's */
  VIV_TOOL_MOVES_CELLS = 1 << 8,  /* looks ahead, waits for the worker, and Escape takes it back */
  VIV_TOOL_PICKS = 1 << 9, /* the state that it leaves in the stroke is the one to paint with */
} VivToolFlags;

/* Any function may be NULL. A stroke that is cancelled gets no release(). */
typedef struct
{
  VivToolFlags flags;
  void (*press) (VivStroke *stroke);
  void (*drag) (VivStroke *stroke);
  void (*release) (VivStroke *stroke);
  const char *cursor; /* NULL for a crosshair */
} VivTool;

/* Whether @tool, which may be NULL, has any of @flags. */
gboolean viv_tool_has (const VivTool *tool, VivToolFlags flags);

/* @shape with the stroke's brush and symmetry. */
LifeFigure
viv_stroke_get_figure (const VivStroke *stroke, LifeShapeFunc shape, LifePoint from, LifePoint to);
