/* Machine code against the tables that it is made from. */

#include "life-routine.h"

#define N_WORDS (LIFE_RULE_TABLE_SIZE / 64)

/* Each of the 512 blocks has a bit of its own. */
typedef struct
{
  uint64_t inputs[LIFE_N_INPUTS][N_WORDS];
  uint64_t output[N_WORDS];
  uint64_t beyond[N_WORDS];
} Signals;

static Signals
signals_new (void)
{
  Signals signals = { 0 };

  for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE; block++)
    {
      const uint64_t count = (uint64_t) __builtin_popcount (block & ~LIFE_RULE_CENTRE_BIT);
      const uint64_t inputs = block | count << LIFE_SIGNAL_COUNT | 1U << LIFE_SIGNAL_ONE;

      for (uint32_t i = 0; i < LIFE_N_INPUTS; i++)
        signals.inputs[i][block / 64] |= (inputs >> i & 1) << block % 64;
    }
  return signals;
}

static void
check_routine (LifeRoutineKind kind, const LifeCircuit *circuit, const uint8_t *table)
{
  g_autofree void *spills = g_malloc (LIFE_ROUTINE_SPILL_SIZE);
  LifeRoutineLayout layout = { .output = offsetof (Signals, output) };
  Signals signals = signals_new ();
  LifeRoutine routine;

  for (uint32_t i = 0; i < LIFE_N_INPUTS; i++)
    layout.inputs[i] = (int32_t) (i * sizeof signals.inputs[0]);
  life_routine_init (&routine, kind, circuit, &layout);
  g_assert_nonnull (routine.run);

  routine.run (signals.inputs[0], signals.inputs[1], spills);
  for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE; block++)
    {
      g_assert_cmpuint (signals.output[block / 64] >> block % 64 & 1, ==, table[block]);
      g_assert_cmpuint (signals.beyond[block / 64], ==, 0);
    }
  life_routine_clear (&routine);
}

static gboolean
can_run (LifeRoutineKind kind)
{
#ifdef __x86_64__
  return kind == LIFE_ROUTINE_AVX2 ? __builtin_cpu_supports ("avx2")
                                   : __builtin_cpu_supports ("avx512f");
#else
  return FALSE;
#endif
}

/* A table of few cells has a few gates or none, and one of all nine more than the registers. */
static void
test_tables (gconstpointer data)
{
  const LifeRoutineKind kind = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  if (!can_run (kind))
    {
      g_test_skip ("The processor lacks these instructions");
      return;
    }

  for (uint32_t round = 0; round < (g_test_thorough () ? 2000U : 40U); round++)
    {
      const uint32_t cells = round % 10 == 9 ? LIFE_RULE_TABLE_SIZE - 1 : g_rand_int (rand);
      const int32_t density = g_rand_int_range (rand, 0, 9);
      uint8_t table[LIFE_RULE_TABLE_SIZE];
      LifeCircuit circuit;

      for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE; block++)
        table[block] = (block & cells) == block ? g_rand_int_range (rand, 0, 8) < density
                                                : table[block & cells];
      life_circuit_init (&circuit, table);
      check_routine (kind, &circuit, table);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/routine/tables/avx2", GINT_TO_POINTER (LIFE_ROUTINE_AVX2), test_tables);
  g_test_add_data_func ("/routine/tables/avx512", GINT_TO_POINTER (LIFE_ROUTINE_AVX512),
                        test_tables);
  return g_test_run ();
}
