/* The shape of the grid: its size, and how its edges are joined. */

#pragma once

#include "life-basics.h"

#define LIFE_MAX_GRID_SIDE 2000000000

typedef enum
{
  LIFE_GRID_UNBOUNDED,
  LIFE_GRID_PLANE,
  LIFE_GRID_TORUS,
  LIFE_GRID_KLEIN,
  LIFE_GRID_CROSS,
  LIFE_GRID_SPHERE,
} LifeGridKind;

typedef struct
{
  LifeGridKind kind;
  int64_t width; /* 0 is infinite */
  int64_t height;
  int64_t shift_x;  /* along the top and bottom edges */
  int64_t shift_y;  /* along the left and right edges */
  gboolean twist_x; /* the top and bottom edges are joined reversed */
  gboolean twist_y; /* the left and right edges are */
} LifeTopology;

/* Reads what follows the colon of a rule, such as "T30+5,20". The result is normalised. */
gboolean life_topology_parse (const char *text, LifeTopology *topology, GError **error);

/* Gives each grid its one form: twists follow the kind, shifts are reduced, and a grid that is
 * infinite both ways is unbounded. Fails if there is no such grid. */
gboolean life_topology_normalise (LifeTopology *topology, GError **error);

/* The end of a rule's text, from the colon on; empty if unbounded. Free with g_free(). */
char *life_topology_to_suffix (const LifeTopology *topology);

/* The cells of the grid. An infinite side spans the coordinate range. */
LifeRect life_topology_get_rect (const LifeTopology *topology);

/* Finds the cell of the grid that stands for @point, which is on the grid or one cell off it;
 * on a torus with no shift, any distance off it. Returns FALSE if there is none, and that neighbour
 * is always dead. */
gboolean life_topology_resolve (const LifeTopology *topology, LifePoint point, LifePoint *cell);
