/* Finding a small circuit for a table.
 *
 * A signal is known by its truth table: its value on each of the 512 blocks. To make a signal that
 * is right on some set of blocks, look for one that exists, then for one gate over two that exist.
 * Failing that, split the set by an input, solve both halves, and select between them. A half need
 * not be right outside its own blocks, so earlier work fits surprisingly often.
 *
 * Splitting by the number of neighbours first ends a totalistic rule within a few gates, and leaves
 * only the exceptions of an isotropic one. A few orders are tried, and then small changes to the
 * best. */

#include "life-circuit.h"

#include <string.h>

#define WORDS (LIFE_RULE_TABLE_SIZE / 64)
#define NOT_FOUND UINT32_MAX

/* The search for an exclusive or cannot be narrowed, and seldom pays in large circuits. */
#define MAX_XOR_SIGNALS 40

/* Trying an order takes time as the square of its gates. This comes to a few milliseconds. */
#define MAX_EFFORT 20000
#define MAX_TRIES 40

/* No other order is worth trying after a circuit as cheap as this. */
#define GOOD_COST 16

/* What the kernels spend on laying out the single cells, in the units of get_cost(). */
#define CELLS_COST 6

enum
{
  SE,
  S,
  SW,
  E,
  CENTRE,
  W,
  NE,
  N,
  NW,
  ONES,
  TWOS,
  FOURS,
  EIGHTS,

  /* Hints, which tell apart the shapes of isotropic rules in fewer steps than single cells do. */
  ONE_VERTICAL = LIFE_N_INPUTS,
  ONE_HORIZONTAL,
  BOTH_VERTICAL,
  BOTH_HORIZONTAL,
  ONE_RISING,
  ONE_FALLING,
  BOTH_RISING,
  BOTH_FALLING,
  ODD_SIDES,
};

static const LifeGate hints[] = {
  { LIFE_GATE_XOR, ONE_VERTICAL, N, S },
  { LIFE_GATE_XOR, ONE_HORIZONTAL, E, W },
  { LIFE_GATE_AND, BOTH_VERTICAL, N, S },
  { LIFE_GATE_AND, BOTH_HORIZONTAL, E, W },
  { LIFE_GATE_XOR, ONE_RISING, NE, SW },
  { LIFE_GATE_XOR, ONE_FALLING, NW, SE },
  { LIFE_GATE_AND, BOTH_RISING, NE, SW },
  { LIFE_GATE_AND, BOTH_FALLING, NW, SE },
  { LIFE_GATE_XOR, ODD_SIDES, ONE_VERTICAL, ONE_HORIZONTAL },
};

typedef struct
{
  uint64_t words[WORDS];
} Truth;

/* The signals to split by. Each order has all nine cells. */
typedef struct
{
  uint8_t n;
  uint8_t splits[ODD_SIDES];
} Order;

static const Order orders[] = {
  { 22,
    { CENTRE,
      FOURS,
      TWOS,
      ONES,
      EIGHTS,
      ODD_SIDES,
      ONE_VERTICAL,
      BOTH_VERTICAL,
      ONE_HORIZONTAL,
      ONE_RISING,
      ONE_FALLING,
      BOTH_RISING,
      BOTH_FALLING,
      BOTH_HORIZONTAL,
      N,
      S,
      E,
      W,
      NE,
      SW,
      NW,
      SE } },
  { 22,
    { FOURS,
      TWOS,
      ONES,
      EIGHTS,
      CENTRE,
      ODD_SIDES,
      ONE_RISING,
      ONE_FALLING,
      ONE_VERTICAL,
      BOTH_RISING,
      BOTH_VERTICAL,
      ONE_HORIZONTAL,
      BOTH_FALLING,
      BOTH_HORIZONTAL,
      N,
      E,
      S,
      W,
      NE,
      SE,
      SW,
      NW } },
  { 13, { ONES, TWOS, FOURS, EIGHTS, CENTRE, NE, SW, NW, SE, N, S, E, W } },
  { 9, { CENTRE, N, S, E, W, NE, SW, NW, SE } },
  { 9, { NW, NE, SW, SE, N, E, S, W, CENTRE } },
};

typedef struct
{
  Truth goal;

  LifeCircuit circuit;
  Truth signals[LIFE_MAX_SIGNALS];
} Search;

static uint32_t
count_neighbours (uint32_t block)
{
  return (uint32_t) __builtin_popcount (block & ~LIFE_RULE_CENTRE_BIT);
}

static gboolean
is_conway (const uint8_t *table)
{
  for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE; block++)
    if ((table[block] != 0) != ((count_neighbours (block) | (block >> CENTRE & 1)) == 3))
      return FALSE;
  return TRUE;
}

static inline uint64_t
evaluate (const Search *search, const LifeGate *gate, uint32_t word)
{
  const uint64_t a = search->signals[gate->a].words[word];
  const uint64_t b = search->signals[gate->b].words[word];

  switch (gate->kind)
    {
    case LIFE_GATE_AND:
      return a & b;
    case LIFE_GATE_AND_NOT:
      return a & ~b;
    case LIFE_GATE_OR:
      return a | b;
    case LIFE_GATE_XOR:
      return a ^ b;
    default:
      return a ^ ((a ^ b) & search->signals[gate->c].words[word]);
    }
}

static LifeGate
make_gate (LifeGateKind kind, uint32_t a, uint32_t b)
{
  return (LifeGate){ .kind = kind, .a = (uint16_t) a, .b = (uint16_t) b, .c = LIFE_SIGNAL_ZERO };
}

static uint32_t
add_gate (Search *search, LifeGate gate)
{
  LifeCircuit *circuit = &search->circuit;

  g_assert (circuit->n_gates < LIFE_MAX_GATES);

  gate.out = (uint16_t) circuit->n_signals++;
  for (uint32_t i = 0; i < WORDS; i++)
    search->signals[gate.out].words[i] = evaluate (search, &gate, i);
  circuit->gates[circuit->n_gates++] = gate;
  return gate.out;
}

typedef struct
{
  uint32_t n;
  uint16_t signals[LIFE_MAX_SIGNALS];
} List;

static uint32_t
find_pair (Search *search, const Truth *care, LifeGateKind kind, const List *as, const List *bs)
{
  for (uint32_t a = 0; a < as->n; a++)
    for (uint32_t b = as == bs ? a + 1 : 0; b < bs->n; b++)
      {
        const LifeGate gate = make_gate (kind, as->signals[a], bs->signals[b]);
        uint32_t i = 0;

        while (i < WORDS &&
               ((evaluate (search, &gate, i) ^ search->goal.words[i]) & care->words[i]) == 0)
          i++;
        if (i == WORDS)
          return add_gate (search, gate);
      }
  return NOT_FOUND;
}

/* A signal that is right on @care and takes one new gate at most. */
static uint32_t
find_shortcut (Search *search, const Truth *care)
{
  List covering; /* on wherever the goal is */
  List avoiding; /* off wherever the goal is on */
  List within;   /* off wherever the goal is */
  List first;
  uint32_t found;

  covering.n = avoiding.n = within.n = first.n = 0;
  for (uint32_t s = 0; s < search->circuit.n_signals; s++)
    {
      uint64_t missed = 0;
      uint64_t hit = 0;
      uint64_t extra = 0;

      for (uint32_t i = 0; i < WORDS; i++)
        {
          const uint64_t signal = search->signals[s].words[i];

          missed |= care->words[i] & search->goal.words[i] & ~signal;
          hit |= care->words[i] & search->goal.words[i] & signal;
          extra |= care->words[i] & ~search->goal.words[i] & signal;
        }

      if (missed == 0 && extra == 0)
        return s;
      if (missed == 0)
        covering.signals[covering.n++] = (uint16_t) s;
      if (hit == 0)
        avoiding.signals[avoiding.n++] = (uint16_t) s;
      if (extra == 0)
        within.signals[within.n++] = (uint16_t) s;
      if (s < MAX_XOR_SIGNALS)
        first.signals[first.n++] = (uint16_t) s;
    }

  found = find_pair (search, care, LIFE_GATE_AND, &covering, &covering);
  if (found == NOT_FOUND)
    found = find_pair (search, care, LIFE_GATE_AND_NOT, &covering, &avoiding);
  if (found == NOT_FOUND)
    found = find_pair (search, care, LIFE_GATE_OR, &within, &within);
  if (found == NOT_FOUND)
    found = find_pair (search, care, LIFE_GATE_XOR, &first, &first);
  return found;
}

/* Returns whether both halves have blocks. */
static gboolean
split (const Truth *care, const Truth *by, Truth halves[2])
{
  uint64_t off = 0;
  uint64_t on = 0;

  for (uint32_t i = 0; i < WORDS; i++)
    {
      off |= halves[0].words[i] = care->words[i] & ~by->words[i];
      on |= halves[1].words[i] = care->words[i] & by->words[i];
    }
  return off != 0 && on != 0;
}

static uint32_t
solve (Search *search, const Truth *care, const uint8_t *splits)
{
  const uint32_t found = find_shortcut (search, care);
  Truth halves[2];
  LifeGate select;
  uint32_t off;
  uint32_t on;

  if (found != NOT_FOUND)
    return found;

  /* A constant would have done for a single block, so some input is left to split by. */
  while (!split (care, &search->signals[*splits], halves))
    splits++;

  off = solve (search, &halves[0], splits + 1);
  on = solve (search, &halves[1], splits + 1);
  select = make_gate (LIFE_GATE_SELECT, off, on);
  select.c = *splits;

  off = find_shortcut (search, care);
  return off != NOT_FOUND ? off : add_gate (search, select);
}

/* Drops the gates that the output does not depend on, and gives the rest as few signals as can be,
 * so that they stay in the fastest cache. */
static void
pack (LifeCircuit *circuit)
{
  uint32_t uses[LIFE_MAX_SIGNALS] = { 0 };
  uint16_t names[LIFE_MAX_SIGNALS] = { 0 };
  List spare = { 0 };
  const uint32_t n_gates = circuit->n_gates;

  uses[circuit->output] = 1;
  for (uint32_t i = n_gates; i-- > 0;)
    if (uses[circuit->gates[i].out] > 0)
      {
        uses[circuit->gates[i].a]++;
        uses[circuit->gates[i].b]++;
        uses[circuit->gates[i].c]++;
      }

  circuit->is_totalistic = TRUE;
  for (uint32_t s = SE; s <= NW; s++)
    circuit->is_totalistic &= s == CENTRE || uses[s] == 0;

  circuit->n_gates = 0;
  for (circuit->n_signals = 0; circuit->n_signals < LIFE_N_INPUTS; circuit->n_signals++)
    names[circuit->n_signals] = (uint16_t) circuit->n_signals;

  for (uint32_t i = 0; i < n_gates; i++)
    {
      const LifeGate gate = circuit->gates[i];
      const uint16_t inputs[] = { gate.a, gate.b, gate.c };

      if (uses[gate.out] == 0)
        continue;

      for (uint32_t j = 0; j < G_N_ELEMENTS (inputs); j++)
        if (--uses[inputs[j]] == 0 && inputs[j] >= LIFE_N_INPUTS)
          spare.signals[spare.n++] = names[inputs[j]];

      names[gate.out] = spare.n > 0 ? spare.signals[--spare.n] : (uint16_t) circuit->n_signals++;
      circuit->gates[circuit->n_gates++] =
          (LifeGate){ gate.kind, names[gate.out], names[gate.a], names[gate.b], names[gate.c] };
    }
  circuit->output = names[circuit->output];
}

/* Loads are what limits a gate. */
static uint32_t
get_cost (const LifeCircuit *circuit)
{
  uint32_t cost = 0;

  for (uint32_t i = 0; i < circuit->n_gates; i++)
    cost += circuit->gates[i].kind == LIFE_GATE_SELECT ? 3 : 2;
  return cost + (circuit->is_totalistic ? 0 : CELLS_COST);
}

static Search *
search_new (const uint8_t *table)
{
  Search *search = g_new0 (Search, 1);

  for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE; block++)
    {
      const uint64_t inputs =
          block | count_neighbours (block) << LIFE_SIGNAL_COUNT | 1U << LIFE_SIGNAL_ONE;

      search->goal.words[block / 64] |= (uint64_t) (table[block] != 0) << (block % 64);
      for (uint32_t s = 0; s < LIFE_N_INPUTS; s++)
        search->signals[s].words[block / 64] |= (inputs >> s & 1) << (block % 64);
    }
  return search;
}

static void
try_order (Search *search, const Order *order)
{
  search->circuit.n_gates = 0;
  search->circuit.n_signals = LIFE_N_INPUTS;
  for (size_t i = 0; i < G_N_ELEMENTS (hints); i++)
    add_gate (search, make_gate (hints[i].kind, hints[i].a, hints[i].b));

  search->circuit.output = solve (search, &search->signals[LIFE_SIGNAL_ONE], order->splits);
  pack (&search->circuit);
}

static Order
swap_two (Order order, GRand *rand)
{
  const int32_t i = g_rand_int_range (rand, 1, order.n);
  const int32_t j = g_rand_int_range (rand, 0, i);
  const uint8_t signal = order.splits[i];

  order.splits[i] = order.splits[j];
  order.splits[j] = signal;
  return order;
}

void
life_circuit_init (LifeCircuit *circuit, const uint8_t table[LIFE_RULE_TABLE_SIZE])
{
  g_autofree Search *search = NULL;
  g_autoptr (GRand) rand = NULL;
  Order best = orders[0];
  uint32_t best_cost = UINT32_MAX;
  uint32_t effort = 0;

  *circuit = (LifeCircuit){ .is_conway = TRUE, .n_signals = LIFE_N_INPUTS };
  if (is_conway (table))
    return;

  search = search_new (table);
  rand = g_rand_new_with_seed (0);
  for (uint32_t i = 0; i < MAX_TRIES; i++)
    {
      const Order order = i < G_N_ELEMENTS (orders) ? orders[i] : swap_two (best, rand);

      try_order (search, &order);
      if (get_cost (&search->circuit) <= best_cost)
        {
          *circuit = search->circuit;
          best = order;
          best_cost = get_cost (circuit);
        }

      effort += search->circuit.n_gates * search->circuit.n_gates;
      if ((i >= 2 && best_cost <= GOOD_COST) ||
          (i + 1 >= G_N_ELEMENTS (orders) && effort > MAX_EFFORT))
        break;
    }
}
