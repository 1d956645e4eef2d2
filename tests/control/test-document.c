#include <glib/gstdio.h>

#include "document-testing.h"
#include "life-shape.h"
#include "scratch.h"

static VivDocument *
open_document (const char *text)
{
  VivDocument *document = viv_document_new (0);
  g_autoptr (GAsyncQueue) promise = promise_text (text);

  DO (document, VIV_LIFE_LOAD, .load.promise = promise);
  return document;
}

/* The corner of the cells, then their rows. */
static char *
show (VivDocument *document)
{
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);
  g_autofree char *rows = test_pattern_to_rows (snapshot->now.board.pattern);
  LifeRect bounds = { 0 };

  life_pattern_get_bounds (snapshot->now.board.pattern, &bounds);
  return g_strdup_printf ("%d,%d %s", (int) bounds.left, (int) bounds.top,
                          g_strdelimit (g_strchomp (rows), "\n", '$'));
}

#define assert_board(document, expected)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown = show (document);                                                      \
    g_assert_cmpstr (shown, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

#define assert_snapshot(document, condition)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (VivLifeSnapshot) it = viv_document_snapshot (document);                             \
    g_assert_true (condition);                                                                     \
  }                                                                                                \
  G_STMT_END

#define assert_fails(document, domain, code, ...)                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_auto (VivDocumentOutcome) failure = { 0 };                                                   \
    viv_document_execute (document, &(VivLifeCommand){ __VA_ARGS__ }, NULL, &failure);             \
    g_assert_error (failure.error, domain, code);                                                  \
  }                                                                                                \
  G_STMT_END

static void
select_rectangle (VivDocument *document, VivSelectMode mode, LifeRect rect)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) mask = life_shape_rectangle (store, &rect);

  DO (document, VIV_LIFE_SELECT, .select = { mask, mode });
}

static void
paint_rectangle (VivDocument *document, LifeRect rect)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) mask = life_shape_rectangle (store, &rect);

  DO (document, VIV_LIFE_PAINT, .paint = { mask, mask });
}

static void
float_text (VivDocument *document, const char *text)
{
  g_autoptr (GAsyncQueue) promise = promise_text (text);

  DO (document, VIV_LIFE_FLOAT, .promise = promise);
}

static void
set_rule (VivDocument *document, const char *text)
{
  g_autoptr (LifeRule) rule = life_rule_parse (text, NULL);

  DO (document, VIV_LIFE_SET_RULE, .rule = rule);
}

static void
test_selection_commands (void)
{
  g_autoptr (VivDocument) document = open_document ("5o$o!");

  select_rectangle (document, VIV_SELECT_REPLACE, (LifeRect){ 0, 0, 1, 1 });
  select_rectangle (document, VIV_SELECT_ADD, (LifeRect){ 4, 0, 4, 1 });
  select_rectangle (document, VIV_SELECT_SUBTRACT, (LifeRect){ 0, 0, 0, 0 });
  DO (document, VIV_LIFE_INVERT, .state = 1);
  assert_board (document, "0,0 O.OO.$.O..O");
  DO (document, VIV_LIFE_DELETE);
  assert_board (document, "0,0 O.OO");
  DO (document, VIV_LIFE_UNDO);
  DO (document, VIV_LIFE_CROP);
  assert_board (document, "1,1 O..O");

  g_auto (VivDocumentOutcome) outcome = { 0 };

  viv_document_execute (document, &(VivLifeCommand){ VIV_LIFE_CUT }, NULL, &outcome);

  g_autofree char *text = life_board_to_rle (viv_clip_get_board (outcome.clip), NULL, NULL);

  g_assert_cmpstr (text, ==, "x = 4, y = 1, rule = B3/S23\no2bo!\n");
  assert_board (document, "0,0 ");
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED, VIV_LIFE_COPY);
}

static void
test_transforms (void)
{
  g_autoptr (VivDocument) document = open_document (GLIDER);

  DO (document, VIV_LIFE_SELECT_ALL);
  DO (document, VIV_LIFE_TRANSFORM, .transform = LIFE_TRANSFORM_CLOCKWISE);
  assert_board (document, "0,0 O..$O.O$OO.");
  DO (document, VIV_LIFE_TRANSFORM, .transform = LIFE_TRANSFORM_FLIP_X);
  assert_board (document, "0,0 ..O$O.O$.OO");
  DO (document, VIV_LIFE_TRANSFORM, .transform = LIFE_TRANSFORM_FLIP_Y);
  assert_board (document, "0,0 .OO$O.O$..O");
}

static void
test_move_across_other_cells (void)
{
  g_autoptr (VivDocument) document = open_document ("2o3bo$2o!");

  DO (document, VIV_LIFE_SELECT_OBJECT, .select_object.point = { -1, 0 });
  for (int i = 0; i < 7; i++)
    DO (document, VIV_LIFE_MOVE, .offset = { 1, 0 });
  assert_board (document, "5,0 O.OO$..OO");
}

static void
test_advance_selection (void)
{
  g_autoptr (VivDocument) document = open_document ("3o5b3o!");

  DO (document, VIV_LIFE_SELECT_OBJECT, .select_object.point = { 0, 0 });
  DO (document, VIV_LIFE_EVOLVE);
  assert_board (document, "1,-1 O.........$O......OOO$O.........");
  DO (document, VIV_LIFE_EVOLVE);
  assert_board (document, "0,0 OOO.....OOO");
  assert_snapshot (document, it->now.board.generation == 0);
}

static void
test_rewind_selection (void)
{
  g_autoptr (VivDocument) document = open_document ("bo7b2o$2bo6b2o$3o!");

  DO (document, VIV_LIFE_SELECT_OBJECT, .select_object.point = { 1, 0 });
  DO (document, VIV_LIFE_SHIFT, .count = -1);
  DO (document, VIV_LIFE_SHIFT, .count = -3);
  assert_board (document, "-1,-1 .O..........$..O.......OO$OOO.......OO");
  DO (document, VIV_LIFE_SHIFT, .count = -4000000000000);
  DO (document, VIV_LIFE_SHIFT, .count = 4000000000000);
  DO (document, VIV_LIFE_STEP, .count = 4);
  assert_board (document, "0,0 .O.......OO$..O......OO$OOO........");
}

static void
test_ship_in_hand_moves (void)
{
  g_autoptr (VivDocument) document = open_document ("x = 0, y = 0\n!");

  float_text (document, "bo$2bo$3o!");
  for (int i = 0; i < 8; i++)
    DO (document, VIV_LIFE_EVOLVE);
  for (int i = 0; i < 4; i++)
    DO (document, VIV_LIFE_SHIFT, .count = -1);
  DO (document, VIV_LIFE_PLACE, .place.at = { 10, 10 });
  assert_board (document, "10,10 .O.$..O$OOO");

  float_text (document, "b2o$2o$bo!");
  assert_fails (document, LIFE_ERROR, LIFE_ERROR_INVALID, VIV_LIFE_SHIFT, .count = -1);
}

static void
test_paste_modes (void)
{
  const char *const results[] = {
    [VIV_PASTE_OR] = "0,0 OOOO", [VIV_PASTE_COPY] = "0,0 OO.O", [VIV_PASTE_XOR] = "0,0 O.OO"
  };

  for (VivPasteMode mode = 0; mode < G_N_ELEMENTS (results); mode++)
    {
      g_autoptr (VivDocument) document = open_document ("3o!");

      float_text (document, "x = 3, y = 1\nobo!");
      DO (document, VIV_LIFE_PLACE, .place.at = { 2, 0 }, .place.mode = mode);
      assert_board (document, results[mode]);
      assert_snapshot (document, it->floating == NULL &&
                                     life_pattern_get_population (it->now.selection) == 3);
    }
}

static void
assert_offer (VivDocument *document, const char *expected)
{
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);
  g_autoptr (LifeRule) rule = viv_life_snapshot_dup_offered_rule (snapshot);

  g_assert_cmpstr (rule ? life_rule_get_text (rule) : NULL, ==, expected);
}

static void
test_paste_phase_and_rule (void)
{
  g_autoptr (VivDocument) document = open_document ("x = 0, y = 0\n!");

  float_text (document, "x = 3, y = 1, rule = B36/S23\n3o!");
  assert_offer (document, "B36/S23");
  DO (document, VIV_LIFE_EVOLVE);
  assert_snapshot (document, !it->modified);
  DO (document, VIV_LIFE_PLACE, .place.at = { 10, 10 }, .place.keep_in_hand = TRUE);
  DO (document, VIV_LIFE_TRANSFORM, .transform = LIFE_TRANSFORM_CLOCKWISE);
  DO (document, VIV_LIFE_PLACE, .place.at = { 13, 10 });
  assert_board (document, "10,9 O....$O.OOO$O....");
}

static void
turn_as_drawn (VivDocument *document, LifeTransform transform)
{
  DO (document, VIV_LIFE_TRANSFORM, .transform = transform, .as_drawn = TRUE);
}

/* The rows of the cells, wherever they are, after a transform and some generations in either
 * order. */
static char *
turn_and_run (LifeTransform transform, gboolean turns_first)
{
  g_autoptr (VivDocument) document =
      open_document ("x = 5, y = 4, rule = B2/S34H\n2obo$b4o$obo$3b2o!");

  for (int i = 0; i < 2; i++)
    {
      DO (document, VIV_LIFE_SELECT_ALL);
      if ((i == 0) == turns_first)
        turn_as_drawn (document, transform);
      else
        DO (document, VIV_LIFE_STEP, .count = 3);
    }

  g_autofree char *shown = show (document);

  return g_strdup (strchr (shown, ' '));
}

static void
test_hexagons (void)
{
  g_autoptr (VivDocument) document =
      open_document ("#CXRLE Pos=0,0\nx = 4, y = 2, rule = B2/S34H\n4o$o!");

  DO (document, VIV_LIFE_SELECT_ALL);
  turn_as_drawn (document, LIFE_TRANSFORM_CLOCKWISE);

  g_autofree char *turned = show (document);

  g_assert_cmpstr (strchr (turned, ' '), ==, " OO...$..O..$...O.$....O");
  for (int i = 1; i < 6; i++)
    turn_as_drawn (document, LIFE_TRANSFORM_CLOCKWISE);
  assert_board (document, "0,0 OOOO$O...");

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      g_autofree char *first = turn_and_run (transform, TRUE);
      g_autofree char *last = turn_and_run (transform, FALSE);

      g_assert_nonnull (strchr (first, 'O'));
      g_assert_cmpstr (first, ==, last);
    }
}

static void
test_flood (void)
{
  g_autoptr (VivDocument) document = open_document ("b2o$o2bo$b2o!");

  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED, VIV_LIFE_FLOOD,
                .flood.start = { 0, 0 }, .flood.state = 1);
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED, VIV_LIFE_FLOOD,
                .flood.start = { 99, 0 }, .flood.state = 1);
  DO (document, VIV_LIFE_FLOOD, .flood.start = { 1, 1 }, .flood.state = 1);
  assert_board (document, "0,0 .OO.$OOOO$.OO.");
  select_rectangle (document, VIV_SELECT_REPLACE, (LifeRect){ 3, 0, 5, 0 });
  DO (document, VIV_LIFE_FLOOD, .flood.start = { 4, 0 }, .flood.state = 1);
  assert_board (document, "0,0 .OOOOO$OOOO..$.OO...");
  DO (document, VIV_LIFE_FLOOD, .flood.start = { 1, 1 }, .flood.state = 0);
  assert_board (document, "0,0 ");
}

static void
test_random_fill (void)
{
  g_autoptr (VivDocument) document = open_document ("x = 1, y = 1\no!");

  select_rectangle (document, VIV_SELECT_REPLACE, (LifeRect){ 10, 10, 209, 109 });
  DO (document, VIV_LIFE_RANDOM_FILL, .random_fill.density = 0.25, .random_fill.seed = 1);
  assert_snapshot (document,
                   ABS ((int) life_pattern_get_population (it->now.board.pattern) - 5000) < 300);
  DO (document, VIV_LIFE_DELETE);
  assert_board (document, "0,0 O");
  select_rectangle (document, VIV_SELECT_REPLACE, (LifeRect){ 0, 0, 1000000, 10 });
  assert_fails (document, LIFE_ERROR, LIFE_ERROR_LIMIT, VIV_LIFE_RANDOM_FILL,
                .random_fill.density = 0.5);
}

static void
test_edges (void)
{
  g_autoptr (VivDocument) document =
      open_document ("#CXRLE Pos=0,0\nx = 4, y = 1, rule = B3/S23:P8,8\n4o!");

  DO (document, VIV_LIFE_SELECT_ALL);
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED, VIV_LIFE_MOVE,
                .offset = { 1, 0 });
  paint_rectangle (document, (LifeRect){ 3, 1, 9, 1 });
  assert_board (document, "0,0 OOOO$...O");
  set_rule (document, "B3/S23:T4,4");
  assert_board (document, "0,0 OO");
  DO (document, VIV_LIFE_UNDO);
  set_rule (document, "B3/S23");
  assert_fails (document, LIFE_ERROR, LIFE_ERROR_LIMIT, VIV_LIFE_MOVE,
                .offset = { LIFE_LIMIT - 1, 0 });
  assert_board (document, "0,0 OOOO$...O");
}

static void
test_rewind (void)
{
  g_autoptr (VivDocument) document = open_document (R_PENTOMINO);
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int64_t generation = 0; generation <= 300; generation++)
    {
      if (generation % 70 == 69)
        paint_rectangle (document, (LifeRect){ 0, 0, 5, generation / 70 });
      g_ptr_array_add (seen, show (document));
      DO (document, VIV_LIFE_STEP, .count = 1);
    }

  for (guint generation = 300; generation > 200; generation--)
    {
      DO (document, VIV_LIFE_BACK, .count = 1);
      assert_board (document, g_ptr_array_index (seen, generation));
    }

  for (int i = 0; i < 100; i++)
    {
      const int32_t generation = g_rand_int_range (random, 0, 301);

      DO (document, VIV_LIFE_GO_TO, .generation = generation);
      assert_board (document, g_ptr_array_index (seen, generation));
    }

  g_auto (VivDocumentOutcome) outcome = { 0 };
  g_autoptr (LifeRule) high_life = life_rule_parse ("B36/S23", NULL);

  DO (document, VIV_LIFE_GO_TO, .generation = 250);
  viv_document_execute (document, &(VivLifeCommand){ VIV_LIFE_RESET }, NULL, &outcome);
  g_assert_null (outcome.notice);
  assert_board (document, g_ptr_array_index (seen, 0));

  /* Running forward replays the edits. */
  for (guint generation = 3; generation <= 210; generation += 3)
    {
      if (generation % 2 == 0)
        DO (document, VIV_LIFE_TICK, .tick.count = 3);
      else
        DO (document, VIV_LIFE_STEP, .count = 3);
      assert_board (document, g_ptr_array_index (seen, generation));
    }

  /* A new edit discards the one at generation 279, and Undo brings that back. */
  viv_document_execute (document, &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = high_life }, NULL,
                        &outcome);
  g_assert_true (outcome.offer_undo);
  assert_snapshot (document, viv_timeline_get_generation (it->now.timeline) == 210);
  DO (document, VIV_LIFE_UNDO);
  DO (document, VIV_LIFE_STEP, .count = 90);
  assert_board (document, g_ptr_array_index (seen, 300));
}

static void
test_nothing_before_the_start (void)
{
  g_autoptr (VivDocument) document = open_document ("#CXRLE Pos=0,0 Gen=50\nx = 3, y = 1\n3o!");

  DO (document, VIV_LIFE_BACK, .count = 1);
  assert_snapshot (document, it->now.board.generation == 50 && it->n_undo_steps == 0);
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED, VIV_LIFE_GO_TO, .generation = 49);
}

static void
do_something (VivDocument *document, GRand *random)
{
  static const char *const rules[] = { "B3/S23", "B36/S23:T60,50", "345/2/4:P70,70",
                                       "B013568/S01:K40*,40" };
  const LifePoint point = { g_rand_int_range (random, -20, 20),
                            g_rand_int_range (random, -20, 20) };
  const LifeRect area = { point.x, point.y, point.x + g_rand_int_range (random, 0, 20),
                          point.y + g_rand_int_range (random, 0, 20) };
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) mask = life_shape_rectangle (store, &area);
  g_autoptr (LifePattern) cells = test_pattern_soup (store, &area, 4, g_rand_int (random));
  g_autoptr (LifeRule) rule =
      life_rule_parse (rules[g_rand_int_range (random, 0, G_N_ELEMENTS (rules))], NULL);
  g_autoptr (GAsyncQueue) promise = promise_text (GLIDER);
  g_auto (VivDocumentOutcome) outcome = { 0 };
  const int32_t count = g_rand_int_range (random, 1, 20);
  const int32_t mode = g_rand_int_range (random, 0, 3);
  const VivLifeCommand commands[] = {
    { VIV_LIFE_STEP, .count = count },
    { VIV_LIFE_TICK, .tick = { count } },
    { VIV_LIFE_BACK, .count = count },
    { VIV_LIFE_GO_TO, .generation = count },
    { VIV_LIFE_RESET },
    { VIV_LIFE_PAINT, .paint = { mask, cells } },
    { VIV_LIFE_FLOOD, .flood = { point, 1 } },
    { VIV_LIFE_RANDOM_FILL, .random_fill = { area, 0.4, .seed = count } },
    { VIV_LIFE_RANDOM_FILL, .random_fill = { area, 0.6, .seed = count } },
    { VIV_LIFE_CLEAR },
    { VIV_LIFE_SET_RULE, .rule = rule },
    { VIV_LIFE_SELECT, .select = { mask, mode } },
    { VIV_LIFE_SELECT_OBJECT, .select_object = { point, mode } },
    { VIV_LIFE_SELECT_ALL },
    { VIV_LIFE_MOVE, .offset = point },
    { VIV_LIFE_CUT },
    { VIV_LIFE_CROP },
    { VIV_LIFE_INVERT, .state = 1 },
    { VIV_LIFE_TRANSFORM, .transform = g_rand_int_range (random, 0, LIFE_N_TRANSFORMS) },
    { VIV_LIFE_EVOLVE },
    { VIV_LIFE_FLOAT, .promise = promise },
    { VIV_LIFE_PLACE, .place = { point, mode } },
  };

  viv_document_execute (document, &commands[g_rand_int_range (random, 0, G_N_ELEMENTS (commands))],
                        NULL, &outcome);
  g_assert_true (outcome.error == NULL || outcome.error->domain == VIV_LIFE_ERROR);
  viv_document_tidy (document);
}

/* As text, so that it holds no node alive and shares nothing with the document. */
static char *
describe (VivDocument *document)
{
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);
  g_autofree char *cells = show (document);

  return g_strdup_printf ("%s %d %d %s", life_rule_get_text (snapshot->now.board.rule),
                          (int) snapshot->now.board.generation,
                          (int) viv_timeline_get_revision (snapshot->now.timeline), cells);
}

static void
test_undo_property (void)
{
  for (uint32_t seed = 0; seed < 12; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (VivDocument) document = open_document (R_PENTOMINO);
      g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func (g_free);
      guint at = 0;

      g_ptr_array_add (boards, describe (document));
      for (int i = 0; i < 500 || at > 0; i++)
        {
          const int32_t choice = i < 500 ? g_rand_int_range (random, 0, 10) : 0;

          if (choice < 2)
            {
              DO (document, VIV_LIFE_UNDO);
              at -= at > 0;
            }
          else if (choice < 3)
            {
              DO (document, VIV_LIFE_REDO);
              at += at + 1 < boards->len;
            }
          else
            do_something (document, random);

          g_autofree char *now = describe (document);

          if (choice < 3)
            g_assert_cmpstr (now, ==, g_ptr_array_index (boards, at));
          else if (!g_str_equal (now, g_ptr_array_index (boards, at)))
            {
              g_ptr_array_set_size (boards, (int) ++at);
              g_ptr_array_add (boards, g_steal_pointer (&now));
            }
        }

      assert_snapshot (document, it->n_undo_steps == 0 && !it->modified);
    }
}

static void
test_history_keeps_to_budget (void)
{
  g_autoptr (VivDocument) document = viv_document_new (16 << 20);
  int n_undone = 0;

  /* Together these are twice the budget. */
  for (int64_t seed = 0; seed < 240; seed++)
    DO (document, VIV_LIFE_RANDOM_FILL, .random_fill.area = { 0, 0, 1023, 1023 },
        .random_fill.density = 0.5, .random_fill.seed = seed);

  for (gboolean can_undo = TRUE; can_undo; n_undone++)
    {
      DO (document, VIV_LIFE_UNDO);

      g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);

      can_undo = snapshot->n_undo_steps > 0;
    }

  g_assert_cmpint (n_undone, >, 10);
  g_assert_cmpint (n_undone, <, 120);
}

static GFile *
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

static void
test_files (void)
{
  const char *folder = scratch_folder_new ();
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autoptr (GFile) plain = write_file (folder, "plain.rle", "!Name: Row\nOOO\n");
  g_autoptr (GFile) post = write_file (folder, "post.txt", "Look at this:\nx = 2, y = 1\n2o!\n");
  g_autoptr (GFile) bad = write_file (folder, "bad.rle", "x = 2, y = 1\n2%o!\n");
  g_autoptr (GFile) nowhere = g_file_new_build_filename (folder, "missing", "a.rle", NULL);
  g_autofree char *text = NULL;

  DO (document, VIV_LIFE_LOAD, .load.file = plain);
  DO (document, VIV_LIFE_SET_METADATA, .metadata.field = VIV_METADATA_NAME,
      .metadata.text = "Longer");
  paint_rectangle (document, (LifeRect){ 0, 0, 3, 0 });
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_UNSAVED, VIV_LIFE_LOAD, .load.file = post);
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_UNSAVED, VIV_LIFE_NEW);
  assert_fails (document, LIFE_ERROR, LIFE_ERROR_INVALID, VIV_LIFE_LOAD, .load.file = bad,
                .load.discard_changes = TRUE);
  assert_fails (document, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, VIV_LIFE_SAVE, .save.file = nowhere);
  assert_board (document, "0,0 OOOO");
  assert_snapshot (document, it->modified && it->n_undo_steps > 0);

  /* In place, the format is the one that was read, whatever the name. */
  DO (document, VIV_LIFE_SAVE);
  assert_snapshot (document, !it->modified);
  g_file_load_contents (plain, NULL, &text, NULL, NULL, NULL);
  g_assert_cmpstr (text, ==, "!Name: Longer\nOOOO\n");
  DO (document, VIV_LIFE_UNDO);
  assert_snapshot (document, it->modified);
  DO (document, VIV_LIFE_REDO);

  DO (document, VIV_LIFE_LOAD, .load.file = post);
  assert_snapshot (document, it->n_undo_steps == 0);
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_NEEDS_FILE, VIV_LIFE_SAVE);
}

static void
test_saved_generation (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder_new (), "a.rle", NULL);
  g_autoptr (VivDocument) document = open_document (GLIDER);

  DO (document, VIV_LIFE_STEP, .count = 8);
  DO (document, VIV_LIFE_SAVE, .save.file = file);
  DO (document, VIV_LIFE_STEP, .count = 8);
  assert_snapshot (document, !it->modified);
  DO (document, VIV_LIFE_RESET);
  assert_snapshot (document, it->modified);

  DO (document, VIV_LIFE_STEP, .count = 4);
  paint_rectangle (document, (LifeRect){ 20, 0, 21, 1 });
  DO (document, VIV_LIFE_BACK, .count = 1);
  DO (document, VIV_LIFE_SAVE);
  assert_snapshot (document, it->modified);

  g_auto (VivDocumentOutcome) outcome = { 0 };

  viv_document_execute (document,
                        &(VivLifeCommand){ VIV_LIFE_RANDOM_FILL, .random_fill.density = 1 }, NULL,
                        &outcome);
  g_assert_true (outcome.offer_undo);
}

static void
test_paste_spares_other_cells (void)
{
  g_autoptr (VivDocument) document = open_document ("3o!");

  DO (document, VIV_LIFE_SELECT_ALL);
  float_text (document, "o4$4bo!");
  DO (document, VIV_LIFE_DELETE);
  DO (document, VIV_LIFE_PLACE, .place.at = { 1, 0 });
  assert_board (document, "-1,-2 O....$.....$.OOO.$.....$....O");
  DO (document, VIV_LIFE_DELETE);
  assert_board (document, "0,0 OOO");
}

static void
test_paste_rule_takes_its_grid (void)
{
  g_autoptr (VivDocument) document = open_document ("x = 1, y = 1, rule = B3/S23:P90,90\no!");

  float_text (document, "x = 3, y = 1, rule = B3/S23\n3o!");
  assert_offer (document, NULL);
  float_text (document, "x = 3, y = 1, rule = B36/S23:T20,30\n3o!");
  DO (document, VIV_LIFE_TRANSFORM, .transform = LIFE_TRANSFORM_CLOCKWISE);
  assert_offer (document, "B36/S23:T20,30");
  DO (document, VIV_LIFE_USE_PASTE_RULE);
  assert_snapshot (document,
                   it->floating != NULL &&
                       g_str_equal (life_rule_get_text (it->now.board.rule), "B36/S23:T20,30"));
  assert_offer (document, NULL);
  DO (document, VIV_LIFE_UNDO);
  assert_offer (document, "B36/S23:T20,30");
  DO (document, VIV_LIFE_DROP_FLOATING);
  assert_offer (document, NULL);
}

static void
test_paste_shows_as_it_would_land (void)
{
  g_autoptr (VivDocument) document = open_document ("3o!");

  /* Three live cells, two of them marked, and two dead ones with marks. */
  float_text (document, "x = 5, y = 1, rule = LifeHistory\nABCDE!");
  assert_snapshot (document, life_pattern_get_population (it->floating) == 3 &&
                                 life_pattern_get_cell (it->floating, (LifePoint){ 0, 0 }) == 1 &&
                                 life_pattern_get_cell (it->floating, (LifePoint){ 2, 0 }) == 1);
  DO (document, VIV_LIFE_USE_PASTE_RULE);
  assert_snapshot (document, life_pattern_get_population (it->floating) == 5 &&
                                 life_pattern_get_cell (it->floating, (LifePoint){ 2, 0 }) == 5);
}

#define assert_metadata(document, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (VivLifeSnapshot) it = viv_document_snapshot (document);                             \
    g_autofree char *all =                                                                         \
        g_strjoin ("|", it->now.metadata[0], it->now.metadata[1], it->now.metadata[2], NULL);      \
    g_assert_cmpstr (all, ==, expected);                                                           \
  }                                                                                                \
  G_STMT_END

#define CREDITED "#N Glider\n#O Guy\n#C Flies\n#CXRLE Pos=0,0\nx = 3, y = 3\n" GLIDER
#define CREDITS "Glider|Guy|Flies"

static void
test_paste_opens_in_untouched (void)
{
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autoptr (GAsyncQueue) post = promise_text ("#N Row\nx = 3, y = 1, rule = B36/S23:T20,30\n3o!");
  g_autoptr (GAsyncQueue) second = promise_text (GLIDER);
  g_autoptr (GAsyncQueue) prose = promise_text ("Dear reader");

  assert_fails (document, LIFE_ERROR, LIFE_ERROR_INVALID, VIV_LIFE_PASTE, .promise = prose);
  assert_snapshot (document, it->untouched);

  /* A command that ran out of memory is tried again, and must not wait for a second text. */
  assert_fails (document, LIFE_ERROR, LIFE_ERROR_INVALID, VIV_LIFE_PASTE, .promise = prose);
  DO (document, VIV_LIFE_PASTE, .promise = post);
  assert_metadata (document, "Row||");
  assert_snapshot (document,
                   !it->untouched && it->floating == NULL &&
                       g_str_equal (life_rule_get_text (it->now.board.rule), "B36/S23:T20,30"));
  DO (document, VIV_LIFE_CLEAR);
  DO (document, VIV_LIFE_PASTE, .promise = second);
  assert_snapshot (document, it->floating != NULL && it->n_undo_steps == 1);
}

/* A square of this size has no RLE that could be written. */
static void
test_clip_passes_the_tree (void)
{
  g_autoptr (VivDocument) source = open_document (CREDITED);
  g_autoptr (VivDocument) target = viv_document_new (0);
  g_autoptr (GAsyncQueue) promise = viv_promise_new (NULL);
  g_auto (VivDocumentOutcome) outcome = { 0 };
  const int64_t side = INT64_C (1) << 30;

  paint_rectangle (source, (LifeRect){ 0, 0, side - 1, side - 1 });
  viv_document_execute (source, &(VivLifeCommand){ VIV_LIFE_COPY }, NULL, &outcome);
  g_assert_no_error (outcome.error);
  g_clear_pointer (&source, viv_document_free);
  viv_promise_fulfil_with_clip (promise, outcome.clip);
  DO (target, VIV_LIFE_PASTE, .promise = promise);
  assert_metadata (target, CREDITS);
  assert_snapshot (target, it->modified && life_pattern_get_population (it->now.board.pattern) ==
                                               (LifeCount) (side * side));
}

static void
test_metadata_goes_with_its_cells (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) box = life_shape_rectangle (store, &(LifeRect){ 0, 0, 2, 2 });
  g_autoptr (LifePattern) nothing = life_pattern_new_empty (store);
  const VivLifeCommand erasers[] = {
    { VIV_LIFE_CLEAR },
    { VIV_LIFE_DELETE },
    { VIV_LIFE_CUT },
    { VIV_LIFE_PAINT, .paint = { box, nothing } },
    { VIV_LIFE_RANDOM_FILL, .random_fill = { .density = 1 } },
    { VIV_LIFE_INVERT, .state = 1 },
  };

  for (size_t i = 0; i < 2 * G_N_ELEMENTS (erasers); i++)
    {
      g_autoptr (VivDocument) document = open_document (CREDITED);

      /* The user's own cells do not keep someone else's name alive. */
      if (i % 2 == 1)
        paint_rectangle (document, (LifeRect){ 20, 20, 21, 21 });
      DO (document, VIV_LIFE_SELECT, .select = { box });
      assert_metadata (document, CREDITS);
      document_do (document, &erasers[i / 2]);
      assert_metadata (document, "||");
      DO (document, VIV_LIFE_UNDO);
      assert_metadata (document, CREDITS);
    }
}

static void
test_metadata_comes_back_with_its_cells (void)
{
  static const char *const pastes[][2] = { { "3o$o$bo!", CREDITS }, { "b2o$2o$bo!", "||" } };

  for (size_t i = 0; i < G_N_ELEMENTS (pastes); i++)
    {
      g_autoptr (VivDocument) document = open_document (CREDITED);
      g_autoptr (GAsyncQueue) promise = promise_text (pastes[i][0]);

      DO (document, VIV_LIFE_SELECT_ALL);
      DO (document, VIV_LIFE_CUT);
      DO (document, VIV_LIFE_PASTE, .promise = promise);
      DO (document, VIV_LIFE_PLACE, .place.at = { 40, -7 });
      assert_metadata (document, pastes[i][1]);
      DO (document, VIV_LIFE_CLEAR);
      assert_metadata (document, "||");
    }
}

static void
test_metadata_stays (void)
{
  g_autoptr (VivDocument) document = open_document (CREDITED);

  DO (document, VIV_LIFE_SELECT_ALL);
  DO (document, VIV_LIFE_MOVE, .offset = { 50, 0 });
  select_rectangle (document, VIV_SELECT_REPLACE, (LifeRect){ 50, 0, 52, 1 });
  DO (document, VIV_LIFE_DELETE);
  DO (document, VIV_LIFE_STEP, .count = 5);
  assert_metadata (document, CREDITS);

  /* The past still has the cells. */
  DO (document, VIV_LIFE_SELECT_ALL);
  DO (document, VIV_LIFE_DELETE);
  assert_metadata (document, "||");
  DO (document, VIV_LIFE_BACK, .count = 1);
  assert_metadata (document, CREDITS);
  DO (document, VIV_LIFE_GO_TO, .generation = 5);
  assert_metadata (document, "||");
  DO (document, VIV_LIFE_RESET);
  assert_metadata (document, CREDITS);
  DO (document, VIV_LIFE_STEP, .count = 9);
  assert_metadata (document, "||");

  DO (document, VIV_LIFE_CLEAR);
  DO (document, VIV_LIFE_SET_METADATA, .metadata = { VIV_METADATA_AUTHOR, (char *) "Me" });
  paint_rectangle (document, (LifeRect){ 0, 0, 1, 1 });
  DO (document, VIV_LIFE_SET_METADATA, .metadata = { VIV_METADATA_NAME, (char *) "Block" });
  DO (document, VIV_LIFE_CLEAR);
  assert_metadata (document, "|Me|");
}

static void
change_behind_its_back (GFile *file, const char *text, guint64 time)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, time, 0, NULL, NULL));
}

static void
test_guessed_encoding (void)
{
  static const char latin[] = "!D\xe9"
                              "couvert en 1970\nOO\nOO\n";
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autoptr (GFile) file = write_file (scratch_folder_new (), "a.cells", latin);
  g_autoptr (GFile) other = write_file (scratch_folder_new (), "b.cells", "OO\n");
  g_auto (VivDocumentOutcome) outcome = { 0 };
  g_autofree char *text = NULL;

  DO (document, VIV_LIFE_LOAD, .load.file = file);
  DO (document, VIV_LIFE_SAVE, .save.file = other);
  viv_document_execute (document, &(VivLifeCommand){ VIV_LIFE_SAVE, .save = { file, TRUE } }, NULL,
                        &outcome);
  g_assert_error (outcome.error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, latin);
}

static void
test_changed_file (void)
{
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autoptr (GFile) file = write_file (scratch_folder_new (), "a.cells", "OO\n");

  DO (document, VIV_LIFE_LOAD, .load.file = file);
  paint_rectangle (document, (LifeRect){ 0, 0, 2, 0 });
  DO (document, VIV_LIFE_SAVE);
  DO (document, VIV_LIFE_SAVE);

  change_behind_its_back (file, "!Name: Theirs\nO.O\n", 1000);
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_FILE_CHANGED, VIV_LIFE_SAVE);
  DO (document, VIV_LIFE_RELOAD);
  assert_board (document, "0,0 O.O");
  assert_metadata (document, "Theirs||");
  assert_snapshot (document, !it->modified);
  DO (document, VIV_LIFE_UNDO);
  assert_board (document, "0,0 OOO");
  assert_snapshot (document, it->modified);

  change_behind_its_back (file, "O..O\n", 2000);
  assert_fails (document, VIV_LIFE_ERROR, VIV_LIFE_ERROR_FILE_CHANGED, VIV_LIFE_SAVE);
  DO (document, VIV_LIFE_SAVE, .save.overwrite = TRUE);
  DO (document, VIV_LIFE_RELOAD);
  assert_board (document, "0,0 OOO");
}

static void
test_duplicate (void)
{
  g_autoptr (VivDocument) source = open_document (CREDITED);
  g_autoptr (VivDocument) copy = viv_document_new (0);

  DO (source, VIV_LIFE_STEP, .count = 4);
  paint_rectangle (source, (LifeRect){ 9, 0, 11, 0 });
  DO (source, VIV_LIFE_STEP, .count = 3);
  DO (source, VIV_LIFE_SELECT_ALL);

  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (source);

  DO (copy, VIV_LIFE_DUPLICATE, .source = snapshot);
  assert_metadata (copy, CREDITS);
  assert_snapshot (copy,
                   it->modified && it->now.selection != NULL && it->now.board.generation == 7);
  for (int64_t generation = 7; generation >= 0; generation--)
    {
      g_autofree char *expected = show (source);

      assert_board (copy, expected);
      DO (source, VIV_LIFE_BACK, .count = 1);
      DO (copy, VIV_LIFE_BACK, .count = 1);
    }
  assert_fails (copy, VIV_LIFE_ERROR, VIV_LIFE_ERROR_UNSAVED, VIV_LIFE_DUPLICATE,
                .source = snapshot);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/selection-commands", test_selection_commands);
  g_test_add_func ("/document/transforms", test_transforms);
  g_test_add_func ("/document/move-across-other-cells", test_move_across_other_cells);
  g_test_add_func ("/document/advance-selection", test_advance_selection);
  g_test_add_func ("/document/rewind-selection", test_rewind_selection);
  g_test_add_func ("/document/ship-in-hand-moves", test_ship_in_hand_moves);
  g_test_add_func ("/document/paste-modes", test_paste_modes);
  g_test_add_func ("/document/paste-phase-and-rule", test_paste_phase_and_rule);
  g_test_add_func ("/document/flood", test_flood);
  g_test_add_func ("/document/hexagons", test_hexagons);
  g_test_add_func ("/document/random-fill", test_random_fill);
  g_test_add_func ("/document/edges", test_edges);
  g_test_add_func ("/document/rewind", test_rewind);
  g_test_add_func ("/document/nothing-before-the-start", test_nothing_before_the_start);
  g_test_add_func ("/document/undo-property", test_undo_property);
  g_test_add_func ("/document/history-keeps-to-budget", test_history_keeps_to_budget);
  g_test_add_func ("/document/files", test_files);
  g_test_add_func ("/document/saved-generation", test_saved_generation);
  g_test_add_func ("/document/paste-spares-other-cells", test_paste_spares_other_cells);
  g_test_add_func ("/document/paste-rule-takes-its-grid", test_paste_rule_takes_its_grid);
  g_test_add_func ("/document/paste-shows-as-it-would-land", test_paste_shows_as_it_would_land);
  g_test_add_func ("/document/paste-opens-in-untouched", test_paste_opens_in_untouched);
  g_test_add_func ("/document/clip-passes-the-tree", test_clip_passes_the_tree);
  g_test_add_func ("/document/metadata-goes-with-its-cells", test_metadata_goes_with_its_cells);
  g_test_add_func ("/document/metadata-comes-back", test_metadata_comes_back_with_its_cells);
  g_test_add_func ("/document/metadata-stays", test_metadata_stays);
  g_test_add_func ("/document/guessed-encoding", test_guessed_encoding);
  g_test_add_func ("/document/changed-file", test_changed_file);
  g_test_add_func ("/document/duplicate", test_duplicate);
  return g_test_run ();
}
