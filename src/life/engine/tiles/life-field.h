/* A pattern laid out as tiles: which of them exist, which are awake, and the way back to the tree.
 */

#pragma once

#include "life-kernel.h"
#include "life-pattern.h"
#include "life-seams.h"

typedef struct
{
  LifeProgram *program;
  LifeSeams seams;
  GHashTable *tiles;
  LifeTile *blank;
  LifeRows whole; /* the inside of a tile with no rim */
  LifeTile *last_found;
  GPtrArray *awake;
  guint n_unsorted; /* of those that are awake */
  guint n_tiles_kept;

  /* For each parity, the cells when they were last in the tree, and the tiles that have been awake
   * since. With one for each, tiles that sleep with period 2 never have to be put back. */
  LifePattern *patterns[2];
  GPtrArray *touched[2];
} LifeField;

/* A field with no tiles yet. @pattern is to be loaded into the planes of @parity. */
LifeField *life_field_new (LifeProgram *program, LifePattern *pattern, uint32_t parity);
void life_field_free (LifeField *field);

/* The memory that @n_tiles need, with their place in the tree. */
uint64_t life_field_get_cost (const LifeProgram *program, uint64_t n_tiles);

/* Makes and wakes the tile for a node of the pattern. */
void life_field_load_tile (LifeField *field, LifePoint corner, LifeNode node, uint32_t parity);

/* Passes on a tile's last change, which is in the planes of @parity: wakes the neighbours that it
 * reaches, and updates its ghosts. */
void life_field_spread_change (LifeField *field, LifeTile *tile, uint32_t parity);

/* Puts to sleep the tiles that no change has reached since the last review, which was at least two
 * generations ago. Now and then it frees those that are empty. */
void life_field_review (LifeField *field);

/* The cells of @parity, as a new reference. If the store fails, the field is of no more use. */
LifePattern *life_field_get_pattern (LifeField *field, uint32_t parity);
