#include "viv-identity-strings.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"

#define SMOKE_GENERATIONS 200

const char *
viv_describe_kind (LifeKind kind)
{
  if (kind == LIFE_KIND_STILL_LIFE)
    return _ ("Still life");
  return kind == LIFE_KIND_OSCILLATOR ? _ ("Oscillator") : _ ("Spaceship");
}

const char *
viv_describe_growth (const LifeIdentity *identity, int64_t asked_at)
{
  /* Even a true puffer takes a while to build up its smoke. */
  const gboolean becomes =
      (uint64_t) (identity->generation - asked_at) > identity->period + SMOKE_GENERATIONS;

  if (identity->kind == LIFE_KIND_GUN)
    /* Translators: a gun is a pattern that stays in place and sends out ships. */
    return becomes ? _ ("Becomes a gun") : _ ("Gun");
  if (identity->emissions->len == 0)
    /* Translators: a wickstretcher is a pattern that moves, and draws out an unbroken line. */
    return becomes ? _ ("Becomes a wickstretcher") : _ ("Wickstretcher");
  if (life_identity_is_rake (identity))
    /* Translators: a rake is a pattern that moves and sends out ships. */
    return becomes ? _ ("Becomes a rake") : _ ("Rake");
  /* Translators: a puffer is a pattern that moves and leaves debris. */
  return becomes ? _ ("Becomes a puffer") : _ ("Puffer");
}

char *
viv_describe_fate (LifeKind kind, int64_t generation, int64_t asked_at)
{
  g_autofree char *number =
      viv_format_integer (kind == LIFE_KIND_UNKNOWN ? generation - asked_at : generation);

  if (kind == LIFE_KIND_UNKNOWN)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Unknown after %s generation",
                                         "Unknown after %s generations",
                                         (gulong) (generation - asked_at)),
                            number);
  if (kind == LIFE_KIND_DIES)
    return g_strdup_printf (_ ("Dies at generation %s"), number);
  if (generation == asked_at)
    return g_strdup_printf (_ ("Already settled at generation %s"), number);
  return g_strdup_printf (_ ("Settles at generation %s"), number);
}
