/* What gives way to what, and what that costs in generations and threads. */

#include "document-testing.h"
#include "life-shape.h"
#include "viv-job.h"

static void
fill (VivDocument *document, int64_t side, uint32_t seed)
{
  DO (document, VIV_LIFE_RANDOM_FILL,
      .random_fill = { .area = { 0, 0, side - 1, side - 1 }, .density = 0.5, .seed = seed });
}

static void
toggle (VivDocument *document, LifePoint point)
{
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) mask = test_pattern_from_rows (store, point, "O");
  g_autoptr (LifePattern) cells = test_pattern_from_rows (
      store, point, life_pattern_get_cell (snapshot->now.board.pattern, point) ? "." : "O");

  DO (document, VIV_LIFE_PAINT, .paint = { mask, cells });
}

static uint64_t
hash_board (VivDocument *document)
{
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);

  return hash_pattern (snapshot->now.board.pattern);
}

static uint32_t
count_undo_steps (VivDocument *document)
{
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);

  return snapshot->n_undo_steps;
}

static uint64_t
count_cost (VivDocument *document, const VivLifeCommand *command)
{
  const uint64_t before = viv_document_count_generations_run (document);

  document_do (document, command);
  return viv_document_count_generations_run (document) - before;
}

#define COST(document, ...) count_cost (document, &(VivLifeCommand){ __VA_ARGS__ })

/* The boards of these clicks come to four times the budget. */
static void
test_clicks_keep_their_undo (void)
{
  enum
  {
    N_CLICKS = 370
  };
  g_autoptr (VivDocument) document = viv_document_new (LIFE_MIB);
  uint64_t hashes[2 * N_CLICKS];

  fill (document, 256, 1);
  for (size_t i = 0; i < N_CLICKS; i++)
    {
      hashes[2 * i] = hash_board (document);
      DO (document, VIV_LIFE_TICK, .tick.count = 1);
      hashes[2 * i + 1] = hash_board (document);
      toggle (document, (LifePoint){ i * 37 % 256, i * 91 % 256 });
    }
  g_assert_cmpuint (count_undo_steps (document), ==, 2 * N_CLICKS + 1);

  const uint64_t before = viv_document_count_generations_run (document);

  for (size_t i = G_N_ELEMENTS (hashes); i-- > 0;)
    {
      DO (document, VIV_LIFE_UNDO);
      g_assert_cmpuint (hash_board (document), ==, hashes[i]);
    }

  /* Boards were dropped, but each undo did not start from the beginning. */
  g_assert_cmpuint (viv_document_count_generations_run (document) - before, >, N_CLICKS / 2);
  g_assert_cmpuint (viv_document_count_generations_run (document) - before, <, N_CLICKS * 20);
}

static void
test_back_after_jump (void)
{
  const VivLifeCommand jumps[] = { { VIV_LIFE_GO_TO, .generation = 1000000 },
                                   { VIV_LIFE_STEP, .count = 1 << 20 } };

  for (size_t i = 0; i < G_N_ELEMENTS (jumps); i++)
    {
      g_autoptr (VivDocument) document = viv_document_new (0);

      fill (document, 48, 3);
      g_assert_cmpuint (count_cost (document, &jumps[i]), ==, jumps[i].count);
      g_assert_cmpuint (COST (document, VIV_LIFE_BACK, .count = 1), <, 16);
      g_assert_cmpuint (COST (document, VIV_LIFE_BACK, .count = 1000), <, 4096);
    }
}

static void
take_more_than_is_free (LifeLease *lease)
{
  g_assert_true (life_lease_resize (lease, lease->bytes + life_budget_get_room () + LIFE_MIB / 2));
}

static void
test_order_of_giving_way (void)
{
  life_budget_set_limit (32 * LIFE_MIB);

  g_autoptr (VivDocument) filled = viv_document_new (0);
  g_autoptr (VivDocument) run = viv_document_new (0);
  g_autoptr (GError) error = NULL;
  g_auto (LifeLease) lease = { 0 };

  for (uint32_t seed = 0; seed < 40; seed++)
    fill (filled, 1024, seed);
  fill (run, 1024, 0);

  const uint64_t start = hash_board (run);

  for (int i = 0; i < 30; i++)
    DO (run, VIV_LIFE_STEP, .count = 1);

  /* Nobody gives way to what could never fit. */
  const uint64_t used = life_budget_get_used ();

  g_assert_false (life_lease_resize (&lease, 33 * LIFE_MIB));
  g_assert_cmpuint (life_budget_get_used (), ==, used);

  /* Caches. */
  take_more_than_is_free (&lease);
  g_assert_cmpuint (COST (run, VIV_LIFE_BACK, .count = 1) + COST (run, VIV_LIFE_BACK, .count = 1),
                    ==, 0);

  /* Checkpoints: the run has 4 MiB of them. */
  for (int i = 0; i < 2; i++)
    take_more_than_is_free (&lease);
  g_assert_cmpuint (count_undo_steps (filled), ==, 40);

  /* History. */
  g_assert_true (life_lease_resize (&lease, 28 * LIFE_MIB));
  g_assert_cmpuint (count_undo_steps (filled), <, 30);
  g_assert_cmpuint (count_undo_steps (filled), >, 5);
  g_assert_cmpuint (count_undo_steps (run), ==, 33);

  /* Nothing is left but the last step, and the steps that cost nothing. */
  g_assert_false (life_lease_cover (&lease, 31 * LIFE_MIB, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);
  g_assert_nonnull (strstr (error->message, "32.0"));
  g_assert_cmpuint (count_undo_steps (filled), >=, 1);

  life_lease_clear (&lease);
  g_assert_cmpuint (COST (run, VIV_LIFE_BACK, .count = 1), ==, 27);
  for (int i = 0; i < 33; i++)
    DO (run, VIV_LIFE_UNDO);
  g_assert_cmpuint (hash_board (run), ==, start);

  g_clear_pointer (&filled, viv_document_free);
  g_clear_pointer (&run, viv_document_free);
  g_assert_cmpuint (life_budget_get_used (), ==, 0);
  life_budget_set_limit (0);
}

static guint
count_threads (void)
{
  g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
  guint n = 0;

  while (g_dir_read_name (tasks) != NULL)
    n++;
  return n;
}

static void
test_idle_documents (void)
{
  g_autoptr (GPtrArray) tabs = g_ptr_array_new_with_free_func (g_object_unref);
  GMainContext *context = g_main_context_default ();
  GPollFD fds[8];
  int timeout;

  g_thread_pool_set_max_unused_threads (0);
  for (int i = 0; i < 8; i++)
    {
      VivLifeController *tab = viv_life_controller_new (NULL);

      /* Large enough for the engine to share it among threads. */
      SEND (tab, VIV_LIFE_RANDOM_FILL,
            .random_fill = { .area = { 0, 0, 1023, 1023 }, .density = 0.5 });
      SEND (tab, VIV_LIFE_STEP, .count = 2);
      g_ptr_array_add (tabs, tab);
    }
  for (guint i = 0; i < tabs->len; i++)
    settle (tabs->pdata[i]);

  /* The main one, GLib's for starting others, and a sanitizer's. Any more, and this times out. */
  while (count_threads () > 3)
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);

  while (g_main_context_iteration (context, FALSE))
    continue;
  g_main_context_acquire (context);
  g_main_context_prepare (context, NULL);
  g_main_context_check (context, G_MAXINT, fds,
                        g_main_context_query (context, G_MAXINT, &timeout, fds, 8));
  g_main_context_release (context);
  g_assert_cmpint (timeout, ==, -1);
}

static gpointer
wait_to_be_cancelled (const LifeBoard *board,
                      gpointer input,
                      const LifeMonitor *monitor,
                      GError **error)
{
  while (life_monitor_report (monitor, 0, error))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  return NULL;
}

static void
count_down (GObject *source, GAsyncResult *result, gpointer n_left)
{
  --*(guint *) n_left;
}

static void
test_nobody_starves (void)
{
  g_autoptr (GPtrArray) busy = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (VivLifeController) tab = viv_life_controller_new (NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncQueue) never = viv_promise_new (NULL);
  guint n_jobs = 24;

  for (guint i = 0; i < n_jobs; i++)
    {
      g_ptr_array_add (busy, viv_life_controller_new (NULL));
      SEND (busy->pdata[i], VIV_LIFE_LOAD, .load.promise = never);
      viv_job_run_async (&(VivJob){ wait_to_be_cancelled }, cancellable, count_down, &n_jobs);
    }

  for (int64_t x = 0; x < 5; x++)
    send_cell (tab, x, 0, 0);
  settle (tab);
  g_assert_true (life_pattern_get_population (viv_life_controller_get_board (tab)->pattern) == 5);

  for (guint i = 0; i < busy->len; i++)
    viv_life_controller_cancel (busy->pdata[i]);
  g_cancellable_cancel (cancellable);
  while (n_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
}

/* Neither of these would ever end. */
static void
test_quitting_cancels_travel (void)
{
  g_autoptr (VivLifeController) tab = viv_life_controller_new (NULL);

  load_text (tab, "x = 3, y = 3, rule = B34/S34\n" R_PENTOMINO);
  SEND (tab, VIV_LIFE_RANDOM_FILL, .random_fill = { .area = { 0, 0, 99, 99 }, .density = 0.5 });
  SEND (tab, VIV_LIFE_STEP, .count = INT64_C (1) << 40);
  SEND (tab, VIV_LIFE_STEP, .count = INT64_C (1) << 40);
  viv_life_controller_wind_down (tab);
  settle (tab);
  g_assert_cmpint (viv_life_controller_get_board (tab)->generation, ==, 0);
  g_assert_true (viv_life_controller_get_snapshot (tab)->modified);
}

typedef struct
{
  VivDocument *document;
  uint32_t n_visits;
} Meddler;

/* Stands in for a worker that gets back to its document between two rounds of visits. */
static gboolean
step_on_visit (LifeSpare what, gpointer data)
{
  Meddler *meddler = data;

  g_assert_cmpuint (++meddler->n_visits, <, 100);
  DO (meddler->document, VIV_LIFE_SYNC);
  return FALSE;
}

static void
test_shortage_ends_among_busy_documents (void)
{
  g_autoptr (VivDocument) document = viv_document_new (0);
  Meddler meddler = { document };
  LifeHolder *holder = life_holder_new (step_on_visit, &meddler);

  life_holder_leave (holder);
  g_assert_false (life_budget_make_room (life_budget_get_limit () + 1));
  g_assert_cmpuint (meddler.n_visits, >, 0);
  life_holder_free (holder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/order-of-giving-way", test_order_of_giving_way);
  g_test_add_func ("/memory/shortage-ends", test_shortage_ends_among_busy_documents);
  g_test_add_func ("/memory/clicks-keep-their-undo", test_clicks_keep_their_undo);
  g_test_add_func ("/memory/back-after-jump", test_back_after_jump);
  g_test_add_func ("/threads/idle-documents", test_idle_documents);
  g_test_add_func ("/threads/nobody-starves", test_nobody_starves);
  g_test_add_func ("/threads/quitting-cancels-travel", test_quitting_cancels_travel);
  return g_test_run ();
}
