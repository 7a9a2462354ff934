/* Writes an item as a picture for slides; or steps of a run or a game, as a sheet or an animation.
 */

#pragma once

#include "base/rg-progress.h"
#include "formats/content/rg-item.h"

G_BEGIN_DECLS

#define RG_PICTURE_MIN_SIZE 320
#define RG_PICTURE_MAX_SIZE 4096
#define RG_PICTURE_MAX_SPEED 50

/* It owns its members. All but the item may be left out. */
typedef struct
{
  RgItem *item;
  GPtrArray *annotations; /* for a picture without steps */
  int size;               /* the most pixels along a side */

  gboolean animated; /* its steps follow each other, and are not laid out as a sheet */
  GArray *steps;     /* set by rg_picture_choose_steps() */
  int speed;         /* frames a second; by default a long animation is the faster */
} RgPicture;

void rg_picture_clear (RgPicture *self);
void rg_picture_free (RgPicture *self);

/* The most frames of an animation of its size, or panels of a sheet. */
int rg_picture_get_max_steps (const RgPicture *self);

/* A list of steps from the first to the last that is within the limits. The caller owns it. */
char *rg_picture_suggest_steps (const RgPicture *self);

/* Sets the steps from a @list as in rg-step-list.h, once the other members are set. It takes no
 * time, and fails with RG_ERROR_TOO_LARGE if the picture would be past a limit. */
gboolean rg_picture_choose_steps (RgPicture *self, const char *list, GError **error);

/* The speed, or the default for its steps. */
int rg_picture_get_speed (const RgPicture *self);

/* Each is an RgWriteFunc for an RgPicture. Only a GIF may be animated. */
gboolean rg_picture_write_png (GOutputStream *stream,
                               gpointer picture,
                               RgProgress *progress,
                               GError **error);
gboolean rg_picture_write_svg (GOutputStream *stream,
                               gpointer picture,
                               RgProgress *progress,
                               GError **error);
gboolean rg_picture_write_gif (GOutputStream *stream,
                               gpointer picture,
                               RgProgress *progress,
                               GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgPicture, rg_picture_clear)

G_END_DECLS
