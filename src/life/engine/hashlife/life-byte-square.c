/* A square with a byte for each cell, for rules that have no circuit. Most cells of such patterns
 * are wiring that stays as it is, so a generation asks the rule only about those beside a cell that
 * changed in the last one. */

#include "life-byte-square.h"

#include <string.h>

#define SIDE (2 * LIFE_LEAF_SIDE)
#define MARGIN (LIFE_LEAF_SIDE / 2)
#define LOW_BITS UINT64_C (0x0101010101010101)

typedef uint8_t Cells[SIDE][SIDE];

/* Each of eight bits becomes the lowest bit of a byte, and back. */
static inline uint64_t
spread (uint8_t bits)
{
  return GUINT64_TO_LE (
      (((bits * LOW_BITS) & UINT64_C (0x8040201008040201)) + 0x7f * LOW_BITS) >> 7 & LOW_BITS);
}

static inline uint32_t
gather (const uint8_t *cells, uint32_t plane)
{
  uint64_t bytes;

  memcpy (&bytes, cells, sizeof bytes);
  return (uint32_t) ((GUINT64_FROM_LE (bytes) >> plane & LOW_BITS) *
                         UINT64_C (0x0102040810204080) >>
                     56);
}

/* Returns a bit for each cell that is not in state 0. */
static uint64_t
unpack_row (const LifeSquare *square, uint32_t n_planes, uint32_t y, uint8_t *cells)
{
  uint64_t bytes[SIDE / 8] = { 0 };
  uint64_t occupied = 0;

  for (uint32_t plane = 0; plane < n_planes; plane++)
    {
      const uint32_t *const *leaves =
          &square->planes[plane][y < LIFE_LEAF_SIDE ? LIFE_NW : LIFE_SW];
      const uint64_t row = leaves[0][y % LIFE_LEAF_SIDE] | (uint64_t) leaves[1][y % LIFE_LEAF_SIDE]
                                                               << LIFE_LEAF_SIDE;

      occupied |= row;
      for (uint32_t i = 0; row != 0 && i < SIDE / 8; i++)
        bytes[i] |= spread ((uint8_t) (row >> 8 * i)) << plane;
    }

  memcpy (cells, bytes, sizeof bytes);
  return occupied;
}

static void
pack (Cells cells, uint32_t n_planes, LifeLeaf *middle)
{
  *middle = (LifeLeaf){ .n_planes = n_planes };
  for (uint32_t plane = 0; plane < n_planes; plane++)
    for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
      for (uint32_t x = 0; x < LIFE_LEAF_SIDE; x += 8)
        middle->planes[plane][y] |= gather (&cells[MARGIN + y][MARGIN + x], plane) << x;
}

/* Steps the cells of a row that are in @wanted, and returns those that changed. */
static uint64_t
step_row (const LifeRule *rule, const LifeNeighbourhood *row, uint64_t wanted, uint8_t *next)
{
  uint64_t changed = 0;

  while (wanted != 0)
    {
      const uint32_t x = (uint32_t) __builtin_ctzll (wanted);
      const uint32_t n = (uint32_t) __builtin_ctzll (~(wanted >> x));

      life_rule_next_row (
          rule,
          &(LifeNeighbourhood){ row->centre + x, row->stride, { x, row->at.y }, row->generation },
          n, next + x);
      for (uint32_t i = x; i < x + n; i++)
        changed |= (uint64_t) (next[i] != row->centre[i]) << i;
      wanted &= wanted + (UINT64_C (1) << x);
    }
  return changed;
}

void
life_byte_square_step (const LifeProgram *program,
                       const LifeSquare *square,
                       uint32_t generations,
                       uint32_t parity,
                       LifeLeaf *middle)
{
  const uint64_t always = life_rule_alternates (program->rule) ? UINT64_MAX : 0;
  const uint32_t border = MARGIN - generations;
  Cells cells[2];
  uint64_t changed[2][SIDE];

  /* A cell that is not asked about has its state in both copies already. */
  for (uint32_t y = border; y < SIDE - border; y++)
    {
      changed[0][y] = unpack_row (square, program->n_leaf_planes, y, cells[0][y]);
      memcpy (cells[1][y], cells[0][y], sizeof cells[0][y]);
    }

  for (uint32_t done = 0; done < generations; done++)
    {
      /* Only the cells that can still reach the middle. Squares lie at even coordinates, so x + y
       * has the parity here that it has on the board. */
      const uint32_t inset = border + 1 + done;
      const uint64_t window = UINT64_MAX >> 2 * inset << inset;
      const uint64_t *before = changed[done % 2];

      for (uint32_t y = inset; y < SIDE - inset; y++)
        {
          const uint64_t near = before[y - 1] | before[y] | before[y + 1] | always;

          changed[(done + 1) % 2][y] =
              step_row (program->rule,
                        &(LifeNeighbourhood){
                            cells[done % 2][y], sizeof cells[0][0], { 0, y }, parity + done },
                        (near | near << 1 | near >> 1) & window, cells[(done + 1) % 2][y]);
        }
    }
  pack (cells[generations % 2], program->n_leaf_planes, middle);
}
