/* The digest fills rows from the origin, with the highest bit of each byte on the left. The images
 * of that block lie above it and to its left. Where they share an axis, a cell is alive if it is in
 * any of them. */

#include "life-soup-source.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

#include "life-cells.h"

#define DIGEST_SIZE 32

/* An image is the sum of these. The swap of x and y comes first. */
enum
{
  FLIP_X = 1,
  FLIP_Y = 2,
  SWAP = 4,
};

#define IMAGE(moves) (1U << (moves))
#define HALF_TURN (IMAGE (0) | IMAGE (FLIP_X | FLIP_Y))
#define FLIPS (IMAGE (FLIP_X) | IMAGE (FLIP_Y))
#define SWAPPED(images) ((images) << SWAP)
#define BOTH_WAYS(images) ((images) | SWAPPED (images))

/* The images of the cells on each side of the block's diagonal. Those on it have both sets. */
static const struct
{
  uint32_t above;
  uint32_t below;
} IMAGES[] = {
  [LIFE_SOUP_PLAIN] = { IMAGE (0), IMAGE (0) },
  [LIFE_SOUP_STRIP] = { IMAGE (0), IMAGE (0) },
  [LIFE_SOUP_HALF_TURN] = { HALF_TURN, HALF_TURN },
  [LIFE_SOUP_QUARTER_TURN] = { HALF_TURN | SWAPPED (FLIPS), HALF_TURN | SWAPPED (FLIPS) },
  [LIFE_SOUP_MIRROR] = { IMAGE (0) | IMAGE (FLIP_Y), IMAGE (0) | IMAGE (FLIP_Y) },
  [LIFE_SOUP_DIAGONAL_MIRROR] = { BOTH_WAYS (IMAGE (0)), 0 },
  [LIFE_SOUP_TWO_MIRRORS] = { HALF_TURN | FLIPS, HALF_TURN | FLIPS },
  [LIFE_SOUP_TWO_DIAGONAL_MIRRORS] = { BOTH_WAYS (HALF_TURN), BOTH_WAYS (FLIPS) },
  [LIFE_SOUP_FOUR_MIRRORS] = { BOTH_WAYS (HALF_TURN | FLIPS), 0 },
};

static const LifeSoupSymmetry SYMMETRIES[] = {
  { "C1", LIFE_SOUP_PLAIN, 16 },
  { "C2_1", LIFE_SOUP_HALF_TURN, 16, { 0, 0 } },
  { "C2_2", LIFE_SOUP_HALF_TURN, 16, { 1, 0 } },
  { "C2_4", LIFE_SOUP_HALF_TURN, 16, { 1, 1 } },
  { "C4_1", LIFE_SOUP_QUARTER_TURN, 16, { 0, 0 } },
  { "C4_4", LIFE_SOUP_QUARTER_TURN, 16, { 1, 1 } },
  { "D2_+1", LIFE_SOUP_MIRROR, 16, { 0, 0 } },
  { "D2_+2", LIFE_SOUP_MIRROR, 16, { 0, 1 } },
  { "D2_x", LIFE_SOUP_DIAGONAL_MIRROR, 16 },
  { "D4_+1", LIFE_SOUP_TWO_MIRRORS, 16, { 0, 0 } },
  { "D4_+2", LIFE_SOUP_TWO_MIRRORS, 16, { 1, 0 } },
  { "D4_+4", LIFE_SOUP_TWO_MIRRORS, 16, { 1, 1 } },
  { "D4_x1", LIFE_SOUP_TWO_DIAGONAL_MIRRORS, 16, { 0, 0 } },
  { "D4_x4", LIFE_SOUP_TWO_DIAGONAL_MIRRORS, 16, { 1, 1 } },
  { "D8_1", LIFE_SOUP_FOUR_MIRRORS, 16, { 0, 0 } },
  { "D8_4", LIFE_SOUP_FOUR_MIRRORS, 16, { 1, 1 } },
  { "8x32", LIFE_SOUP_STRIP, 32 },
  { "4x64", LIFE_SOUP_STRIP, 64 },
  { "2x128", LIFE_SOUP_STRIP, 128 },
  { "1x256", LIFE_SOUP_STRIP, 256 },
  { NULL },
};

const LifeSoupSymmetry *
life_soup_list_symmetries (void)
{
  return SYMMETRIES;
}

const LifeSoupSymmetry *
life_soup_find_symmetry (const char *name)
{
  for (const LifeSoupSymmetry *symmetry = SYMMETRIES; symmetry->name != NULL; symmetry++)
    if (g_ascii_strcasecmp (symmetry->name, name) == 0)
      return symmetry;
  return NULL;
}

uint32_t
life_soup_symmetry_get_order (const LifeSoupSymmetry *symmetry)
{
  return (uint32_t) __builtin_popcount (IMAGES[symmetry->group].above);
}

gboolean
life_soup_check_rule (const LifeRule *rule, GError **error)
{
  if (!life_rule_can (rule, LIFE_ABILITY_CENSUS, error))
    return FALSE;
  if (life_rule_get_topology (rule)->kind == LIFE_GRID_UNBOUNDED)
    return TRUE;

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                       _ ("Soups can be searched only on an unbounded grid"));
  return FALSE;
}

void
life_soup_source_init (LifeSoupSource *source,
                       LifeRule *rule,
                       const char *seed,
                       const LifeSoupSymmetry *symmetry)
{
  LifeRule *base = life_rule_get_base (rule);

  *source = (LifeSoupSource){ life_rule_ref (base ? base : rule), g_strdup (seed), symmetry };
}

void
life_soup_source_clear (LifeSoupSource *source)
{
  g_clear_pointer (&source->rule, life_rule_unref);
  g_clear_pointer (&source->seed, g_free);
}

char *
life_soup_source_dup_text (const LifeSoupSource *source, uint64_t soup)
{
  return g_strdup_printf ("%s%" PRIu64, source->seed, soup);
}

static void
add_images (GArray *cells, const LifeSoupSymmetry *symmetry, int64_t x, int64_t y)
{
  const uint32_t images =
      (x >= y ? IMAGES[symmetry->group].above : 0) | (x <= y ? IMAGES[symmetry->group].below : 0);

  for (uint32_t moves = 0; images >> moves != 0; moves++)
    if ((images & IMAGE (moves)) != 0)
      {
        LifePoint point = (moves & SWAP) != 0 ? (LifePoint){ y, x } : (LifePoint){ x, y };

        if ((moves & FLIP_X) != 0)
          point.x = -point.x - symmetry->gap.x;
        if ((moves & FLIP_Y) != 0)
          point.y = -point.y - symmetry->gap.y;
        life_cells_add (cells, point, 1);
      }
}

void
life_soup_source_list_cells (const LifeSoupSource *source, uint64_t soup, GArray *cells)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *text = life_soup_source_dup_text (source, soup);
  const uint32_t width = source->symmetry->width;
  uint8_t digest[DIGEST_SIZE];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &size);

  g_array_set_size (cells, 0);
  for (uint32_t i = 0; i < 8 * DIGEST_SIZE; i++)
    if ((digest[i / 8] & 0x80U >> i % 8) != 0)
      add_images (cells, source->symmetry, i % width, i / width);
}

void
life_soup_source_make_board (const LifeSoupSource *source,
                             uint64_t soup,
                             LifeStore *store,
                             LifeBoard *board)
{
  g_autoptr (GArray) cells = life_cells_new ();

  life_soup_source_list_cells (source, soup, cells);
  life_board_clear (board);
  *board = (LifeBoard){ life_cells_to_pattern (cells, store), life_rule_ref (source->rule) };
}
