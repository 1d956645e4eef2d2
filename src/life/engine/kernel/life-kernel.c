#include "life-kernel-private.h"

#define BAND 8

#define EACH_VECTOR(expression)                                                                    \
  _Pragma ("GCC unroll 16") for (int32_t y = 0; y < n_rows; y += LANES) store (out + y, expression)

INLINE void
run_gates (LifeScratch *scratch, const LifeCircuit *circuit, int32_t n_rows)
{
  for (const LifeGate *gate = circuit->gates; gate < circuit->gates + circuit->n_gates; gate++)
    {
      uint64_t *const out = scratch->signals[gate->out];
      const uint64_t *const a = scratch->signals[gate->a];
      const uint64_t *const b = scratch->signals[gate->b];
      const uint64_t *const c = scratch->signals[gate->c];

      switch (gate->kind)
        {
        case LIFE_GATE_AND:
          EACH_VECTOR (load (a + y) & load (b + y));
          break;
        case LIFE_GATE_AND_NOT:
          EACH_VECTOR (load (a + y) & ~load (b + y));
          break;
        case LIFE_GATE_OR:
          EACH_VECTOR (load (a + y) | load (b + y));
          break;
        case LIFE_GATE_XOR:
          EACH_VECTOR (load (a + y) ^ load (b + y));
          break;
        default:
          EACH_VECTOR (load (a + y) ^ ((load (a + y) ^ load (b + y)) & load (c + y)));
        }
    }
}

/* A gate is so little work that a loop would double it, so there is a version for each number of
 * bands of rows. */
const uint64_t *
run_circuit (LifeScratch *scratch, const LifeCircuit *circuit, int32_t n_rows)
{
#pragma GCC unroll 8
  for (int32_t n = BAND; n <= SIDE; n += BAND)
    if (n_rows > n - BAND && n_rows <= n)
      run_gates (scratch, circuit, n);
  return scratch->signals[circuit->output];
}

const LifeKernel G_PASTE (life_kernel_, KERNEL) = { G_STRINGIFY (KERNEL), step_tiles, step_square };
