#pragma once

#include "viv-editor.h"
#include "viv-look-ahead-job.h"

struct _VivEditor
{
  GObject parent_instance;

  VivLifeController *controller;
  VivLifeView *view;
  GSettings *settings;
  VivPendingStrokes *strokes;
  VivLookAheadJob *look_ahead_job;

  uint8_t state;
  LifePoint axis; /* of symmetry, where neither a selection nor a grid gives one */

  gboolean has_pointer;
  double pointer_x;
  double pointer_y;
  LifePoint position; /* the cell that was last pointed at, by either means */

  const VivTool *tool; /* of the stroke; NULL between strokes */
  VivStroke stroke;

  gboolean selecting;
  gboolean floating;
  LifePoint floating_at;

  gboolean cursor_on;
  LifePoint cursor;
  gboolean cursor_selecting;
  LifePoint cursor_anchor;
};

/* viv-editor.c */
void viv_editor_changed (VivEditor *self);
void viv_editor_toast (VivEditor *self, const char *text);

/* viv-editor-stroke.c */
VivStroke viv_editor_make_stroke (VivEditor *self, LifePoint cell);
void viv_editor_finish_stroke (VivEditor *self, VivStroke *stroke);
void viv_editor_track_pointer (VivEditor *self);
void viv_editor_show_aids (VivEditor *self);

/* viv-editor-paste.c */
void viv_editor_move_floating (VivEditor *self, LifePoint at);
void viv_editor_look_ahead (VivEditor *self);
void viv_editor_show_look_ahead (VivEditor *self);

/* viv-editor-keys.c */
void viv_editor_set_cursor_on (VivEditor *self, gboolean on);
void viv_editor_describe_cursor (VivEditor *self);
