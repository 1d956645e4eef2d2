/* Von Neumann's 29 states, and the 32 of Nobili's and Hutton's variants.
 *
 * An arrow carries a signal to the cell that it points at. Ordinary and special signals destroy
 * each other's arrows. A signal that runs into empty space starts a construction, and the next few
 * bits of it choose what is built. A confluent cell is an AND gate with a delay. The variants let
 * wires cross, and Hutton's also builds relative to the direction of the arm. */

#include <glib/gi18n-lib.h>

#include "life-families.h"
#include "life-transition-cache.h"

/* An arrow's state is one of these plus its direction: east, north, west, south. */
enum
{
  ORDINARY = 9,
  EXCITED = 4, /* added to either kind */
  SPECIAL = 17,
  CONFLUENT = 25,
  FIRES_NEXT = 1, /* added to that */
  FIRES_NOW = 2,
  CROSSING = 29, /* firing horizontally, then vertically, then both ways */
};

/* Sets of sides, with a bit for each direction. */
#define HORIZONTAL 5U
#define VERTICAL 10U

typedef struct
{
  uint8_t states[4]; /* of the neighbour in each direction */
  uint32_t inputs;   /* arrows that point at the cell */
  uint32_t outputs;  /* other arrows */
  uint32_t ordinary_inputs;
  uint32_t ordinary; /* the inputs that are excited, by kind */
  uint32_t special;
  uint32_t firing; /* confluents and crossings that fire this way */
} Sides;

typedef struct
{
  const char *name;
  const char *old_name;
  uint32_t n_states;
  uint32_t (*next) (uint32_t state, const Sides *sides);
} Variant;

static gboolean
is_arrow (uint32_t state)
{
  return state >= ORDINARY && state < CONFLUENT;
}

static uint32_t
get_direction (uint32_t arrow)
{
  return (arrow - ORDINARY) % 4;
}

static gboolean
is_excited (uint32_t arrow)
{
  return ((arrow - ORDINARY) & EXCITED) != 0;
}

static Sides
look_round (const uint8_t ring[LIFE_N_NEIGHBOURS])
{
  Sides sides = { { ring[LIFE_EAST], ring[LIFE_NORTH], ring[LIFE_WEST], ring[LIFE_SOUTH] } };

  for (uint32_t i = 0; i < 4; i++)
    {
      const uint32_t state = sides.states[i];
      const uint32_t side = 1U << i;

      if (is_arrow (state) && get_direction (state) == (i + 2) % 4)
        {
          sides.inputs |= side;
          sides.ordinary_inputs |= state < SPECIAL ? side : 0;
          *(state < SPECIAL ? &sides.ordinary : &sides.special) |= is_excited (state) ? side : 0;
        }
      else if (is_arrow (state))
        sides.outputs |= side;
      else if (state >= CONFLUENT + FIRES_NOW && state != CROSSING + (i + 1) % 2)
        sides.firing |= side;
    }
  return sides;
}

/* An arrow ignores the cell that it points at. */
static gboolean
is_fed (uint32_t arrow, uint32_t sources)
{
  return (sources & ~(1U << get_direction (arrow))) != 0;
}

static uint32_t
make_arrow (uint32_t kind, uint32_t direction, gboolean excited)
{
  return kind + direction % 4 + (excited ? EXCITED : 0);
}

static gboolean
all_excited (const Sides *sides)
{
  return sides->ordinary != 0 && sides->ordinary == sides->ordinary_inputs;
}

static uint32_t
pass (uint32_t state, const Sides *sides)
{
  const gboolean due = state < CROSSING && ((state - CONFLUENT) & FIRES_NEXT) != 0;

  return CONFLUENT + (all_excited (sides) ? FIRES_NEXT : 0) + (due ? FIRES_NOW : 0);
}

static uint32_t
cross (const Sides *sides)
{
  const uint32_t ways =
      ((sides->ordinary & HORIZONTAL) != 0 ? 1 : 0) + ((sides->ordinary & VERTICAL) != 0 ? 2 : 0);

  return ways == 0 ? CONFLUENT : CROSSING + ways - 1;
}

static uint32_t
next_von_neumann (uint32_t state, const Sides *sides)
{
  static const uint8_t built[ORDINARY][2] = {
    { 0, 1 },   { 2, 3 },   { 4, 5 },   { 6, 7 },  { 8, 11 },
    { 12, 17 }, { 18, 19 }, { 20, 25 }, { 9, 10 },
  };
  const uint32_t signals = sides->ordinary | sides->special;
  const uint32_t kind = state < SPECIAL ? ORDINARY : SPECIAL;

  if (state < ORDINARY)
    return built[state][signals != 0];
  if (state >= CONFLUENT)
    return sides->special != 0 ? 0 : pass (state, sides);
  if ((kind == ORDINARY ? sides->special : sides->ordinary) != 0)
    return 0;
  return make_arrow (kind, get_direction (state), is_fed (state, signals | sides->firing));
}

static gboolean
is_on_both_axes (uint32_t sides)
{
  return (sides & HORIZONTAL) != 0 && (sides & VERTICAL) != 0;
}

static uint32_t
next_nobili (uint32_t state, const Sides *sides)
{
  if (state < CONFLUENT || sides->special != 0)
    return next_von_neumann (state, sides);
  if (is_on_both_axes (sides->ordinary_inputs) && is_on_both_axes (sides->outputs))
    return cross (sides);

  const uint32_t held = state < CROSSING ? state : CONFLUENT;

  return sides->outputs == 0 && !all_excited (sides) ? held : pass (held, sides);
}

static uint32_t
next_hutton_ordinary (uint32_t state, const Sides *sides)
{
  const uint32_t direction = get_direction (state);
  const uint32_t target = sides->states[direction];
  const gboolean excited = is_excited (state);

  if (sides->special != 0)
    return 0;

  if (is_fed (state, sides->ordinary | sides->firing))
    {
      if (target == 8 || (target >= SPECIAL && target < SPECIAL + EXCITED) ||
          target == (excited ? 4 : 5))
        return 0;
      return target == 7 && excited ? 1 : make_arrow (ORDINARY, direction, TRUE);
    }

  if (excited && target == 7)
    return 0;
  if (excited && target <= 3)
    return make_arrow (SPECIAL, direction, TRUE);
  return make_arrow (ORDINARY, direction, FALSE);
}

static uint32_t
next_hutton_special (uint32_t state, const Sides *sides)
{
  const uint32_t direction = get_direction (state);
  const uint32_t target = sides->states[direction];

  if (is_excited (state) && target > 0 && target < ORDINARY && sides->ordinary_inputs != 0)
    {
      if (target <= 4)
        return sides->ordinary != 0 ? make_arrow (ORDINARY, direction, TRUE) : state;
      return sides->ordinary != 0 ? 0 : make_arrow (ORDINARY, direction, FALSE);
    }

  if (is_excited (state) && target == 0)
    return make_arrow (SPECIAL, direction, is_fed (state, sides->special));
  if (sides->ordinary != 0)
    return 0;
  return make_arrow (SPECIAL, direction, is_fed (state, sides->special | sides->firing));
}

static uint32_t
next_hutton_construction (uint32_t state, const Sides *sides)
{
  static const uint8_t with_no_source[ORDINARY] = { 0, 2, 4, 6, 8, 7, 17, 15, 8 };
  const uint32_t signals = sides->ordinary | sides->special;
  const gboolean bit = sides->ordinary != 0;
  uint32_t way = 0; /* that the first excited input points */

  if (signals == 0)
    return with_no_source[state];
  while ((signals >> (way + 2) % 4 & 1) == 0)
    way++;

  switch (state)
    {
    case 0:
      return bit ? 1 : make_arrow (ORDINARY, way, FALSE);
    case 4:
      return bit ? make_arrow (ORDINARY, way + 2, FALSE) : 8;
    case 5:
      return bit ? sides->states[(way + 2) % 4] + 4U : make_arrow (ORDINARY, way + 3, FALSE);
    case 6:
      return make_arrow (SPECIAL, way + (bit ? 2 : 1), FALSE);
    case 7:
      return bit ? CONFLUENT : make_arrow (SPECIAL, way + 3, FALSE);
    case 8:
      return make_arrow (ORDINARY, way + (bit ? 1 : 0), FALSE);
    default:
      return 2 * state + (bit ? 1 : 0);
    }
}

static uint32_t
next_hutton (uint32_t state, const Sides *sides)
{
  if (state < ORDINARY)
    return next_hutton_construction (state, sides);
  if (state < SPECIAL)
    return next_hutton_ordinary (state, sides);
  if (state < CONFLUENT)
    return next_hutton_special (state, sides);
  if (sides->special != 0)
    return 0;
  if (state >= CROSSING || (state == CONFLUENT && __builtin_popcount (sides->inputs) == 2 &&
                            __builtin_popcount (sides->outputs) == 2))
    return cross (sides);
  return pass (state, sides);
}

static const Variant variants[] = {
  { "JvN29", "JvN-29", 29, next_von_neumann },
  { "Nobili32", "JvN-32", 32, next_nobili },
  { "Hutton32", "modJvN-32", 32, next_hutton },
};

static uint8_t
work_out (gconstpointer variant, uint8_t centre, const uint8_t ring[LIFE_N_NEIGHBOURS])
{
  const Sides sides = look_round (ring);

  return (uint8_t) ((const Variant *) variant)->next (centre, &sides);
}

static gboolean
parse (const char *text, LifeRuleDefinition *definition, GError **error)
{
  for (const Variant *variant = variants; variant < variants + G_N_ELEMENTS (variants); variant++)
    if (g_ascii_strcasecmp (text, variant->name) == 0 ||
        g_ascii_strcasecmp (text, variant->old_name) == 0)
      {
        *definition = (LifeRuleDefinition){
          .text = g_strdup (variant->name),
          .n_states = variant->n_states,
          .range = 1,
          .data = life_transition_cache_new (LIFE_NEIGHBOURS_VON_NEUMANN, work_out, variant),
        };
        return TRUE;
      }
  return FALSE;
}

static uint8_t
next_state (gconstpointer cache, const LifeNeighbourhood *cells)
{
  return life_transition_cache_next_state ((LifeTransitionCache *) cache, cells);
}

static void
next_row (gconstpointer cache, const LifeNeighbourhood *first, uint32_t n, uint8_t *next)
{
  life_transition_cache_next_row ((LifeTransitionCache *) cache, first, n, next);
}

static gboolean
get_colour (gconstpointer cache, uint8_t state, LifeStateColour *colour)
{
  static const uint32_t colours[] = {
    0x303030, 0xff0000, 0xff7d00, 0xff9619, 0xffaf32, 0xffc84b, 0xffe164, 0xfffa7d,
    0xfbff00, 0x5959ff, 0x6a6aff, 0x7a7aff, 0x8b8bff, 0x1bb01b, 0x24c824, 0x49ff49,
    0x6aff6a, 0xeb2424, 0xff3838, 0xff4949, 0xff5959, 0xb938ff, 0xbf49ff, 0xc559ff,
    0xcb6aff, 0x00ff80, 0xff8040, 0xffff80, 0x21d7d7, 0x1bb0b0, 0x189c9c, 0x158989,
  };

  colour->from = colours[state];
  return TRUE;
}

static char *
get_state_name (gconstpointer cache, uint8_t state)
{
  static const char *const directions[] = { "→", "↑", "←", "↓" };
  static const char *const arrows[] = {
    /* Translators: this and the next few are states of von Neumann's cellular automaton. */
    N_ ("Ordinary arrow"),
    N_ ("Ordinary arrow, excited"),
    N_ ("Special arrow"),
    N_ ("Special arrow, excited"),
  };
  static const char *const junctions[] = {
    N_ ("Confluent"),
    N_ ("Confluent, firing next"),
    N_ ("Confluent, firing now"),
    N_ ("Confluent, firing now and next"),
    N_ ("Crossing, firing horizontally"),
    N_ ("Crossing, firing vertically"),
    N_ ("Crossing, firing both ways"),
  };

  if (state == 0)
    return g_strdup (_ ("Ground"));
  if (state < ORDINARY)
    return g_strdup_printf (_ ("Under construction %u"), state);
  if (state >= CONFLUENT)
    return g_strdup (_ (junctions[state - CONFLUENT]));
  return g_strconcat (directions[get_direction (state)], " ", _ (arrows[(state - ORDINARY) / 4]),
                      NULL);
}

static gboolean
get_icon (gconstpointer cache, uint8_t state, uint32_t side, LifeIcon *icon)
{
  if (is_arrow (state))
    life_icon_draw (icon, LIFE_ICON_ARROW_EAST + get_direction (state), side);
  else
    life_icon_draw (icon, state < ORDINARY ? LIFE_ICON_CIRCLE : LIFE_ICON_DIAMOND, side);
  return TRUE;
}

const LifeFamily life_family_jvn = {
  .name = "JvN",
  .parse = parse,
  .free_data = (GDestroyNotify) life_transition_cache_free,
  .next_state = next_state,
  .next_row = next_row,
  .get_colour = get_colour,
  .get_state_name = get_state_name,
  .get_icon = get_icon,
};
