#pragma once

/* RLE and MCell write states as A to X, after a small letter for each further 24. */
#define LIFE_STATES_IN_ALPHABET 24
