#include "viv-life-snapshot.h"

#include <glib/gi18n-lib.h>

#define MAX_TITLE_CHARACTERS 80

G_DEFINE_BOXED_TYPE (VivLifeSnapshot,
                     viv_life_snapshot,
                     viv_life_snapshot_ref,
                     viv_life_snapshot_unref)

VivLifeSnapshot *
viv_life_snapshot_new (const VivLifeSnapshot *fields)
{
  VivLifeSnapshot *snapshot = g_atomic_rc_box_new (VivLifeSnapshot);

  *snapshot = *fields;
  snapshot->now = (VivUndoState){ 0 };
  viv_undo_state_set (&snapshot->now, &fields->now);
  if (snapshot->floating != NULL)
    life_pattern_ref (snapshot->floating);
  if (snapshot->floating_rule != NULL)
    life_rule_ref (snapshot->floating_rule);
  if (snapshot->file != NULL)
    g_object_ref (snapshot->file);
  snapshot->etag = g_strdup (fields->etag);
  return snapshot;
}

VivLifeSnapshot *
viv_life_snapshot_ref (VivLifeSnapshot *snapshot)
{
  return g_atomic_rc_box_acquire (snapshot);
}

static void
snapshot_clear (gpointer data)
{
  VivLifeSnapshot *snapshot = data;

  viv_undo_state_clear (&snapshot->now);
  g_clear_pointer (&snapshot->floating, life_pattern_unref);
  g_clear_pointer (&snapshot->floating_rule, life_rule_unref);
  g_clear_object (&snapshot->file);
  g_free (snapshot->etag);
}

void
viv_life_snapshot_unref (VivLifeSnapshot *snapshot)
{
  g_atomic_rc_box_release_full (snapshot, snapshot_clear);
}

char *
viv_life_snapshot_dup_title (const VivLifeSnapshot *snapshot)
{
  const char *name = snapshot->now.metadata[VIV_METADATA_NAME];
  g_autofree char *basename = snapshot->file ? g_file_get_basename (snapshot->file) : NULL;

  if (basename != NULL)
    return g_filename_display_name (basename);
  if (*name == '\0')
    return g_strdup (_ ("Untitled"));

  const glong length = g_utf8_strlen (name, -1);

  return g_strdelimit (g_utf8_substring (name, 0, MIN (length, MAX_TITLE_CHARACTERS)), "\r\n", ' ');
}

LifeRule *
viv_life_snapshot_dup_offered_rule (const VivLifeSnapshot *snapshot)
{
  LifeRule *named = snapshot->floating_rule;
  const LifeRule *present = snapshot->now.board.rule;
  g_autoptr (LifeRule) rule = NULL;

  if (named == NULL)
    return NULL;

  if (life_rule_get_topology (named)->kind == LIFE_GRID_UNBOUNDED)
    rule = life_rule_with_topology (named, life_rule_get_topology (present), NULL);
  if (rule == NULL)
    rule = life_rule_ref (named);
  return life_rule_equal (rule, present) ? NULL : g_steal_pointer (&rule);
}
