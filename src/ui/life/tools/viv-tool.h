/* A tool turns one stroke of the pointer into commands. */

#pragma once

#include "viv-pending-strokes.h"

/* The state of a stroke. The editor fills it in; the last three fields are the tool's own, and are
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

  LifePattern *visited;
  GArray *points;
  LifePoint offset;
} VivStroke;

typedef enum
{
  VIV_TOOL_DRAWS,
  VIV_TOOL_SELECTS,
  VIV_TOOL_PANS,
} VivToolKind;

/* Any function may be NULL. A stroke that is cancelled gets no release(). */
typedef struct
{
  VivToolKind kind;
  gboolean has_brush;
  void (*press) (VivStroke *stroke);
  void (*drag) (VivStroke *stroke);
  void (*release) (VivStroke *stroke);
} VivTool;

extern const VivTool viv_tool_pencil, viv_tool_eraser, viv_tool_invert;
extern const VivTool viv_tool_line, viv_tool_rectangle, viv_tool_ellipse;
extern const VivTool viv_tool_fill;
extern const VivTool viv_tool_select, viv_tool_lasso, viv_tool_object;
extern const VivTool viv_tool_move;

/* The tools in the toolbox. */
typedef struct
{
  const char *id;   /* a value of the "tool" setting */
  const char *name; /* untranslated */
  const VivTool *tool;
} VivToolInfo;

/* Ends with { NULL }. */
const VivToolInfo *viv_tools_list (void);
const VivTool *viv_tools_find (const char *id);

/* Takes over @mask, and returns it with its images under the stroke's symmetry. */
LifePattern *viv_stroke_mirror (const VivStroke *stroke, LifePattern *mask);
