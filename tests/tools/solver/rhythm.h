/* How much of the time matters where the player is. Far from anything that moves, none of it does,
 * and near a lift only its place in its cycle. Without this the search would try every wait. */
#pragma once

#include "sim/world.h"

/* Call once, for the one level that the program works on. */
void rhythm_measure(const Level *level);

/* The time within the cycle of what is near. It is the whole time if that never repeats. */
int64_t rhythm_phase_ns(const World *world);
