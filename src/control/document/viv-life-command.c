#include "viv-life-command.h"

G_DEFINE_QUARK (viv_life_error, viv_life_error)
