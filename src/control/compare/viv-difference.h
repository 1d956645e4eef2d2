/* The cells in which two patterns differ. */

#pragma once

#include "life-edit.h"

#define VIV_N_SIDES 2

typedef struct
{
  LifePattern *own[VIV_N_SIDES]; /* a side's cells that the other lacks, or has in another state */
  LifePattern *all;              /* a mask of both */
} VivDifference;

/* The result is in @store, which the caller writes. The patterns may be in any store. */
VivDifference *
viv_difference_new (LifeStore *store, LifePattern *left, LifePattern *right, GError **error);
void viv_difference_free (VivDifference *difference);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivDifference, viv_difference_free)
