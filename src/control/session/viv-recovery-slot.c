#include "viv-recovery-slot.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#include "life-file.h"
#include "life-recovery.h"

#define MAX_EDITS 1000
#define MAX_CELLS_OF_EDITS 2000000

/* The lock is a file apart, because an atomic write replaces a file and so any lock on it. */
#define LOCK_SUFFIX ".recovery.lock"

static const char *const suffixes[] = {
  [VIV_SLOT_WORK] = ".recovery",
  [VIV_SLOT_COPY] = ".copy",
  [VIV_SLOT_LIST] = ".list",
};

struct VivRecoverySlot
{
  char *folder;
  char *id;
  int lock;
  int64_t time; /* of the file that it was claimed for */
};

static char *
dup_path (const VivRecoverySlot *slot, const char *suffix)
{
  return g_strconcat (slot->folder, G_DIR_SEPARATOR_S, slot->id, suffix, NULL);
}

static void
delete_file (const VivRecoverySlot *slot, const char *suffix)
{
  g_autofree char *path = dup_path (slot, suffix);

  g_unlink (path);
}

VivRecoverySlot *
viv_recovery_slot_new (const char *folder, const char *id)
{
  VivRecoverySlot *slot = g_atomic_rc_box_new0 (VivRecoverySlot);

  slot->folder = g_strdup (folder);
  slot->id = id ? g_strdup (id) : g_uuid_string_random ();
  slot->lock = -1;
  return slot;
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
      delete_file (slot, LOCK_SUFFIX);
      g_close (slot->lock, NULL);
    }
  g_free (slot->folder);
  g_free (slot->id);
}

void
viv_recovery_slot_unref (VivRecoverySlot *slot)
{
  g_atomic_rc_box_release_full (slot, slot_clear);
}

const char *
viv_recovery_slot_get_folder (const VivRecoverySlot *slot)
{
  return slot->folder;
}

const char *
viv_recovery_slot_get_id (const VivRecoverySlot *slot)
{
  return slot->id;
}

GFile *
viv_recovery_slot_dup_file (const VivRecoverySlot *slot, VivSlotKind kind)
{
  g_autofree char *path = dup_path (slot, suffixes[kind]);

  return g_file_new_for_path (path);
}

/* On a file system without locks this succeeds, so that unsaved work is still kept. */
gboolean
viv_recovery_slot_claim (VivRecoverySlot *slot)
{
  if (slot->lock >= 0)
    return TRUE;

  g_autofree char *path = dup_path (slot, LOCK_SUFFIX);
  const int lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_close (lock, NULL);
      return FALSE;
    }

  slot->lock = lock;
  return TRUE;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const VivRecoverySlot *first = *(VivRecoverySlot *const *) a;
  const VivRecoverySlot *second = *(VivRecoverySlot *const *) b;

  return (first->time > second->time) - (first->time < second->time);
}

GPtrArray *
viv_recovery_slots_claim (const char *folder, VivSlotKind kind)
{
  GPtrArray *slots = g_ptr_array_new_with_free_func ((GDestroyNotify) viv_recovery_slot_unref);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      if (!g_str_has_suffix (name, suffixes[kind]))
        continue;

      g_autofree char *id = g_strndup (name, strlen (name) - strlen (suffixes[kind]));
      g_autoptr (VivRecoverySlot) slot = viv_recovery_slot_new (folder, id);
      g_autofree char *path = dup_path (slot, suffixes[kind]);
      GStatBuf status;

      if (!viv_recovery_slot_claim (slot) || g_stat (path, &status) != 0)
        continue;

      slot->time = (int64_t) status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
      g_ptr_array_add (slots, g_steal_pointer (&slot));
    }

  g_ptr_array_sort (slots, compare_times);
  return slots;
}

/* Version 1 was written with g_file_set_contents(), which adds six characters to the name.
 * life_file_replace() sweeps up after itself. */
void
viv_recovery_slots_sweep (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      const gboolean temporary = g_pattern_match_simple ("*.recovery.??????", name);

      if (!temporary && !g_str_has_suffix (name, LOCK_SUFFIX))
        continue;

      const char *suffix = g_strrstr (name, suffixes[VIV_SLOT_WORK]);
      g_autofree char *id = g_strndup (name, (gsize) (suffix - name));
      g_autoptr (VivRecoverySlot) owner = viv_recovery_slot_new (folder, id);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      /* Releasing the owner deletes its lock. */
      if (viv_recovery_slot_claim (owner) && temporary)
        g_unlink (path);
    }
}

/* If the folder cannot be made, the write fails and says why. */
static gboolean
prepare_to_write (VivRecoverySlot *slot)
{
  g_mkdir_with_parents (slot->folder, 0700);
  return viv_recovery_slot_claim (slot);
}

/* The latest edits, as many as can be written again every few seconds. Most are differences, so
 * the oldest must be one whose whole board is known. */
static void
collect_edits (LifeRecovery *recovery, VivTimeline *timeline)
{
  g_autoptr (GPtrArray) newest_first = g_ptr_array_new ();
  g_auto (LifeBoard) oldest = { 0 };
  LifeCount n_cells = 0;

  for (VivTimeline *era = timeline; viv_timeline_get_past (era) != NULL;
       era = viv_timeline_get_past (era))
    {
      const VivEdit *edit = viv_timeline_get_edit (era);

      n_cells += life_pattern_get_population (edit->board.pattern);
      if ((newest_first->len >= MAX_EDITS || n_cells >= MAX_CELLS_OF_EDITS) &&
          viv_timeline_dup_board (era, &oldest))
        {
          life_recovery_add_edit (recovery, &oldest, NULL);
          break;
        }
      g_ptr_array_add (newest_first, (gpointer) edit);
    }

  for (guint i = newest_first->len; i-- > 0;)
    {
      const VivEdit *edit = g_ptr_array_index (newest_first, i);

      life_recovery_add_edit (recovery, &edit->board, edit->mask);
    }
}

gboolean
viv_recovery_slot_write_board (VivRecoverySlot *slot,
                               VivSlotKind kind,
                               const VivLifeSnapshot *snapshot,
                               GError **error)
{
  const VivUndoState *now = &snapshot->now;
  g_autoptr (GFile) file = viv_recovery_slot_dup_file (slot, kind);
  g_auto (LifeRecovery) recovery = { viv_undo_state_to_pattern_file (
      now, viv_timeline_get_start (now->timeline)) };

  prepare_to_write (slot);
  collect_edits (&recovery, now->timeline);
  life_board_set (&recovery.shown, &now->board);
  g_set_object (&recovery.file, snapshot->file);
  recovery.etag = g_strdup (snapshot->etag);
  recovery.can_save_over = snapshot->can_save_over;
  recovery.modified = snapshot->modified;
  if (!life_recovery_save (&recovery, file, error))
    return FALSE;

  delete_file (slot, suffixes[kind == VIV_SLOT_WORK ? VIV_SLOT_COPY : VIV_SLOT_WORK]);
  return TRUE;
}

/* The list belongs to the first run that claims it. */
gboolean
viv_recovery_slot_write_list (VivRecoverySlot *slot, GBytes *list, GError **error)
{
  g_autoptr (GFile) file = viv_recovery_slot_dup_file (slot, VIV_SLOT_LIST);

  return !prepare_to_write (slot) ||
         life_file_replace_full (file, list, G_FILE_CREATE_PRIVATE, NULL, NULL, NULL, error);
}

void
viv_recovery_slot_erase (VivRecoverySlot *slot)
{
  if (!viv_recovery_slot_claim (slot))
    return;

  for (VivSlotKind kind = VIV_SLOT_WORK; kind <= VIV_SLOT_LIST; kind++)
    delete_file (slot, suffixes[kind]);
}

void
viv_recovery_slot_keep_copy (VivRecoverySlot *slot)
{
  g_autofree char *copy = dup_path (slot, suffixes[VIV_SLOT_COPY]);
  g_autofree char *work = dup_path (slot, suffixes[VIV_SLOT_WORK]);

  if (!g_file_test (work, G_FILE_TEST_EXISTS))
    g_rename (copy, work);
}

char *
viv_recovery_slot_set_aside (VivRecoverySlot *slot, VivSlotKind kind)
{
  g_autofree char *path = dup_path (slot, suffixes[kind]);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (uint32_t n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%u", path, n);
    }

  return g_strdup (g_rename (path, aside) == 0 ? aside : path);
}
