#include "config.h"

#include "viv-settings.h"

static GSettingsSchema *
look_up_in (const char *folder, const char *id)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);

  return source ? g_settings_schema_source_lookup (source, id, FALSE) : NULL;
}

/* The schemas that were built with this program come first: an older install may lack keys. */
static GSettingsSchema *
find_schema (const char *id)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : "/");
  g_autofree char *built = g_build_filename (folder, "..", "..", "data", "schemas", NULL);
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = look_up_in (built, id);

  if (schema == NULL)
    schema = look_up_in (DATADIR "/glib-2.0/schemas", id);
  if (schema == NULL && system != NULL)
    schema = g_settings_schema_source_lookup (system, id, TRUE);
  return schema;
}

GSettings *
viv_settings_new (const char *part)
{
  g_autofree char *id = g_strjoin (".", APP_ID, part, NULL);
  g_autoptr (GSettingsSchema) schema = find_schema (id);

  if (schema == NULL)
    g_error ("The settings schema %s is not installed", id);

  return g_settings_new_full (schema, NULL, NULL);
}
