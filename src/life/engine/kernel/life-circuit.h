/* A rule's table as a circuit of logic gates, so that a vector of cells takes each gate at once. */

#pragma once

#include "life-rule.h"

/* Signals 0 to 8 are the cells of the block, numbered as the bits of the table's index. */
enum
{
  LIFE_SIGNAL_COUNT = 9, /* the four bits of the number of live neighbours, lowest first */
  LIFE_SIGNAL_ZERO = LIFE_SIGNAL_COUNT + 4,
  LIFE_SIGNAL_ONE,
  LIFE_N_INPUTS,
};

/* Enough for a tree that takes the blocks apart one by one, and some more. */
#define LIFE_MAX_GATES (LIFE_RULE_TABLE_SIZE + 16)
#define LIFE_MAX_SIGNALS (LIFE_N_INPUTS + LIFE_MAX_GATES)

typedef enum
{
  LIFE_GATE_AND,
  LIFE_GATE_AND_NOT, /* a and not b */
  LIFE_GATE_OR,
  LIFE_GATE_XOR,
  LIFE_GATE_SELECT, /* b where c, else a */
} LifeGateKind;

typedef struct
{
  uint16_t kind;
  uint16_t out;
  uint16_t a;
  uint16_t b;
  uint16_t c;
} LifeGate;

typedef struct
{
  gboolean is_conway;     /* the kernels know this one by heart, and it has no gates */
  gboolean is_totalistic; /* it reads no cell but the centre */
  uint32_t n_signals;     /* gates reuse the signals that are no longer needed */
  uint32_t output;
  uint32_t n_gates;
  LifeGate gates[LIFE_MAX_GATES];
} LifeCircuit;

void life_circuit_init (LifeCircuit *circuit, const uint8_t table[LIFE_RULE_TABLE_SIZE]);
