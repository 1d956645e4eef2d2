#include "snake-random.h"

uint64_t
snake_random_next (SnakeRandom *random)
{
  random->state += UINT64_C (0x9e3779b97f4a7c15);

  uint64_t mixed = random->state;

  mixed = (mixed ^ (mixed >> 30)) * UINT64_C (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * UINT64_C (0x94d049bb133111eb);

  return mixed ^ (mixed >> 31);
}

int32_t
snake_random_below (SnakeRandom *random, int32_t limit)
{
  /* The bias is under 2^-50 for any board. */
  return (int32_t) (snake_random_next (random) % (uint64_t) limit);
}
