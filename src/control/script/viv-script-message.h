/* What passes between a script and the app: a request, then its reply, and so on in turn.
 *
 * On the socket, in the machine's byte order, a message is three 32-bit words (the status, the
 * count of numbers, and the bytes of text), the 64-bit numbers, and texts that each end with a NUL.
 * A request's first text is its name. */

#pragma once

#include <gio/gio.h>
#include <stdint.h>

/* Each of a message's two parts. Python needs several times as much for the list. */
#define VIV_SCRIPT_MAX_BYTES (UINT32_C (1) << 29)

typedef enum
{
  VIV_SCRIPT_OK,
  VIV_SCRIPT_FAILED,  /* the script gets a RuntimeError with the text */
  VIV_SCRIPT_STOPPED, /* it gets a KeyboardInterrupt */
} VivScriptStatus;

typedef struct
{
  VivScriptStatus status;
  char *name;       /* of a request; not among its texts */
  GArray *numbers;  /* of int64_t */
  GPtrArray *texts; /* not always UTF-8, as some are file names */
} VivScriptMessage;

VivScriptMessage *viv_script_message_new (void);
void viv_script_message_free (VivScriptMessage *message);

/* 0 and "" past the end. */
int64_t viv_script_message_get_number (const VivScriptMessage *message, uint32_t index);
const char *viv_script_message_get_text (const VivScriptMessage *message, uint32_t index);

/* The same as valid UTF-8. Free with g_free(). */
char *viv_script_message_dup_label (const VivScriptMessage *message, uint32_t index);

void viv_script_message_add_number (VivScriptMessage *message, int64_t number);
void viv_script_message_add_text (VivScriptMessage *message, const char *text);

/* Returns NULL once the stream has ended, and sets @error too if the request was faulty. */
VivScriptMessage *
viv_script_message_read (GInputStream *stream, GCancellable *cancellable, GError **error);
gboolean viv_script_message_write (const VivScriptMessage *message,
                                   GOutputStream *stream,
                                   GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivScriptMessage, viv_script_message_free)
