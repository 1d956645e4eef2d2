/* vivarium-cli identify, census and search, as a script sees them. */

#include <gio/gio.h>

#define GLIDER "x = 3, y = 3\n3o$2bo$bo!\n"
#define R_PENTOMINO "x = 3, y = 3\nb2o$2o$bo!\n"
#define GUN                                                                                        \
  "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"                       \
  "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!\n"
#define TEN_CELLS "x = 8, y = 6\n6bo$4bob2o$4bobo$4bo$2bo$obo!\n"
#define SEEDS "x = 2, y = 2, rule = B2/S\n2o$2o!\n"

typedef struct
{
  const char *arguments;
  const char *input;
  int status;
  const char *output;
  const char *complaint; /* some of standard error; NULL if that is to be empty */
} Call;

static void
check_call (const Call *call)
{
  g_autofree char *program = g_shell_quote (VIVARIUM_CLI);
  g_autofree char *command = g_strjoin (" ", program, call->arguments, NULL);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *output = NULL;
  g_autofree char *complaint = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  process = g_subprocess_newv ((const char *const *) argv,
                               G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                   G_SUBPROCESS_FLAGS_STDERR_PIPE,
                               &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, call->input, NULL, &output, &complaint, &error);
  g_assert_no_error (error);

  g_assert_cmpstr (output, ==, call->output);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, call->status);
  if (call->complaint == NULL)
    g_assert_cmpstr (complaint, ==, "");
  else
    g_assert_nonnull (strstr (complaint, call->complaint));
}

static void
test_identify (void)
{
  static const Call CALLS[] = {
    { "identify -", GLIDER, 0,
      "kind: spaceship\nperiod: 4\ndisplacement: 1 -1\napgcode: xq4_153\n" },
    { "identify --details -", GLIDER, 0,
      "kind: spaceship\nperiod: 4\ndisplacement: 1 -1\napgcode: xq4_153\n"
      "speed: c/4 diagonal\nheat: 4.00\nname: Glider\nmod: 2\nvolatility: 1.00\n"
      "min-rule: B3aijn/S2ae3jnr\nmax-rule: B2ikn34-r5-n678/S0234-k5678\n" },
    { "identify -", "OO\nOO\n", 0,
      "kind: still-life\nperiod: 1\ndisplacement: 0 0\napgcode: xs4_33\n" },
    { "identify --details -", "x = 3, y = 1, rule = B36/S23\n3o!\n", 0,
      "kind: oscillator\nperiod: 2\ndisplacement: 0 0\napgcode: xp2_7\nheat: 4.00\n"
      "mod: 1\nvolatility: 0.80\nstrict-volatility: 0.80\n"
      "min-rule: B3i/S2i\nmax-rule: B2-a345678/S01c2345678\n" },
    { "identify -", "#CXRLE Gen=10\nx = 2, y = 1\n2o!\n", 0, "kind: dies\ngeneration: 11\n" },
    { "identify -g 1e4 --details -", R_PENTOMINO, 0,
      "kind: settles\ngeneration: 1103\npopulation: 116\nmin-rule: B3/S23\nmax-rule: B3/S23\n" },
    { "identify -", GUN, 0, "kind: gun\nperiod: 30\ndisplacement: 0 0\n" },
    { "identify --details -", TEN_CELLS, 0,
      "kind: puffer\nperiod: 288\ndisplacement: -24 -24\nspeed: c/12 diagonal\n"
      "emits: 8 xs4_33\ngeneration: 564\nmod: 144\nvolatility: 1.00\n"
      "min-rule: B3/S23\nmax-rule: B3/S23\n" },
    { "identify --generations 500 -", R_PENTOMINO, 0, "kind: unknown\ngeneration: 500\n" },
    { "identify /nonexistent.rle", "", 1, "", "/nonexistent.rle" },
    { "identify --seconds 0 -", "", 2, "", "--seconds" },
    { "identify", "", 2, "", "Give a pattern file" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CALLS); i++)
    check_call (&CALLS[i]);
}

static void
test_census (void)
{
  static const Call CALLS[] = {
    { "census -g 1e4 -", R_PENTOMINO, 0,
      "8 xs4_33 Block\n6 xq4_153 Glider\n4 xp2_7 Blinker\n4 xs6_696 Beehive\n1 xs5_253 Boat\n"
      "1 xs6_356 Ship\n1 xs7_2596 Loaf\n",
      "Settles at generation 1103" },
    { "census -", "x = 5, y = 2, rule = B36/S23\n2ob2o$2ob2o!\n", 0, "2 xs4_33\n", "generation 0" },
    { "census -", "OO\n", 0, "", "Dies at generation 1" },
    { "census --generations 100 -", SEEDS, 1, "", "not settled by generation 100" },
    { "census -", GUN, 1, "", "a gun of period 30 that emits 1 xq4_153" },
    { "census -", TEN_CELLS, 1, "",
      "a puffer of period 288 and speed c/12 diagonal that emits 8 xs4_33" },
    { "census - -", "", 2, "", "too many" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CALLS); i++)
    check_call (&CALLS[i]);
}

static void
test_search (void)
{
  static const Call CALLS[] = {
    { "search --soups 1 --seed vivarium", "", 0,
      "9 xp2_7 Blinker\n5 xs4_33 Block\n4 xs6_696 Beehive\n1 xq4_153 Glider\n" },
    { "search --soups 2 --seed x --rule B1/S1 --symmetry d8_4 --threads 2", "", 0, "",
      "2 soups did not settle, and are not counted: x0 x1" },
    { "search --soups 1 --seed x --rule B3/S23:T20,20", "", 1, "", "unbounded" },
    { "search --soups 1 --seed x --rule WireWorld", "", 1, "", "WireWorld" },
    { "search --soups 1 --seed x --rule B9", "", 2, "", "--rule B9" },
    { "search --soups 1 --seed x --symmetry C3", "", 2, "", "C1, C2_1" },
    { "search --soups 0 --seed x", "", 2, "", "--soups" },
    { "search --soups 1", "", 2, "", "--seed" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CALLS); i++)
    check_call (&CALLS[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/identify", test_identify);
  g_test_add_func ("/commands/census", test_census);
  g_test_add_func ("/commands/search", test_search);
  return g_test_run ();
}
