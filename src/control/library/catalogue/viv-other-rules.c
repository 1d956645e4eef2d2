#include <glib/gi18n-lib.h>

#include "viv-catalogue.h"

/* clang-format off */
const VivRecord viv_catalogue_other_rules[] = {
  { "wireworld-clock", N_ ("WireWorld clock"), "", 0,
    N_ ("An electron goes round a loop, and sends a copy down the wire every eight generations."),
    { .period = 8 } },
  { "wireworld-diodes", N_ ("WireWorld diodes"), "", 0,
    N_ ("The upper diode lets electrons through, and the lower one, turned round, stops them."),
    { .period = 8 } },
  { "langtons-ant", N_ ("Langton’s ant"), "Christopher Langton", 1986,
    N_ ("Wanders for about ten thousand steps, and then builds a straight road for ever."),
    { 0 } },
  { "fredkin-flower", N_ ("Self-copying flower"), "", 0,
    N_ ("Under Fredkin’s rule in three colours, it is four flowers at generation 9, 27 and 81."),
    { 0 } },
  { "immigration-acorn", N_ ("Two-colour acorn"), "", 0,
    N_ ("Under Immigration it grows just as in Life, while two families compete for its cells."),
    { 0 } },
  { NULL },
};
/* clang-format on */
