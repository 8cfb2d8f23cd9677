/* What follows an exit: the result is saved and shown for a while, the curtain shuts, and the next
 * room is asked for. */
#pragma once

#include "scenes/scene.h"

#define RESULT_NS MILLISECONDS(2000) /* from the exit until the curtain is shut */
#define LESSON_NS MILLISECONDS(4000) /* longer, where there is a lesson to read */

/* All zero is an open curtain. */
typedef struct Departure {
    int64_t until_shut_ns; /* counts down while the result shows */
    int64_t until_open_ns; /* counts down once the next attempt has begun */
    bool shut;
} Departure;

void departure_begin(Departure *departure, Shared *shared, const Run *run);

/* Does not wait for the rest of the result to be read. */
void departure_hurry(Departure *departure);

/* Call when an attempt begins. */
void departure_end(Departure *departure);

/* With `again`, the same room is played next. */
Transition departure_step(Departure *departure, Shared *shared, bool waiting, bool again);

/* For curtain_draw. */
double departure_curtain(const Departure *departure);
