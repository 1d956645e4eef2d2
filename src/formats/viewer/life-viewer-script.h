/* What LifeViewer's commands say about showing a pattern. The comments remain the only record: this
 * reads them, and rewrites them to change a label.
 *
 * In a file, LABEL counts from the pattern's top left, and X and Y from its middle. Both move when
 * the pattern is edited or run. So in memory they count from the origin, and are converted whenever
 * a file is read or written. */

#pragma once

#include "life-family.h"

#define LIFE_VIEWER_MAX_LABELS 10000
#define LIFE_VIEWER_MAX_LABEL_LENGTH 1000 /* in characters; the rest is not shown */
#define LIFE_VIEWER_LABEL_SIZE 18

/* A colour as CSS writes it, by name or in hex; empty if none was given. */
typedef struct
{
  char text[24];
} LifeViewerColour;

typedef struct
{
  LifePoint cell;
  double zoom; /* the pixels a cell at which it has its size */
  double size; /* of the font, in pixels */
  gboolean fixed_size;
  int64_t first_generation;
  int64_t last_generation;
  LifeViewerColour colour;
  char *text;
  size_t start; /* of the command, in the comments */
  size_t end;
} LifeViewerLabel;

typedef struct
{
  gboolean has_x;
  gboolean has_y;
  LifePoint centre;
  double zoom;  /* pixels a cell; this and the next two are 0 if not given */
  double speed; /* steps a second */
  int64_t step;
  gboolean autostart;

  LifeViewerColour states[LIFE_MAX_STATES];
  LifeViewerColour grid;
  LifeViewerColour outside;
  GArray *labels; /* LifeViewerLabel */
} LifeViewerScript;

/* Never fails: what it does not understand is just a comment. */
LifeViewerScript *life_viewer_script_parse (const char *comments);
void life_viewer_script_free (LifeViewerScript *script);

/* Each returns new comments. @label is from these comments, and an empty @text removes it. */
char *life_viewer_add_label (const char *comments, LifePoint cell, double zoom, const char *text);
char *
life_viewer_change_label (const char *comments, const LifeViewerLabel *label, const char *text);

/* Converts the comments of a file whose pattern fills @frame. Each returns NULL if that changes
 * nothing. */
char *life_viewer_from_file (const char *comments, const LifeRect *frame);
char *life_viewer_to_file (const char *comments, const LifeRect *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeViewerScript, life_viewer_script_free)
