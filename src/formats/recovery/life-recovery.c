#include "life-recovery.h"

#include <glib/gi18n-lib.h>

#include "life-file.h"
#include "life-rule-text.h"

#define HEAD "Vivarium Recovery"
#define START "Start"
#define SHOWN "Shown"
#define EDIT "Edit %u"
#define MASK "Mask %u"
#define RULE "Rule %s"

void
life_recovery_clear (LifeRecovery *recovery)
{
  g_clear_pointer (&recovery->start, life_pattern_file_free);
  g_clear_pointer (&recovery->edits, g_array_unref);
  life_board_clear (&recovery->shown);
  g_clear_object (&recovery->file);
  g_clear_pointer (&recovery->etag, g_free);
}

static void
edit_clear (gpointer data)
{
  LifeRecoveryEdit *edit = data;

  life_board_clear (&edit->board);
  g_clear_pointer (&edit->mask, life_pattern_unref);
}

void
life_recovery_add_edit (LifeRecovery *recovery, const LifeBoard *board, LifePattern *mask)
{
  LifeRecoveryEdit edit = { .mask = mask ? life_pattern_ref (mask) : NULL };

  if (recovery->edits == NULL)
    {
      recovery->edits = g_array_new (FALSE, FALSE, sizeof edit);
      g_array_set_clear_func (recovery->edits, edit_clear);
    }

  life_board_set (&edit.board, board);
  g_array_append_val (recovery->edits, edit);
}

uint32_t
life_recovery_count_edits (const LifeRecovery *recovery)
{
  return recovery->edits ? recovery->edits->len : 0;
}

/* The board that the last edit, or else the start, leaves; NULL if only running can tell. */
static const LifeBoard *
get_last_board (const LifeRecovery *recovery)
{
  const uint32_t n_edits = life_recovery_count_edits (recovery);

  if (n_edits == 0)
    return &recovery->start->board;

  const LifeRecoveryEdit *last = &g_array_index (recovery->edits, LifeRecoveryEdit, n_edits - 1);

  return last->mask == NULL ? &last->board : NULL;
}

/* A rule file may be gone when the work is brought back, so each is kept, once. */
static void
write_rule_file (GKeyFile *keys, const char *group, const LifeRule *rule)
{
  const LifeRuleFile *file = life_rule_get_file (rule);

  if (file == NULL)
    return;

  g_autofree char *rule_group = g_strdup_printf (RULE, life_rule_get_digest (rule));

  g_key_file_set_string (keys, group, "rule", rule_group);
  if (g_key_file_has_group (keys, rule_group))
    return;

  g_key_file_set_string (keys, rule_group, "name", file->name);
  g_key_file_set_string (keys, rule_group, "text", file->text);
  if (file->origin != NULL)
    g_key_file_set_string (keys, rule_group, "origin", file->origin);
}

static gboolean
write_document (GKeyFile *keys, const char *group, LifePatternFile *pattern_file, GError **error)
{
  pattern_file->format = LIFE_FORMAT_MACROCELL;
  pattern_file->omits_rule_file = TRUE;
  write_rule_file (keys, group, pattern_file->board.rule);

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
  const gboolean same = previous != NULL && board->generation == previous->generation;

  g_key_file_set_boolean (keys, group, "same", same);
  return same || write_document (keys, group, pattern_file, error);
}

static gboolean
write_edit (GKeyFile *keys, uint32_t number, const LifeRecoveryEdit *edit, GError **error)
{
  g_autofree char *group = g_strdup_printf (EDIT, number);
  g_autofree char *mask_group = g_strdup_printf (MASK, number);
  g_autoptr (LifeRule) plain = life_rule_new_conway ();

  return write_board (keys, group, &edit->board, NULL, error) &&
         (edit->mask == NULL ||
          write_board (keys, mask_group, &(LifeBoard){ edit->mask, plain }, NULL, error));
}

gboolean
life_recovery_save (const LifeRecovery *recovery, GFile *file, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = recovery->file ? g_file_get_uri (recovery->file) : NULL;

  g_key_file_set_integer (keys, HEAD, "version", LIFE_RECOVERY_VERSION);
  g_key_file_set_integer (keys, HEAD, "edits", (int) life_recovery_count_edits (recovery));
  if (uri != NULL)
    g_key_file_set_string (keys, HEAD, "file", uri);
  if (recovery->etag != NULL)
    g_key_file_set_string (keys, HEAD, "etag", recovery->etag);
  g_key_file_set_boolean (keys, HEAD, "can-save-over", recovery->can_save_over);
  g_key_file_set_boolean (keys, HEAD, "modified", recovery->modified);

  if (!write_document (keys, START, recovery->start, error))
    return FALSE;

  for (uint32_t i = 0; i < life_recovery_count_edits (recovery); i++)
    if (!write_edit (keys, i + 1, &g_array_index (recovery->edits, LifeRecoveryEdit, i), error))
      return FALSE;

  if (!write_board (keys, SHOWN, &recovery->shown, get_last_board (recovery), error))
    return FALSE;

  gsize length = 0;
  char *text = g_key_file_to_data (keys, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, length);

  return life_file_replace_full (file, bytes, G_FILE_CREATE_PRIVATE, NULL, NULL, NULL, error);
}

static gboolean
fail_as_damaged (GError **error)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("The recovery file is damaged"));
  return FALSE;
}

/* The rule file of a board, on the open plane; or NULL. Most boards have that of the one before. */
static LifeRule *
read_rule_file (const LifeRecovery *recovery, GKeyFile *keys, const char *group)
{
  const uint32_t n_edits = life_recovery_count_edits (recovery);
  const LifeRule *last =
      n_edits > 0 ? g_array_index (recovery->edits, LifeRecoveryEdit, n_edits - 1).board.rule
                  : NULL;
  g_autofree char *last_group = last ? g_strdup_printf (RULE, life_rule_get_digest (last)) : NULL;
  g_autofree char *rule_group = g_key_file_get_string (keys, group, "rule", NULL);

  if (rule_group == NULL)
    return NULL;
  if (g_strcmp0 (rule_group, last_group) == 0)
    return life_rule_with_topology (last, &(LifeTopology){ LIFE_GRID_UNBOUNDED }, NULL);

  g_autofree char *name = g_key_file_get_string (keys, rule_group, "name", NULL);
  g_autofree char *text = g_key_file_get_string (keys, rule_group, "text", NULL);
  g_autofree char *origin = g_key_file_get_string (keys, rule_group, "origin", NULL);

  return name != NULL && text != NULL
             ? life_rule_text_parse (name, &(LifeRuleSource){ text, origin, NULL, 1 }, 1, NULL)
             : NULL;
}

static LifePatternFile *
read_document (const LifeRecovery *recovery,
               GKeyFile *keys,
               const char *group,
               LifeStore *store,
               const LifeMonitor *monitor,
               GError **error)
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
  g_autoptr (LifeRule) rule = read_rule_file (recovery, keys, group);

  return life_pattern_file_parse_with (
      store, g_bytes_new_take (g_steal_pointer (&text), length),
      &(LifeReadOptions){ .file = recovery->file, .known = rule, .allow_missing_rule = TRUE },
      monitor, error);
}

static gboolean
read_board (const LifeRecovery *recovery,
            GKeyFile *keys,
            const char *group,
            LifeBoard *board,
            const LifeMonitor *monitor,
            GError **error)
{
  const LifeBoard *last = get_last_board (recovery);

  if (last != NULL && g_key_file_get_boolean (keys, group, "same", NULL))
    {
      life_board_set (board, last);
      return TRUE;
    }

  g_autoptr (LifePatternFile) pattern_file =
      read_document (recovery, keys, group, life_pattern_get_store (recovery->start->board.pattern),
                     monitor, error);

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
  const uint32_t n_edits = (uint32_t) g_key_file_get_integer (keys, HEAD, "edits", NULL);
  const int64_t start = recovery->start->board.generation;

  for (uint32_t i = 0; i < n_edits; i++)
    {
      g_autofree char *group = g_strdup_printf (EDIT, i + 1);
      g_autofree char *mask_group = g_strdup_printf (MASK, i + 1);
      g_auto (LifeBoard) board = { 0 };
      g_auto (LifeBoard) mask = { 0 };

      if (!read_board (recovery, keys, group, &board, monitor, error) ||
          (g_key_file_has_group (keys, mask_group) &&
           !read_board (recovery, keys, mask_group, &mask, monitor, error)))
        return FALSE;
      if (board.generation <= start)
        return fail_as_damaged (error);

      life_recovery_add_edit (recovery, &board, mask.pattern);
    }

  return read_board (recovery, keys, SHOWN, &recovery->shown, monitor, error) &&
         (recovery->shown.generation >= start || fail_as_damaged (error));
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
  recovery->etag = g_key_file_get_string (keys, HEAD, "etag", NULL);
  recovery->can_save_over = g_key_file_get_boolean (keys, HEAD, "can-save-over", NULL);
  recovery->modified = version == 1 || g_key_file_get_boolean (keys, HEAD, "modified", NULL);
  recovery->start = read_document (recovery, keys, START, store, monitor, error);
  return recovery->start != NULL && read_later_boards (recovery, keys, monitor, error);
}
