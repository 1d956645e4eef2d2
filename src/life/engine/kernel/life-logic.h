/* A circuit as a list of the logical operations that a processor has. */

#pragma once

#include "life-circuit.h"

/* The tables of two operands. */
enum
{
  LIFE_TABLE_AND = 0x88,
  LIFE_TABLE_AND_NOT = 0x22, /* the first and not the second */
  LIFE_TABLE_OR = 0xee,
  LIFE_TABLE_XOR = 0x66,
};

/* A value is an input of the circuit, or LIFE_N_INPUTS plus the place of the operation that makes
 * it. */
typedef struct
{
  uint8_t table;      /* operand i is bit i of its index */
  uint8_t n_operands; /* 2 or 3; 0 if the operation is not needed */
  uint16_t operands[3];
} LifeOperation;

#define LIFE_MAX_OPERATIONS (3 * LIFE_MAX_GATES)

typedef struct
{
  uint16_t output;
  uint32_t n_operations;
  LifeOperation operations[LIFE_MAX_OPERATIONS];
} LifeLogic;

/* If @is_ternary, an operation may have any table of three operands, and else one of the above. */
void life_logic_init (LifeLogic *logic, const LifeCircuit *circuit, gboolean is_ternary);

/* Swaps two operands, with the same result. */
void life_operation_swap (LifeOperation *operation, uint32_t i, uint32_t j);
