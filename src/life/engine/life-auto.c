/* Choosing an engine by the clock.
 *
 * Tiles show their pace within a few generations. HashLife does not: it starts slowly, and on a
 * regular pattern it then gets faster without end. So tiles set the pace, and HashLife runs on
 * credit. Each of its steps is charged what it took and paid what tiles would have taken, and it
 * goes on until the credit is gone. Time on tiles earns it a small share for another trial, and a
 * long way still to go earns it an advance.
 *
 * A tree that stands for far more tiles than it has nodes, or a large sparse one, starts on
 * HashLife, and is laid out only once that would be cheap beside the time spent already.
 *
 * Under a rule that tiles cannot run, the first steady engine that can takes their part. As that is
 * much slower, HashLife goes first. Where HashLife cannot run, there is no race. */

#include "life-engine-private.h"
#include "life-hashlife.h"
#include "life-store-private.h"
#include "life-tiles.h"

/* Of the time spent on tiles, and of the time that they would still need. */
#define SHARE_OF_PAST 0.04
#define SHARE_OF_FUTURE 0.025
#define SHARE_IF_REPEATING 0.1

/* Of all the time spent. */
#define SHARE_OF_FIRST_SLICE 0.02
#define SHARE_AFTER_WINNING 0.1
#define MAX_SHARE 0.25

/* The future is a guess, as chaos dies down, so the advance stays near the time really spent. */
#define FIRST_ADVANCE 100000.0

/* How far a rising pace is believed: for the rest of the run, and for the step in hand. */
#define MAX_GROWTH_AHEAD 8
#define MAX_GROWTH_NOW 3
#define MIN_TREND_GENERATIONS 100

#define FIRST_SLICE 300.0
/* Tiles need far less memory, so they win a close race. */
#define HANDICAP 0.9

#define MIN_TRIAL 200.0

/* HashLife is worth a large cache and long leaps if it is this many times as fast as tiles, and
 * they would take this long. */
#define CLEAR_LEAD 1.5
#define LONG_JOB 2000000.0

/* With such a lead, the pace of tiles is not worth measuring again. */
#define SAFE_LEAD 4

/* So few cells in a tile mean machinery or ships far apart, rather than chaos. Such tiles need
 * empty ones beside them, and seldom sleep. */
#define SPARSE_TILE 128
#define SPARSE_TILE_PACE 0.2

/* HashLife's first few steps, for each distinct tile. A trial with less credit would be over too
 * soon.
 */
#define HASHLIFE_TRIAL 20.0

/* For each tile: a guess at a generation, and at laying it out and running it for a while. */
#define TILE_PACE 0.03
#define TILE_TRIAL 3.0

/* Laying out up to this many tiles for each distinct one costs about what making the tree did. */
#define MAX_REPETITION 8
#define SOME_REPETITION 2

#define NEW_PATTERN_GROWTH 2

/* What has been learnt about the work at hand. Start from { 0 }. Times are in microseconds. */
typedef struct
{
  gboolean on_hashlife;
  double lead;       /* how many times as fast as tiles HashLife was, in its last step */
  double tiles_pace; /* the time of a generation on tiles: measured, or else a guess */
  double trend;      /* its change in each generation */
  int64_t paced_at;  /* the generation that it was measured around */
  double n_tiles;    /* when they were last counted */
  int64_t counted_at;
  double n_tiles_tried; /* their number when HashLife last had its turn */
  double hashlife_pace; /* in its last step, until tiles have been measured against that */
  double spent;         /* on both */
  double stint;         /* on this one, since the last switch */
  double credit;        /* the time that HashLife may yet lose against tiles */
  double next_check;    /* the length of the stint at which the other stepper is thought of again */
} LifeAuto;

typedef struct
{
  LifeEngineSetup setup;
  LifeEngineInstance steady;
  LifeEngineInstance hashlife;
  LifeAuto learnt;
} Engines;

typedef struct
{
  LifeAuto *self;
  const LifeEngineInstance *steady;
  LifeHashlife *hashlife;
  LifeRun *run;
  gboolean tiles_fit; /* in the memory budget, as far as is known */
  gboolean hashlife_fits;
} Race;

/* The pace that tiles would have, @ahead generations on. A trend is believed only so far. */
static double
predict_pace (const Race *race, double ahead, double most)
{
  const LifeAuto *self = race->self;
  const double since = (double) (race->run->board->generation - self->paced_at) + ahead;

  return CLAMP (self->tiles_pace + self->trend * since, self->tiles_pace / 2,
                self->tiles_pace * most);
}

/* The time that tiles would still need. */
static double
get_future (const Race *race)
{
  const LifeAuto *self = race->self;
  const LifeRun *run = race->run;
  const double n_left = (double) (run->target - run->board->generation);
  const double left = n_left * predict_pace (race, n_left / 2, MAX_GROWTH_AHEAD);

  /* Whoever has called again and again is likely to go on for as long. */
  return run->is_sequel ? MAX (left, self->spent) : left;
}

static double
get_allowance (const Race *race)
{
  const LifeAuto *self = race->self;

  return self->credit + MIN (SHARE_OF_FUTURE * get_future (race), FIRST_ADVANCE + self->spent / 2);
}

static void
switch_to (Race *race, gboolean hashlife)
{
  LifeAuto *self = race->self;

  if (self->on_hashlife == hashlife)
    return;

  if (hashlife)
    {
      if (race->steady->engine->forget != NULL)
        race->steady->engine->forget (race->steady->state);
      life_store_afford (race->run->store, 0);
      life_hashlife_slow_down (race->hashlife);
    }

  self->on_hashlife = hashlife;
  self->lead = 0;
  self->n_tiles_tried = 0;
  self->stint = 0;
  self->next_check = hashlife ? MAX (self->spent * 4, FIRST_ADVANCE)
                              : MAX (self->spent * SHARE_OF_FIRST_SLICE, FIRST_SLICE);
}

/* Switches to tiles, unless laying them out would cost too much. */
static void
consider_tiles (Race *race)
{
  LifeAuto *self = race->self;
  const LifeTileCount count = life_tiles_count (race->run->board->pattern);
  const double slowness = MAX (race->steady->engine->slowness, 1);
  const double trial = count.n_tiles * slowness * TILE_TRIAL;
  const gboolean starts_slow = self->spent == 0 && slowness > 1;
  const gboolean starts_sparse =
      self->spent == 0 && (double) life_pattern_get_population (race->run->board->pattern) <
                              count.n_tiles * SPARSE_TILE;

  if ((count.n_tiles <= count.n_distinct * MAX_REPETITION && !starts_sparse && !starts_slow) ||
      trial <= MAX (self->spent * SHARE_OF_PAST, FIRST_SLICE))
    {
      switch_to (race, FALSE);
      return;
    }

  switch_to (race, TRUE);
  self->tiles_pace = MAX (self->tiles_pace, count.n_tiles * slowness *
                                                (starts_sparse ? SPARSE_TILE_PACE : TILE_PACE));
  self->credit = MAX (self->credit, trial);
  self->next_check = MAX (MAX (self->stint * 4, FIRST_ADVANCE), trial / SHARE_OF_PAST);
}

/* A pace that rises faster than the number of tiles does is only the noise of a busy machine. */
static void
limit_trend (LifeAuto *self, double n_tiles, int64_t generation)
{
  const double growth =
      (1 - self->n_tiles / MAX (n_tiles, 1)) / (double) MAX (generation - self->counted_at, 1);

  self->trend = MIN (self->trend, self->tiles_pace * MAX (growth, 0));
  self->n_tiles = n_tiles;
  self->counted_at = generation;
}

/* Switches to HashLife, if it has the credit for a fair trial. */
static void
consider_hashlife (Race *race)
{
  LifeAuto *self = race->self;
  const LifeTileCount count = life_tiles_count (race->run->board->pattern);

  limit_trend (self, count.n_tiles, race->run->board->generation);

  /* Tiles that repeat are the best sign that it will win. */
  if (count.n_tiles > count.n_distinct * SOME_REPETITION)
    self->credit += SHARE_IF_REPEATING * self->stint;

  /* Its debt is void if it only seemed to lose, as tiles are slower than was thought, or if it lost
   * on a much smaller pattern. */
  const gboolean was_faster =
      self->hashlife_pace > 0 && self->hashlife_pace < HANDICAP * self->tiles_pace;

  if (self->n_tiles_tried == 0)
    self->n_tiles_tried = count.n_tiles;
  if (was_faster || count.n_tiles > self->n_tiles_tried * NEW_PATTERN_GROWTH)
    self->credit = MAX (self->credit, self->spent * SHARE_AFTER_WINNING);

  self->hashlife_pace = 0;
  self->next_check = self->stint * 2 + self->spent / 2;
  if (was_faster || get_allowance (race) > MAX (MIN_TRIAL, count.n_distinct * HASHLIFE_TRIAL))
    switch_to (race, TRUE);
}

/* Adds up the time since @start, and returns it. */
static double
clock_off (LifeAuto *self, int64_t start)
{
  const double time = (double) (life_get_work_time () - start);

  self->spent += time;
  self->stint += time;
  return time;
}

/* If a stepper ran out of memory and the other has not, forgives it and returns TRUE. */
static gboolean
fall_back (Race *race, gboolean *fits)
{
  if (!g_error_matches (race->run->error, LIFE_ERROR, LIFE_ERROR_MEMORY))
    return FALSE;

  *fits = FALSE;
  if (!race->tiles_fit && !race->hashlife_fits)
    return FALSE;

  g_clear_error (&race->run->error);
  switch_to (race, race->hashlife_fits);
  return TRUE;
}

static void
note_pace (LifeAuto *self, double pace, int64_t generation)
{
  /* The short calls of a window are too noisy to show a trend. */
  if (self->tiles_pace > 0 && generation - self->paced_at >= MIN_TREND_GENERATIONS)
    self->trend = (pace - self->tiles_pace) / (double) (generation - self->paced_at);
  else
    self->trend = 0;
  self->tiles_pace = pace;
  self->paced_at = generation;
}

static void
run_tiles (Race *race)
{
  LifeAuto *self = race->self;
  const int64_t start = life_get_work_time ();
  const int64_t generation = race->run->board->generation;
  double time;

  race->run->deadline = race->hashlife_fits
                            ? start + (int64_t) MAX (self->next_check - self->stint, FIRST_SLICE)
                            : G_MAXINT64;
  race->run->pace = -1;
  race->steady->engine->advance (race->steady->state, race->run);
  time = clock_off (self, start);
  self->credit += SHARE_OF_PAST * time;
  if (fall_back (race, &race->tiles_fit) || race->run->error != NULL)
    return;

  const int64_t n_done = race->run->board->generation - generation;

  note_pace (self, race->run->pace >= 0 ? race->run->pace : time / (double) MAX (n_done, 1),
             generation + n_done / 2);
  if (race->hashlife_fits && self->stint >= self->next_check)
    consider_hashlife (race);
}

static void
run_hashlife (Race *race)
{
  LifeAuto *self = race->self;
  LifeRun *run = race->run;
  const int64_t start = life_get_work_time ();
  const int64_t generation = run->board->generation;
  const double stride = (double) life_hashlife_get_stride (race->hashlife, run);
  const double par = HANDICAP * stride * predict_pace (race, stride / 2, MAX_GROWTH_NOW);
  const double patience = 2 * par + MAX (get_allowance (race), MIN_TRIAL);
  double time;
  double gain;

  run->deadline =
      race->tiles_fit && patience < G_MAXINT32 ? start + (int64_t) patience : G_MAXINT64;
  life_hashlife_step (race->hashlife, run);
  time = clock_off (self, start);
  self->lead = run->board->generation > generation ? par / MAX (time, 1) : 0;
  gain = (run->board->generation > generation ? par : 0) - time;
  if (run->board->generation > generation)
    self->hashlife_pace = time / stride;

  /* Old winnings must not keep it going for long once the pattern has changed. */
  self->credit = MIN (self->credit + gain, MAX (self->credit, self->spent * MAX_SHARE));
  if (fall_back (race, &race->hashlife_fits) || run->error != NULL || !race->tiles_fit)
    return;

  /* The pace of tiles may have changed too, which matters if the race is at all close. */
  if (get_allowance (race) + 2 * MIN (gain, 0) < 0 ||
      (self->stint > self->next_check && self->lead < SAFE_LEAD))
    consider_tiles (race);
}

static void
advance (gpointer state, LifeRun *run)
{
  Engines *engines = state;
  LifeAuto *self = &engines->learnt;
  const LifeRule *rule = run->board->rule;
  Race race = { self, &engines->steady, engines->hashlife.state, run, TRUE, TRUE };

  life_engine_instance_set (&engines->steady, life_engine_choose_steady (rule), &engines->setup);
  if (!life_engine_supports (LIFE_ENGINE_HASHLIFE, rule, NULL))
    {
      engines->steady.engine->advance (engines->steady.state, run);
      return;
    }

  if (!run->is_sequel)
    {
      *self = (LifeAuto){ 0 };
      consider_tiles (&race);
    }

  life_hashlife_begin (race.hashlife, run);
  while (run->board->generation < run->target && run->error == NULL)
    {
      life_hashlife_set_frugal (race.hashlife, race.tiles_fit && (self->lead < CLEAR_LEAD ||
                                                                  get_future (&race) < LONG_JOB));
      if (self->on_hashlife)
        run_hashlife (&race);
      else
        run_tiles (&race);
    }
  life_hashlife_end (race.hashlife);
}

static gpointer
create (const LifeEngineSetup *setup)
{
  Engines *engines = g_new0 (Engines, 1);

  engines->setup = *setup;
  life_engine_instance_set (&engines->hashlife, LIFE_ENGINE_HASHLIFE, setup);
  return engines;
}

static void
destroy (gpointer state)
{
  Engines *engines = state;

  life_engine_instance_clear (&engines->steady);
  life_engine_instance_clear (&engines->hashlife);
  g_free (engines);
}

const LifeEngine life_engine_auto = {
  .name = "auto",
  .uses_kernels = TRUE,
  .supports = life_engine_supports_all,
  .create = create,
  .destroy = destroy,
  .advance = advance,
};
