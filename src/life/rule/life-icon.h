/* A small picture that stands for a state when cells are large enough. */

#pragma once

#include "life-basics.h"

#define LIFE_ICON_MAX_SIDE 31

typedef struct
{
  uint32_t side;   /* 7, 15 or 31 */
  gboolean tinted; /* the pixels are grey, and give the opacity of the state's colour */
  uint32_t pixels[LIFE_ICON_MAX_SIDE * LIFE_ICON_MAX_SIDE]; /* @side rows; 0xRRGGBB, 0 is clear */
} LifeIcon;

typedef enum
{
  LIFE_ICON_NONE,
  LIFE_ICON_CIRCLE,
  LIFE_ICON_DIAMOND,
  LIFE_ICON_HEXAGON,        /* slanted, as hexagonal cells are on a square grid */
  LIFE_ICON_UPPER_TRIANGLE, /* the two halves of a square that stands for two triangles */
  LIFE_ICON_LOWER_TRIANGLE,
  LIFE_ICON_BOTH_TRIANGLES,
  LIFE_ICON_ARROW_EAST,
  LIFE_ICON_ARROW_NORTH,
  LIFE_ICON_ARROW_WEST,
  LIFE_ICON_ARROW_SOUTH,
} LifeIconShape;

/* The smallest side that icons come in which is at least @wanted, or else the largest. */
uint32_t life_icon_fit_side (uint32_t wanted);

/* Makes @icon a tinted one, of about the side @wanted. */
void life_icon_draw (LifeIcon *icon, LifeIconShape shape, uint32_t wanted);
