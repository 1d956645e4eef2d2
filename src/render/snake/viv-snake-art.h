/* The pictures that Snake is made of. Each is drawn round the origin, with a cell as the unit. */

#pragma once

#include "viv-snake-themes.h"

#define VIV_SNAKE_BODY_RADIUS 0.39

/* The farthest that a head, with its tongue, gets from its centre. */
#define VIV_SNAKE_HEAD_REACH 0.95

/* A stretch of body from the first point to the last, by way of the middle one. */
typedef struct
{
  double x[3];
  double y[3];
  double radius[3];
} VivSnakeBend;

typedef struct
{
  double angle;  /* clockwise from facing right */
  double gaze;   /* the same, for the pupils */
  double tongue; /* how far it is out, from 0 to 1 */
  gboolean dazed;
} VivSnakeFace;

void viv_snake_art_bend (cairo_t *cr,
                         const VivSnakePalette *palette,
                         const VivSnakeCoat *coat,
                         const VivSnakeBend *bend);
void viv_snake_art_head (cairo_t *cr,
                         const VivSnakePalette *palette,
                         const VivSnakeCoat *coat,
                         const VivSnakeFace *face);
void viv_snake_art_food (cairo_t *cr, const VivSnakePalette *palette);
void viv_snake_art_poison (cairo_t *cr, const VivSnakePalette *palette);

/* The wings of food that moves, to go under it. */
void viv_snake_art_wings (cairo_t *cr, const VivSnakePalette *palette);

void viv_snake_art_portal (cairo_t *cr, const VivSnakePalette *palette);

/* A wall that lives, and the hollow square where one is about to be born. */
void viv_snake_art_living_wall (cairo_t *cr, const VivSnakePalette *palette);
void viv_snake_art_bud (cairo_t *cr, const VivSnakePalette *palette, double line_width);

/* One cell of the ghost of an earlier run. */
void viv_snake_art_ghost (cairo_t *cr, const VivSnakePalette *palette, gboolean head);

/* @left is the part of its time that remains. */
void viv_snake_art_bonus (cairo_t *cr, const VivSnakePalette *palette, double left);

/* These two reach one cell from the origin. @age runs from 0 to 1. */
void viv_snake_art_crumbs (cairo_t *cr, VivColour colour, double age);
void viv_snake_art_impact (cairo_t *cr, const VivSnakePalette *palette, double age);

/* Adds a path. The corners' radii go clockwise from the top left. */
void viv_snake_art_rounded_box (
    cairo_t *cr, double left, double top, double right, double bottom, const double radii[4]);
