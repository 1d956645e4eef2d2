/* One thread's means of running soups to their ash, and what it remembers of the shapes in it. */

#pragma once

#include "life-ash.h"
#include "life-soup-source.h"

/* A soup is set aside once it is this old, or has this many cells for each of its symmetric parts.
 * Neither depends on the clock, so every machine sets the same soups aside. */
#define LIFE_SOUP_MAX_GENERATIONS 60000
#define LIFE_SOUP_MAX_POPULATION 6000

typedef struct LifeSoupRunner LifeSoupRunner;

/* One of the objects that a cluster of ash falls into. */
typedef struct
{
  LifeCycle *cycle;
  LifePoint offset; /* from the cluster's anchor */
  char *apgcode;
  gpointer data; /* the caller's, which starts as NULL */
} LifeSoupPart;

/* @source and @monitor outlive the runner. */
LifeSoupRunner *life_soup_runner_new (const LifeSoupSource *source, const LifeMonitor *monitor);
void life_soup_runner_free (LifeSoupRunner *runner);

/* Returns what the soup settles into; of the ash's board, only the generation is sure to be set.
 * NULL with no error means that the soup is set aside. After an error the runner is of no use. */
LifeAsh *life_soup_runner_run (LifeSoupRunner *runner, uint64_t soup, GError **error);

/* The LifeSoupParts of one of the ash's clusters, which the runner owns until its next run. */
GArray *life_soup_runner_separate (LifeSoupRunner *runner, LifeCycle *cluster, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSoupRunner, life_soup_runner_free)
