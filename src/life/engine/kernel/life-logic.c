#include "life-logic.h"

#define TABLE_SELECT 0xca

/* The table of each operand alone. */
static const uint8_t alone[3] = { 0xaa, 0xcc, 0xf0 };

/* The table of an operation whose operands have these tables. */
static uint8_t
compose (uint8_t table, const uint8_t operands[3])
{
  uint32_t result = 0;

  for (uint32_t i = 0; i < 8; i++)
    {
      const uint32_t index =
          (operands[0] >> i & 1) | (operands[1] >> i & 1) << 1 | (operands[2] >> i & 1) << 2;

      result |= (table >> index & 1U) << i;
    }
  return (uint8_t) result;
}

void
life_operation_swap (LifeOperation *operation, uint32_t i, uint32_t j)
{
  uint8_t tables[3] = { alone[0], alone[1], alone[2] };
  const uint16_t operand = operation->operands[i];

  operation->operands[i] = operation->operands[j];
  operation->operands[j] = operand;
  tables[i] = alone[j];
  tables[j] = alone[i];
  operation->table = compose (operation->table, tables);
}

static uint16_t
append (LifeLogic *logic, LifeOperation operation)
{
  logic->operations[logic->n_operations] = operation;
  return (uint16_t) (LIFE_N_INPUTS + logic->n_operations++);
}

static uint16_t
append_pair (LifeLogic *logic, uint8_t table, uint16_t a, uint16_t b)
{
  return append (logic, (LifeOperation){ table, 2, { a, b } });
}

static uint16_t
append_gate (LifeLogic *logic, const LifeGate *gate, const uint16_t *values, gboolean is_ternary)
{
  static const uint8_t tables[] = {
    [LIFE_GATE_AND] = LIFE_TABLE_AND,
    [LIFE_GATE_AND_NOT] = LIFE_TABLE_AND_NOT,
    [LIFE_GATE_OR] = LIFE_TABLE_OR,
    [LIFE_GATE_XOR] = LIFE_TABLE_XOR,
  };
  const uint16_t a = values[gate->a];
  const uint16_t b = values[gate->b];
  const uint16_t c = values[gate->c];

  if (gate->kind != LIFE_GATE_SELECT)
    return append_pair (logic, tables[gate->kind], a, b);
  if (is_ternary)
    return append (logic, (LifeOperation){ TABLE_SELECT, 3, { a, b, c } });

  const uint16_t off = append_pair (logic, LIFE_TABLE_AND_NOT, a, c);
  const uint16_t on = append_pair (logic, LIFE_TABLE_AND, b, c);

  return append_pair (logic, LIFE_TABLE_OR, off, on);
}

/* Makes @value an operand of @operation, and sets @table to its own. FALSE if there is no room. */
static gboolean
take_operand (LifeOperation *operation, uint16_t value, uint8_t *table)
{
  uint32_t i = 0;

  while (i < operation->n_operands && operation->operands[i] != value)
    i++;
  if (i == 3)
    return FALSE;

  operation->operands[i] = value;
  operation->n_operands += i == operation->n_operands;
  *table = alone[i];
  return TRUE;
}

/* Lets @outer do the work of its operand @which too, if three operands are enough for both. */
static gboolean
absorb (LifeOperation *outer, uint32_t which, const LifeOperation *inner)
{
  LifeOperation both = { 0 };
  uint8_t inner_tables[3] = { 0 };
  uint8_t outer_tables[3] = { 0 };

  for (uint32_t i = 0; i < inner->n_operands; i++)
    take_operand (&both, inner->operands[i], &inner_tables[i]);
  outer_tables[which] = compose (inner->table, inner_tables);
  for (uint32_t i = 0; i < outer->n_operands; i++)
    if (i != which && !take_operand (&both, outer->operands[i], &outer_tables[i]))
      return FALSE;

  both.table = compose (outer->table, outer_tables);
  both.n_operands = MAX (both.n_operands, 2);
  *outer = both;
  return TRUE;
}

static void
fuse (LifeLogic *logic)
{
  uint16_t uses[LIFE_N_INPUTS + LIFE_MAX_OPERATIONS] = { 0 };
  LifeOperation *const end = logic->operations + logic->n_operations;

  for (const LifeOperation *operation = logic->operations; operation < end; operation++)
    for (uint32_t i = 0; i < operation->n_operands; i++)
      uses[operation->operands[i]]++;

  for (LifeOperation *outer = logic->operations; outer < end; outer++)
    for (uint32_t i = 0; i < outer->n_operands; i++)
      {
        const uint16_t value = outer->operands[i];

        if (value >= LIFE_N_INPUTS && uses[value] == 1 &&
            absorb (outer, i, &logic->operations[value - LIFE_N_INPUTS]))
          logic->operations[value - LIFE_N_INPUTS].n_operands = 0;
      }
}

void
life_logic_init (LifeLogic *logic, const LifeCircuit *circuit, gboolean is_ternary)
{
  uint16_t values[LIFE_MAX_SIGNALS] = { 0 }; /* that the signals now have */

  for (uint32_t i = 0; i < LIFE_N_INPUTS; i++)
    values[i] = (uint16_t) i;

  logic->n_operations = 0;
  for (const LifeGate *gate = circuit->gates; gate < circuit->gates + circuit->n_gates; gate++)
    values[gate->out] = append_gate (logic, gate, values, is_ternary);
  logic->output = values[circuit->output];

  if (is_ternary)
    fuse (logic);
}
