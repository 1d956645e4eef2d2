#include "life-byte-square.h"

#define SIDE (2 * LIFE_LEAF_SIDE)
#define MARGIN (LIFE_LEAF_SIDE / 2)

typedef uint8_t Cells[SIDE][SIDE];

static void
unpack (const LifeSquare *square, uint32_t n_planes, Cells cells)
{
  for (uint32_t plane = 0; plane < n_planes; plane++)
    for (uint32_t y = 0; y < SIDE; y++)
      {
        const uint32_t *const *leaves =
            &square->planes[plane][y < LIFE_LEAF_SIDE ? LIFE_NW : LIFE_SW];
        uint64_t row = leaves[0][y % LIFE_LEAF_SIDE] | (uint64_t) leaves[1][y % LIFE_LEAF_SIDE]
                                                           << LIFE_LEAF_SIDE;

        for (; row != 0; row &= row - 1)
          cells[y][__builtin_ctzll (row)] |= 1U << plane;
      }
}

static void
pack (Cells cells, uint32_t n_planes, LifeLeaf *middle)
{
  *middle = (LifeLeaf){ .n_planes = n_planes };
  for (uint32_t plane = 0; plane < n_planes; plane++)
    for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
      for (uint32_t x = 0; x < LIFE_LEAF_SIDE; x++)
        middle->planes[plane][y] |= (cells[MARGIN + y][MARGIN + x] >> plane & 1U) << x;
}

void
life_byte_square_step (const LifeProgram *program,
                       const LifeSquare *square,
                       uint32_t generations,
                       uint32_t parity,
                       LifeLeaf *middle)
{
  Cells cells[2] = { 0 };

  unpack (square, program->n_leaf_planes, cells[0]);
  for (uint32_t done = 0; done < generations; done++)
    {
      /* Only the cells that can still reach the middle. Squares lie at even coordinates, so x + y
       * has the parity here that it has on the board. */
      const uint32_t inset = MARGIN - (generations - 1 - done);

      for (uint32_t y = inset; y < SIDE - inset; y++)
        life_rule_next_row (
            program->rule,
            &(LifeNeighbourhood){
                &cells[done % 2][y][inset], sizeof cells[0][0], { inset, y }, parity + done },
            SIDE - 2 * inset, &cells[(done + 1) % 2][y][inset]);
    }
  pack (cells[generations % 2], program->n_leaf_planes, middle);
}
