#include "life-unsupported.h"

#include <glib/gi18n-lib.h>

/* Each pattern is strict enough that no name of a rule table is taken for a notation. */
/* clang-format off */
static const struct
{
  const char *pattern;
  const char *kind;
} notations[] = {
  /* Translators: this and the next few complete "“B3/S23|B36/S23” is %s, which cannot be run". */
  { "^[^|]+\\|[^|]+$", N_("an alternating rule") },
  { "^M(S,D|,)?\\d+([,;]\\d+){15}$", N_("a Margolus rule") },
  { "^\\dPCA\\d,", N_("a PCA rule") },
  { "^(?=.*[\\d/])[BSGC\\dXYZ/_]+L[EVIOBR]?$", N_("a triangular rule") },
  { "^(?=.*[\\d/])[BSGC\\d/_]+HT$", N_("a hexagonal tripod rule") },
};
/* clang-format on */

char *
life_unsupported_explain (const char *text, const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS (notations); i++)
    if (g_regex_match_simple (notations[i].pattern, text, G_REGEX_CASELESS, 0))
      /* Translators: a rule, then its kind, such as "a Margolus rule". */
      return g_strdup_printf (_ ("“%s” is %s, which cannot be run"), name, _ (notations[i].kind));
  return NULL;
}
