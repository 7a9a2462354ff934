/* Plays a run: moves a playback on with the clock, and grows the run when it starts at the end.
 * It never runs ahead of the computation. "notify::playing" tells when it starts or stops. */

#pragma once

#include "model/rg-grower.h"

G_BEGIN_DECLS

#define RG_TYPE_TRANSPORT (rg_transport_get_type ())
G_DECLARE_FINAL_TYPE (RgTransport, rg_transport, RG, TRANSPORT, GObject)

/* The "speed" property is in generations a second, and "with-flips" gives each new step a random
 * flip. */
RgTransport *rg_transport_new (RgPlayback *playback, RgGrower *grower);

/* Plays on to the end. From the end, it replays a run that was found, and grows any other. */
void rg_transport_play (RgTransport *self);
void rg_transport_pause (RgTransport *self);
gboolean rg_transport_is_playing (RgTransport *self);

/* Pauses at generation @step, growing the run if that is past its end. */
void rg_transport_go_to (RgTransport *self, int step);

G_END_DECLS
