#include <glib/gi18n-lib.h>

#include "viv-catalogue.h"

/* clang-format off */
const VivRecord viv_catalogue_eaters[] = {
  { "eater-1", N_ ("Eater 1"), "Bill Gosper", 1971,
    N_ ("A fishhook of seven cells that swallows a glider and heals at once."),
    { .period = 1, .apgcode = "xs7_178c" } },
  { "eater-2", N_ ("Eater 2"), "Dave Buckingham", 0,
    N_ ("Takes gliders on four neighbouring lanes, so it needs less careful aim."),
    { .period = 1, .apgcode = "xs19_4aar0rbzx121" } },
  { "eater-3", N_ ("Eater 3"), "Dave Buckingham", 1977,
    N_ ("Its loaf flips over with each bite, and the rest flips it back."),
    { .period = 1, .apgcode = "xs31_6952gg2u08k8z064k5421zw121" } },
  { "eater-5", N_ ("Eater 5"), "", 0,
    N_ ("A tub with tail and a block, which can sit close beside another lane."),
    { .period = 1, .apgcode = "xs12_08ka23zcc" } },
  { "sidesnagger", N_ ("Sidesnagger"), "Chris Cain", 2015,
    N_ ("Four common still lifes that catch gliders from two directions."),
    { .period = 1, .apgcode = "xs20_ck8x33zy02596x33" } },
  { "slow-eater", N_ ("Slow eater"), "Dean Hickerson", 1998,
    N_ ("Takes twenty-five generations to digest a single glider."),
    { .period = 1, .apgcode = "xs53_kcy1dbzd5530oggs2ugm453zy0oi6243w23" } },
  { "boojum-reflector", N_ ("Boojum reflector"), "Dave Greene", 2001,
    N_ ("Sends a glider back the way it came, using only still lifes."),
    { .period = 1, .reflects = TRUE, .apgcode = "xs60_y9252z4s0gy033yhoge2zgg11y033yso8z1km0mmycooyc321zw343zzyp33" } },
  { "rectifier", N_ ("Rectifier"), "Adam P. Goucher", 2009,
    N_ ("Sends a glider back like the boojum reflector, but is ready again sooner."),
    { .period = 1, .reflects = TRUE, .apgcode = "xs59_y6696zzz0g8oyc33z23yoo4k8w8ozy58e13yepggmi870bdzyt6246" } },
  { "snark", N_ ("Snark"), "Mike Playle", 2013,
    N_ ("Turns a glider through a right angle, and is ready for the next in 43 generations. "
        "Try it on the period 60 glider gun."),
    { .period = 1, .reflects = TRUE, .apgcode = "xs49_wc9b88gy9o8zg88mlldxooy3321z11074zy5c453" } },
  { NULL },
};
/* clang-format on */
