/* Threads that share out a loop which may last only microseconds. Waking one takes longer than
 * that, so they spin for a moment before they rest. */

#pragma once

#include "life-basics.h"

#define LIFE_MAX_THREADS 64

/* The longest that the caller works alone after a worker has held it up. */
#define LIFE_THREAD_POOL_MAX_SOLO (50 * G_TIME_SPAN_MILLISECOND)

typedef struct LifeThreadPool LifeThreadPool;

/* @worker is 0 for the caller's own thread, and below the pool's size for the others. */
typedef void (*LifeThreadPoolFunc) (uint32_t worker, uint32_t start, uint32_t end, gpointer data);

/* @size counts the caller, and is 0 for one on each core. It holds threads only while it works. */
LifeThreadPool *life_thread_pool_new (uint32_t size);
void life_thread_pool_free (LifeThreadPool *pool);

/* Calls @func for all of 0 to @n, in pieces of @grain at most, and returns when all are done.
 * Returns a number above that of every worker that has ever had a piece. */
uint32_t life_thread_pool_run (
    LifeThreadPool *pool, uint32_t n, uint32_t grain, LifeThreadPoolFunc func, gpointer data);
