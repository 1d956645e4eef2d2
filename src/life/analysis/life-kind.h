/* What a pattern can turn out to be. */

#pragma once

typedef enum
{
  LIFE_KIND_UNKNOWN,
  LIFE_KIND_STILL_LIFE,
  LIFE_KIND_OSCILLATOR,
  LIFE_KIND_SPACESHIP,
  LIFE_KIND_DIES,
  LIFE_KIND_SETTLES, /* into objects that repeat for ever, escaping ships among them */
  LIFE_KIND_GUN,
  LIFE_KIND_PUFFER, /* or a rake, or a wickstretcher */
} LifeKind;
