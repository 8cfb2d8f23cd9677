/* What happens to the player on the way from one place to where they are now. */
#pragma once

#include "sim/world.h"

static inline Point feet_of(const World *world) {
    return (Point){world->player.x, world->player.y};
}

static inline bool is_in_play(const World *world) {
    return world->dead_ns == 0 && !world->finished;
}

void die(World *world, Point at, CueLog *cues);

/* Spikes, saws, blasts, springs, crystals, checkpoints and the exit, over a step that has just
 * taken dt_ns. It began at `from`, standing there if `from_ground`. */
void touch_along(World *world, const ef_player_def *def, Point from, bool from_ground,
                 int64_t dt_ns, CueLog *cues);

/* Rules 2 looked for checkpoints once, after the whole step, and only rock hid one. */
void pass_checkpoints_by_rules_2(World *world, Point from, CueLog *cues);
