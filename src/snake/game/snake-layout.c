#include "snake-layout.h"

#define FINGERPRINT_LENGTH 16

SnakeLayout *
snake_layout_new (int32_t width, int32_t height, int32_t wings, const char *rule)
{
  SnakeLayout *layout = g_atomic_rc_box_new (SnakeLayout);

  *layout = (SnakeLayout){ width, height, wings, g_strdup (rule), NULL };
  layout->cells = g_malloc0_n (snake_layout_get_rows (layout), snake_layout_get_columns (layout));

  return layout;
}

SnakeLayout *
snake_layout_ref (SnakeLayout *layout)
{
  return g_atomic_rc_box_acquire (layout);
}

static void
clear_layout (gpointer data)
{
  SnakeLayout *layout = data;

  g_free (layout->rule);
  g_free (layout->cells);
}

void
snake_layout_unref (SnakeLayout *layout)
{
  g_atomic_rc_box_release_full (layout, clear_layout);
}

int32_t
snake_layout_get_columns (const SnakeLayout *layout)
{
  return layout->width + 2 * layout->wings;
}

int32_t
snake_layout_get_rows (const SnakeLayout *layout)
{
  return layout->height + 2 * layout->wings;
}

char *
snake_layout_get_fingerprint (const SnakeLayout *layout)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *shape = g_strdup_printf ("%d %d %d %s\n", layout->width, layout->height,
                                            layout->wings, layout->rule ? layout->rule : "");

  g_checksum_update (checksum, (const guchar *) shape, -1);
  g_checksum_update (checksum, layout->cells,
                     (gssize) snake_layout_get_rows (layout) * snake_layout_get_columns (layout));

  return g_strndup (g_checksum_get_string (checksum), FINGERPRINT_LENGTH);
}
