/* Evenfall's core: the same inputs give the same jump at every frame rate.
 *
 *     ef_clock_begin_frame(&clock, now_ns);
 *     while (ef_input_next_tick(&input, &clock, 1.0, 0.25)) {
 *         ef_player_step(&player, &def, &map, ef_input_take(&input), EF_TICK_NS);
 *     }
 *
 * It reads no clock, allocates nothing and has no globals: you own every struct. Lengths are in
 * pixels with y down. Times are integer nanoseconds where the name ends in _ns, else seconds. */
#ifndef EVENFALL_EVENFALL_H
#define EVENFALL_EVENFALL_H

#include "evenfall/clock.h"
#include "evenfall/input.h"
#include "evenfall/integrate.h"
#include "evenfall/jump.h"
#include "evenfall/map.h"
#include "evenfall/mover.h"
#include "evenfall/pacer.h"
#include "evenfall/player.h"
#include "evenfall/rate.h"
#include "evenfall/replay.h"

#define EF_VERSION_MAJOR 1
#define EF_VERSION_MINOR 3
#define EF_VERSION_PATCH 0

#endif
