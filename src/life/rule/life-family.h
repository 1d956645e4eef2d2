/* A rule family: the functions that give a kind of rule its meaning. A new family is one file that
 * fills this table, and a row in life-families.h. Other code asks life-rule.h. */

#pragma once

#include <stddef.h>

#include "life-icon.h"
#include "life-topology.h"

#define LIFE_MAX_STATES 256
#define LIFE_MAX_RANGE 512

/* One entry for each 3×3 block. Index bits, most significant first: NW N NE W centre E SW S SE. */
#define LIFE_RULE_TABLE_SIZE 512
#define LIFE_RULE_CENTRE_BIT (1U << 4)

typedef struct LifeRule LifeRule;

/* The shape of cell that a rule is meant for. Cells are stored as squares whatever it is. */
typedef enum
{
  LIFE_LATTICE_SQUARE,
  LIFE_LATTICE_HEXAGONAL, /* north-east and south-west are not adjacent */
  LIFE_LATTICE_TRIANGULAR,
} LifeLattice;

typedef enum
{
  LIFE_ABILITY_RUN,
  LIFE_ABILITY_IDENTIFY,
  LIFE_ABILITY_CENSUS,
  LIFE_ABILITY_LIVING_MAZE,
} LifeAbility;

/* A place on a gradient. For a plain colour, set @from alone. */
typedef struct
{
  uint32_t from; /* 0xRRGGBB */
  uint32_t to;
  double position; /* 0 to 1 */
} LifeStateColour;

/* A cell and all that are within the rule's range of it, row by row. */
typedef struct
{
  const uint8_t *centre;
  ptrdiff_t stride;
  LifePoint at;       /* only the parity of x + y may matter, */
  int64_t generation; /* and only that of this, which is the one stepped from */
} LifeNeighbourhood;

static inline uint8_t
life_neighbourhood_get (const LifeNeighbourhood *cells, int32_t dx, int32_t dy)
{
  return cells->centre[dy * cells->stride + dx];
}

/* What is known of one rule, apart from its grid. Start from { 0 }. */
typedef struct
{
  char *text;        /* canonical */
  uint32_t n_states; /* 2 to LIFE_MAX_STATES */
  uint32_t range;    /* 1 to LIFE_MAX_RANGE */
  LifeLattice lattice;
  gboolean alternates; /* even and odd generations step differently */
  LifeRule *base;      /* a two-state rule that the live cells follow, or NULL */
  gpointer data;       /* the family's own; never changed, as threads share it */
} LifeRuleDefinition;

/* The functions after parse() are given a definition's data, and a state that the rule has. */
typedef struct
{
  const char *name;

  /* @text is valid UTF-8, with no spaces and no grid. Returns FALSE with no error for text that is
   * not in the family's notation, and with one for a mistake in it. NULL in a family whose rules
   * come only from a resolver, which needs no row. */
  gboolean (*parse) (const char *text, LifeRuleDefinition *definition, GError **error);
  GDestroyNotify free_data;

  /* The plain definition, which every engine must agree with. A cell among nothing but state 0
   * stays in state 0. NULL if the rule can be shown but not run. */
  uint8_t (*next_state) (gconstpointer data, const LifeNeighbourhood *cells);

  /* The rest may be NULL. */

  /* A faster way to the same states, for @n cells from @first eastward. HashLife uses it. */
  void (*next_row) (gconstpointer data, const LifeNeighbourhood *first, uint32_t n, uint8_t *next);

  /* Adds whatever the canonical text does not determine, such as the content of a rule file. */
  void (*add_to_digest) (gconstpointer data, GChecksum *digest);

  /* See life_rule_get_table(). */
  const uint8_t *(*get_table) (gconstpointer data, int64_t generation);

  /* Without it, every state but 0 is alive. */
  gboolean (*is_alive) (gconstpointer data, uint8_t state);

  /* Whether a cell in @state can make live cells depart from the base rule. */
  gboolean (*interferes) (gconstpointer data, uint8_t state);

  /* Returns FALSE to leave the colour to the theme. */
  gboolean (*get_colour) (gconstpointer data, uint8_t state, LifeStateColour *colour);

  /* Returns a new string, or NULL for the usual name. */
  char *(*get_state_name) (gconstpointer data, uint8_t state);

  /* See life_rule_get_icon(). @state is not 0. */
  gboolean (*get_icon) (gconstpointer data, uint8_t state, uint32_t side, LifeIcon *icon);

  /* Adjusts or refuses a normalised grid. */
  gboolean (*fit_grid) (gconstpointer data, LifeTopology *topology, GError **error);

  /* A translated reason why the rule lacks an ability that it would otherwise have, or NULL. */
  const char *(*refuse) (gconstpointer data, LifeAbility ability);
} LifeFamily;
