/* What the model needs to know from the user. The window shows a question, and passes the response
 * back to the queue that asked. */

#pragma once

#include "formats/content/rg-item.h"

G_BEGIN_DECLS

typedef enum
{
  RG_REPLY_NONE,
  RG_REPLY_CANCEL,
  RG_REPLY_KEEP,
  RG_REPLY_DISCARD,
  RG_REPLY_REPLACE,
  RG_REPLY_NEW_WINDOW,
  RG_REPLY_OPEN_EXAMPLE,
  RG_REPLY_SAVE,
  RG_REPLY_SAVE_ANYWAY,
  RG_REPLY_OVERWRITE,
  RG_REPLY_SAVE_AS,
  RG_REPLY_SAVE_AS_DOCUMENT,
  RG_REPLY_SHOW,
  RG_REPLY_NEW_GAME,
} RgReply;

#define RG_MAX_REPLIES 4

/* All text is plain, and borrowed for as long as the signal lasts. */
typedef struct
{
  const char *heading;
  const char *body;

  /* The first is the reply of someone who declines to answer. */
  RgReply replies[RG_MAX_REPLIES + 1];

  /* If there is a name, the question is where to save, and RG_REPLY_SAVE comes with a location. */
  const char *name;
  GFile *folder;
  RgKind kind; /* whose formats to offer, if any */

  /* The question is in which folder to save, and that is the location. */
  gboolean wants_folder;
} RgQuestion;

typedef struct
{
  RgReply reply;
  GFile *location;
  const char *format; /* the name of one that was chosen from the list, or NULL */
} RgResponse;

G_END_DECLS
