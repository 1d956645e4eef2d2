/* Sends a signal through each of the library's circuits, and runs each of its syntheses. */

#include "life-edit.h"
#include "life-formation.h"
#include "life-identify.h"
#include "life-stepper.h"
#include "life-testing.h"
#include "viv-library.h"

/* A multiple of every circuit's period. */
#define RECOVERY 240

typedef struct
{
  LifePoint corner; /* from the circuit's */
  const char *rows;
} Signal;

typedef struct
{
  const char *id;
  Signal input;
  uint64_t generations;
  Signal output;
  uint32_t n_spare_gliders;
} Passage;

static const Passage passages[] = {
  { "buckaroo", { { -1, -3 }, "..O$O.O$.OO" }, 120, { { 31, -27 }, "OO.$.OO$O.." }, 0 },
  { "p4-bumper", { { 12, -4 }, "O..$O.O$OO." }, 120, { { -16, -29 }, ".O.$OO.$O.O" }, 0 },
  { "p6-bumper", { { 14, -4 }, "O..$O.O$OO." }, 120, { { -14, -29 }, ".O.$OO.$O.O" }, 0 },
  { "p8-bumper", { { 10, -4 }, "O..$O.O$OO." }, 120, { { -18, -29 }, ".O.$OO.$O.O" }, 0 },
  { "p6-bouncer", { { 22, -3 }, ".O.$O..$OOO" }, 120, { { -8, -19 }, ".OO$OO.$..O" }, 0 },
  { "p8-bouncer", { { 15, -10 }, ".O.$O..$OOO" }, 120, { { -15, -26 }, ".OO$OO.$..O" }, 0 },
  { "p15-bouncer", { { 24, -11 }, "O..$O.O$OO." }, 120, { { -6, -25 }, ".O.$OO.$O.O" }, 0 },
  { "r64", { { 1, 12 }, "O..$O.O$OOO$..O" }, 64, { { 12, 22 }, ".OOO$.O..$OOO." }, 1 },
  { "fx77", { { 1, 10 }, "O..$O.O$OOO$..O" }, 77, { { 26, 3 }, "..O$OOO$O.O$O.." }, 1 },
  { "l112", { { 2, 14 }, "O..$O.O$OOO$..O" }, 112, { { 13, -18 }, ".OOO$..O.$OOO." }, 1 },
  { "f116", { { -8, 14 }, "O..$O.O$OOO$..O" }, 116, { { 24, 15 }, "O..$O.O$OOO$..O" }, 1 },
  { "f117", { { 2, 15 }, "O..$O.O$OOO$..O" }, 117, { { 42, 9 }, "O..$O.O$OOO$..O" }, 1 },
  { "fx119", { { -1, -15 }, "O..$O.O$OOO$..O" }, 119, { { 19, 0 }, "..O$OOO$O.O$O.." }, 3 },
  { "l156", { { 1, 22 }, "O..$O.O$OOO$..O" }, 156, { { 17, -18 }, ".OOO$..O.$OOO." }, 1 },
  { "syringe", { { 3, -3 }, ".O.$..O$OOO" }, 127, { { 29, 7 }, "O..$O.O$OOO$..O" }, 0 },
};

static void
advance (LifeBoard *board, uint64_t generations)
{
  test_board_advance (board, life_engine_choose_steady (board->rule), generations);
}

static void
toggle (LifeBoard *board, const LifeRect *circuit, const Signal *signal)
{
  g_autoptr (LifePattern) cells = test_pattern_from_rows (
      life_pattern_get_store (board->pattern),
      (LifePoint){ circuit->left + signal->corner.x, circuit->top + signal->corner.y },
      signal->rows);

  life_board_take_pattern (board, life_pattern_combine (board->pattern, LIFE_COMBINE_XOR, cells));
}

/* With the output taken away when it is due, only the circuit and its spare gliders are left. */
static void
check_circuit (LifeBoard *board, const char *id)
{
  g_autoptr (LifePattern) circuit = life_pattern_ref (board->pattern);
  const Passage *passage = NULL;
  LifeRect bounds;

  for (size_t i = 0; i < G_N_ELEMENTS (passages); i++)
    if (g_str_equal (passages[i].id, id))
      passage = &passages[i];
  g_assert_nonnull (passage);

  life_pattern_get_bounds (circuit, &bounds);
  toggle (board, &bounds, &passage->input);
  advance (board, passage->generations);

  const LifeCount before = life_pattern_get_population (board->pattern);

  toggle (board, &bounds, &passage->output);
  g_assert_cmpuint (before - life_pattern_get_population (board->pattern), >=, 5);
  advance (board, RECOVERY);

  g_autoptr (LifePattern) near = life_pattern_clip (board->pattern, &bounds);

  test_assert_same_cells (near, circuit);
  g_assert_cmpuint (life_pattern_get_population (board->pattern) -
                        life_pattern_get_population (circuit),
                    ==, 5 * (uint64_t) passage->n_spare_gliders);
}

/* The gliders have to be able to come from far away. */
static void
check_synthesis (LifeBoard *board, const char *apgcode)
{
  g_autoptr (GArray) lanes = life_formation_find_lanes (board, NULL, NULL);
  g_auto (LifeIdentity) identity = { 0 };
  gboolean met = TRUE;

  g_assert_cmpuint (life_pattern_get_population (board->pattern), ==, 5 * (uint64_t) lanes->len);
  life_board_take_pattern (board, life_formation_shift (board, -100, &met, NULL, NULL));
  g_assert_false (met);
  advance (board, 300);
  g_assert_true (life_identify (board, (LifeEffort){ .generations = 100 }, &identity, NULL, NULL));
  g_assert_cmpstr (identity.apgcode, ==, apgcode);
}

static void
test_entry (gconstpointer data)
{
  VivLibraryEntry *entry = (VivLibraryEntry *) data;
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) file =
      life_pattern_file_parse (store, viv_library_entry_get_bytes (entry), NULL, NULL);

  if (viv_library_entry_get_category (entry) == VIV_CATEGORY_CIRCUIT)
    check_circuit (&file->board, viv_library_entry_get_id (entry));
  else
    check_synthesis (&file->board, viv_library_entry_get_facts (entry)->makes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GFile) nowhere = g_file_new_for_path ("/nonexistent");
  g_autoptr (VivLibrary) library = viv_library_new (nowhere);

  while (viv_library_get_loading (library))
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (VivLibraryEntry) entry = g_list_model_get_item (G_LIST_MODEL (library), i);
      const VivCategory category = viv_library_entry_get_category (entry);
      g_autofree char *path = g_strconcat ("/circuits/", viv_library_entry_get_id (entry), NULL);

      if (category == VIV_CATEGORY_CIRCUIT || category == VIV_CATEGORY_SYNTHESIS)
        g_test_add_data_func (path, entry, test_entry);
    }
  return g_test_run ();
}
