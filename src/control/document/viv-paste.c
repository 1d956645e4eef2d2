#include "viv-paste.h"

#include "life-shape.h"

gboolean
viv_paste_init (
    VivPaste *paste, const LifeBoard *board, LifePattern *floating, LifePoint at, VivPasteMode mode)
{
  g_autoptr (LifePattern) placed = life_pattern_translate (floating, at.x, at.y);
  g_autoptr (LifePattern) cells =
      life_pattern_limit_states (placed, life_rule_get_n_states (board->rule));
  LifeRect bounds;

  if (!life_pattern_get_bounds (placed, &bounds))
    return FALSE;

  paste->footprint = life_shape_rectangle (life_pattern_get_store (placed), &bounds);
  paste->lost_states = !life_pattern_equal (cells, placed);

  if (mode == VIV_PASTE_OR)
    paste->under = life_pattern_ref (board->pattern);
  else
    paste->under = life_pattern_combine (board->pattern, LIFE_COMBINE_SUBTRACT,
                                         mode == VIV_PASTE_COPY ? paste->footprint : cells);

  if (mode == VIV_PASTE_XOR)
    paste->held = life_pattern_combine (cells, LIFE_COMBINE_SUBTRACT, board->pattern);
  else
    paste->held = life_pattern_ref (cells);

  return TRUE;
}

void
viv_paste_clear (VivPaste *paste)
{
  g_clear_pointer (&paste->held, life_pattern_unref);
  g_clear_pointer (&paste->under, life_pattern_unref);
  g_clear_pointer (&paste->footprint, life_pattern_unref);
}
