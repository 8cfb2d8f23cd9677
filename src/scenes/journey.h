/* What follows an exit: the result, the record, and the next room. */
#pragma once

#include "scenes/play.h"

/* Call each frame while the room is finished. */
void journey_follow_exit(Play *play, bool paused);

/* The built-in room's saved progress; empty if there is none. */
RoomProgress journey_progress(const Play *play, int room);
