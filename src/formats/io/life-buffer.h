/* A file's contents as they arrive. Unlike GByteArray, it fails with an error when it would pass
 * the size limit or when memory runs out. */

#pragma once

#include "life-basics.h"

/* The most that a file may hold, before or after gzip. */
#define LIFE_MAX_FILE_MIB 512
#define LIFE_MAX_FILE_SIZE ((size_t) LIFE_MAX_FILE_MIB << 20)

/* Start from { 0 }. */
typedef struct
{
  char *data;
  size_t size;
  size_t capacity;
} LifeBuffer;

/* Returns room for @n more bytes. Add the number that were written to the size. */
char *life_buffer_reserve (LifeBuffer *buffer, size_t n, GError **error);

/* Empties the buffer into the result. */
GBytes *life_buffer_finish (LifeBuffer *buffer, GError **error);

void life_buffer_clear (LifeBuffer *buffer);

/* Fails if @size is past LIFE_MAX_FILE_SIZE. */
gboolean life_buffer_check_size (uint64_t size, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeBuffer, life_buffer_clear)
