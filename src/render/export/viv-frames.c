/* A spaceship loops because the camera moves with it, by an equal number of pixels in each frame.
 * After one period both have moved by whole cells, and the picture is the first one again. */

#include "viv-frames.h"

#include <glib/gi18n-lib.h>

#include "life-edit.h"
#include "life-identify.h"
#include "life-stepper.h"
#include "viv-gun-loop.h"

#define MAX_TOTAL_PIXELS 1000000000
#define MAX_PERIODS_ASTRIDE 200

/* In hundredths of a second. Short loops are slowed so that they do not flicker. */
#define SHORTEST_LOOP 80
#define MIN_DELAY 6
#define MAX_DELAY 40

static const VivSceneLimits frame_limits = { 640, 32767, 16000000 };

typedef struct
{
  VivFrames *frames;
  const VivExportOptions *options;
  const LifeMonitor *monitor;
  LifeBoard board;
  LifeRect area;
  uint32_t n_frames;
  gboolean loops;
  gboolean area_fixed; /* a gun's stream leaves the picture */
} Shoot;

/* Stands in for the progress of the jobs within this one, each of which starts from 0. */
static gboolean
report (double fraction, gpointer data)
{
  const Shoot *self = data;

  return life_monitor_report (self->monitor,
                              VIV_FRAMES_SHARE * self->frames->frames->len / self->n_frames, NULL);
}

static gboolean
lay_out (Shoot *self, uint32_t n_frames, GError **error)
{
  VivScene *scene = &self->frames->scene;

  if (!viv_scene_init (scene, self->board.rule, &self->area, self->options, &frame_limits, error))
    return FALSE;
  if ((uint64_t) scene->width * scene->height * n_frames <= MAX_TOTAL_PIXELS)
    return TRUE;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               g_dngettext (GETTEXT_PACKAGE,
                            "The animation would be %u frame of %u × %u pixels, and can have at "
                            "most %u pixels in all. Choose fewer frames or smaller cells.",
                            "The animation would be %u frames of %u × %u pixels, and can have at "
                            "most %u pixels in all. Choose fewer frames or smaller cells.",
                            n_frames),
               n_frames, scene->width, scene->height, MAX_TOTAL_PIXELS);
  return FALSE;
}

static gboolean
take_cells (Shoot *self, LifeStore *store, GError **error)
{
  life_board_take_pattern (&self->board, life_pattern_copy_to (self->board.pattern, store));
  if (self->options->has_area)
    life_board_take_pattern (&self->board, life_pattern_clip (self->board.pattern, &self->area));
  return life_store_check (store, error);
}

/* Whether the cells of @board come back after @period generations, and how far away. */
static gboolean
comes_back (LifeStepper *stepper, const LifeBoard *board, uint64_t period, LifePoint *travel)
{
  g_auto (LifeBoard) later = { 0 };
  LifeRect before;
  LifeRect after;

  life_board_set (&later, board);
  if (!life_stepper_advance (stepper, &later, period, NULL, NULL) ||
      !life_pattern_get_bounds (board->pattern, &before) ||
      !life_pattern_get_bounds (later.pattern, &after))
    return FALSE;

  *travel = (LifePoint){ after.left - before.left, after.top - before.top };

  g_autoptr (LifePattern) moved = life_pattern_translate (board->pattern, travel->x, travel->y);

  return life_pattern_equal (moved, later.pattern);
}

/* A camera cannot follow a ship across a joined edge, so the ship is lifted onto the open plane as
 * soon as it is in one piece. Returns FALSE if it never is. */
static gboolean
lift_ship (Shoot *self, uint64_t period)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  g_autoptr (LifeRule) open =
      life_rule_with_topology (self->board.rule, &(LifeTopology){ LIFE_GRID_UNBOUNDED }, NULL);
  g_auto (LifeBoard) board = { 0 };
  LifePoint travel;

  life_board_set (&board, &self->board);
  for (uint32_t i = 0; i < MAX_PERIODS_ASTRIDE; i++)
    {
      LifeBoard lifted = { board.pattern, open, board.generation };

      if (comes_back (stepper, &lifted, period, &travel))
        {
          life_board_set (&self->board, &lifted);
          self->frames->travel = travel;
          if (i > 0)
            self->area = viv_scene_choose_area (&lifted, &(VivExportOptions){ 0 });
          return TRUE;
        }
      if (!life_stepper_advance (stepper, &board, period, &(LifeMonitor){ report, self }, NULL))
        break;
    }
  return FALSE;
}

static void
loop_gun (Shoot *self, const LifeIdentity *gun)
{
  const LifeRect window =
      self->options->has_area ? self->area : viv_gun_loop_choose_window (&self->area);

  if (!viv_gun_loop_reach (&self->board, gun, &window, &(LifeMonitor){ report, self }))
    return;

  self->loops = self->area_fixed = TRUE;
  self->area = window;
  self->n_frames = (uint32_t) gun->period;
}

static gboolean
find_loop (Shoot *self, GError **error)
{
  LifeEffort effort = LIFE_IDENTIFY_EFFORT;
  g_auto (LifeIdentity) identity = { 0 };
  g_autoptr (GError) failure = NULL;

  /* A gun has to run for many periods before it is known for one. */
  effort.generations = 10 * VIV_EXPORT_MAX_FRAMES;
  if (!life_identify (&self->board, effort, &identity, &(LifeMonitor){ report, self }, &failure) &&
      failure->code == LIFE_ERROR_CANCELLED)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  if (identity.kind == LIFE_KIND_GUN && identity.period <= VIV_EXPORT_MAX_FRAMES)
    loop_gun (self, &identity);

  /* Marks need not repeat when the live cells do, and the frames show both. */
  if (self->loops || life_rule_get_base (self->board.rule) != NULL)
    return TRUE;

  self->loops = life_identity_is_periodic (&identity) && identity.period <= VIV_EXPORT_MAX_FRAMES;
  if (self->loops && identity.kind == LIFE_KIND_SPACESHIP)
    self->loops = lift_ship (self, identity.period);
  if (self->loops)
    self->n_frames = (uint32_t) identity.period;
  return TRUE;
}

/* Widens the area to hold the present cells, as the camera sees them. */
static void
make_room (Shoot *self, uint32_t frame)
{
  LifePoint moved = { self->frames->travel.x * frame, self->frames->travel.y * frame };
  LifeRect *area = &self->area;
  LifeRect seen;

  if (!life_pattern_get_bounds (self->board.pattern, &seen))
    return;

  seen.left += viv_divide_down (-moved.x, self->n_frames);
  seen.top += viv_divide_down (-moved.y, self->n_frames);
  seen.right -= viv_divide_down (moved.x, self->n_frames);
  seen.bottom -= viv_divide_down (moved.y, self->n_frames);
  if (!self->options->has_area)
    seen = viv_scene_add_margin (&seen);
  *area = (LifeRect){ MIN (area->left, seen.left), MIN (area->top, seen.top),
                      MAX (area->right, seen.right), MAX (area->bottom, seen.bottom) };
}

static gboolean
run (Shoot *self, GError **error)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  LifeMonitor monitor = { report, self };

  for (uint32_t frame = 0; frame < self->n_frames; frame++)
    {
      if (frame > 0 && !life_stepper_advance (stepper, &self->board, 1, &monitor, error))
        return FALSE;
      if (!self->area_fixed && (self->loops || !self->options->has_area))
        make_room (self, frame);
      if (!lay_out (self, self->n_frames, error) || !life_monitor_report (&monitor, 0, error))
        return FALSE;
      g_ptr_array_add (self->frames->frames, life_pattern_ref (self->board.pattern));
    }
  return TRUE;
}

gboolean
viv_frames_record (VivFrames *frames,
                   const LifeBoard *board,
                   const VivExportOptions *options,
                   const LifeMonitor *monitor,
                   GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  Shoot self = { frames, options, monitor, .area = viv_scene_choose_area (board, options),
                 .n_frames =
                     options->n_frames != 0 ? options->n_frames : VIV_EXPORT_DEFAULT_FRAMES };

  frames->frames = g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  life_board_set (&self.board, board);

  /* A first frame that is too large is refused before any work. */
  gboolean done = lay_out (&self, 1, error) && take_cells (&self, store, error) &&
                  (options->n_frames != 0 || find_loop (&self, error)) && run (&self, error);

  frames->loops = self.loops;
  frames->delay = options->frame_rate != 0
                      ? (100 + options->frame_rate / 2) / options->frame_rate
                      : CLAMP (SHORTEST_LOOP / self.n_frames, MIN_DELAY, MAX_DELAY);
  life_board_clear (&self.board);
  return done;
}

LifePoint
viv_frames_get_pan (const VivFrames *frames, uint32_t frame)
{
  int64_t steps = (int64_t) frames->scene.cell_size * frame;

  return (LifePoint){ viv_divide_down (frames->travel.x * steps, frames->frames->len),
                      viv_divide_down (frames->travel.y * steps, frames->frames->len) };
}

void
viv_frames_clear (VivFrames *frames)
{
  g_clear_pointer (&frames->frames, g_ptr_array_unref);
}
