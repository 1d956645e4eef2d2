#include <glib/gi18n-lib.h>

#include "viv-catalogue.h"

/* clang-format off */
const VivRecord viv_catalogue_syntheses[] = {
  { "block-synthesis", N_ ("Block synthesis"), "", 0,
    N_ ("Two gliders collide and leave a block."),
    { .makes = "xs4_33" } },
  { "blinker-synthesis", N_ ("Blinker synthesis"), "", 0,
    N_ ("Two gliders collide and leave a blinker."),
    { .makes = "xp2_7" } },
  { "beehive-synthesis", N_ ("Beehive synthesis"), "", 0,
    N_ ("Two gliders collide and leave a beehive."),
    { .makes = "xs6_696" } },
  { "boat-synthesis", N_ ("Boat synthesis"), "", 0,
    N_ ("Two gliders collide and leave a boat."),
    { .makes = "xs5_253" } },
  { "loaf-synthesis", N_ ("Loaf synthesis"), "", 0,
    N_ ("Two gliders collide and leave a loaf."),
    { .makes = "xs7_2596" } },
  { "pond-synthesis", N_ ("Pond synthesis"), "", 0,
    N_ ("Two gliders collide and leave a pond."),
    { .makes = "xs8_6996" } },
  { "eater-synthesis", N_ ("Eater 1 synthesis"), "", 0,
    N_ ("Two gliders collide and leave an eater."),
    { .makes = "xs7_178c" } },
  { "pentadecathlon-synthesis", N_ ("Pentadecathlon synthesis"), "Heinrich Koenig", 1997,
    N_ ("Three gliders collide and leave an oscillator of period 15."),
    { .makes = "xp15_4r4z4r4" } },
  { NULL },
};
/* clang-format on */
