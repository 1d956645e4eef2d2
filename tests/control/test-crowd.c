/* Random edits, runs, undo and side jobs in several documents at once, under a small budget. Each
 * command's result is noted, and afterwards checked against a model that keeps every board whole;
 * the model would spoil the measure of memory if it ran alongside. */

#include "document-testing.h"
#include "life-shape.h"
#include "viv-job.h"

/* A sanitizer is slow, and has memory of its own. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SIDE 512
#define BUDGET (6 * LIFE_MIB)
#define MEASURES_PROCESS FALSE
#else
#define SIDE 2048
#define BUDGET (48 * LIFE_MIB)
#define MEASURES_PROCESS TRUE
#endif

#define N_TABS 3
#define N_COMMANDS 200
#define JOB_GENERATIONS 4

/* No cell can cross the model's margin by the last generation. */
#define MARGIN 128
#define LAST_GENERATION 100
#define HEIGHT (SIDE + 2 * MARGIN)
#define WIDTH (HEIGHT / 32)

typedef struct
{
  VivLifeCommand command;
  gboolean failed;
  int64_t generation;
  uint64_t hash;
  uint64_t job_hash; /* of a side job on the result, or 0 */
} Note;

typedef struct
{
  VivLifeController *controller;
  GRand *random;
  Note notes[N_COMMANDS];
  size_t n_notes;
} Tab;

static guint n_under_way;
static guint n_jobs_under_way;

static VivLifeCommand
choose_command (Tab *tab)
{
  const int64_t now = viv_life_controller_get_board (tab->controller)->generation;
  const int32_t dice = tab->n_notes > 0 ? g_rand_int_range (tab->random, 0, 20) : 0;
  const int32_t side = dice < 2 ? SIDE : g_rand_int_range (tab->random, 1, 100);
  const int32_t x = g_rand_int_range (tab->random, 0, SIDE - side + 1);
  const int32_t y = g_rand_int_range (tab->random, 0, SIDE - side + 1);
  const int64_t count = g_rand_int_range (tab->random, 1, 4);

  if (dice < 7)
    return (VivLifeCommand){ VIV_LIFE_RANDOM_FILL,
                             .random_fill = { .area = { x, y, x + side - 1, y + side - 1 },
                                              .density = 0.5,
                                              .seed = g_rand_int (tab->random) } };
  if (dice < 13 && now + count <= LAST_GENERATION)
    return dice % 2 ? (VivLifeCommand){ VIV_LIFE_STEP, .count = count }
                    : (VivLifeCommand){ VIV_LIFE_TICK, .tick.count = count };
  if (dice < 15)
    return (VivLifeCommand){ VIV_LIFE_GO_TO, .generation = MAX (now - side % 12, 0) };
  return (VivLifeCommand){ dice < 19 ? VIV_LIFE_UNDO : VIV_LIFE_REDO };
}

static gpointer
run_job (const LifeBoard *given, gpointer hash, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, 1);
  g_auto (LifeBoard) board = { life_pattern_copy_to (given->pattern, store),
                               life_rule_ref (given->rule) };

  if (life_store_check (store, error) &&
      life_stepper_advance (stepper, &board, JOB_GENERATIONS, monitor, error))
    *(uint64_t *) hash = hash_pattern (board.pattern);
  return NULL;
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  viv_job_run_finish (result, &error);
  if (error != NULL)
    g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);
  n_jobs_under_way--;
}

static void send_next (Tab *tab);

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Tab *tab = data;
  Note *note = &tab->notes[tab->n_notes++];
  const LifeBoard *board = viv_life_controller_get_board (tab->controller);
  g_autoptr (GError) error = NULL;

  note->failed = !viv_life_controller_send_finish (tab->controller, result, NULL, &error);
  if (note->failed)
    g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);
  note->generation = board->generation;
  note->hash = hash_pattern (board->pattern);

  if (tab->n_notes % 8 == 0 && n_jobs_under_way < 2)
    {
      n_jobs_under_way++;
      viv_job_run_async (&(VivJob){ run_job, .board = board, .input = &note->job_hash }, NULL,
                         on_job_done, NULL);
    }

  if (tab->n_notes < N_COMMANDS)
    send_next (tab);
  else
    n_under_way--;
}

static void
send_next (Tab *tab)
{
  tab->notes[tab->n_notes].command = choose_command (tab);
  viv_life_controller_send_async (tab->controller, &tab->notes[tab->n_notes].command, on_done, tab);
}

/* The model. */

typedef struct
{
  uint32_t rows[HEIGHT][WIDTH];
} Grid;

typedef struct
{
  int64_t generation;
  const Grid *grid;
  const Grid *edits[LAST_GENERATION + 1]; /* the board that each generation was given, if any */
} State;

static GPtrArray *grids;

static Grid *
grid_new (void)
{
  g_ptr_array_add (grids, g_new0 (Grid, 1));
  return grids->pdata[grids->len - 1];
}

static void
step_grid (const Grid *from, Grid *to)
{
  for (int y = 1; y < HEIGHT - 1; y++)
    for (int x = 1; x < WIDTH - 1; x++)
      {
        /* The cells with at least so many live ones in their 3×3 square. */
        uint32_t one = 0, two = 0, three = 0, four = 0, five = 0;

        for (int dy = -1; dy <= 1; dy++)
          {
            const uint32_t *word = &from->rows[y + dy][x];
            const uint32_t a = word[0] << 1 | word[-1] >> 31;
            const uint32_t b = word[0] >> 1 | word[1] << 31;
            const uint32_t any = a | b | *word, all = a & b & *word;
            const uint32_t most = (a & b) | (*word & (a | b));

            five |= (four & any) | (three & most) | (two & all);
            four |= (three & any) | (two & most) | (one & all);
            three |= (two & any) | (one & most) | all;
            two |= (one & any) | most;
            one |= any;
          }
        to->rows[y][x] = (three & ~four) | (from->rows[y][x] & four & ~five);
      }
}

static const Grid *
advance_grid (const Grid *grid, int64_t generations)
{
  static Grid scratch[2];

  for (int64_t i = 0; i < generations; i++)
    {
      step_grid (grid, &scratch[i % 2]);
      grid = &scratch[i % 2];
    }
  return grid;
}

static uint64_t
hash_grid (const Grid *grid)
{
  uint64_t hash = 0;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      hash += hash_row ((LifePoint){ x * 32 - MARGIN, y - MARGIN }, grid->rows[y][x]);
  return hash;
}

static gboolean
flip_leaf (LifePoint corner, const LifeLeaf *leaf, gpointer grid)
{
  for (int y = 0; y < LIFE_LEAF_SIDE; y++)
    ((Grid *) grid)->rows[corner.y + y + MARGIN][(corner.x + MARGIN) / 32] ^= leaf->planes[0][y];
  return TRUE;
}

static gboolean
model_fill (State *state, const VivRandomFillPayload *fill)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) soup =
      life_shape_soup (store, &fill->area, fill->density, fill->symmetry, fill->seed);
  Grid *grid = memcpy (grid_new (), state->grid, sizeof (Grid));

  for (int64_t y = fill->area.top + MARGIN; y <= fill->area.bottom + MARGIN; y++)
    for (int64_t x = fill->area.left + MARGIN; x <= fill->area.right + MARGIN; x++)
      grid->rows[y][x / 32] &= ~(1U << x % 32);
  life_pattern_foreach_leaf (soup, NULL, flip_leaf, grid);
  if (memcmp (grid, state->grid, sizeof (Grid)) == 0)
    return FALSE;

  for (int64_t later = state->generation; later <= LAST_GENERATION; later++)
    state->edits[later] = NULL;
  state->grid = state->edits[state->generation] = grid;
  return TRUE;
}

static gboolean
model_go_to (State *state, int64_t target)
{
  int64_t from = target;

  if (target == state->generation)
    return FALSE;

  while (state->edits[from] == NULL && from != state->generation)
    from--;
  state->grid = memcpy (
      grid_new (), advance_grid (state->edits[from] ?: state->grid, target - from), sizeof (Grid));
  state->generation = target;
  return TRUE;
}

/* Returns whether the step had been forgotten. */
static gboolean
model_undo (State *state, GQueue *from, GQueue *to, const Note *note)
{
  State *neighbour = g_queue_peek_head (from);

  if (neighbour == NULL)
    return FALSE;
  if (note->generation == state->generation && note->hash == hash_grid (state->grid))
    return TRUE;

  g_queue_push_head (to, g_memdup2 (state, sizeof *state));
  *state = *neighbour;
  g_free (g_queue_pop_head (from));
  return FALSE;
}

static void
check_tab (const Tab *tab)
{
  GQueue undo = G_QUEUE_INIT;
  GQueue redo = G_QUEUE_INIT;
  gboolean has_just_changed = FALSE;
  guint n_failed = 0;
  guint n_jobs = 0;

  grids = g_ptr_array_new_with_free_func (g_free);

  State state = { .grid = grid_new () };

  state.edits[0] = state.grid;
  for (const Note *note = tab->notes; note < tab->notes + N_COMMANDS; note++)
    {
      const VivLifeCommand *command = &note->command;
      const State before = state;
      int64_t target = before.generation;
      gboolean changed = FALSE;

      if (command->verb == VIV_LIFE_GO_TO)
        target = command->generation;
      else if (command->verb == VIV_LIFE_STEP || command->verb == VIV_LIFE_TICK)
        target += command->count;

      n_failed += note->failed;
      if (note->failed)
        changed = model_go_to (
            &state, CLAMP (note->generation, before.generation, MAX (before.generation, target)));
      else if (command->verb == VIV_LIFE_RANDOM_FILL)
        changed = model_fill (&state, &command->random_fill);
      else if (command->verb == VIV_LIFE_UNDO)
        g_assert_false (model_undo (&state, &undo, &redo, note) && has_just_changed);
      else if (command->verb == VIV_LIFE_REDO)
        model_undo (&state, &redo, &undo, note);
      else
        changed = model_go_to (&state, target);

      if (changed)
        {
          g_queue_push_head (&undo, g_memdup2 (&before, sizeof before));
          g_queue_clear_full (&redo, g_free);
        }
      has_just_changed = changed;

      g_assert_cmpint (note->generation, ==, state.generation);
      g_assert_cmpuint (note->hash, ==, hash_grid (state.grid));
      if (note->job_hash != 0)
        g_assert_cmpuint (note->job_hash, ==,
                          hash_grid (advance_grid (state.grid, JOB_GENERATIONS)));
      n_jobs += note->job_hash != 0;
    }

  g_test_message ("%u commands failed, and %u side jobs finished", n_failed, n_jobs);
  g_assert_cmpuint (n_failed, <, N_COMMANDS / 10);
  g_queue_clear_full (&undo, g_free);
  g_queue_clear_full (&redo, g_free);
  g_ptr_array_unref (grids);
}

static uint64_t
read_status (const char *key)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &text, NULL, NULL));
  return g_ascii_strtoull (strstr (text, key) + strlen (key), NULL, 10) * 1024;
}

static void
test_crowd (void)
{
  static Tab tabs[N_TABS];
  const uint64_t resident = read_status ("VmRSS:");

  life_budget_set_limit (BUDGET);
  for (uint32_t i = 0; i < N_TABS; i++)
    {
      tabs[i].controller = viv_life_controller_new (NULL);
      tabs[i].random =
          g_rand_new_with_seed (g_test_thorough () ? (uint32_t) g_test_rand_int () : i);
      n_under_way++;
      send_next (&tabs[i]);
    }
  while (n_under_way + n_jobs_under_way > 0)
    g_main_context_iteration (NULL, TRUE);

  const uint64_t grown = read_status ("VmHWM:") - resident;

  g_test_message ("The peak was %.0f%% of the budget in leases and %.0f%% in the process, after %u "
                  "shortages",
                  100.0 * life_budget_get_peak () / BUDGET, 100.0 * grown / BUDGET,
                  life_budget_count_shortages ());
  g_assert_cmpuint (life_budget_get_peak (), >, BUDGET / 4 * 3);
  g_assert_cmpuint (life_budget_get_peak (), <, BUDGET / 4 * 5);
  if (MEASURES_PROCESS)
    g_assert_cmpuint (grown, <, BUDGET / 4 * 5);

  for (uint32_t i = 0; i < N_TABS; i++)
    {
      g_object_unref (tabs[i].controller);
      g_rand_free (tabs[i].random);
    }
  life_budget_set_limit (0);
  for (uint32_t i = 0; i < N_TABS; i++)
    check_tab (&tabs[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  life_memory_prepare_process ();
  g_test_add_func ("/memory/crowd", test_crowd);
  return g_test_run ();
}
