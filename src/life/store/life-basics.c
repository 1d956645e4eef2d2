#include "life-basics.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (life_error, life_error)

char *
life_count_to_string (LifeCount count)
{
  GString *digits = g_string_new (NULL);

  do
    {
      g_string_prepend_c (digits, (char) ('0' + count % 10));
      count /= 10;
    }
  while (count > 0);

  return g_string_free (digits, FALSE);
}

uint64_t
life_rect_width (const LifeRect *rect)
{
  return (uint64_t) rect->right - (uint64_t) rect->left + 1;
}

uint64_t
life_rect_height (const LifeRect *rect)
{
  return (uint64_t) rect->bottom - (uint64_t) rect->top + 1;
}

LifePoint
life_rect_centre (const LifeRect *rect)
{
  return (LifePoint){ rect->left + (int64_t) (life_rect_width (rect) / 2),
                      rect->top + (int64_t) (life_rect_height (rect) / 2) };
}

LifeRect
life_rect_from_corners (LifePoint a, LifePoint b)
{
  return (LifeRect){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

gboolean
life_rect_contains (const LifeRect *rect, LifePoint point)
{
  return point.x >= rect->left && point.x <= rect->right && point.y >= rect->top &&
         point.y <= rect->bottom;
}

gboolean
life_rect_encloses (const LifeRect *outer, const LifeRect *inner)
{
  return inner->left >= outer->left && inner->right <= outer->right && inner->top >= outer->top &&
         inner->bottom <= outer->bottom;
}

gboolean
life_rect_intersect (const LifeRect *a, const LifeRect *b, LifeRect *overlap)
{
  const LifeRect both = { MAX (a->left, b->left), MAX (a->top, b->top), MIN (a->right, b->right),
                          MIN (a->bottom, b->bottom) };

  if (both.left > both.right || both.top > both.bottom)
    return FALSE;

  if (overlap != NULL)
    *overlap = both;
  return TRUE;
}

gboolean
life_monitor_report (const LifeMonitor *monitor, double fraction, GError **error)
{
  if (monitor == NULL || monitor->report (fraction, monitor->data))
    return TRUE;

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_CANCELLED, _ ("Cancelled"));
  return FALSE;
}
