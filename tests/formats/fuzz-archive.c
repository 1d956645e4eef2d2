/* Any bytes either give a clear error, or members that unpack to no more than they claim. */

#include "life-archive.h"

#define MOST_UNPACKED (1U << 20)

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeArchive) archive = life_archive_new (bytes, &error);

  g_assert_true ((archive == NULL) == (error != NULL));
  for (guint i = 0; archive != NULL && i < archive->members->len; i++)
    {
      const LifeMember *member = &g_array_index (archive->members, LifeMember, i);
      g_autoptr (GBytes) unpacked =
          member->size <= MOST_UNPACKED ? life_archive_read (archive, member, NULL, NULL) : NULL;

      g_assert_true (g_utf8_validate (member->name, -1, NULL));
      g_assert_true (unpacked == NULL || g_bytes_get_size (unpacked) <= member->size);
    }
  return 0;
}
