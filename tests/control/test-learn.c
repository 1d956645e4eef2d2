/* The lessons and puzzles. */

#include <string.h>

#include "life-edit.h"
#include "life-pattern-file.h"
#include "life-stepper.h"
#include "viv-progress.h"
#include "viv-puzzle.h"

typedef struct
{
  LifePoint at;
  const char *cells;
} Piece;

static const struct
{
  const char *id;
  Piece right;
  Piece wrong; /* within the limits, so that only running it can tell */
} answers[] = {
  { "boat", { { 2, 1 }, "o!" }, { { 1, 1 }, "o!" } },
  { "block", { { 0, -1 }, "o!" }, { { -2, -2 }, "o!" } },
  { "beacon", { { 2, 2 }, "bo$2o!" }, { { 1, 1 }, "o!" } },
  { "take-off", { { 1, -2 }, "o$bo!" }, { { 0, 1 }, "2o!" } },
  { "wildfire", { { 0, -1 }, "o!" }, { { 1, -1 }, "o!" } },
  { "nip", { { 0, 0 }, "o!" }, { { 4, 4 }, "o!" } },
  { "heartbeat", { { 8, 0 }, "2o!" }, { { 8, 0 }, "o!" } },
  { "pulsar", { { 4, 0 }, "obo!" }, { { 4, 0 }, "o!" } },
  { "roadblock", { { 8, 8 }, "2o$2o!" }, { { 11, 7 }, "2o$2o!" } },
  { "shipwright", { { 0, 2 }, "4bo$o!" }, { { 4, 2 }, "o!" } },
  { "dogfight", { { 6, 7 }, "2o$2o6$2o$2o!" }, { { 6, 7 }, "2o$2o!" } },
  { "eater", { { 8, 8 }, "2o$obo$2bo$2b2o!" }, { { 8, 8 }, "2o$2o!" } },
};

static LifePatternFile *
parse (const char *text)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return life_pattern_file_parse (store, bytes, NULL, NULL);
}

/* Toggles the cells of @piece in the puzzle's start. @complaint is NULL for a right answer. */
static void
assert_verdict (const char *id, Piece piece, const char *complaint)
{
  const VivExercise *puzzle = viv_course_find (id);
  g_autofree char *start = viv_exercise_dup_text (puzzle);
  g_autofree char *text = g_strdup_printf ("#CXRLE Pos=%d,%d\nx = 0, y = 0\n%s", (int) piece.at.x,
                                           (int) piece.at.y, piece.cells);
  g_autoptr (LifePatternFile) answer = parse (start);
  g_autoptr (LifePatternFile) added = parse (text);
  g_autoptr (GError) error = NULL;

  g_test_message ("%s: %s", id, piece.cells);
  life_board_take_pattern (
      &answer->board,
      life_pattern_combine (answer->board.pattern, LIFE_COMBINE_XOR, added->board.pattern));

  const gboolean right = viv_puzzle_check (puzzle, &answer->board, NULL, &error);

  if (complaint == NULL)
    g_assert_no_error (error);
  else
    g_assert_true (error != NULL && g_regex_match_simple (complaint, error->message, 0, 0));
  g_assert_cmpint (right, ==, complaint == NULL);
}

static void
test_puzzles (void)
{
  size_t n_puzzles = 0;

  for (const VivExercise *puzzle = viv_course_list (); puzzle->id != NULL; puzzle++)
    if (!viv_exercise_is_lesson (puzzle))
      {
        g_assert_cmpstr (answers[n_puzzles].id, ==, puzzle->id);
        assert_verdict (puzzle->id, answers[n_puzzles].right, NULL);
        assert_verdict (puzzle->id, answers[n_puzzles].wrong, "by then|dies|^It |is left");
        assert_verdict (puzzle->id, (Piece){ { 0, 0 }, "b!" }, "^Add");
        n_puzzles++;
      }
  g_assert_cmpuint (n_puzzles, ==, 12);
}

static void
test_limits (void)
{
  assert_verdict ("block", (Piece){ { 0, 0 }, "2o$2o!" }, "must stay");
  assert_verdict ("block", (Piece){ { -2, -2 }, "2o!" }, "too many");
  assert_verdict ("roadblock", (Piece){ { 6, 7 }, "2o$2o!" }, "inside the frame");
}

static void
test_marks_agree_with_the_engine (void)
{
  g_autofree char *text = viv_exercise_dup_text (viv_course_find ("chaos"));
  g_autoptr (LifePatternFile) file = parse (text);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);
  uint32_t neighbours = 0;

  viv_course_foresee (file->board.pattern, (LifePoint){ 1, 1 }, &neighbours);
  g_assert_cmpuint (neighbours, ==, 4);
  for (int generation = 0; generation < 30; generation++)
    {
      g_autoptr (LifePattern) before = life_pattern_ref (file->board.pattern);

      g_assert_true (life_stepper_advance (stepper, &file->board, 1, NULL, NULL));
      for (int64_t i = 0; i < 900; i++)
        {
          const LifePoint cell = { i % 30 - 15, i / 30 - 15 };

          g_assert_cmpint (viv_course_foresee (before, cell, &neighbours), ==,
                           life_pattern_get_cell (file->board.pattern, cell));
        }
    }
}

static void
test_progress (void)
{
  static const char *const cases[][2] = {
    { "(uint32 1, ['birth'])", "(1, ['birth', 'boat'])" },
    { "(uint32 1, ['boat'])", "(1, ['boat'])" },
    { "(uint32 7, ['later'])", "(7, ['later', 'boat'])" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) before = g_variant_parse (NULL, cases[i][0], NULL, NULL, NULL);
      g_autoptr (GVariant) after = g_variant_ref_sink (viv_progress_add (before, "boat"));
      g_autofree char *text = g_variant_print (after, FALSE);

      g_assert_cmpstr (text, ==, cases[i][1]);
      g_assert_true (viv_progress_has (after, "boat"));
      g_assert_false (viv_progress_has (after, "eater"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/learn/puzzles", test_puzzles);
  g_test_add_func ("/learn/limits", test_limits);
  g_test_add_func ("/learn/marks", test_marks_agree_with_the_engine);
  g_test_add_func ("/learn/progress", test_progress);
  return g_test_run ();
}
