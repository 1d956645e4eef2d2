/* History and Super: odd states are alive, and the rest are trails, marks and labels. Super's first
 * seven states behave as History's do, so one definition serves both. */

#include <glib/gi18n-lib.h>

#include "life-families.h"
#include "life-marked-rule.h"

#define SET(state) (1U << (state))
#define ODD 0xaaaaaaaaU
#define FROM(state) (UINT32_MAX << (state))

/* Super's own states. */
enum
{
  ERASER_ALIVE = LIFE_HISTORY_N_STATES,
  ERASER_DEAD,
  SECOND_ALIVE,
  SECOND_TRAIL,
  THIRD_ALIVE,
  THIRD_TRAIL,
  NO_TRAIL, /* and each odd state above it */
  LABEL_VANISHING = 14,
  LABEL_FRAGILE = 16,
  LABEL_CYCLE_1 = 18,
  LABEL_CYCLE_2 = 20,
  LABEL_CYCLE_3 = 22,
  LABEL_HIDDEN = 24,
  SUPER_N_STATES = 26,
};

/* clang-format off */
static const struct
{
  uint32_t colour;
  const char *name;
} states[SUPER_N_STATES] = {
  /* Translators: this and the next 25 are the states of a cell under History and Super rules. */
  { 0x303030, N_("Never Alive") },
  { 0x00ff00, N_("Alive") },
  { 0x000080, N_("Envelope") },
  { 0xd8ffd8, N_("Marked, Alive") },
  { 0xff0000, N_("Marked, Dead") },
  { 0xffff00, N_("Alive Since the Start") },
  { 0x606060, N_("Boundary") },
  { 0xff69b4, N_("Trail Stopper, Alive") },
  { 0x800080, N_("Trail Stopper, Dead") },
  { 0x00bfff, N_("Alive, Second Colour") },
  { 0x004080, N_("Envelope, Second Colour") },
  { 0x40e0d0, N_("Alive, Third Colour") },
  { 0x008040, N_("Envelope, Third Colour") },
  { 0xffffff, N_("No Trail 1") },
  { 0xff6347, N_("Vanishing Label") },
  { 0xfa8072, N_("No Trail 2") },
  { 0xdb7093, N_("Label That Vanishes When Touched") },
  { 0xffa500, N_("No Trail 3") },
  { 0xf5deb3, N_("Cycling Label 1") },
  { 0x00ffff, N_("No Trail 4") },
  { 0xc0c0c0, N_("Cycling Label 2") },
  { 0xc0ff80, N_("No Trail 5") },
  { 0xffb6c1, N_("Cycling Label 3") },
  { 0x00ff7f, N_("No Trail 6") },
  { 0x010101, N_("Hidden Label") },
  { 0xff007f, N_("No Trail 7") },
};
/* clang-format on */

static uint8_t
die (uint8_t state)
{
  if (state == LIFE_HISTORY_ORIGINAL)
    return LIFE_HISTORY_MARKED_DEAD;
  return state < NO_TRAIL ? state + 1 : 0;
}

/* A newborn takes its parents' colour if they agree on one. */
static uint8_t
be_born (uint8_t state, uint32_t parents)
{
  if (state == LIFE_HISTORY_MARKED_DEAD || state == ERASER_DEAD)
    return state - 1;
  if (parents == 0)
    return LIFE_HISTORY_ALIVE;

  const uint8_t highest = (uint8_t) (g_bit_storage (parents) - 1);
  const uint32_t neutral = SET (highest >= NO_TRAIL ? LIFE_HISTORY_MARKED_ALIVE : ERASER_ALIVE);

  if (highest >= SECOND_ALIVE && (parents & ~neutral) == SET (highest))
    return highest;
  return (parents & ~(SET (ERASER_ALIVE) | FROM (NO_TRAIL))) == 0 ? NO_TRAIL : LIFE_HISTORY_ALIVE;
}

static uint8_t
stay_dead (uint8_t state, uint32_t around)
{
  const uint32_t touching = ODD | SET (LABEL_VANISHING);

  switch (state)
    {
    case LABEL_VANISHING:
      return 0;
    case LABEL_FRAGILE:
      return (around & touching) != 0 ? LABEL_VANISHING : state;
    case LABEL_HIDDEN:
      return (around & (touching | SET (LABEL_CYCLE_1))) != 0 ? LABEL_CYCLE_1 : state;
    case LABEL_CYCLE_1:
      return (around & SET (LABEL_CYCLE_3)) != 0 ? LABEL_CYCLE_3 : state;
    case LABEL_CYCLE_2:
    case LABEL_CYCLE_3:
      return (around & SET (state - 2)) != 0 ? state - 2 : state;
    default:
      return state;
    }
}

static uint8_t
next_state (gconstpointer data, const LifeNeighbourhood *cells)
{
  const uint8_t state = *cells->centre;
  const uint32_t around = life_marked_rule_find_neighbours (data, cells);

  if (state == LIFE_HISTORY_BOUNDARY)
    return state;

  if ((around & SET (LIFE_HISTORY_BOUNDARY)) != 0)
    {
      if (state == ERASER_ALIVE || state == ERASER_DEAD || state >= NO_TRAIL)
        return 0;
      if (state % 2 != 0)
        return die (state);
    }

  const gboolean lives = life_marked_rule_judge (data, cells, ODD);

  if (state % 2 != 0)
    return lives ? state : die (state);
  return lives ? be_born (state, around & ODD) : stay_dead (state, around);
}

static void
next_row (gconstpointer data, const LifeNeighbourhood *first, uint32_t n, uint8_t *next)
{
  static const uint8_t outcomes[2][4] = { { 0, 2, 2, 4 }, { 1, 1, 1, 3 } };

  life_marked_rule_step_row (data, LIFE_HISTORY_MARKED_ALIVE, outcomes, next_state, first, n, next);
}

static gboolean
is_alive (gconstpointer data, uint8_t state)
{
  return state % 2 != 0;
}

static gboolean
interferes (gconstpointer data, uint8_t state)
{
  return state == LIFE_HISTORY_BOUNDARY;
}

static char *
get_state_name (gconstpointer data, uint8_t state)
{
  return g_strdup (_ (states[state].name));
}

static gboolean
get_history_colour (gconstpointer data, uint8_t state, LifeStateColour *colour)
{
  colour->from = states[state].colour;
  return TRUE;
}

static gboolean
get_super_colour (gconstpointer data, uint8_t state, LifeStateColour *colour)
{
  colour->from = state == LIFE_HISTORY_ENVELOPE       ? 0x0000a0
                 : state == LIFE_HISTORY_MARKED_ALIVE ? 0xffd8ff
                                                      : states[state].colour;
  return TRUE;
}

static gboolean
parse_history (const char *text, LifeRuleDefinition *definition, GError **error)
{
  return life_marked_rule_parse (text, "History", LIFE_HISTORY_N_STATES, definition, error);
}

static gboolean
parse_super (const char *text, LifeRuleDefinition *definition, GError **error)
{
  return life_marked_rule_parse (text, "Super", SUPER_N_STATES, definition, error);
}

#define SHARED_FUNCTIONS                                                                           \
  .free_data = g_free, .next_state = next_state, .next_row = next_row, .is_alive = is_alive,       \
  .interferes = interferes, .get_state_name = get_state_name

const LifeFamily life_family_history = {
  .name = "History",
  .parse = parse_history,
  .get_colour = get_history_colour,
  SHARED_FUNCTIONS,
};

const LifeFamily life_family_super = {
  .name = "Super",
  .parse = parse_super,
  .get_colour = get_super_colour,
  SHARED_FUNCTIONS,
};
