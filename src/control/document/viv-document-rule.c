/* Commands about rule files. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-edit.h"
#include "life-rule-search.h"

static gboolean
has_own_file (const LifeRule *rule)
{
  const LifeRuleFile *file = life_rule_get_file (rule);

  return file != NULL && file->origin != NULL;
}

static gboolean
is_outdated (const LifeRule *rule, const LifeRule *definition)
{
  return (has_own_file (rule) || life_rule_is_missing (rule)) &&
         strcmp (life_rule_get_transitions_text (rule),
                 life_rule_get_transitions_text (definition)) == 0 &&
         !life_rule_equal_transitions (rule, definition);
}

static gboolean
redefine_board (LifeBoard *board, const LifeRule *definition, GError **error)
{
  const uint32_t n_states = life_rule_get_n_states (definition);
  g_autoptr (LifePattern) kept = life_pattern_limit_states (board->pattern, n_states);

  if (!life_pattern_equal (kept, board->pattern))
    {
      g_set_error (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED,
                   _ ("The file’s rule %s has %u states, and the pattern uses more"),
                   life_rule_get_transitions_text (definition), n_states);
      return FALSE;
    }

  g_autoptr (LifeRule) old = board->rule;

  board->rule = life_rule_with_topology (definition, life_rule_get_topology (old), NULL);
  return TRUE;
}

/* The same edits under @definition, with nothing that was computed from them. Returns NULL with no
 * error if no era needs it. */
static VivTimeline *
redefine_timeline (VivTimeline *timeline, const LifeRule *definition, GError **error)
{
  g_autoptr (GPtrArray) eras = g_ptr_array_new ();
  g_autoptr (VivTimeline) copy = NULL;
  gboolean needed = FALSE;

  for (VivTimeline *era = timeline; era != NULL; era = viv_timeline_get_past (era))
    {
      g_ptr_array_add (eras, era);
      needed |= is_outdated (viv_timeline_get_edit (era)->board.rule, definition);
    }

  for (guint i = eras->len; needed && i-- > 0;)
    {
      const VivEdit *edit = viv_timeline_get_edit (eras->pdata[i]);
      g_autoptr (VivTimeline) past = g_steal_pointer (&copy);
      g_auto (LifeBoard) board = { 0 };

      life_board_set (&board, &edit->board);
      if (is_outdated (board.rule, definition) && !redefine_board (&board, definition, error))
        return NULL;
      copy = viv_timeline_new_from_edit (past, &(VivEdit){ board, edit->mask });
    }
  return g_steal_pointer (&copy);
}

void
viv_document_redefine (VivDocument *document, const VivDocumentCall *call, const LifeRule *rule)
{
  VivUndoState *now = &document->now;
  VivTimeline *timeline =
      has_own_file (rule) ? redefine_timeline (now->timeline, rule, call->error) : NULL;
  g_auto (VivUndoState) before = { 0 };

  if (timeline == NULL)
    return;

  viv_undo_state_set (&before, now);
  viv_timeline_unref (now->timeline);
  now->timeline = timeline;
  life_board_set (&now->board, viv_timeline_get_start (timeline));

  /* The board of the latest edit must be at hand. After that, any generation will do. */
  viv_document_travel (document, call, viv_timeline_get_generation (timeline));
  if (*call->error != NULL)
    {
      viv_undo_state_set (now, &before);
      return;
    }
  viv_document_travel (document, call, before.board.generation);

  if (viv_undo_state_same_work (&before, &document->saved))
    {
      const int64_t saved = document->saved.board.generation;

      viv_undo_state_set (&document->saved, now);
      document->saved.board.generation = saved;
    }
}

void
viv_document_redefine_rule (VivDocument *document, const VivDocumentCall *call)
{
  viv_document_redefine (document, call, call->command->rule);
}

static char *
describe_installation (const LifeRule *rule, const LifeRule *earlier, const char *kept_as)
{
  const char *name = life_rule_get_transitions_text (rule);

  if (kept_as != NULL)
    return g_strdup_printf (_ ("The rule %s was installed in place of a different one, which was "
                               "kept in your rule folder as “%s”"),
                            name, kept_as);
  if (earlier != NULL && !life_rule_equal_transitions (earlier, rule))
    return g_strdup_printf (
        _ ("The rule %s was installed, and is now used in place of another of that name"), name);
  return g_strdup_printf (_ ("The rule %s was installed"), name);
}

/* Later patterns of a forum thread come without the rule. This one has its own copy, so it neither
 * replaces a rule nor fails for want of one. */
static void
install_if_unknown (LifeRuleRepository *repository, LifePatternFile *pattern_file)
{
  const LifeRule *rule = pattern_file->board.rule;
  const LifeRuleFile *file = life_rule_get_file (rule);
  g_autofree char *kept_as = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL || file->origin != NULL)
    return;

  g_autoptr (LifeRule) known = life_rule_search (NULL, file->name, &error);

  if (known == NULL && g_error_matches (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED) &&
      life_rule_repository_install (repository, file->name, file->text, &kept_as, NULL))
    g_ptr_array_insert (pattern_file->notices, 0, describe_installation (rule, NULL, kept_as));
}

gboolean
viv_document_install_rule (const VivDocumentCall *call, LifePatternFile *pattern_file)
{
  g_autoptr (LifeRuleRepository) repository = life_rule_repository_dup_default ();

  if (repository == NULL)
    return TRUE;
  if (!pattern_file->only_rule)
    {
      install_if_unknown (repository, pattern_file);
      return TRUE;
    }

  const LifeRuleFile *file = life_rule_get_file (pattern_file->board.rule);
  g_autoptr (LifeRule) earlier = life_rule_search (NULL, file->name, NULL);
  g_autofree char *kept_as = NULL;

  if (!life_rule_repository_install (repository, file->name, file->text, &kept_as, call->error))
    return FALSE;

  LifeRule *rule = life_rule_search (NULL, file->name, call->error);

  if (rule == NULL)
    return FALSE;

  life_rule_unref (pattern_file->board.rule);
  pattern_file->board.rule = rule;
  g_ptr_array_insert (pattern_file->notices, 0, describe_installation (rule, earlier, kept_as));
  return TRUE;
}

void
viv_document_take_pasted_rule (VivDocument *document,
                               const VivDocumentCall *call,
                               LifePatternFile *pattern_file)
{
  if (!viv_document_install_rule (call, pattern_file))
    return;

  const LifeRule *present = document->now.board.rule;
  g_autoptr (LifeRule) rule =
      life_rule_with_topology (pattern_file->board.rule, life_rule_get_topology (present), NULL);

  if (is_outdated (present, rule))
    viv_document_redefine (document, call, rule);
  else
    viv_document_change_rule (document, call, rule);

  if (call->outcome->notice != NULL)
    g_ptr_array_add (pattern_file->notices, g_steal_pointer (&call->outcome->notice));
  viv_document_pass_notices (call, pattern_file->notices);
}
