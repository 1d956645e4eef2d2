#include "life-recovery.h"

#include <glib/gi18n-lib.h>

#define HEAD "Vivarium Recovery"
#define START "Start"
#define SHOWN "Shown"

void
life_recovery_clear (LifeRecovery *recovery)
{
  g_clear_pointer (&recovery->start, life_pattern_file_free);
  for (uint32_t i = 0; i < LIFE_RECOVERY_MAX_EDITS; i++)
    life_board_clear (&recovery->edits[i]);
  life_board_clear (&recovery->shown);
  g_clear_object (&recovery->file);
}

/* The groups after the start, in order: each edit, then the board on show. */
static char *
name_group (const LifeRecovery *recovery, uint32_t index)
{
  return index < recovery->n_edits ? g_strdup_printf ("Edit %u", index + 1) : g_strdup (SHOWN);
}

static gboolean
write_document (GKeyFile *keys, const char *group, LifePatternFile *pattern_file, GError **error)
{
  pattern_file->format = LIFE_FORMAT_MACROCELL;

  g_autoptr (GBytes) bytes = life_pattern_file_serialise (pattern_file, NULL, error);

  if (bytes == NULL)
    return FALSE;

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);

  g_key_file_set_string (keys, group, "checksum", checksum);
  g_key_file_set_string (keys, group, "macrocell", text);
  return TRUE;
}

/* One generation of a timeline has one board, so a board of @previous's generation is left out. */
static gboolean
write_board (GKeyFile *keys,
             const char *group,
             const LifeBoard *board,
             const LifeBoard *previous,
             GError **error)
{
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (board);
  const gboolean same = board->generation == previous->generation;

  g_key_file_set_boolean (keys, group, "same", same);
  return same || write_document (keys, group, pattern_file, error);
}

gboolean
life_recovery_save (const LifeRecovery *recovery, const char *path, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = recovery->file ? g_file_get_uri (recovery->file) : NULL;

  g_key_file_set_integer (keys, HEAD, "version", LIFE_RECOVERY_VERSION);
  g_key_file_set_integer (keys, HEAD, "edits", (int) recovery->n_edits);
  if (uri != NULL)
    g_key_file_set_string (keys, HEAD, "file", uri);

  if (!write_document (keys, START, recovery->start, error))
    return FALSE;

  for (uint32_t i = 0; i <= recovery->n_edits; i++)
    {
      g_autofree char *group = name_group (recovery, i);

      if (!write_board (keys, group, i < recovery->n_edits ? &recovery->edits[i] : &recovery->shown,
                        i > 0 ? &recovery->edits[i - 1] : &recovery->start->board, error))
        return FALSE;
    }

  gsize length = 0;
  g_autofree char *text = g_key_file_to_data (keys, &length, NULL);

  return g_file_set_contents_full (path, text, (gssize) length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

static gboolean
fail_as_damaged (GError **error)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("The recovery file is damaged"));
  return FALSE;
}

static LifePatternFile *
read_document (
    GKeyFile *keys, const char *group, LifeStore *store, const LifeMonitor *monitor, GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, group, "macrocell", NULL);
  g_autofree char *expected = g_key_file_get_string (keys, group, "checksum", NULL);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text ? text : "", -1);

  if (text == NULL || g_strcmp0 (checksum, expected) != 0)
    {
      fail_as_damaged (error);
      return NULL;
    }

  const size_t length = strlen (text);
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_steal_pointer (&text), length);

  return life_pattern_file_parse (store, bytes, monitor, error);
}

static gboolean
read_board (GKeyFile *keys,
            const char *group,
            LifeBoard *board,
            const LifeBoard *previous,
            const LifeMonitor *monitor,
            GError **error)
{
  if (g_key_file_get_boolean (keys, group, "same", NULL))
    {
      life_board_set (board, previous);
      return TRUE;
    }

  g_autoptr (LifePatternFile) pattern_file =
      read_document (keys, group, life_pattern_get_store (previous->pattern), monitor, error);

  if (pattern_file != NULL)
    life_board_set (board, &pattern_file->board);
  return pattern_file != NULL;
}

static gboolean
read_later_boards (LifeRecovery *recovery,
                   GKeyFile *keys,
                   const LifeMonitor *monitor,
                   GError **error)
{
  const LifeBoard *start = &recovery->start->board;

  recovery->n_edits = (uint32_t) g_key_file_get_integer (keys, HEAD, "edits", NULL);
  if (recovery->n_edits > LIFE_RECOVERY_MAX_EDITS)
    return fail_as_damaged (error);

  for (uint32_t i = 0; i <= recovery->n_edits; i++)
    {
      g_autofree char *group = name_group (recovery, i);
      LifeBoard *board = i < recovery->n_edits ? &recovery->edits[i] : &recovery->shown;

      if (!read_board (keys, group, board, i > 0 ? &recovery->edits[i - 1] : start, monitor, error))
        return FALSE;
      if (board->generation < start->generation)
        return fail_as_damaged (error);
    }

  return TRUE;
}

gboolean
life_recovery_load (LifeRecovery *recovery,
                    LifeStore *store,
                    GFile *file,
                    const LifeMonitor *monitor,
                    GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);

  if (bytes == NULL)
    return FALSE;

  const gboolean readable = g_bytes_get_size (bytes) > 0 &&
                            g_key_file_load_from_bytes (keys, bytes, G_KEY_FILE_NONE, NULL);
  const int32_t version = readable ? g_key_file_get_integer (keys, HEAD, "version", NULL) : 0;

  if (version < 1)
    return fail_as_damaged (error);

  if (version > LIFE_RECOVERY_VERSION)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                           _ ("The recovery file comes from a later version of Vivarium"));
      return FALSE;
    }

  g_autofree char *uri = g_key_file_get_string (keys, HEAD, "file", NULL);

  recovery->file = uri ? g_file_new_for_uri (uri) : NULL;
  recovery->start = read_document (keys, START, store, monitor, error);
  return recovery->start != NULL && read_later_boards (recovery, keys, monitor, error);
}
