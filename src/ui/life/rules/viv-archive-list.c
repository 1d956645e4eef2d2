#include "config.h"

#include "viv-archive-list.h"

#include <glib/gi18n-lib.h>

#include "viv-archive-job.h"
#include "viv-compat.h"

#define WIDTH 480
#define HEIGHT 440

struct _VivArchiveList
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *list_page;
  GtkWidget *text_page;
  GtkWidget *list;
  GtkStringList *names;
  GtkTextView *text;
  GtkWidget *back_button;

  VivSession *session;
  GFile *file;
  LifeArchive *archive;
  GPtrArray *members; /* in the order of the rows */
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (VivArchiveList, viv_archive_list, ADW_TYPE_BIN)

static void
bind_row (VivArchiveList *self, GtkListItem *item)
{
  static const char *const kinds[] = {
    [LIFE_MEMBER_PATTERN] = NC_ ("kind of file", "Pattern"),
    [LIFE_MEMBER_RULE] = NC_ ("kind of file", "Rule"),
    [LIFE_MEMBER_TEXT] = NC_ ("kind of file", "Text"),
    [LIFE_MEMBER_SCRIPT] = NC_ ("kind of file", "Script, not run"),
  };
  const LifeMember *member = self->members->pdata[gtk_list_item_get_position (item)];
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *kind =
      gtk_label_new (g_dpgettext2 (GETTEXT_PACKAGE, "kind of file", kinds[member->kind]));

  gtk_widget_add_css_class (kind, "dim-label");
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", member->name, "hexpand", TRUE, "xalign",
                                0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "single-line-mode", TRUE,
                                NULL));
  gtk_box_append (GTK_BOX (row), kind);
  gtk_list_item_set_child (item, row);
}

static void
show_list (VivArchiveList *self)
{
  gtk_stack_set_visible_child (self->stack, self->list_page);
  gtk_widget_grab_focus (self->list);
  gtk_widget_set_visible (self->back_button, FALSE);
}

static void
on_text_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = viv_job_run_finish (result, &error);
  VivArchiveList *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text),
                            text != NULL ? text : error->message, -1);
  gtk_stack_set_visible_child (self->stack, self->text_page);
  gtk_widget_set_visible (self->back_button, TRUE);
  gtk_widget_grab_focus (self->back_button);
}

static void
on_activate (VivArchiveList *self, guint position)
{
  const LifeMember *member = self->members->pdata[position];

  viv_job_cancel (&self->reading);
  if (member->kind == LIFE_MEMBER_PATTERN)
    {
      viv_session_open_member (self->session, self->file, member->name);
      viv_compat_dialog_close (GTK_WIDGET (self));
      return;
    }

  self->reading = g_cancellable_new ();
  viv_archive_job_read_text (self->archive, member, self->reading, on_text_read, self);
}

static void
viv_archive_list_dispose (GObject *object)
{
  viv_job_cancel (&VIV_ARCHIVE_LIST (object)->reading);

  G_OBJECT_CLASS (viv_archive_list_parent_class)->dispose (object);
}

static void
viv_archive_list_finalize (GObject *object)
{
  VivArchiveList *self = VIV_ARCHIVE_LIST (object);

  g_ptr_array_unref (self->members);
  life_archive_unref (self->archive);
  g_object_unref (self->file);
  g_object_unref (self->session);

  G_OBJECT_CLASS (viv_archive_list_parent_class)->finalize (object);
}

static void
viv_archive_list_class_init (VivArchiveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_archive_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_archive_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-archive-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VivArchiveList, stack);
  gtk_widget_class_bind_template_child (widget_class, VivArchiveList, list_page);
  gtk_widget_class_bind_template_child (widget_class, VivArchiveList, text_page);
  gtk_widget_class_bind_template_child (widget_class, VivArchiveList, list);
  gtk_widget_class_bind_template_child (widget_class, VivArchiveList, names);
  gtk_widget_class_bind_template_child (widget_class, VivArchiveList, text);
  gtk_widget_class_bind_template_child (widget_class, VivArchiveList, back_button);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
}

static void
viv_archive_list_init (VivArchiveList *self)
{
  self->members = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  const LifeMember *first = *(const LifeMember *const *) a;
  const LifeMember *second = *(const LifeMember *const *) b;

  return first->kind != second->kind ? (int) first->kind - (int) second->kind
                                     : g_ascii_strcasecmp (first->name, second->name);
}

void
viv_archive_list_show (GtkWidget *parent, VivSession *session, GFile *file, LifeArchive *archive)
{
  VivArchiveList *self = g_object_new (VIV_TYPE_ARCHIVE_LIST, NULL);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *title = g_filename_display_name (name);

  self->session = g_object_ref (session);
  self->file = g_object_ref (file);
  self->archive = life_archive_ref (archive);
  for (guint i = 0; i < archive->members->len; i++)
    g_ptr_array_add (self->members, &g_array_index (archive->members, LifeMember, i));
  g_ptr_array_sort (self->members, compare_members);
  for (guint i = 0; i < self->members->len; i++)
    gtk_string_list_append (self->names, ((const LifeMember *) self->members->pdata[i])->name);

  GtkWidget *dialog = viv_compat_dialog_new (title, GTK_WIDGET (self), WIDTH, HEIGHT);

  adw_header_bar_pack_start (viv_compat_dialog_get_header_bar (dialog), self->back_button);
  viv_compat_dialog_present (dialog, parent);
  gtk_widget_grab_focus (self->list);
}
