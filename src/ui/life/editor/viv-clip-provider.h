/* Offers a clip on the clipboard. Its RLE is written on a thread, and only if a program asks. */

#pragma once

#include <gtk/gtk.h>

#include "viv-clip.h"

#define VIV_TYPE_CLIP_PROVIDER (viv_clip_provider_get_type ())
G_DECLARE_FINAL_TYPE (VivClipProvider, viv_clip_provider, VIV, CLIP_PROVIDER, GdkContentProvider)

GdkContentProvider *viv_clip_provider_new (VivClip *clip);
VivClip *viv_clip_provider_get_clip (VivClipProvider *self);
