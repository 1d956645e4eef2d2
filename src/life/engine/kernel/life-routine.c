/* The routine is one loop with no branch inside. When the registers run out, the value that is
 * needed last gives way, by Belady's rule. The code is never writable and executable at once. */

#include "life-routine.h"

#include <string.h>
#include <sys/mman.h>

#include "life-logic.h"

#define MAX_REGISTERS 32
#define NEVER UINT32_MAX

/* A value that is needed again within this many operations is worth a load of its own. */
#define SOON 8

enum
{
  OPCODE_TERNARY = 0x25,
  OPCODE_LOAD = 0x6f,
  OPCODE_STORE = 0x7f,
  OPCODE_AND = 0xdb,
  OPCODE_AND_NOT = 0xdf,
  OPCODE_OR = 0xeb,
  OPCODE_XOR = 0xef,
};

/* The registers of the first and the third argument. */
enum
{
  BASE_ROWS = 7,
  BASE_SPILLS = 2,
};

/* A vector register, or memory at an offset from a general one. */
typedef struct
{
  gboolean is_memory;
  uint32_t number;
  int32_t offset;
} Place;

typedef struct
{
  uint16_t value;
  uint32_t next_use; /* NEVER if the register is free */
} Register;

typedef struct
{
  gboolean is_wide;
  uint32_t n_registers;
  int32_t vector_size;
  GByteArray *code;

  LifeLogic logic;
  uint32_t now; /* the operation in hand */
  Register registers[MAX_REGISTERS];
  Place homes[LIFE_N_INPUTS + LIFE_MAX_OPERATIONS]; /* in memory, of the values that have one */
  int32_t spilled;
} Compiler;

#define EMIT(self, ...)                                                                            \
  g_byte_array_append ((self)->code, (const uint8_t[]){ __VA_ARGS__ },                             \
                       sizeof ((const uint8_t[]){ __VA_ARGS__ }))

static void
emit_offset (Compiler *self, int32_t offset)
{
  const int32_t bytes = GINT32_TO_LE (offset);

  g_byte_array_append (self->code, (const uint8_t *) &bytes, sizeof bytes);
}

/* An instruction with a VEX or an EVEX prefix. Those hold the registers' high bits inverted. */
static void
emit (Compiler *self, uint8_t opcode, uint32_t target, uint32_t second, Place first)
{
  const uint32_t map = opcode == OPCODE_TERNARY ? 3 : 1;
  const uint32_t prefix = opcode == OPCODE_LOAD || opcode == OPCODE_STORE ? 2 : 1;
  const uint32_t high = (~target & 8) << 4 | (~first.number & 24) << 2;
  const uint32_t middle = (~second & 15) << 3 | 4 | prefix;

  if (self->is_wide)
    EMIT (self, 0x62, high | (~target & 16) | map, middle, 0x40 | (~second & 16) >> 1);
  else
    EMIT (self, 0xc4, high | map, middle);

  EMIT (self, opcode, (first.is_memory ? 0x80 : 0xc0) | (target & 7) << 3 | (first.number & 7));
  if (first.is_memory)
    emit_offset (self, first.offset);
}

/* The first operation from @start on that needs @value. */
static uint32_t
find_use (const Compiler *self, uint16_t value, uint32_t start)
{
  for (uint32_t i = start; i < self->logic.n_operations; i++)
    for (uint32_t j = 0; j < self->logic.operations[i].n_operands; j++)
      if (self->logic.operations[i].operands[j] == value)
        return i;
  return value == self->logic.output ? self->logic.n_operations : NEVER;
}

static Place
locate (const Compiler *self, uint16_t value)
{
  for (uint32_t i = 0; i < self->n_registers; i++)
    if (self->registers[i].value == value && self->registers[i].next_use != NEVER)
      return (Place){ FALSE, i };
  return self->homes[value];
}

static uint32_t
free_register (Compiler *self)
{
  uint32_t last = 0;

  for (uint32_t i = 1; i < self->n_registers; i++)
    if (self->registers[i].next_use > self->registers[last].next_use)
      last = i;

  Place *home = &self->homes[self->registers[last].value];

  if (self->registers[last].next_use != NEVER && !home->is_memory)
    {
      *home = (Place){ TRUE, BASE_SPILLS, self->spilled };
      self->spilled += self->vector_size;
      g_assert (self->spilled <= LIFE_ROUTINE_SPILL_SIZE);
      emit (self, OPCODE_STORE, last, 0, *home);
    }
  self->registers[last].next_use = NEVER;
  return last;
}

/* Returns the register that has @value. */
static uint32_t
fetch (Compiler *self, uint16_t value)
{
  const Place place = locate (self, value);

  if (!place.is_memory)
    return place.number;

  const uint32_t number = free_register (self);

  emit (self, OPCODE_LOAD, number, 0, place);
  self->registers[number] = (Register){ value, self->now };
  return number;
}

static uint32_t
find_next_use (const Compiler *self, uint16_t value)
{
  return find_use (self, value, self->now + 1);
}

/* Only the first operand can be in memory, and the third is overwritten. */
static void
order_operands (const Compiler *self, LifeOperation *operation)
{
  const uint16_t *operands = operation->operands;

  if (!self->is_wide && operation->table == LIFE_TABLE_AND_NOT)
    return;

  for (uint32_t i = 1; i < operation->n_operands; i++)
    if (locate (self, operands[i]).is_memory && !locate (self, operands[0]).is_memory)
      life_operation_swap (operation, 0, i);
  for (uint32_t i = 0; operation->n_operands == 3 && i < 2; i++)
    if (!locate (self, operands[i]).is_memory && find_next_use (self, operands[i]) == NEVER &&
        find_next_use (self, operands[2]) != NEVER)
      life_operation_swap (operation, i, 2);
}

/* A register for a ternary operation to overwrite, with @value in it. */
static uint32_t
fetch_copy (Compiler *self, uint16_t value)
{
  if (find_next_use (self, value) == NEVER)
    return fetch (self, value);

  const uint32_t number = free_register (self);

  emit (self, OPCODE_LOAD, number, 0, locate (self, value));
  return number;
}

static uint8_t
get_opcode (uint8_t table)
{
  switch (table)
    {
    case LIFE_TABLE_AND:
      return OPCODE_AND;
    case LIFE_TABLE_AND_NOT:
      return OPCODE_AND_NOT;
    case LIFE_TABLE_OR:
      return OPCODE_OR;
    default:
      return OPCODE_XOR;
    }
}

static void
compile_operation (Compiler *self, LifeOperation *operation)
{
  const uint16_t result = (uint16_t) (LIFE_N_INPUTS + self->now);

  order_operands (self, operation);
  if (find_next_use (self, operation->operands[0]) <= self->now + SOON)
    fetch (self, operation->operands[0]);

  const uint32_t second = fetch (self, operation->operands[1]);
  const Place first = locate (self, operation->operands[0]);
  const uint32_t target =
      operation->n_operands == 3 ? fetch_copy (self, operation->operands[2]) : free_register (self);

  emit (self, self->is_wide ? OPCODE_TERNARY : get_opcode (operation->table), target, second,
        first);
  if (self->is_wide)
    EMIT (self, operation->table);

  self->registers[target] = (Register){ result, self->now };
  for (Register *each = self->registers; each < self->registers + self->n_registers; each++)
    if (each->next_use == self->now)
      each->next_use = find_next_use (self, each->value);
}

static void
compile (Compiler *self, const LifeRoutineLayout *layout)
{
  for (uint32_t i = 0; i < self->n_registers; i++)
    self->registers[i].next_use = NEVER;
  for (uint32_t i = 0; i < LIFE_N_INPUTS; i++)
    self->homes[i] = (Place){ TRUE, BASE_ROWS, layout->inputs[i] };

  EMIT (self, 0xf3, 0x0f, 0x1e, 0xfa); /* endbr64 */

  const guint loop = self->code->len;

  for (; self->now < self->logic.n_operations; self->now++)
    if (self->logic.operations[self->now].n_operands > 0)
      compile_operation (self, &self->logic.operations[self->now]);
  emit (self, OPCODE_STORE, fetch (self, self->logic.output), 0,
        (Place){ TRUE, BASE_ROWS, layout->output });

  EMIT (self, 0x48, 0x83, 0xc7, self->vector_size); /* add rdi, vector_size */
  EMIT (self, 0x48, 0x39, 0xf7);                    /* cmp rdi, rsi */
  EMIT (self, 0x0f, 0x82);                          /* jb loop */
  emit_offset (self, -(int32_t) (self->code->len + sizeof (int32_t) - loop));
  EMIT (self, 0xc5, 0xf8, 0x77, 0xc3); /* vzeroupper; ret */
}

void
life_routine_init (LifeRoutine *routine,
                   LifeRoutineKind kind,
                   const LifeCircuit *circuit,
                   const LifeRoutineLayout *layout)
{
  g_autofree Compiler *self = g_new0 (Compiler, 1);
  g_autoptr (GByteArray) code = g_byte_array_new ();

  self->is_wide = kind == LIFE_ROUTINE_AVX512;
  self->n_registers = self->is_wide ? MAX_REGISTERS : 16;
  self->vector_size = self->is_wide ? 64 : 32;
  self->code = code;
  life_logic_init (&self->logic, circuit, self->is_wide);
  compile (self, layout);

  void *pages = mmap (NULL, code->len, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  *routine = (LifeRoutine){ 0 };
  if (pages == MAP_FAILED)
    return;

  memcpy (pages, code->data, code->len);
  *routine = (LifeRoutine){ pages, code->len };
  if (mprotect (pages, code->len, PROT_READ | PROT_EXEC) != 0)
    life_routine_clear (routine);
}

void
life_routine_clear (LifeRoutine *routine)
{
  if (routine->run != NULL)
    munmap (routine->run, routine->size);
  *routine = (LifeRoutine){ 0 };
}
