/* Adds a label at a cell, or changes the one that is there. Labels are kept in the comments. */

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-tool.h"

typedef struct
{
  VivLifeController *controller;
  char *comments; /* GRefString, as they were when the question was asked */
  gboolean is_new;
  LifeViewerLabel label; /* without its text */
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->controller);
  g_ref_string_release (request->comments);
  g_free (request);
}

static void
on_answered (GtkWidget *view, const char *answer, GtkWidget *entry)
{
  const Request *request = g_object_get_data (G_OBJECT (entry), "viv-label-request");
  const LifeViewerLabel *label = &request->label;
  g_autofree char *text = g_strstrip (
      g_strdup (g_str_equal (answer, "keep") ? gtk_editable_get_text (GTK_EDITABLE (entry)) : ""));

  if (g_str_equal (answer, "cancel") || (request->is_new && *text == '\0'))
    return;

  g_autofree char *comments =
      request->is_new ? life_viewer_add_label (request->comments, label->cell, label->zoom, text)
                      : life_viewer_change_label (request->comments, label, text);

  viv_life_controller_send (
      request->controller,
      &(VivLifeCommand){ VIV_LIFE_SET_METADATA, .metadata = { VIV_METADATA_COMMENTS, comments } });
}

static void
ask (VivStroke *stroke)
{
  const VivAnswer for_new[] = { { "cancel", _ ("_Cancel") },
                                { "keep", _ ("_Add"), ADW_RESPONSE_SUGGESTED },
                                { NULL } };
  const VivAnswer for_old[] = { { "cancel", _ ("_Cancel") },
                                { "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE },
                                { "keep", _ ("C_hange"), ADW_RESPONSE_SUGGESTED },
                                { NULL } };
  const VivUndoState *now = &viv_life_controller_get_snapshot (stroke->controller)->now;
  const LifeViewerLabel *old = viv_life_view_find_label (stroke->view, stroke->cell);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", old ? old->text : "", "max-length",
                                   LIFE_VIEWER_MAX_LABEL_LENGTH, "activates-default", TRUE, NULL);
  const Request request = {
    g_object_ref (stroke->controller),
    g_ref_string_acquire (now->metadata[VIV_METADATA_COMMENTS]),
    old == NULL,
    { stroke->cell, viv_viewport_get_zoom (viv_life_view_get_viewport (stroke->view)),
      .start = old ? old->start : 0, .end = old ? old->end : 0 },
  };

  g_object_set_data_full (G_OBJECT (entry), "viv-label-request",
                          g_memdup2 (&request, sizeof request), request_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Text of the label"), -1);
  viv_compat_ask (GTK_WIDGET (stroke->view), old ? _ ("Change Label") : _ ("Add Label"), NULL,
                  entry, old ? for_old : for_new, on_answered);
}

const VivTool viv_tool_label = { .release = ask, .cursor = "text" };
