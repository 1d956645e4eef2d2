#pragma once

#include "viv-editor.h"

/* How the paste in hand stands to its placement map. */
typedef struct
{
  VivPlacementJob *job;
  guint timer;           /* waits for the paste to come to rest */
  gboolean stale;        /* the paste has moved since the map was begun */
  gboolean asked_for;    /* by a key, so it is made even if the setting is off */
  int32_t steps;         /* down the ranking, still to be taken */
  LifePlacement *chosen; /* or NULL */

  /* Where the pointer was first seen after the choice. */
  gboolean has_pin;
  double pin_x;
  double pin_y;
} VivEditorMap;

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
  gboolean adjusting; /* the last command nudged, turned or stepped the selection */
  gboolean floating;
  LifePoint floating_at;
  VivEditorMap map;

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

/* viv-editor-map.c */
void viv_editor_update_map (VivEditor *self);
void viv_editor_take_map_steps (VivEditor *self);
void viv_editor_map_later (VivEditor *self);
void viv_editor_hold_map (VivEditor *self);
void viv_editor_clear_map (VivEditor *self);
gboolean viv_editor_check_pin (VivEditor *self);

/* viv-editor-keys.c */
void viv_editor_set_cursor_on (VivEditor *self, gboolean on);
void viv_editor_describe_cursor (VivEditor *self);
