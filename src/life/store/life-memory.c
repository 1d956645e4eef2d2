#include "life-memory.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define CACHE_LINE 64

/* The lowest number in the files called @name, from @group up to the root of its hierarchy. */
static uint64_t
read_group_limit (const char *mount, const char *group, const char *name)
{
  g_autofree char *folder = g_strdup (group);
  uint64_t limit = UINT64_MAX;

  for (;;)
    {
      g_autofree char *path = g_build_filename (mount, folder, name, NULL);
      g_autofree char *text = NULL;
      char *slash = strrchr (folder, '/');

      if (g_file_get_contents (path, &text, NULL, NULL) && g_ascii_isdigit (text[0]))
        limit = MIN (limit, g_ascii_strtoull (text, NULL, 10));
      if (slash == NULL)
        return limit;
      *slash = '\0';
    }
}

static uint64_t
get_group_limit (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  uint64_t limit = UINT64_MAX;

  if (!g_file_get_contents ("/proc/self/cgroup", &text, NULL, NULL))
    return limit;

  lines = g_strsplit (text, "\n", -1);
  for (size_t i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], ":", 3);
      uint64_t found = UINT64_MAX;

      if (g_strv_length (fields) < 3)
        continue;

      /* Version 2 of control groups names no controller. */
      if (fields[1][0] == '\0')
        found = read_group_limit ("/sys/fs/cgroup", fields[2], "memory.max");
      else if (g_str_equal (fields[1], "memory"))
        found = read_group_limit ("/sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes");
      limit = MIN (limit, found);
    }
  return limit;
}

uint64_t
life_memory_get_default_budget (void)
{
  static gsize budget = 0;

  if (g_once_init_enter (&budget))
    {
      const uint64_t group = get_group_limit ();
      uint64_t memory = (uint64_t) sysconf (_SC_PHYS_PAGES) * (uint64_t) sysconf (_SC_PAGESIZE);
      struct rlimit process;

      memory = MIN (memory, group);
      if (getrlimit (RLIMIT_AS, &process) == 0)
        memory = MIN (memory, process.rlim_cur);
      g_once_init_leave (&budget, MAX (memory / 2 / LIFE_MIB, 1) * LIFE_MIB);
    }
  return budget;
}

gpointer
life_memory_new (size_t size)
{
  char *mapping;
  size_t lead;

  if (size < LIFE_HUGE_PAGE)
    return g_aligned_alloc0 (1, size, CACHE_LINE);

  /* Huge pages need an aligned address, so map too much and trim. */
  mapping = mmap (NULL, size + LIFE_HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
                  -1, 0);
  if (mapping == MAP_FAILED)
    return NULL;

  lead = -(uintptr_t) mapping % LIFE_HUGE_PAGE;
  if (lead > 0)
    munmap (mapping, lead);
  munmap (mapping + lead + size, LIFE_HUGE_PAGE - lead);
#ifdef MADV_HUGEPAGE
  madvise (mapping + lead, size, MADV_HUGEPAGE);
#endif
  return mapping + lead;
}

void
life_memory_free (gpointer memory, size_t size)
{
  if (size < LIFE_HUGE_PAGE)
    g_aligned_free (memory);
  else if (memory != NULL)
    munmap (memory, size);
}
