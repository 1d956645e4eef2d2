/* The base of both games' controllers: it owns time. While running it ticks on a fixed grid of its
 * clock, so ticks do not drift; after a stall it starts a new grid, so they do not burst.
 *
 * Properties: "state", "speed" (a second) and "clock" (at construction; the real one by default).
 */

#pragma once

#include "viv-clock.h"

typedef enum
{
  VIV_STATE_READY,
  VIV_STATE_RUNNING,
  VIV_STATE_PAUSED,
  VIV_STATE_OVER,
} VivState;

#define VIV_TYPE_STATE (viv_state_get_type ())
GType viv_state_get_type (void);

#define VIV_TYPE_CONTROLLER (viv_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (VivController, viv_controller, VIV, CONTROLLER, GObject)

struct _VivControllerClass
{
  GObjectClass parent_class;

  void (*tick) (VivController *self);
  void (*restart) (VivController *self); /* the state is READY by now */

  /* The rest have defaults. */
  void (*step) (VivController *self);            /* one tick; the state is PAUSED by now */
  void (*pause) (VivController *self);           /* sets the state, if it is RUNNING */
  void (*resume) (VivController *self);          /* sets the state; called only when PAUSED */
  int64_t (*get_interval) (VivController *self); /* microseconds a tick: 1 s / speed */
};

/* Each does nothing in a state where it makes no sense. */
void viv_controller_start (VivController *self);
void viv_controller_pause (VivController *self);
void viv_controller_resume (VivController *self);
void viv_controller_step (VivController *self);
void viv_controller_restart (VivController *self);

/* Starts, pauses or resumes. */
void viv_controller_toggle (VivController *self);

VivState viv_controller_get_state (VivController *self);
double viv_controller_get_speed (VivController *self);
void viv_controller_set_speed (VivController *self, double speed);
VivClock *viv_controller_get_clock (VivController *self);

/* For subclasses. */
void viv_controller_set_state (VivController *self, VivState state);

/* Starts a new grid, as if a tick had just happened. */
void viv_controller_reset_ticks (VivController *self);
