#include "viv-script-cells.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "life-builder.h"

#define MAX_CELLS (VIV_SCRIPT_MAX_BYTES / sizeof (Cell) - 1)
#define MAX_TILE_SIDE 256
#define CELLS_BETWEEN_REPORTS 65536
#define HASH_START 31415962U
#define HASH_FACTOR 1000003U

typedef struct
{
  int64_t x;
  int64_t y;
  int64_t state;
} Cell;

typedef struct
{
  const VivScriptCall *call;
  GArray *cells;
  LifeLease lease;
} Gathering;

typedef struct
{
  const LifeRect *area;
  uint8_t *states;
} Tile;

gboolean
viv_script_read_rect (const VivScriptCall *call, LifeRect *rect)
{
  const LifePoint corner = { viv_script_call_get_number (call, 0),
                             viv_script_call_get_number (call, 1) };
  const int64_t width = viv_script_call_get_number (call, 2);
  const int64_t height = viv_script_call_get_number (call, 3);

  if (!life_rect_contains (&LIFE_RECT_ALL, corner) || width < 1 || height < 1 ||
      width - 1 > LIFE_LIMIT - 1 - corner.x || height - 1 > LIFE_LIMIT - 1 - corner.y)
    {
      g_set_error_literal (call->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("The rectangle is out of range"));
      return FALSE;
    }

  *rect = (LifeRect){ corner.x, corner.y, corner.x + (width - 1), corner.y + (height - 1) };
  return TRUE;
}

void
viv_script_write_bounds (const VivScriptCall *call, const LifePattern *pattern)
{
  int64_t numbers[4] = { 0 };
  LifeRect bounds;

  if (pattern != NULL && life_pattern_get_bounds (pattern, &bounds))
    {
      numbers[0] = bounds.left;
      numbers[1] = bounds.top;
      numbers[2] = (int64_t) MIN (life_rect_width (&bounds), INT64_MAX);
      numbers[3] = (int64_t) MIN (life_rect_height (&bounds), INT64_MAX);
    }
  g_array_append_vals (call->reply->numbers, numbers, G_N_ELEMENTS (numbers));
}

static gboolean
check_cell (const Cell *cell, const LifeRect *grid, uint32_t n_states, GError **error)
{
  if (!life_rect_contains (grid, (LifePoint){ cell->x, cell->y }))
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("The cell (%lld, %lld) is off the grid"),
                 (long long) cell->x, (long long) cell->y);
  else if (cell->state < 0 || cell->state >= n_states)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("The rule has no state %lld"),
                 (long long) cell->state);
  else
    return TRUE;
  return FALSE;
}

LifePattern *
viv_script_read_cells (const VivScriptCall *call,
                       uint32_t first,
                       const LifeRule *rule,
                       LifePattern **listed)
{
  const GArray *numbers = call->request->numbers;
  const uint32_t stride = viv_script_call_get_number (call, first) == 3 ? 3 : 2;
  const LifeRect grid = life_topology_get_rect (life_rule_get_topology (rule));
  const uint32_t n_states = life_rule_get_n_states (rule);
  g_autoptr (LifeBuilder) cells = life_builder_new (call->store);
  g_autoptr (LifeBuilder) mask = listed ? life_builder_new (call->store) : NULL;

  for (uint32_t i = first + 1; i + stride <= numbers->len; i += stride)
    {
      const int64_t *item = &g_array_index (numbers, int64_t, i);
      const Cell cell = { item[0], item[1], stride == 3 ? item[2] : 1 };

      if (!check_cell (&cell, &grid, n_states, call->error))
        return NULL;
      life_builder_set_cell (cells, (LifePoint){ cell.x, cell.y }, (uint8_t) cell.state);
      if (mask != NULL)
        life_builder_set_cell (mask, (LifePoint){ cell.x, cell.y }, 1);
    }

  g_autoptr (LifePattern) pattern = life_builder_finish (cells);

  if (listed != NULL)
    *listed = life_builder_finish (mask);
  return life_store_check (call->store, call->error) ? g_steal_pointer (&pattern) : NULL;
}

static gboolean
gather_cell (LifePoint point, uint8_t state, gpointer data)
{
  Gathering *gathering = data;
  const VivScriptCall *call = gathering->call;
  const Cell cell = { point.x, point.y, state };
  const guint n_cells = g_array_append_val (gathering->cells, cell)->len;

  if (n_cells > MAX_CELLS)
    {
      g_set_error (call->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("A cell list can hold at most %u cells"), (unsigned) MAX_CELLS);
      return FALSE;
    }
  if (n_cells % CELLS_BETWEEN_REPORTS != 0)
    return TRUE;

  /* For this array and the reply. */
  life_store_lease (call->store, &gathering->lease, 2 * sizeof cell * n_cells);
  return life_store_check (call->store, call->error) &&
         life_monitor_report (call->monitor, 0, call->error);
}

static int
compare_cells (gconstpointer first, gconstpointer second)
{
  const Cell *a = first;
  const Cell *b = second;

  return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

/* In row order; or none, after an error. */
static GArray *
list_cells (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area)
{
  Gathering gathering = { call, g_array_new (FALSE, FALSE, sizeof (Cell)) };

  if (!life_pattern_foreach_cell (board->pattern, area, gather_cell, &gathering))
    g_array_set_size (gathering.cells, 0);
  g_array_sort (gathering.cells, compare_cells);
  life_lease_clear (&gathering.lease);
  return gathering.cells;
}

void
viv_script_write_cells (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area)
{
  g_autoptr (GArray) cells = list_cells (call, board, area);
  const uint32_t stride = life_rule_get_n_states (board->rule) > 2 ? 3 : 2;

  viv_script_message_add_number (call->reply, stride);
  for (guint i = 0; i < cells->len; i++)
    g_array_append_vals (call->reply->numbers, &g_array_index (cells, Cell, i), stride);
}

void
viv_script_write_hash (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area)
{
  g_autoptr (GArray) cells = list_cells (call, board, area);
  const gboolean has_states = life_rule_get_n_states (board->rule) > 2;
  uint32_t hash = HASH_START;

  for (guint i = 0; i < cells->len; i++)
    {
      const Cell *cell = &g_array_index (cells, Cell, i);

      hash = hash * HASH_FACTOR ^ (uint32_t) (cell->y - area->top);
      hash = hash * HASH_FACTOR ^ (uint32_t) (cell->x - area->left);
      if (has_states)
        hash = hash * HASH_FACTOR ^ (uint32_t) cell->state;
    }
  viv_script_message_add_number (call->reply, (int32_t) hash);
}

static gboolean
put_in_tile (LifePoint point, uint8_t state, gpointer data)
{
  const Tile *tile = data;
  const uint64_t row = (uint64_t) (point.y - tile->area->top);

  tile->states[row * life_rect_width (tile->area) + (uint64_t) (point.x - tile->area->left)] =
      state;
  return TRUE;
}

void
viv_script_write_tile (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area)
{
  if (life_rect_width (area) > MAX_TILE_SIDE || life_rect_height (area) > MAX_TILE_SIDE)
    return;

  const uint64_t n_bytes = life_rect_width (area) * life_rect_height (area);

  g_array_set_size (call->reply->numbers, (guint) (n_bytes / sizeof (int64_t) + 1));
  life_pattern_foreach_cell (board->pattern, area, put_in_tile,
                             &(Tile){ area, (uint8_t *) call->reply->numbers->data });
}
