#include "life-memory.h"

#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define CACHE_LINE 64
#define MMAP_THRESHOLD (128 * 1024)
#define SMALL_STACK (2 * LIFE_MIB)
#define MAX_ADDRESS_RESERVE (128 * LIFE_MIB)

static uint64_t
get_address_limit (void)
{
  struct rlimit limit;

  return getrlimit (RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur
                                                                               : UINT64_MAX;
}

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

      memory = MIN (memory, group);
      memory = MIN (memory, get_address_limit ());
      g_once_init_leave (&budget, MAX (memory / 2 / LIFE_MIB, 1) * LIFE_MIB);
    }
  return budget;
}

void
life_memory_prepare_process (void)
{
#ifdef __GLIBC__
  pthread_attr_t attributes;

  if (get_address_limit () == UINT64_MAX)
    return;

  /* By default each thread maps a heap of 64 MiB and a stack of 8. */
  mallopt (M_ARENA_MAX, 1);
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, SMALL_STACK);
  pthread_setattr_default_np (&attributes);
  pthread_attr_destroy (&attributes);
#endif
}

/* It allocates nothing, as it is asked when memory is short. */
uint64_t
life_memory_get_address_room (void)
{
  const uint64_t limit = get_address_limit ();
  const int file = limit < UINT64_MAX ? open ("/proc/self/statm", O_RDONLY | O_CLOEXEC) : -1;
  char pages[32] = "";
  uint64_t taken = MIN (limit / 8, MAX_ADDRESS_RESERVE);

  if (file < 0)
    return UINT64_MAX;

  if (read (file, pages, sizeof pages - 1) > 0)
    taken += g_ascii_strtoull (pages, NULL, 10) * (uint64_t) sysconf (_SC_PAGESIZE);
  close (file);
  return limit - MIN (limit, taken);
}

void
life_memory_trim_heap (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

void
life_memory_keep_heap_small (void)
{
#ifdef __GLIBC__
  /* Unless it is set, the threshold rises to the size of the largest block freed. */
  mallopt (M_MMAP_THRESHOLD, MMAP_THRESHOLD);
  mallopt (M_TRIM_THRESHOLD, MMAP_THRESHOLD);
#endif
}

size_t
life_memory_discard (char *start, size_t size)
{
  const size_t page = (size_t) sysconf (_SC_PAGESIZE);
  const size_t lead = -(uintptr_t) start % page;
  const size_t whole = (size - MIN (size, lead)) / page * page;

  return whole > 0 && madvise (start + lead, whole, MADV_DONTNEED) == 0 ? whole : 0;
}

gpointer
life_memory_new (size_t size)
{
  char *mapping;
  size_t lead;

  if (size < LIFE_HUGE_PAGE)
    return g_aligned_alloc0 (1, size, CACHE_LINE);

  if (size > life_memory_get_address_room ())
    return NULL;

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
