/* Runs every built-in pattern, and confirms what the library says about it. */

#include "config.h"

#include "life-identify.h"
#include "life-shape.h"
#include "life-stepper.h"
#include "viv-library.h"

/* By when the slowest puffer has found its rhythm, and every eater has recovered. */
#define PUFFER_WARM_UP 6000
#define MEAL_TIME 400

#define LONG_PERIOD 30

static VivLibrary *library;
static LifeStepper *stepper;

static void
load (LifeBoard *board, VivLibraryEntry *entry)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePatternFile) pattern_file =
      life_pattern_file_parse (store, viv_library_entry_get_bytes (entry), NULL, &error);

  g_assert_no_error (error);
  g_assert_false (pattern_file->lossy);
  g_assert_cmpstr (pattern_file->name, ==, viv_library_entry_get_name (entry));
  g_assert_cmpstr (pattern_file->author != NULL ? pattern_file->author : "", ==,
                   viv_library_entry_get_discoverer (entry));
  g_assert_cmpint (g_str_equal (life_rule_get_text (pattern_file->board.rule), "B3/S23"), ==,
                   viv_library_entry_get_category (entry) != VIV_CATEGORY_OTHER_RULE);
  life_board_set (board, &pattern_file->board);
}

static void
advance (LifeBoard *board, uint64_t generations)
{
  g_assert_true (life_stepper_advance (stepper, board, generations, NULL, NULL));
}

static LifeRect
bounds_with_margin (LifePattern *pattern, int64_t margin)
{
  LifeRect at;

  g_assert_true (life_pattern_get_bounds (pattern, &at));
  return (LifeRect){ at.left - margin, at.top - margin, at.right + margin, at.bottom + margin };
}

/* Whether what is in @window now is there again after @generations, moved by @shift. */
static gboolean
repeats (const LifeBoard *board, const LifeRect *window, uint64_t generations, LifePoint shift)
{
  g_auto (LifeBoard) later = { 0 };

  life_board_set (&later, board);
  advance (&later, generations);

  g_autoptr (LifePattern) back = life_pattern_translate (later.pattern, -shift.x, -shift.y);
  g_autoptr (LifePattern) before = life_pattern_clip (board->pattern, window);
  g_autoptr (LifePattern) after = life_pattern_clip (back, window);

  g_assert_false (life_pattern_is_empty (before));
  return life_pattern_equal (before, after);
}

static void
assert_least_period (const LifeBoard *board, const LifeRect *window, const VivFacts *facts)
{
  LifePoint shift = facts->displacement;

  g_assert_true (repeats (board, window, facts->period, shift));
  for (int64_t parts = 2; parts <= facts->period; parts++)
    if (facts->period % parts == 0 && shift.x % parts == 0 && shift.y % parts == 0)
      g_assert_false (repeats (board, window, facts->period / parts,
                               (LifePoint){ shift.x / parts, shift.y / parts }));
}

static void
identify (const LifeBoard *board, uint64_t generations, LifeIdentity *identity)
{
  g_assert_true (
      life_identify (board, (LifeEffort){ .generations = generations }, identity, NULL, NULL));
}

/* A displacement turns as the line from the origin to it does. */
static LifePoint
turn (LifeStore *store, LifePoint shift, LifeTransform transform)
{
  g_autoptr (LifePattern) cell =
      life_shape_rectangle (store, &(LifeRect){ shift.x, shift.y, shift.x, shift.y });
  g_autoptr (LifePattern) image = life_pattern_transform (cell, transform, &(LifeRect){ 0 });
  LifeRect at = bounds_with_margin (image, 0);

  return (LifePoint){ at.left, at.top };
}

static void
check_turned (const LifeBoard *board, LifeTransform transform, const VivFacts *facts, LifeKind kind)
{
  g_auto (LifeBoard) turned = { 0 };
  g_auto (LifeIdentity) identity = { 0 };
  LifePoint shift = turn (life_pattern_get_store (board->pattern), facts->displacement, transform);

  life_board_set (&turned, board);
  life_board_take_pattern (&turned,
                           life_pattern_transform (board->pattern, transform, &(LifeRect){ 0 }));
  identify (&turned, 1000, &identity);
  g_assert_cmpint (identity.kind, ==, kind);
  g_assert_cmpuint (identity.period, ==, facts->period);
  g_assert_cmpint (identity.displacement.x, ==, shift.x);
  g_assert_cmpint (identity.displacement.y, ==, shift.y);
  g_assert_cmpstr (identity.apgcode, ==, facts->apgcode);
}

/* The cost grows with the square of the period. So unless run with "-m slow", the phases of a long
 * one take the orientations in turn. */
static void
check_identified (LifeBoard *board, const VivFacts *facts, LifeKind kind)
{
  gboolean every_pair = facts->period <= LONG_PERIOD || g_test_slow ();

  for (uint32_t phase = 0; phase < facts->period; phase++, advance (board, 1))
    for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
      if (every_pair || transform == phase % LIFE_N_TRANSFORMS)
        check_turned (board, transform, facts, kind);
}

/* The front of a puffer repeats further on, and a gun where it is, while the whole grows. */
static void
check_grows (LifeBoard *board, const VivFacts *facts, int64_t warm_up, int64_t margin)
{
  LifeRect window = bounds_with_margin (board->pattern, margin);
  int64_t n_periods = warm_up / facts->period + 1;
  LifePoint shift = { n_periods * facts->displacement.x, n_periods * facts->displacement.y };

  advance (board, n_periods * facts->period);
  life_board_take_pattern (board, life_pattern_translate (board->pattern, -shift.x, -shift.y));
  assert_least_period (board, &window, facts);

  LifeCount population = life_pattern_get_population (board->pattern);

  advance (board, 8 * (uint64_t) facts->period);
  g_assert_true (life_pattern_get_population (board->pattern) > population);
}

static void
check_growth_identified (const LifeBoard *board,
                         const char *id,
                         const VivFacts *facts,
                         LifeKind kind)
{
  g_auto (LifeIdentity) identity = { 0 };

  /* A spacefiller's stated period is that of its corners, and it is neither gun nor puffer. */
  if (g_str_equal (id, "max"))
    {
      identify (board, 400, &identity);
      g_assert_cmpint (identity.kind, ==, LIFE_KIND_UNKNOWN);
      return;
    }

  identify (board, 100000, &identity);
  g_assert_cmpint (identity.kind, ==, kind);
  g_assert_cmpuint (identity.period, ==, facts->period);
  g_assert_cmpint (identity.displacement.x, ==, facts->displacement.x);
  g_assert_cmpint (identity.displacement.y, ==, facts->displacement.y);
  g_assert_cmpint (life_identity_is_rake (&identity), ==, strstr (id, "rake") != NULL);
}

static void
check_lifespan (const LifeBoard *board, const VivFacts *facts)
{
  g_auto (LifeIdentity) identity = { 0 };

  identify (board, 4 * (uint64_t) facts->lifespan + 1000, &identity);
  g_assert_true (identity.kind == LIFE_KIND_SETTLES || identity.kind == LIFE_KIND_DIES);
  g_assert_cmpint (identity.generation, ==, facts->lifespan);
}

/* Whether @glider, which flies south-east, leaves the target as it was and is gone or turned. */
static gboolean
survives (const LifeBoard *target, LifePattern *glider, gboolean reflects)
{
  g_auto (LifeBoard) board = { 0 };
  g_auto (LifeIdentity) identity = { 0 };

  life_board_set (&board, target);
  life_board_take_pattern (&board, life_pattern_combine (target->pattern, LIFE_COMBINE_OR, glider));
  advance (&board, MEAL_TIME);
  life_board_take_pattern (&board,
                           life_pattern_combine (board.pattern, LIFE_COMBINE_XOR, target->pattern));
  if (life_pattern_get_population (board.pattern) != (reflects ? 5 : 0))
    return FALSE;
  if (!reflects)
    return TRUE;

  identify (&board, 100, &identity);
  return g_strcmp0 (identity.apgcode, "xq4_153") == 0 &&
         (identity.displacement.x != 1 || identity.displacement.y != 1);
}

/* Fires a glider along each lane, from each side, until one is dealt with. */
static gboolean
stops_a_glider (LifeBoard *board, LifePattern *glider, gboolean reflects)
{
  g_autoptr (LifePattern) eater = life_pattern_ref (board->pattern);
  g_autoptr (LifePattern) local = life_pattern_copy_to (glider, life_pattern_get_store (eater));
  LifeRect from = bounds_with_margin (local, 0);

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      life_board_take_pattern (board, life_pattern_transform (eater, transform, &(LifeRect){ 0 }));

      LifeRect edge = bounds_with_margin (board->pattern, 6);

      for (int64_t lane = edge.top - edge.bottom; lane <= edge.right - edge.left; lane++)
        {
          g_autoptr (LifePattern) shot = life_pattern_translate (
              local, edge.left + MAX (lane, 0) - from.left, edge.top + MAX (-lane, 0) - from.top);

          if (survives (board, shot, reflects))
            return TRUE;
        }
    }
  return FALSE;
}

/* Whether an electron's head ever gets to @point in two periods. */
static gboolean
carries_current (LifeBoard *board, LifePoint point, const VivFacts *facts)
{
  gboolean seen = FALSE;

  for (uint32_t i = 0; i < 2 * facts->period; i++, advance (board, 1))
    seen |= life_pattern_get_cell (board->pattern, point) == 1;
  return seen;
}

static void
check_four_copies (LifeBoard *board)
{
  g_autoptr (LifePattern) first = life_pattern_ref (board->pattern);

  for (int64_t far = 9; far <= 81; far *= 3)
    {
      const LifeRect at = bounds_with_margin (first, 0);

      advance (board, (uint64_t) (far - board->generation));

      g_autoptr (LifePattern) back = life_pattern_translate (board->pattern, far, 0);
      g_autoptr (LifePattern) copy = life_pattern_clip (back, &at);

      g_assert_true (life_pattern_equal (copy, first));
      g_assert_true (life_pattern_get_population (back) == 4 * life_pattern_get_population (first));
    }
}

static void
check_other_rule (LifeBoard *board, const char *id, const VivFacts *facts)
{
  if (g_str_has_prefix (id, "wireworld"))
    {
      advance (board, 40);
      assert_least_period (board, &LIFE_RECT_ALL, facts);
      g_assert_true (carries_current (board, (LifePoint){ 23, 1 }, facts));
      g_assert_false (carries_current (board, (LifePoint){ 23, 7 }, facts));
    }
  else if (g_str_equal (id, "langtons-ant"))
    {
      advance (board, 11000);

      const LifeCount population = life_pattern_get_population (board->pattern);

      /* The road gains twelve cells in each period. */
      advance (board, 104 * UINT64_C (1000));
      g_assert_true (life_pattern_get_population (board->pattern) == population + 12000);
    }
  else if (g_str_equal (id, "fredkin-flower"))
    check_four_copies (board);
  else
    {
      /* The acorn's population in Life. */
      advance (board, 1000);
      g_assert_true (life_pattern_get_population (board->pattern) == 457);
    }
}

static void
test_entry (gconstpointer id)
{
  VivLibraryEntry *entry = viv_library_find (library, id);
  const VivFacts *facts = viv_library_entry_get_facts (entry);
  g_auto (LifeBoard) board = { 0 };
  g_auto (LifeBoard) glider = { 0 };

  load (&board, entry);
  if (facts->apgcode != NULL)
    {
      assert_least_period (&board, &LIFE_RECT_ALL, facts);
      g_assert_cmpstr (viv_library_name_apgcode (facts->apgcode), ==,
                       viv_library_entry_get_name (entry));
    }

  switch (viv_library_entry_get_category (entry))
    {
    case VIV_CATEGORY_STILL_LIFE:
      check_identified (&board, facts, LIFE_KIND_STILL_LIFE);
      break;
    case VIV_CATEGORY_OSCILLATOR:
      check_identified (&board, facts, LIFE_KIND_OSCILLATOR);
      break;
    case VIV_CATEGORY_SPACESHIP:
      check_identified (&board, facts, LIFE_KIND_SPACESHIP);
      break;
    case VIV_CATEGORY_GUN:
      check_growth_identified (&board, id, facts, LIFE_KIND_GUN);
      check_grows (&board, facts, 500, 10);
      break;
    case VIV_CATEGORY_GROWTH:
      check_growth_identified (&board, id, facts, LIFE_KIND_PUFFER);
      check_grows (&board, facts, PUFFER_WARM_UP, 60);
      break;
    case VIV_CATEGORY_METHUSELAH:
      check_lifespan (&board, facts);
      break;
    case VIV_CATEGORY_EATER:
      check_identified (&board, facts, LIFE_KIND_STILL_LIFE);
      load (&glider, viv_library_find (library, "glider"));
      g_assert_true (repeats (&glider, &LIFE_RECT_ALL, 4, (LifePoint){ 1, 1 }));
      g_assert_true (stops_a_glider (&board, glider.pattern, facts->reflects));
      break;
    case VIV_CATEGORY_CIRCUIT:
      assert_least_period (&board, &LIFE_RECT_ALL, facts);
      break;
    case VIV_CATEGORY_SYNTHESIS:
      /* test-circuits.c runs these, and sends a signal through each circuit. */
      g_assert_nonnull (facts->makes);
      break;
    case VIV_CATEGORY_OTHER_RULE:
      check_other_rule (&board, id, facts);
      break;
    default:
      g_assert_not_reached ();
    }
}

static void
test_metadata (void)
{
  g_auto (GStrv) files = g_resources_enumerate_children (APP_PATH "/patterns", 0, NULL);
  guint n_entries = g_list_model_get_n_items (G_LIST_MODEL (library));
  uint32_t n_attributed = 0;
  VivCategory last = 0;

  g_assert_cmpuint (g_strv_length (files), ==, n_entries);
  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (VivLibraryEntry) entry = g_list_model_get_item (G_LIST_MODEL (library), i);
      int32_t year = viv_library_entry_get_year (entry);

      g_assert_true (viv_library_find (library, viv_library_entry_get_id (entry)) == entry);
      g_assert_cmpint (viv_library_entry_get_category (entry), >=, last);
      g_assert_true (g_str_has_suffix (viv_library_entry_get_description (entry), "."));
      g_assert_true (year == 0 || (year >= 1969 && year <= 2018));
      last = viv_library_entry_get_category (entry);
      n_attributed += year != 0 && *viv_library_entry_get_discoverer (entry) != '\0';
    }
  g_assert_cmpuint (n_attributed, >=, 120);
}

static void
test_names_of_ash (void)
{
  static const char *const names[][2] = {
    { "xs4_33", "Block" },       { "xp2_7", "Blinker" },    { "xs6_696", "Beehive" },
    { "xq4_153", "Glider" },     { "xs7_2596", "Loaf" },    { "xs5_253", "Boat" },
    { "xs6_356", "Ship" },       { "xs4_252", "Tub" },      { "xs8_6996", "Pond" },
    { "xs7_25ac", "Long boat" }, { "xp2_7e", "Toad" },      { "xs12_g8o653z11", "Ship-tie" },
    { "xp2_318c", "Beacon" },    { "xs7_178c", "Eater 1" }, { "xs4_", NULL },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (viv_library_name_apgcode (names[i][0]), ==, names[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GFile) nowhere = g_file_new_for_path ("/nonexistent");
  g_autoptr (VivLibrary) built_in = viv_library_new (nowhere);
  g_autoptr (LifeStepper) shared_stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);

  library = built_in;
  stepper = shared_stepper;
  while (viv_library_get_loading (library))
    g_main_context_iteration (NULL, TRUE);

  g_test_add_func ("/catalogue/words", test_metadata);
  g_test_add_func ("/catalogue/names-of-ash", test_names_of_ash);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (VivLibraryEntry) entry = g_list_model_get_item (G_LIST_MODEL (library), i);
      const char *id = viv_library_entry_get_id (entry);
      g_autofree char *path = g_strconcat ("/catalogue/entry/", id, NULL);

      g_test_add_data_func (path, id, test_entry);
    }
  return g_test_run ();
}
