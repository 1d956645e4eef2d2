#include "life-named-rules.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* clang-format off */
static const LifeNamedRule rules[] = {
  { "Life", "B3/S23", N_("Conway’s own rule") },
  { "HighLife", "B36/S23", N_("Like Life, with a small replicator") },
  { "Day & Night", "B3678/S34678", N_("Live and dead regions behave alike") },
  { "Seeds", "B2/S", N_("No cell survives, yet almost anything explodes") },
  { "Life without Death", "B3/S012345678", N_("Blots that send out ladders") },
  { "Maze", "B3/S12345", N_("Grows into winding corridors") },
  { "Mazectric", "B3/S1234", N_("Grows into long, straight corridors") },
  { "Coral", "B3/S45678", N_("Slow, branching growth") },
  { "Diamoeba", "B35678/S5678", N_("Solid diamonds with restless edges") },
  { "2x2", "B36/S125", N_("Blocks of four cells stay blocks") },
  { "Morley", "B368/S245", N_("Settles quickly, and has slow spaceships") },
  { "Replicator", "B1357/S1357", N_("Every pattern copies itself") },
  { "Anneal", "B4678/S35678", N_("Noise melts into smooth blobs") },
  { "34 Life", "B34/S34", N_("Small oscillators and large explosions") },
  { "DryLife", "B37/S23", N_("Like Life, but large patterns keep growing") },
  { "Pedestrian Life", "B38/S23", N_("Like Life, with natural guns") },
  { "LongLife", "B345/S5", N_("Oscillators with very long periods") },
  { "Serviettes", "B234/S", N_("A block unfolds into lace") },
  { "tlife", "B3/S2-i34q", N_("Like Life, but the T shape flies") },
  { "Just Friends", "B2-a/S12", N_("Cells are born of two that do not touch") },
  { "Brian’s Brain", "/2/3", N_("Sparks that never rest") },
  { "Star Wars", "345/2/4", N_("Fleets of ships among fixed structures") },
  { "Fireworks", "2/13/21", N_("Bursts that fade slowly") },
  { "Frogs", "12/34/3", N_("Small hopping ships") },
  { "Bloomerang", "234/34678/24", N_("Soft, swelling blooms") },
  { "Lava", "12345/45678/8", N_("Flows that cool to a crust") },
  { "Bugs", "R5,C0,M1,S34..58,B34..45,NM", N_("Cells see five cells away, and round ships crawl about") },
  { "Majority", "R4,C0,M1,S41..81,B41..81,NM", N_("Cells vote, and noise turns into smooth islands") },
  { "Waffle", "R7,C0,M1,S100..200,B75..170,NM", N_("A small seed grows into a fine lattice") },
  { "Globe", "R8,C0,M0,S163..223,B74..252,NM", N_("Blots swell into patterned discs") },
  { "Modern Art", "R10,C255,M1,S2..3,B3..3,NM", N_("Rectangles that fade through many colours") },
};

/* Not in the menu. Each begins with a name that is, and is a different rule. */
static const LifeNamedRule unlisted[] = {
  { "Replicator 2", "B1357/S02468" },
  { "2x2 2", "B3678/S1258" },
};
/* clang-format on */

static const struct
{
  const char *key;
  const char *text;
} aliases[] = {
  { "conway", "B3/S23" },     { "conwayslife", "B3/S23" },
  { "gameoflife", "B3/S23" }, { "conwaysgameoflife", "B3/S23" },
  { "move", "B368/S245" },    { "dayandnight", "B3678/S34678" },
};

/* Signs and letters of any script count, so that Life++ is not taken for Life. */
static char *
name_to_key (const char *name)
{
  GString *key = g_string_new (NULL);

  for (; *name != '\0'; name = g_utf8_next_char (name))
    if (g_unichar_isalnum (g_utf8_get_char (name)) || strchr ("+*#^~|", *name) != NULL)
      g_string_append_unichar (key, g_unichar_tolower (g_utf8_get_char (name)));
  return g_string_free (key, FALSE);
}

static const LifeNamedRule *
find_key (const LifeNamedRule *table, size_t n_rules, const char *wanted)
{
  for (size_t i = 0; i < n_rules; i++)
    {
      g_autofree char *key = name_to_key (table[i].name);

      if (strcmp (key, wanted) == 0)
        return &table[i];
    }
  return NULL;
}

const LifeNamedRule *
life_named_rules_get (size_t *n_rules)
{
  *n_rules = G_N_ELEMENTS (rules);
  return rules;
}

const LifeNamedRule *
life_named_rules_find_name (const char *name)
{
  g_autofree char *wanted = name_to_key (name);
  const LifeNamedRule *listed = find_key (rules, G_N_ELEMENTS (rules), wanted);

  if (listed != NULL)
    return listed;

  for (size_t i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (strcmp (aliases[i].key, wanted) == 0)
      return life_named_rules_find_text (aliases[i].text);

  return find_key (unlisted, G_N_ELEMENTS (unlisted), wanted);
}

const LifeNamedRule *
life_named_rules_find_text (const char *text)
{
  for (size_t i = 0; i < G_N_ELEMENTS (rules); i++)
    if (strcmp (rules[i].text, text) == 0)
      return &rules[i];
  return NULL;
}
