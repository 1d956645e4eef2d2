#include "viv-progress.h"

gboolean
viv_progress_has (GVariant *progress, const char *id)
{
  g_autofree const char **ids = NULL;

  g_variant_get (progress, "(u^a&s)", NULL, &ids);
  return g_strv_contains (ids, id);
}

GVariant *
viv_progress_add (GVariant *progress, const char *id)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree const char **ids = NULL;
  guint32 version = 0;

  g_variant_get (progress, "(u^a&s)", &version, &ids);
  g_strv_builder_addv (builder, ids);
  if (!g_strv_contains (ids, id))
    g_strv_builder_add (builder, id);

  g_auto (GStrv) all = g_strv_builder_end (builder);

  return g_variant_new ("(u^as)", MAX (version, VIV_PROGRESS_VERSION), all);
}
