/* The file that a save writes before it takes the old one's place. */

#pragma once

#include <glib.h>

typedef struct
{
  int fd;
  char *folder;
  char *path; /* NULL while it has no name */
} LifeTemporary;

/* These set errno when they fail. */
gboolean life_temporary_open (LifeTemporary *temporary, const char *folder, int mode);
gboolean life_temporary_give_name (LifeTemporary *temporary);
gboolean life_temporary_rename (LifeTemporary *temporary, const char *path);

/* Closes the file, and deletes it unless it was renamed. */
void life_temporary_clear (LifeTemporary *temporary);

/* A random name of the kind that life_temporary_sweep() looks for. */
char *life_temporary_new_name (void);

/* Deletes the temporary files in @folder whose writers have died. */
void life_temporary_sweep (const char *folder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeTemporary, life_temporary_clear)
