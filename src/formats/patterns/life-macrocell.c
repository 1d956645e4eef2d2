#include "life-macrocell.h"

void
life_frame_put (LifeFrame *frame, uint32_t row, uint32_t column, const LifeNode four[4])
{
  for (uint32_t i = 0; i < 4; i++)
    frame->nodes[row + i / 2][column + i % 2] = four[i];
}

uint32_t
life_frame_get_root_level (const LifeFrame *frame)
{
  for (uint32_t i = 0; i < 4; i++)
    if ((frame->nodes[0][i] | frame->nodes[3][i] | frame->nodes[i][0] | frame->nodes[i][3]) != 0)
      return frame->level + 2;
  return frame->level + 1;
}

static LifeNode
join_four (const LifeFrame *frame, uint32_t row, uint32_t column, LifeJoinFunc join, gpointer data)
{
  LifeNode four[4];

  for (uint32_t i = 0; i < 4; i++)
    four[i] = frame->nodes[row + i / 2][column + i % 2];
  return join (data, frame->level + 1, four);
}

LifeNode
life_frame_join (const LifeFrame *frame, LifeJoinFunc join, gpointer data)
{
  LifeNode children[4];

  if (life_frame_get_root_level (frame) == frame->level + 1)
    return join_four (frame, 1, 1, join, data);

  for (uint32_t i = 0; i < 4; i++)
    children[i] = join_four (frame, i / 2 * 2, i % 2 * 2, join, data);
  return join (data, frame->level + 2, children);
}
