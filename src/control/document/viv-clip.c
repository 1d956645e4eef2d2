#include "viv-clip.h"

struct VivClip
{
  LifePatternFile *contents;
};

G_DEFINE_BOXED_TYPE (VivClip, viv_clip, viv_clip_ref, viv_clip_unref)

VivClip *
viv_clip_new (const VivUndoState *state, LifePattern *cells)
{
  VivClip *clip = g_atomic_rc_box_new (VivClip);
  LifeRule *rule = state->board.rule;

  /* The count starts again, but a rule that alternates needs its parity. */
  const LifeBoard board = { cells, rule,
                            life_rule_alternates (rule) ? state->board.generation % 2 : 0 };

  clip->contents = life_pattern_equal (cells, state->board.pattern)
                       ? viv_undo_state_to_pattern_file (state, &board)
                       : life_pattern_file_new (&board);
  return clip;
}

VivClip *
viv_clip_ref (VivClip *clip)
{
  return g_atomic_rc_box_acquire (clip);
}

static void
clip_clear (gpointer clip)
{
  life_pattern_file_free (((VivClip *) clip)->contents);
}

void
viv_clip_unref (VivClip *clip)
{
  g_atomic_rc_box_release_full (clip, clip_clear);
}

const LifeBoard *
viv_clip_get_board (const VivClip *clip)
{
  return &clip->contents->board;
}

LifePatternFile *
viv_clip_read (const VivClip *clip, LifeStore *store, GError **error)
{
  const LifePatternFile *contents = clip->contents;
  g_autoptr (LifePatternFile) copy = life_pattern_file_new (&contents->board);

  life_board_take_pattern (&copy->board, life_pattern_copy_to (contents->board.pattern, store));
  copy->name = g_strdup (contents->name);
  copy->author = g_strdup (contents->author);
  copy->comments = g_strdup (contents->comments);
  copy->has_rule = TRUE;
  return life_store_check (store, error) ? g_steal_pointer (&copy) : NULL;
}
