#include "viv-thumbnail-loop.h"

#include "life-stepper.h"

#define MAX_FRAMES 256

/* In cells. No motion would show in the thumbnail of anything larger. */
#define MAX_SIDE 512

/* Room for even a glider to go somewhere. */
#define MIN_SPREAD 12

static uint64_t
get_side (const LifeRect *rect)
{
  return MAX (life_rect_width (rect), life_rect_height (rect));
}

VivThumbnailLoop *
viv_thumbnail_loop_new (const LifeBoard *board, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (VivThumbnailLoop) self = g_new0 (VivThumbnailLoop, 1);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);
  g_auto (LifeBoard) later = { 0 };

  self->frames = g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  if (!life_pattern_get_bounds (board->pattern, &self->bounds) ||
      get_side (&self->bounds) > MAX_SIDE)
    {
      g_ptr_array_add (self->frames, life_pattern_ref (board->pattern));
      return g_steal_pointer (&self);
    }

  const uint64_t room = get_side (&self->bounds) + MAX (get_side (&self->bounds), MIN_SPREAD);
  LifeRect all = self->bounds;
  LifeRect next;

  life_board_set (&later, board);
  life_board_take_pattern (&later, life_pattern_copy_to (board->pattern, store));
  do
    {
      self->bounds = all;
      g_ptr_array_add (self->frames, life_pattern_ref (later.pattern));
      if (!life_stepper_advance (stepper, &later, 1, monitor, error))
        return NULL;
      if (!life_pattern_get_bounds (later.pattern, &next))
        break;

      all = (LifeRect){ MIN (all.left, next.left), MIN (all.top, next.top),
                        MAX (all.right, next.right), MAX (all.bottom, next.bottom) };
    }
  while (self->frames->len < MAX_FRAMES && get_side (&all) <= room &&
         !life_pattern_equal (later.pattern, self->frames->pdata[0]));

  return g_steal_pointer (&self);
}

void
viv_thumbnail_loop_free (VivThumbnailLoop *self)
{
  g_ptr_array_unref (self->frames);
  g_free (self);
}
