/* For each input and each state there is a bit for each row that allows it, so 64 rows are tried by
 * a few ANDs.
 *
 * Symmetries are never multiplied out. The neighbours are turned instead, and the earliest row that
 * any of their images matches wins. Under "permute" the bits only say that a row allows a state
 * somewhere in its ring, and a bipartite matching settles the rows that are left. */

#include "life-rule-table.h"

#define MAX_IMAGES (2 * LIFE_N_NEIGHBOURS)

struct LifeRuleTable
{
  uint32_t n_states;
  uint32_t n_neighbours;
  gboolean permute;
  uint32_t n_images;
  uint8_t images[MAX_IMAGES][LIFE_N_NEIGHBOURS]; /* the LifeNeighbour at each place of the ring */
  GArray *sets;
  GArray *rows;
  size_t n_words;
  uint64_t *allowed; /* by input, state and word */
};

static uint64_t *
get_allowed (const LifeRuleTable *table, uint32_t input, uint32_t state)
{
  return table->allowed + ((size_t) input * table->n_states + state) * table->n_words;
}

static const LifeStateSet *
get_set (const LifeRuleTable *table, size_t row, uint32_t input)
{
  return &g_array_index (table->sets, LifeStateSet,
                         g_array_index (table->rows, LifeTableRow, row).inputs[input]);
}

static void
find_images (LifeRuleTable *table, uint32_t neighbours, LifeTableSymmetry symmetry)
{
  const gboolean in_row = neighbours == LIFE_NEIGHBOURS_IN_ROW;
  uint8_t ring[LIFE_N_NEIGHBOURS] = { 0 };
  uint32_t n = 0;

  for (uint32_t i = 0; i < LIFE_N_NEIGHBOURS; i++)
    {
      const uint32_t neighbour = (i + (in_row ? LIFE_WEST : LIFE_NORTH)) % LIFE_N_NEIGHBOURS;

      if ((neighbours >> neighbour & 1) != 0)
        ring[n++] = (uint8_t) neighbour;
    }

  table->n_neighbours = n;
  table->n_images = symmetry.n_rotations * (symmetry.reflect ? 2 : 1);
  for (uint32_t image = 0; image < table->n_images; image++)
    for (uint32_t i = 0; i < n; i++)
      {
        const uint32_t turn = image % symmetry.n_rotations * n / symmetry.n_rotations;
        const uint32_t place = image < symmetry.n_rotations ? i : n - i + (uint32_t) in_row;

        table->images[image][i] = ring[(place + turn) % n];
      }
}

LifeRuleTable *
life_rule_table_new (
    uint32_t n_states, uint32_t neighbours, LifeTableSymmetry symmetry, GArray *sets, GArray *rows)
{
  LifeRuleTable *table = g_new0 (LifeRuleTable, 1);

  table->n_states = n_states;
  table->permute = symmetry.permute;
  table->sets = g_array_ref (sets);
  table->rows = g_array_ref (rows);
  table->n_words = rows->len / 64 + 1;
  find_images (table, neighbours, symmetry);
  table->allowed = g_new0 (uint64_t, table->n_words * n_states * (table->n_neighbours + 1));

  for (size_t row = 0; row < rows->len; row++)
    for (uint32_t input = 0; input <= table->n_neighbours; input++)
      for (uint32_t first = 0; first < n_states; first += 64)
        for (uint64_t bits = get_set (table, row, input)->bits[first / 64]; bits != 0;
             bits &= bits - 1)
          get_allowed (table, table->permute ? MIN (input, 1) : input,
                       first + (uint32_t) __builtin_ctzll (bits))[row / 64] |= UINT64_C (1)
                                                                               << row % 64;
  return table;
}

void
life_rule_table_free (gpointer table)
{
  LifeRuleTable *self = table;

  g_array_unref (self->sets);
  g_array_unref (self->rows);
  g_free (self->allowed);
  g_free (self);
}

typedef struct
{
  uint32_t fits[LIFE_N_NEIGHBOURS];   /* for each neighbour, the places that allow it */
  uint32_t holder[LIFE_N_NEIGHBOURS]; /* for each place, its neighbour plus 1, or 0 */
  uint32_t tried;
} Matching;

/* Finds @neighbour a place, moving others if need be. */
static gboolean
seat (Matching *matching, uint32_t neighbour)
{
  for (uint32_t place = 0; place < LIFE_N_NEIGHBOURS; place++)
    if (((matching->fits[neighbour] & ~matching->tried) >> place & 1) != 0)
      {
        matching->tried |= 1U << place;
        if (matching->holder[place] == 0 || seat (matching, matching->holder[place] - 1))
          {
            matching->holder[place] = neighbour + 1;
            return TRUE;
          }
      }
  return FALSE;
}

static gboolean
matches_in_some_order (const LifeRuleTable *table, size_t row, const uint8_t *ring)
{
  Matching matching = { 0 };

  for (uint32_t i = 0; i < table->n_neighbours; i++)
    {
      const uint8_t state = ring[table->images[0][i]];

      for (uint32_t place = 0; place < table->n_neighbours; place++)
        matching.fits[i] |= (get_set (table, row, place + 1)->bits[state / 64] >> state % 64 & 1U)
                            << place;

      matching.tried = 0;
      if (!seat (&matching, i))
        return FALSE;
    }
  return TRUE;
}

/* The rows of one word that allow the block. */
static uint64_t
find_rows (const LifeRuleTable *table, size_t word, uint8_t centre, const uint8_t *ring)
{
  uint64_t found = 0;

  for (uint32_t image = 0; image < table->n_images; image++)
    {
      uint64_t rows = get_allowed (table, 0, centre)[word];

      for (uint32_t i = 0; i < table->n_neighbours && rows != 0; i++)
        rows &=
            get_allowed (table, table->permute ? 1 : i + 1, ring[table->images[image][i]])[word];
      found |= rows;
    }
  return found;
}

uint8_t
life_rule_table_next (gconstpointer table, uint8_t centre, const uint8_t ring[LIFE_N_NEIGHBOURS])
{
  const LifeRuleTable *self = table;

  for (size_t word = 0; word < self->n_words; word++)
    for (uint64_t rows = find_rows (self, word, centre, ring); rows != 0; rows &= rows - 1)
      {
        const size_t row = word * 64 + (size_t) __builtin_ctzll (rows);

        if (!self->permute || matches_in_some_order (self, row, ring))
          return g_array_index (self->rows, LifeTableRow, row).output;
      }
  return centre;
}
