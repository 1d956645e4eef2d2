/* A maze as plain data, for replays to carry. maze/ makes these, and makes terrain from them. */

#pragma once

#include "snake-grid.h"

#define SNAKE_MAX_WINGS 64

/* Reference-counted, and not changed once it is shared. */
typedef struct
{
  int32_t width; /* of the board */
  int32_t height;
  int32_t wings;   /* cells beyond each edge, where living walls go on out of sight */
  char *rule;      /* NULL if the walls stand still */
  uint8_t *cells;  /* row by row, wings included; any state but 0 is a wall */
  gboolean renews; /* living walls are sown again when they have died down */
} SnakeLayout;

/* With no walls yet. */
SnakeLayout *snake_layout_new (int32_t width, int32_t height, int32_t wings, const char *rule);
SnakeLayout *snake_layout_ref (SnakeLayout *layout);
void snake_layout_unref (SnakeLayout *layout);

/* The sides with their wings. */
int32_t snake_layout_get_columns (const SnakeLayout *layout);
int32_t snake_layout_get_rows (const SnakeLayout *layout);

/* Sixteen hexadecimal digits that tell mazes apart. Free with g_free(). */
char *snake_layout_get_fingerprint (const SnakeLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeLayout, snake_layout_unref)
