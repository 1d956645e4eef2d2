/* HashLife's base case for any rule of range 1, with a byte for each cell. */

#pragma once

#include "life-kernel.h"

/* The middle of @square after 0 to 16 generations. */
void life_byte_square_step (const LifeProgram *program,
                            const LifeSquare *square,
                            uint32_t generations,
                            uint32_t parity,
                            LifeLeaf *middle);
