/* Zip archives. Their files are unpacked into memory one at a time, and never on to the disk. */

#pragma once

#include "life-basics.h"

#define LIFE_ARCHIVE_MAX_ENTRIES 10000U
#define LIFE_ARCHIVE_MAX_GIB 4

#define LIFE_ARCHIVE_ERROR (life_archive_error_quark ())

typedef enum
{
  LIFE_ARCHIVE_ERROR_CHOOSE, /* the archive has no single pattern, so a member must be named */
} LifeArchiveError;

GQuark life_archive_error_quark (void);

/* Told by the name. */
typedef enum
{
  LIFE_MEMBER_PATTERN,
  LIFE_MEMBER_RULE,
  LIFE_MEMBER_TEXT,
  LIFE_MEMBER_SCRIPT,
} LifeMemberKind;

typedef struct
{
  char *name; /* the whole path, as UTF-8 */
  LifeMemberKind kind;
  uint64_t size;     /* unpacked, as the archive claims */
  uint32_t position; /* among all the entries */
} LifeMember;

/* Immutable, apart from its count of references. */
typedef struct
{
  GBytes *bytes;
  GArray *members; /* LifeMember; folders, links and the litter of other systems are left out */
} LifeArchive;

gboolean life_archive_detect (GBytes *bytes);

/* Reads the list of members, and unpacks nothing. */
LifeArchive *life_archive_new (GBytes *bytes, GError **error);
LifeArchive *life_archive_ref (LifeArchive *archive);
void life_archive_unref (LifeArchive *archive);

/* The member called @name or, if that is NULL, the only pattern. The archive owns it. */
const LifeMember *
life_archive_choose (const LifeArchive *archive, const char *name, GError **error);

/* The rule file called @file_name, in any folder; or NULL. */
const LifeMember *life_archive_find_rule (const LifeArchive *archive, const char *file_name);

/* Fails past the size that the member claims, or past LIFE_MAX_FILE_SIZE. */
GBytes *life_archive_read (const LifeArchive *archive,
                           const LifeMember *member,
                           const LifeMonitor *monitor,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeArchive, life_archive_unref)
