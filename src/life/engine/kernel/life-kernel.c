#include "life-kernel-private.h"

#define ROWS_PER_VERSION 8

#define EACH_VECTOR(expression)                                                                    \
  _Pragma ("GCC unroll 16") for (int32_t y = 0; y < n_rows; y += LANES) store (out + y, expression)

INLINE void
run_gates (LifeScratch *scratch, const LifeCircuit *circuit, int32_t top, int32_t n_rows)
{
  for (const LifeGate *gate = circuit->gates; gate < circuit->gates + circuit->n_gates; gate++)
    {
      uint64_t *const out = scratch->signals[gate->out] + top;
      const uint64_t *const a = scratch->signals[gate->a] + top;
      const uint64_t *const b = scratch->signals[gate->b] + top;
      const uint64_t *const c = scratch->signals[gate->c] + top;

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

/* Returns FALSE if there is no machine code, and the gates have to be interpreted. */
INLINE gboolean
run_routine (LifeScratch *scratch, const LifeCircuit *circuit, int32_t top, int32_t n_rows)
{
#ifdef ROUTINE_KIND
  const LifeRoutine *routine = &scratch->routines[circuit != scratch->program->circuits];
  uint64_t *const first = (uint64_t *) scratch + top;

  if (G_UNLIKELY (!scratch->is_compiled))
    life_scratch_compile (scratch, ROUTINE_KIND);
  if (routine->run != NULL)
    {
      routine->run (first, first + n_rows, scratch->spills);
      return TRUE;
    }
#endif
  return FALSE;
}

/* A gate is so little work that a loop would double it, so the interpreter has versions for several
 * numbers of rows. */
const uint64_t *
run_circuit (LifeScratch *scratch, const LifeCircuit *circuit, int32_t n_rows)
{
  if (run_routine (scratch, circuit, 0, n_rows))
    return scratch->signals[circuit->output];

#pragma GCC unroll 8
  for (int32_t n = ROWS_PER_VERSION; n <= SIDE; n += ROWS_PER_VERSION)
    if (n_rows > n - ROWS_PER_VERSION && n_rows <= n)
      run_gates (scratch, circuit, 0, n);
  return scratch->signals[circuit->output];
}

const uint64_t *
run_band (LifeScratch *scratch, const LifeCircuit *circuit, int32_t top)
{
  if (!run_routine (scratch, circuit, top, LIFE_BAND_HEIGHT))
    run_gates (scratch, circuit, top, LIFE_BAND_HEIGHT);
  return scratch->signals[circuit->output] + top;
}

const LifeKernel G_PASTE (life_kernel_, KERNEL) = { G_STRINGIFY (KERNEL), step_tiles, step_square };
