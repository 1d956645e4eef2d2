/* The inner loops of the tiles stepper and of HashLife. Their sources are compiled once for each
 * instruction set, and the best that the processor has is chosen at run time. */

#pragma once

#include "life-routine.h"
#include "life-tile.h"

/* A rule in the form that the kernels run. */
typedef struct
{
  LifeRule *rule;
  gboolean has_circuits;       /* for a table of the rule's own, which step_square() needs */
  LifeCircuit circuits[2];     /* by the parity of the generation that is stepped from */
  uint32_t history_neighbours; /* 0, unless it is a History rule: tiles run its base's circuits */
  uint32_t n_states;
  uint32_t n_leaf_planes;
  uint32_t n_tile_planes;
  uint32_t cost; /* of a tile's generation, roughly, where Conway's rule is 1 */
} LifeProgram;

/* 64 rows, and room for a vector's worth before and after. */
#define LIFE_STRIP_MARGIN 8

typedef struct
{
  alignas (64) uint64_t rows[LIFE_TILE_SIDE + 2 * LIFE_STRIP_MARGIN];
} LifeStrip;

/* One thread's working space for one program. */
typedef struct
{
  LifeProgram *program;
  uint64_t *signals[LIFE_MAX_SIGNALS]; /* each points at its row 0 */
  LifeStrip west;                      /* each cell's neighbour on that side */
  LifeStrip centre;
  LifeStrip east;

  gboolean is_compiled;
  LifeRoutine routines[2]; /* of the circuits */
  alignas (64) uint8_t spills[LIFE_ROUTINE_SPILL_SIZE];

  LifeStrip block[2][LIFE_MAX_PLANES + 1];
  LifeRows values[]; /* of the signals that are not cells */
} LifeScratch;

/* For each plane of the state, the four leaves of a square of 64×64 cells. */
typedef struct
{
  const uint32_t *planes[LIFE_MAX_PLANES][4];
} LifeSquare;

#define LIFE_MAX_TILES_AT_ONCE 128

/* A tile is stepped this many rows at a time. */
#define LIFE_BAND_HEIGHT 16

typedef struct
{
  const char *name;

  /* Steps up to LIFE_MAX_TILES_AT_ONCE tiles from the generation of @parity into the other, and
   * notes what changed. Those whose alarms go off are put in @alarmed, and their number is
   * returned. */
  size_t (*step_tiles) (
      LifeScratch *scratch, LifeTile *const *tiles, size_t n, uint32_t parity, LifeTile **alarmed);

  /* The middle of @square after 0 to 16 generations. */
  void (*step_square) (LifeScratch *scratch,
                       const LifeSquare *square,
                       uint32_t generations,
                       uint32_t parity,
                       LifeLeaf *middle);
} LifeKernel;

/* Those that this processor can run, best first, ending with NULL. */
const LifeKernel *const *life_kernel_list (void);

LifeProgram *life_program_new (LifeRule *rule);
LifeProgram *life_program_ref (LifeProgram *program);
void life_program_unref (LifeProgram *program);

/* Makes *@scratch, which may be NULL, one for @program. */
void life_scratch_update (LifeScratch **scratch, LifeProgram *program);
void life_scratch_free (LifeScratch *scratch);

/* Makes the routines, which take the scratch's address as that of row 0. */
void life_scratch_compile (LifeScratch *scratch, LifeRoutineKind kind);
