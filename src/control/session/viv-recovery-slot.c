#include "viv-recovery-slot.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "life-recovery.h"

#define SUFFIX ".recovery"
#define MAX_CELLS_OF_EDITS 2000000

struct VivRecoverySlot
{
  char *path;
  char *lock_path; /* apart, because an atomic write replaces the file and so any lock on it */
  int lock;
};

static VivRecoverySlot *
slot_new (const char *folder, const char *name)
{
  VivRecoverySlot *slot = g_atomic_rc_box_new (VivRecoverySlot);

  slot->path = g_build_filename (folder, name, NULL);
  slot->lock_path = g_strconcat (slot->path, ".lock", NULL);
  slot->lock = -1;
  return slot;
}

VivRecoverySlot *
viv_recovery_slot_new (const char *folder)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);

  return slot_new (folder, name);
}

/* Fails only if another run holds it. Where locks do not work, the work matters more. */
static gboolean
take_lock (VivRecoverySlot *slot)
{
  const int lock = g_open (slot->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_close (lock, NULL);
      return FALSE;
    }

  slot->lock = lock;
  return TRUE;
}

VivRecoverySlot *
viv_recovery_slot_claim_orphan (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  VivRecoverySlot *newest = NULL;
  int64_t newest_time = INT64_MIN;
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (VivRecoverySlot) slot = slot_new (folder, name);
      GStatBuf status;

      if (!g_str_has_suffix (name, SUFFIX) || g_stat (slot->path, &status) != 0)
        continue;

      const int64_t time =
          (int64_t) status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;

      if (time > newest_time && take_lock (slot))
        {
          g_clear_pointer (&newest, viv_recovery_slot_unref);
          newest = g_steal_pointer (&slot);
          newest_time = time;
        }
    }

  return newest;
}

VivRecoverySlot *
viv_recovery_slot_ref (VivRecoverySlot *slot)
{
  return g_atomic_rc_box_acquire (slot);
}

static void
slot_clear (gpointer data)
{
  VivRecoverySlot *slot = data;

  if (slot->lock >= 0)
    {
      g_unlink (slot->lock_path);
      g_close (slot->lock, NULL);
    }
  g_free (slot->lock_path);
  g_free (slot->path);
}

void
viv_recovery_slot_unref (VivRecoverySlot *slot)
{
  g_atomic_rc_box_release_full (slot, slot_clear);
}

const char *
viv_recovery_slot_get_path (const VivRecoverySlot *slot)
{
  return slot->path;
}

/* The latest edits, as many as can be written again every few seconds. */
static void
collect_edits (LifeRecovery *recovery, const VivUndoState *now)
{
  LifeBoard newest_first[LIFE_RECOVERY_MAX_EDITS] = { 0 };
  LifeCount n_cells = 0;

  for (VivTimeline *era = now->timeline;
       viv_timeline_get_past (era) != NULL && recovery->n_edits < LIFE_RECOVERY_MAX_EDITS &&
       n_cells < MAX_CELLS_OF_EDITS;
       era = viv_timeline_get_past (era))
    {
      LifeBoard *board = &newest_first[recovery->n_edits];

      /* A timeline keeps the board of its latest edit, unless the snapshot is out of date. */
      if (!viv_timeline_dup_board (era, board))
        {
          if (recovery->n_edits == 0)
            life_board_set (&newest_first[recovery->n_edits++], &now->board);
          break;
        }
      recovery->n_edits++;
      n_cells += life_pattern_get_population (board->pattern);
    }

  for (uint32_t i = 0; i < recovery->n_edits; i++)
    recovery->edits[i] = newest_first[recovery->n_edits - 1 - i];
}

gboolean
viv_recovery_slot_write (VivRecoverySlot *slot, const VivLifeSnapshot *snapshot, GError **error)
{
  const VivUndoState *now = &snapshot->now;
  g_autofree char *folder = g_path_get_dirname (slot->path);
  g_auto (LifeRecovery) recovery = { viv_undo_state_to_pattern_file (
      now, viv_timeline_get_start (now->timeline)) };

  /* If this fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  if (slot->lock < 0)
    take_lock (slot);

  collect_edits (&recovery, now);
  life_board_set (&recovery.shown, &now->board);
  g_set_object (&recovery.file, snapshot->file);
  return life_recovery_save (&recovery, slot->path, error);
}

void
viv_recovery_slot_erase (VivRecoverySlot *slot)
{
  g_unlink (slot->path);
}

char *
viv_recovery_slot_set_aside (VivRecoverySlot *slot)
{
  g_autofree char *aside = g_strconcat (slot->path, ".damaged", NULL);

  for (uint32_t n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%u", slot->path, n);
    }

  return g_strdup (g_rename (slot->path, aside) == 0 ? aside : slot->path);
}
