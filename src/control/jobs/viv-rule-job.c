#include "viv-rule-job.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-rule-search.h"

typedef struct
{
  char *text;
  GFile *file;
  GFile *other_file;
} Request;

static Request *
request_new (const char *text, GFile *file, GFile *other_file)
{
  Request *request = g_new0 (Request, 1);

  request->text = g_strdup (text);
  g_set_object (&request->file, file);
  g_set_object (&request->other_file, other_file);
  return request;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->text);
  g_clear_object (&request->file);
  g_clear_object (&request->other_file);
  g_free (request);
}

static gpointer
find (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Request *request = input;
  const LifeRuleFile *file = life_rule_get_file (board->rule);
  g_autofree char *name = g_strstrip (g_strndup (request->text, strcspn (request->text, ":")));
  g_autoptr (LifeRule) own = NULL;
  g_autoptr (GFile) origin = NULL;

  if (file != NULL && file->origin == NULL)
    own = life_rule_with_topology (board->rule, &(LifeTopology){ LIFE_GRID_UNBOUNDED }, NULL);
  else if (file != NULL && strcmp (file->name, name) == 0 &&
           g_str_has_prefix (file->origin, "file:"))
    origin = g_file_new_for_uri (file->origin);

  return life_rule_search (
      &(LifeRuleSearch){ .known = own, .beside = origin != NULL ? origin : request->file },
      request->text, error);
}

void
viv_rule_job_find (const VivLifeSnapshot *document,
                   const char *text,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer data)
{
  viv_job_run_async (&(VivJob){ find, (GDestroyNotify) life_rule_unref, &document->now.board,
                                .input = request_new (text, document->file, NULL),
                                .free_input = request_free },
                     cancellable, callback, data);
}

static gboolean
check_has_rule (GFile *place, const char *name, GError **error)
{
  if (g_file_query_file_type (place, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    {
      g_autoptr (GFile) file = life_rule_repository_name_file (place, name);

      if (g_file_query_exists (file, NULL))
        return TRUE;

      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("That folder has no file “%s.rule”"),
                   name);
      return FALSE;
    }

  g_autofree char *own_name = life_rule_search_read_name (place, error);

  if (own_name != NULL && strcmp (own_name, name) != 0)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("That file has the rule %s, not %s"),
                 own_name, name);
  return g_strcmp0 (own_name, name) == 0;
}

static gpointer
change_places (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Request *request = input;
  g_autoptr (LifeRuleRepository) repository = life_rule_repository_dup_default ();

  /* The session has ended. */
  if (repository == NULL)
    return g_ptr_array_new ();

  if ((request->text != NULL && !check_has_rule (request->file, request->text, error)) ||
      (request->file != NULL &&
       !life_rule_repository_set_added (repository, request->file, TRUE, error)) ||
      (request->other_file != NULL &&
       !life_rule_repository_set_added (repository, request->other_file, FALSE, error)))
    return NULL;
  return life_rule_repository_list_added (repository);
}

void
viv_rule_job_change_places (const VivPlacesChange *change,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  viv_job_run_async (&(VivJob){ change_places, (GDestroyNotify) g_ptr_array_unref,
                                .input = request_new (change->wanted, change->add, change->remove),
                                .free_input = request_free },
                     cancellable, callback, data);
}
