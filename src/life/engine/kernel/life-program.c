#include "life-kernel.h"

#include <string.h>

#include "life-families.h"
#include "life-marked-rule.h"

extern const LifeKernel life_kernel_portable;
#ifdef __x86_64__
extern const LifeKernel life_kernel_sse2;
extern const LifeKernel life_kernel_avx2;
extern const LifeKernel life_kernel_avx512;
#endif

const LifeKernel *const *
life_kernel_list (void)
{
#ifdef __x86_64__
  static const LifeKernel *const kernels[] = { &life_kernel_avx512, &life_kernel_avx2,
                                               &life_kernel_sse2, &life_kernel_portable, NULL };

  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("bmi2"))
    return kernels + 2;
  return __builtin_cpu_supports ("avx512f") ? kernels : kernels + 1;
#else
  static const LifeKernel *const kernels[] = { &life_kernel_portable, NULL };

  return kernels;
#endif
}

LifeProgram *
life_program_new (LifeRule *rule)
{
  LifeProgram *self = g_atomic_rc_box_new0 (LifeProgram);

  self->rule = life_rule_ref (rule);
  self->n_states = life_rule_get_n_states (rule);
  self->n_leaf_planes = g_bit_storage (self->n_states - 1);
  self->n_tile_planes = self->n_states > 2 ? self->n_leaf_planes + 1 : 1;

  self->has_circuits = life_rule_get_table (rule, 0) != NULL;

  const LifeMarkedRule *history = life_rule_get_data (rule, &life_family_history);

  if (history != NULL)
    {
      self->history_neighbours = history->neighbours;
      rule = life_rule_get_base (rule);
    }
  else if (!self->has_circuits)
    return self;

  life_circuit_init (&self->circuits[0], life_rule_get_table (rule, 0));
  if (life_rule_alternates (rule))
    life_circuit_init (&self->circuits[1], life_rule_get_table (rule, 1));
  else
    self->circuits[1] = self->circuits[0];

  self->cost = self->n_tile_planes + self->circuits[0].n_gates / 24;
  return self;
}

LifeProgram *
life_program_ref (LifeProgram *program)
{
  return g_atomic_rc_box_acquire (program);
}

static void
clear_program (gpointer program)
{
  life_rule_unref (((LifeProgram *) program)->rule);
}

void
life_program_unref (LifeProgram *program)
{
  g_atomic_rc_box_release_full (program, clear_program);
}

static LifeScratch *
scratch_new (LifeProgram *program)
{
  const uint32_t n_signals = MAX (program->circuits[0].n_signals, program->circuits[1].n_signals);
  const size_t size = sizeof (LifeScratch) + (n_signals - LIFE_SIGNAL_COUNT) * sizeof (LifeRows);
  LifeScratch *scratch = g_aligned_alloc0 (1, size, alignof (LifeScratch));
  LifeStrip *const columns[] = { &scratch->east, &scratch->centre, &scratch->west };

  scratch->program = life_program_ref (program);
  for (uint32_t i = 0; i < LIFE_SIGNAL_COUNT; i++)
    scratch->signals[i] = &columns[i % 3]->rows[LIFE_STRIP_MARGIN + 1 - i / 3];
  for (uint32_t i = LIFE_SIGNAL_COUNT; i < n_signals; i++)
    scratch->signals[i] = scratch->values[i - LIFE_SIGNAL_COUNT];
  memset (scratch->signals[LIFE_SIGNAL_ONE], 0xff, sizeof (LifeRows));
  return scratch;
}

void
life_scratch_update (LifeScratch **scratch, LifeProgram *program)
{
  if (*scratch != NULL && (*scratch)->program == program)
    return;

  g_clear_pointer (scratch, life_scratch_free);
  *scratch = scratch_new (program);
}

void
life_scratch_free (LifeScratch *scratch)
{
  life_routine_clear (&scratch->routines[0]);
  life_routine_clear (&scratch->routines[1]);
  life_program_unref (scratch->program);
  g_aligned_free (scratch);
}

static int32_t
get_offset (const LifeScratch *scratch, uint32_t signal)
{
  return (int32_t) ((const char *) scratch->signals[signal] - (const char *) scratch);
}

void
life_scratch_compile (LifeScratch *scratch, LifeRoutineKind kind)
{
  LifeRoutineLayout layout;

  for (uint32_t i = 0; i < LIFE_N_INPUTS; i++)
    layout.inputs[i] = get_offset (scratch, i);

  for (uint32_t parity = 0; parity < 2; parity++)
    {
      const LifeCircuit *circuit = &scratch->program->circuits[parity];

      layout.output = get_offset (scratch, circuit->output);
      life_routine_init (&scratch->routines[parity], kind, circuit, &layout);
    }
  scratch->is_compiled = TRUE;
}
