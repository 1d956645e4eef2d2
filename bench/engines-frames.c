/* Steps a file as the window does, in many equal calls. For each engine it prints the time of a
 * call, and the longest that a cancellation would have had to wait. Both are the stepping thread's
 * own time, so other programs do not add to them.
 *
 * Usage: engines-frames FILE GENERATIONS CALLS [ENGINE] */

#include "life-pattern-file.h"
#include "life-stepper.h"
#include "thread-time.h"

typedef struct
{
  double last;
  double longest;
} Gaps;

static gboolean
note_gap (double fraction, gpointer data)
{
  Gaps *gaps = data;
  const double now = get_thread_milliseconds ();

  gaps->longest = MAX (gaps->longest, now - gaps->last);
  gaps->last = now;
  return TRUE;
}

static gboolean
measure (
    GFile *file, const LifeEngine *engine, uint64_t generations, uint64_t n_calls, GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (engine, 0);
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_load (store, file, NULL, error);
  const double start = get_thread_milliseconds ();
  Gaps gaps = { start, 0 };

  if (pattern_file == NULL)
    return FALSE;

  for (uint64_t i = 0; i < n_calls; i++)
    if (!life_stepper_advance (stepper, &pattern_file->board, generations,
                               &(LifeMonitor){ note_gap, &gaps }, error))
      return FALSE;

  note_gap (1, &gaps);
  g_print ("%9.3f ms a call, longest wait %6.1f ms, store %4.0f MiB\n",
           (gaps.last - start) / (double) n_calls, gaps.longest,
           (double) life_store_get_size (store) / (1 << 20));
  return TRUE;
}

int
main (int argc, char **argv)
{
  static const LifeEngine *const engines[] = { LIFE_ENGINE_AUTO, LIFE_ENGINE_TILES,
                                               LIFE_ENGINE_HASHLIFE };
  g_autoptr (GFile) file = NULL;
  guint64 generations;
  guint64 n_calls;

  if (argc < 4 || !g_ascii_string_to_unsigned (argv[2], 10, 1, LIFE_LIMIT, &generations, NULL) ||
      !g_ascii_string_to_unsigned (argv[3], 10, 1, G_MAXUINT32, &n_calls, NULL))
    {
      g_printerr ("Usage: %s FILE GENERATIONS CALLS [auto|tiles|hashlife]\n", argv[0]);
      return 2;
    }

  file = g_file_new_for_commandline_arg (argv[1]);
  for (size_t i = 0; i < G_N_ELEMENTS (engines); i++)
    {
      const char *name = life_engine_get_name (engines[i]);
      g_autoptr (GError) error = NULL;

      if (argc > 4 && !g_str_equal (argv[4], name))
        continue;

      g_print ("%-9s", name);
      if (!measure (file, engines[i], generations, n_calls, &error))
        g_print ("%s\n", error->message);
    }
  return 0;
}
