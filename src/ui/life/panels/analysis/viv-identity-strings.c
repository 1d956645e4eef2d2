#include "viv-identity-strings.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"

const char *
viv_describe_kind (LifeKind kind)
{
  if (kind == LIFE_KIND_STILL_LIFE)
    return _ ("Still life");
  return kind == LIFE_KIND_OSCILLATOR ? _ ("Oscillator") : _ ("Spaceship");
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
