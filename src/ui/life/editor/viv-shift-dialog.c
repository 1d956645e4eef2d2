#include "viv-shift-dialog.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-destination.h"
#include "viv-page.h"

static void
on_answered (GtkWidget *view, const char *answer, GtkWidget *entry)
{
  VivEditor *editor = g_object_get_data (G_OBJECT (entry), "editor");
  const gboolean back = g_str_equal (answer, "rewind");
  VivDestination amount;

  if (g_str_equal (answer, "cancel"))
    return;

  if (viv_destination_parse (gtk_editable_get_text (GTK_EDITABLE (entry)), &amount, NULL) &&
      amount.kind == VIV_DESTINATION_GENERATION && amount.count < LIFE_LIMIT)
    viv_editor_send (
        editor, &(VivLifeCommand){ VIV_LIFE_SHIFT, .count = back ? -amount.count : amount.count });
  else
    viv_page_toast (view, _ ("Give a number of generations, such as 100"), NULL, NULL);
}

void
viv_shift_dialog_show (VivEditor *editor)
{
  GtkWidget *view = GTK_WIDGET (viv_editor_get_view (editor));
  const VivAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                { "advance", _ ("_Advance") },
                                { "rewind", _ ("_Rewind"), ADW_RESPONSE_SUGGESTED },
                                { NULL } };

  if (!viv_editor_is_floating (editor) && !viv_editor_has_selection (editor))
    {
      viv_page_toast (view, _ ("Select some spaceships or oscillators first"), NULL, NULL);
      return;
    }

  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Generations"),
                                   "activates-default", TRUE, "max-length", 200, NULL);

  g_object_set_data_full (G_OBJECT (entry), "editor", g_object_ref (editor), g_object_unref);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Generations"), -1);
  viv_compat_ask (view, _ ("Rewind or Advance"),
                  _ ("Each spaceship moves along its own lane, and each oscillator changes phase."),
                  entry, answers, on_answered);
}
