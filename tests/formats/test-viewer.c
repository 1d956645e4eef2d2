/* LifeViewer's commands. The expected cells follow its manual: PASTE and LABEL count from the
 * pattern's top left, X and Y from its middle, and a transformation turns about the first cell. */

#include <string.h>

#include "life-pattern-file.h"
#include "life-viewer-paste.h"
#include "life-viewer-script.h"

static LifePatternFile *
parse (const char *text)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  LifePatternFile *file = life_pattern_file_parse (store, bytes, NULL, &error);

  g_assert_no_error (error);
  return file;
}

static char *
serialise (const LifePatternFile *file)
{
  g_autoptr (GBytes) bytes = life_pattern_file_serialise (file, NULL, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static gboolean
note_cell (LifePoint point, uint8_t state, gpointer cells)
{
  g_ptr_array_add (cells, g_strdup_printf ("%d,%d", (int) point.x, (int) point.y));
  return TRUE;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
list_cells (const LifePatternFile *file)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  life_pattern_foreach_cell (file->board.pattern, NULL, note_cell, cells);
  g_ptr_array_sort (cells, compare_cells);
  g_ptr_array_add (cells, NULL);
  return g_strjoinv (" ", (char **) cells->pdata);
}

static const LifeViewerLabel *
get_label (const LifeViewerScript *script, guint index)
{
  g_assert_cmpuint (index, <, script->labels->len);
  return &g_array_index (script->labels, LifeViewerLabel, index);
}

static void
test_opening (void)
{
  g_autoptr (LifePatternFile) file =
      parse ("#CXRLE Pos=100,200\n#C ZOOM 9 [[ THEME 6 X -3 Y 2.5\n#C Z -4 GPS 12 STEP 3 ]] GPS 1\n"
             "#C [[ \"ZOOM 7 ]]\" T 50 X 9 ZOOM 2 GPS 5 AUTOSTART ]]\nx = 10, y = 5\no4$9bo!");
  g_autoptr (LifeViewerScript) script = life_viewer_script_parse (file->comments);

  g_assert_true (script->has_x && script->has_y && script->autostart);
  g_assert_cmpint (script->centre.x, ==, 100 + 5 - 3);
  g_assert_cmpint (script->centre.y, ==, 200 + 2 + 2);
  g_assert_cmpfloat (script->zoom, ==, 0.25);
  g_assert_cmpfloat (script->speed, ==, 12);
  g_assert_cmpint (script->step, ==, 3);
}

static void
test_colours (void)
{
  g_autoptr (LifeViewerScript) script = life_viewer_script_parse (
      "[[ COLOR BACKGROUND 0 16 255 COLOUR ALIVE Orange COLOR 7 #123456 COLOR MARKOFF 1 2 3\n"
      "COLOR GRID Gray COLOR ARROW Red COLOR 300 Blue COLOR 5 1 2 ]] [[ COLOR 6 0 0 256 ]]");

  g_assert_cmpstr (script->states[0].text, ==, "#0010ff");
  g_assert_cmpstr (script->states[1].text, ==, "Orange");
  g_assert_cmpstr (script->states[4].text, ==, "#010203");
  g_assert_cmpstr (script->states[5].text, ==, "");
  g_assert_cmpstr (script->states[6].text, ==, "");
  g_assert_cmpstr (script->states[7].text, ==, "#123456");
  g_assert_cmpstr (script->grid.text, ==, "Gray");
}

static void
test_labels (void)
{
  static const char odd_text[] = "a \"b\" ]] \\n #G <i>\né";
  const char *comments = "Prose\n[[ COLOR LABEL Red LABELSIZE 30 LABEL 1 -2 4 \"One\\ntwo\" ]]";
  g_autofree char *added = life_viewer_add_label (comments, (LifePoint){ 7, 8 }, 0.125, odd_text);
  g_autoptr (LifeViewerScript) script = life_viewer_script_parse (added);

  g_assert_cmpuint (script->labels->len, ==, 2);
  g_assert_cmpstr (get_label (script, 0)->text, ==, "One\ntwo");
  g_assert_cmpstr (get_label (script, 0)->colour.text, ==, "Red");
  g_assert_cmpfloat (get_label (script, 0)->size, ==, 30);
  g_assert_cmpint (get_label (script, 0)->cell.y, ==, -2);
  g_assert_cmpstr (get_label (script, 1)->text, ==, odd_text);
  g_assert_cmpfloat (get_label (script, 1)->zoom, ==, 0.125);

  g_autofree char *changed = life_viewer_change_label (added, get_label (script, 1), "Eater");
  g_autofree char *removed = life_viewer_change_label (added, get_label (script, 1), "");

  g_assert_cmpstr (changed + strlen (comments), ==, "\n[[ LABEL 7 8 -8 \"Eater\" ]]");
  g_assert_cmpstr (removed, ==, comments);
}

static void
test_labels_stay_with_their_cells (void)
{
  static const char text[] =
      "#CXRLE Pos=-20,30\n#C [[ X 1.5 COLOR LABEL 1 2 3 LABEL 2 0 8 \"X 4\" ]]\n"
      "x = 3, y = 1, rule = B3/S23\n3o!\n";
  g_autoptr (LifePatternFile) file = parse (text);
  g_autoptr (LifePatternFile) grown = parse ("#CXRLE Pos=-24,29\nx = 7, y = 2\no$4b3o!");
  g_autofree char *same = serialise (file);

  g_assert_cmpstr (same, ==, text);
  grown->comments = g_strdup (file->comments);

  g_autofree char *saved = serialise (grown);

  g_assert_nonnull (strstr (saved, "[[ X 3.5 COLOR LABEL 1 2 3 LABEL 6 1 8 \"X 4\" ]]"));

  for (const char *const *name = (const char *const[]){ "a.rle", "a.mc", "a.lif", NULL }; *name;
       name++)
    {
      g_assert_true (life_pattern_file_set_format_for_name (grown, *name, NULL));

      g_autofree char *written = serialise (grown);
      g_autoptr (LifePatternFile) again = parse (written);

      if (again->format->holds & LIFE_HOLDS_METADATA)
        g_assert_cmpstr (again->comments, ==, file->comments);
    }
}

static void
test_pastes (void)
{
  static const struct
  {
    const char *script;
    const char *cells;
    const char *left; /* of the script */
  } cases[] = {
    { "PASTE 2o$o! 5 6", "1,0 5,6 5,7 6,6" },
    { "PASTE o", "0,0 1,0" },
    { "ZOOM 4 PASTE 3o! 5 5 RCW GPS 2", "1,0 5,5 5,6 5,7", "[[ ZOOM 4 GPS 2 ]]" },
    { "PASTE 3o! 5 5 RCCW", "1,0 5,3 5,4 5,5" },
    { "PASTE b2o! 5 5 FLIPX", "1,0 3,5 4,5" },
    { "PASTE b2o! 5 5 SWAPXYFLIP", "1,0 5,3 5,4" },
    { "RLE pair 2o! 0 1 PASTE pair 4 4", "1,0 4,5 5,5", "[[ RLE pair 2o! 0 1 ]]" },
    { "PASTEMODE XOR PASTE 2o!", "0,0", "[[ PASTEMODE XOR ]]" },
    { "PASTEMODE COPY PASTE obo!", "0,0 2,0", "[[ PASTEMODE COPY ]]" },
    { "PASTET 5 PASTE o! 3 3 PASTET 0 PASTE o! 4 4", "1,0 4,4",
      "[[ PASTET 5 PASTE o! 3 3 PASTET 0 ]]" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("x = 2, y = 1\nbo!\n#C [[ %s ]]\n", cases[i].script);
      g_autoptr (LifePatternFile) file = parse (text);
      g_autofree char *cells = list_cells (file);

      g_assert_cmpstr (cells, ==, cases[i].cells);
      g_assert_cmpstr (file->comments, ==, cases[i].left);
      g_assert_false (file->lossy);
    }
}

static void
test_pastes_that_are_left (void)
{
  static const char *const scripts[] = {
    "PASTET EVERY 4 PASTE o! 5 5",
    "PASTET 0 30 PASTE o! 5 5",
    "PASTEMODE NAND PASTE o! 5 5",
    "PASTE unknown 5 5",
    "PASTE 3o![2] 5 5",
    "PASTE o! 5 5 XT 1 2",
    "PASTE C! 5 5",
    "PASTE o! 99999999999999 5",
    "PASTE o! 30 0",
    "PASTE 2o$ 2o! 5 5",
    "PASTE 2A$ 2A 5 5",
    "PASTE",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("x = 1, y = 1, rule = B3/S23:T20,20\no!\n#C [[ %s ]]\n", scripts[i]);
      g_autoptr (LifePatternFile) file = parse (text);

      g_assert_true (life_pattern_get_population (file->board.pattern) == 1);
      g_assert_nonnull (strstr (file->comments, scripts[i]));
      g_assert_cmpuint (file->notices->len, ==, 1);
      g_assert_true (g_str_has_prefix (file->notices->pdata[0], "Line 3 "));
    }
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new ("x = 1, y = 1\no!\n");

  for (int i = 0; i <= LIFE_VIEWER_MAX_PASTES + LIFE_VIEWER_MAX_LABELS; i++)
    g_string_append_printf (text, "#C [[ %s PASTE c %d 1 LABEL 0 0 1 \"a\" ]]\n",
                            i == 0 ? "RLE c o!" : "", i);

  g_autoptr (LifePatternFile) file = parse (text->str);
  g_autoptr (LifeViewerScript) script = life_viewer_script_parse (file->comments);

  g_assert_true (life_pattern_get_population (file->board.pattern) == 1 + LIFE_VIEWER_MAX_PASTES);
  g_assert_true (g_str_has_prefix (file->notices->pdata[1], "Line 10003 "));
  g_assert_cmpuint (script->labels->len, ==, LIFE_VIEWER_MAX_LABELS);
}

/* Whatever the words, reading never fails, and what is saved reads back the same. */
static void
test_jumbles (void)
{
  static const char *const words[] = {
    "[[",   "]]",   "PASTE", "RLE", "LABEL", "COLOR", "X",     "Y",
    "ZOOM", "STEP", "T",     "\"",  "\"é\"", "\\",    "0",     "3",
    "-2",   "1.5",  "o!",    "RCW", "-",     ".",     "1e999", "99999999999999999999999",
    "\n#C",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (GString) text = g_string_new ("#CXRLE Pos=5,7\nx = 3, y = 1\n3o!\n#C [[");

      for (int i = 0; i < 12; i++)
        g_string_append_printf (text, " %s",
                                words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);

      g_autoptr (LifePatternFile) file = parse (text->str);
      g_autofree char *saved = serialise (file);
      g_autoptr (LifePatternFile) again = parse (saved);
      g_autofree char *cells = list_cells (file);
      g_autofree char *cells_again = list_cells (again);

      life_viewer_script_free (life_viewer_script_parse (file->comments ? file->comments : ""));
      g_assert_cmpstr (cells, ==, cells_again);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewer/opening", test_opening);
  g_test_add_func ("/viewer/colours", test_colours);
  g_test_add_func ("/viewer/labels", test_labels);
  g_test_add_func ("/viewer/labels-stay-with-their-cells", test_labels_stay_with_their_cells);
  g_test_add_func ("/viewer/pastes", test_pastes);
  g_test_add_func ("/viewer/pastes-that-are-left", test_pastes_that_are_left);
  g_test_add_func ("/viewer/limits", test_limits);
  g_test_add_func ("/viewer/jumbles", test_jumbles);
  return g_test_run ();
}
