/* A circuit as x86-64 machine code. The interpreter loads and stores every signal; this keeps them
 * in registers. */

#pragma once

#include "life-circuit.h"

typedef enum
{
  LIFE_ROUTINE_AVX2,
  LIFE_ROUTINE_AVX512,
} LifeRoutineKind;

/* The room, in bytes, for the signals that do not fit the registers. */
#define LIFE_ROUTINE_SPILL_SIZE (LIFE_MAX_GATES * 64)

/* Where the rows of the signals are, in bytes from one address. */
typedef struct
{
  int32_t inputs[LIFE_N_INPUTS];
  int32_t output;
} LifeRoutineLayout;

typedef struct
{
  /* Runs the circuit at each vector's address from @first until @end, and at least once. */
  void (*run) (uint64_t *first, const uint64_t *end, void *spills);
  size_t size;
} LifeRoutine;

/* Leaves run() NULL if the system does not let a program make code. */
void life_routine_init (LifeRoutine *routine,
                        LifeRoutineKind kind,
                        const LifeCircuit *circuit,
                        const LifeRoutineLayout *layout);
void life_routine_clear (LifeRoutine *routine);
