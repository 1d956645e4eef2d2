#include "life-identity.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

#include "life-cycle.h"

void
life_identity_clear (LifeIdentity *identity)
{
  g_free (identity->apgcode);
  g_clear_pointer (&identity->emissions, g_array_unref);
  *identity = (LifeIdentity){ LIFE_KIND_UNKNOWN };
}

gboolean
life_identity_is_periodic (const LifeIdentity *identity)
{
  return identity->period != 0 && !life_identity_grows (identity);
}

gboolean
life_identity_grows (const LifeIdentity *identity)
{
  return identity->kind == LIFE_KIND_GUN || identity->kind == LIFE_KIND_PUFFER;
}

gboolean
life_identity_is_rake (const LifeIdentity *identity)
{
  gboolean is_rake = identity->kind == LIFE_KIND_PUFFER && identity->emissions->len > 0;

  for (guint i = 0; is_rake && i < identity->emissions->len; i++)
    is_rake = g_array_index (identity->emissions, LifeEmission, i).kind == LIFE_KIND_SPACESHIP;
  return is_rake;
}

gboolean
life_identity_moves (const LifeIdentity *identity)
{
  return identity->displacement.x != 0 || identity->displacement.y != 0;
}

/* "c", "c/4" or "2c/5", in lowest terms. */
static char *
format_fraction (uint64_t cells, uint64_t period)
{
  const uint64_t divisor = life_greatest_common_divisor (cells, period);
  GString *text = g_string_new (NULL);

  if (cells != divisor)
    g_string_append_printf (text, "%" PRIu64, cells / divisor);
  g_string_append_c (text, 'c');
  if (period != divisor)
    g_string_append_printf (text, "/%" PRIu64, period / divisor);
  return g_string_free (text, FALSE);
}

static char *
spell_speed (const LifeIdentity *identity, gboolean translate)
{
  g_return_val_if_fail (life_identity_moves (identity), NULL);

  const uint64_t dx = (uint64_t) ABS (identity->displacement.x);
  const uint64_t dy = (uint64_t) ABS (identity->displacement.y);
  g_autofree char *speed = NULL;

  if (dx != 0 && dy != 0 && dx != dy)
    {
      speed = g_strdup_printf ("(%" PRIu64 ",%" PRIu64 ")c/%" PRIu64, MAX (dx, dy), MIN (dx, dy),
                               identity->period);
      /* Translators: a spaceship's speed and direction; %s is like "(2,1)c/6". */
      return g_strdup_printf (translate ? _ ("%s oblique") : "%s oblique", speed);
    }

  speed = format_fraction (MAX (dx, dy), identity->period);
  if (dx == dy)
    /* Translators: a spaceship's speed and direction; %s is like "c/4". */
    return g_strdup_printf (translate ? _ ("%s diagonal") : "%s diagonal", speed);

  /* Translators: the speed of a spaceship that moves along a row or column; %s is like "c/2". */
  return g_strdup_printf (translate ? _ ("%s orthogonal") : "%s orthogonal", speed);
}

char *
life_identity_format_speed (const LifeIdentity *identity)
{
  return spell_speed (identity, FALSE);
}

char *
life_identity_describe_speed (const LifeIdentity *identity)
{
  return spell_speed (identity, TRUE);
}

char *
life_identity_format_emissions (const LifeIdentity *identity)
{
  g_return_val_if_fail (life_identity_grows (identity), NULL);

  GString *text = g_string_new (identity->emissions->len == 0 ? "wick" : NULL);

  for (guint i = 0; i < identity->emissions->len; i++)
    {
      const LifeEmission *emission = &g_array_index (identity->emissions, LifeEmission, i);

      g_string_append_printf (text, "%s%" PRId64 " %s", i > 0 ? ", " : "", emission->count,
                              emission->apgcode);
    }
  return g_string_free (text, FALSE);
}
