#include "viv-course.h"

#include <glib/gi18n-lib.h>

static const VivExercise course[] = {
  { "neighbours",
    N_ ("Neighbours"),
    N_ ("Each square is a cell, alive or dead. Its number counts the live cells among the eight "
        "round it. Click two more cells to life, and watch the numbers change."),
    N_ ("Those numbers alone decide what happens next."),
    "2o$3bo!",
    { -3, -2, 6, 3 },
    { VIV_GOAL_LESSON, 0, 0, 5 },
    .counts_only = TRUE },
  { "survival",
    N_ ("Life and Death"),
    N_ ("A live cell survives with 2 or 3 neighbours. With fewer it dies of loneliness, and with "
        "more, of crowding. The red cells are about to die. Press Step, or Space."),
    N_ ("The square block has not changed, and never will: it is a still life."),
    "7bobo$2o2bo3bo$2o5bobo!",
    { -1, -1, 10, 3 },
    { VIV_GOAL_LESSON, 1 } },
  { "birth",
    N_ ("Birth"),
    N_ ("A dead cell with exactly 3 neighbours is born. The outlined cells are next. All births "
        "and deaths happen at once, and make a generation. Step twice."),
    N_ ("It is back as it began: an oscillator of period 2. You now know all the rules."),
    "3o!",
    { -3, -3, 5, 3 },
    { VIV_GOAL_LESSON, 2 } },
  { "glider",
    N_ ("The Glider"),
    N_ ("No cell ever moves, yet this shape does. Step four times and see where it is."),
    N_ ("The same five cells, one square along the diagonal. A pattern that travels is a "
        "spaceship."),
    "bo$2bo$3o!",
    { -2, -1, 7, 6 },
    { VIV_GOAL_LESSON, 4 } },
  { "chaos",
    N_ ("Anything Can Happen"),
    N_ ("These five cells take 1,103 generations to settle. Press Run, or Enter, and watch the "
        "first hundred."),
    N_ ("Now imagine steering through that. In Snake’s Living Maze, the walls follow these rules."),
    "b2o$2o$bo!",
    { -20, -12, 20, 12 },
    { VIV_GOAL_LESSON, 100 } },
  { "boat",
    N_ ("Keep Still"),
    N_ ("Add one cell so that nothing is ever born and nothing dies."),
    N_ ("That still life is called the boat."),
    "2o$o$bo!",
    { -1, -1, 3, 3 },
    { VIV_GOAL_REPEATS, 0, 1 },
    1 },
  { "block",
    N_ ("Break the Block"),
    N_ ("Add one cell so that everything is dead by generation 10."),
    N_ ("Even the commonest still life is fragile."),
    "2o$2o!",
    { -2, -2, 3, 3 },
    { VIV_GOAL_DIES, 10 },
    1 },
  { "beacon",
    N_ ("Light the Beacon"),
    N_ ("Add at most three cells to make an oscillator of period 2."),
    N_ ("Two corners take turns to grow and to crowd each other out."),
    "2o$o!",
    { 0, 0, 3, 3 },
    { VIV_GOAL_REPEATS, 0, 2 },
    3 },
  { "take-off",
    N_ ("Take Off"),
    N_ ("Add two cells to make a spaceship."),
    N_ ("The glider is the smallest spaceship there is."),
    "3o!",
    { -1, -2, 3, 2 },
    { VIV_GOAL_TRAVELS, 0, 4 },
    2 },
  { "wildfire",
    N_ ("Wildfire"),
    N_ ("Add one cell so that at least 100 are alive at generation 200."),
    N_ ("Small patterns that last so long are called methuselahs."),
    "3o$bo!",
    { -2, -2, 4, 3 },
    { VIV_GOAL_THRIVES, 200, 0, 100 },
    1 },
  { "nip",
    N_ ("Nip It in the Bud"),
    N_ ("Left alone, this rages for 1,103 generations. Add one cell to make it die by generation "
        "30."),
    N_ ("One cell can change everything."),
    "b2o$2o$bo!",
    { -2, -2, 4, 4 },
    { VIV_GOAL_DIES, 30 },
    1 },
  { "heartbeat",
    N_ ("Heartbeat"),
    N_ ("Add two cells so that, by generation 30, it has become an oscillator of period 15."),
    N_ ("That is the pentadecathlon."),
    "8o!",
    { -2, -1, 9, 1 },
    { VIV_GOAL_REPEATS, 30, 15 },
    2 },
  { "pulsar",
    N_ ("A Star Is Born"),
    N_ ("Add two cells so that, by generation 60, it has become an oscillator of period 3."),
    N_ ("That is the pulsar, the commonest oscillator of period 3."),
    "4o3b4o!",
    { -1, -1, 11, 1 },
    { VIV_GOAL_REPEATS, 60, 3 },
    2 },
  { "roadblock",
    N_ ("Roadblock"),
    N_ ("Add at most four cells so that they and the glider are all gone by generation 60."),
    N_ ("Collisions like this are how signals are switched off."),
    "bo$2bo$3o!",
    { 7, 7, 12, 12 },
    { VIV_GOAL_DIES, 60 },
    4 },
  { "shipwright",
    N_ ("Shipwright"),
    N_ ("This ship has lost two cells. Put them back so that it flies."),
    N_ ("The lightweight spaceship flies twice as fast as a glider."),
    "bo2bo$o$o$b3o!",
    { -1, -1, 5, 4 },
    { VIV_GOAL_TRAVELS, 0, 4 },
    2 },
  { "dogfight",
    N_ ("Two Birds"),
    N_ ("Add at most eight cells so that both gliders are gone, with nothing left, by generation "
        "80."),
    N_ ("Far enough apart, two reactions know nothing of each other."),
    "bo$2bo$3o18$3o$2bo$bo!",
    { 6, 6, 13, 16 },
    { VIV_GOAL_DIES, 80 },
    8 },
  { "eater",
    N_ ("The Eater"),
    N_ ("Stop this glider with at most seven cells. At generation 60 they must be just as you drew "
        "them, and nothing else may be left."),
    N_ ("An eater heals after each meal, so it can swallow a whole stream."),
    "bo$2bo$3o!",
    { 7, 7, 13, 13 },
    { VIV_GOAL_EATS, 60, 1 },
    7 },
  { NULL },
};

const VivExercise *
viv_course_list (void)
{
  return course;
}

const VivExercise *
viv_course_find (const char *id)
{
  for (const VivExercise *exercise = course; exercise->id != NULL; exercise++)
    if (g_str_equal (exercise->id, id))
      return exercise;
  return NULL;
}

gboolean
viv_exercise_is_lesson (const VivExercise *exercise)
{
  return exercise->goal.kind == VIV_GOAL_LESSON;
}

char *
viv_exercise_dup_text (const VivExercise *exercise)
{
  return g_strconcat ("#CXRLE Pos=0,0\nx = 0, y = 0, rule = " VIV_COURSE_RULE "\n", exercise->cells,
                      NULL);
}

gboolean
viv_course_foresee (const LifePattern *pattern, LifePoint cell, uint32_t *neighbours)
{
  const gboolean alive = life_pattern_get_cell (pattern, cell) != 0;

  *neighbours = 0;
  for (int64_t dy = -1; dy <= 1; dy++)
    for (int64_t dx = -1; dx <= 1; dx++)
      if (dx != 0 || dy != 0)
        *neighbours +=
            life_pattern_get_cell (pattern, (LifePoint){ cell.x + dx, cell.y + dy }) != 0;
  return *neighbours == 3 || (alive && *neighbours == 2);
}
