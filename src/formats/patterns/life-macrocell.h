/* Macrocell files hold a quadtree, a node a line, children first.
 *
 * Their tree lies one row lower than ours: the top left of the root's south-east child is (0, 1).
 * So each node of one tree is made of two of the other, one above the other, and both the reader
 * and the writer remember what they have made of each such pair. The row that sticks out needs
 * room, so the top of the tree is handled as a frame of 4×4 nodes, whose outer ring is dropped
 * again if it stays empty. */

#pragma once

#include "life-format.h"
#include "life-store.h"

/* Files of two states end in squares of 8×8 cells, and others in squares of 2×2. */
#define LIFE_MACROCELL_BITMAP_LEVEL 3
#define LIFE_MACROCELL_BITMAP_SIDE 8
#define LIFE_MACROCELL_MAX_LEVEL (LIFE_MAX_LEVEL + 1)

typedef struct
{
  uint32_t level;       /* of each node */
  LifeNode nodes[4][4]; /* by row, then column */
} LifeFrame;

typedef LifeNode (*LifeJoinFunc) (gpointer data, uint32_t level, const LifeNode children[4]);

/* Puts four nodes in a frame, with the first at @row and @column. */
void life_frame_put (LifeFrame *frame, uint32_t row, uint32_t column, const LifeNode four[4]);

/* The level of the smallest root that holds the frame. */
uint32_t life_frame_get_root_level (const LifeFrame *frame);

/* Makes that root, with @join making each node. */
LifeNode life_frame_join (const LifeFrame *frame, LifeJoinFunc join, gpointer data);

gboolean life_macrocell_write (LifeWriter *writer);
